"""The cursed fish relic: plump, pop-eyed and gold-finned."""

import numpy as np

from nightcat_blend.modelling.carving import pillow, symmetric
from nightcat_blend.modelling.finishing import fit_to_size
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.occlusion import bake_occlusion
from nightcat_blend.modelling.shapes import ellipsoid, lathe, spline, sweep
from nightcat_blend.style.props import FishStyle
from nightcat_blend.style.section import Style

BODY = [(0, -0.5), (0.15, -0.47), (0.28, -0.35), (0.335, -0.15), (0.3, 0.06), (0.19, 0.25)]
"""Radius along its length, from the nose."""
TAIL_ROOT = [(0.09, 0.38), (0, 0.46)]
SLIMNESS = 0.86
SCALE_ROWS = (-0.17, -0.02, 0.13)
EYE_WHITE = (1.0, 1.0, 0.94)
PUPIL = (0.01, 0.005, 0.03)


def build(style: Style, variant: int) -> None:
    add_fish(style.of(FishStyle))


def add_fish(look: FishStyle, *worn: Mesh) -> None:
    """With anything that it wears."""
    one_side = join([_eye(), _flipper(look)])
    parts = [_body(look), _tail(look), _crest(look), _lips(look), one_side, one_side.mirrored()]
    surface = material("Fish", roughness=0.3, glow=(look.glow, look.glow, look.glow))
    fish = add_object("Fish", join([*parts, *worn]).bent(_flicked), surface)
    bake_occlusion([fish], distance=0.2, strength=0.6)
    fit_to_size(look.size, centred=True)


def _body(look: FishStyle) -> Mesh:
    """Behind the head, each row of scales laps over the next."""
    smooth = spline(BODY + TAIL_ROOT, 60)
    laps = [at + step for at in SCALE_ROWS for step in (0, 0.02, 0.085)]
    stations = np.array([-0.5, -0.48, -0.43, -0.35, -0.26, *laps, 0.3, 0.38, 0.46])
    is_tucked = np.isin(stations, laps[1::3])
    radii = np.interp(stations, smooth[:, 1], smooth[:, 0]) - 0.018 * is_tucked
    body = lathe(np.column_stack([radii, stations]), 20).turned(x=-90)
    x, y, z = body.points.T
    upness = z / np.maximum(np.hypot(x, z), 1e-6)
    body = body.painted(look.colour).painted(look.back, 0.6 * smoothstep(0.4, 1, upness))
    body = body.painted(look.belly, smoothstep(-0.1, -0.6, upness))
    under_lap = np.abs(y[:, None] - stations[is_tucked]).min(axis=1) < 1e-4
    body = body.painted(np.array(look.back) * 0.45, under_lap * smoothstep(-0.8, -0.1, upness))
    scallop = 0.022 * np.cos(10 * np.arctan2(z, x)) * ((y > -0.2) & (y < 0.25))
    return body.bent(lambda p: p + np.outer(scallop, (0, 1, 0))).scaled((SLIMNESS, 1, 1))


def _fin(outline: Array, depth: float, look: FishStyle) -> Mesh:
    """Grows from the origin towards +Z, deep gold at the root and pale at the edge."""
    height = outline[:, 1].max()
    fin = pillow(outline, depth, (0, height * 0.35))
    reach = np.linalg.norm(fin.points, axis=1) / height
    root = np.array(look.fins) * (0.95, 0.45, 0.3)
    fin = fin.painted(root).painted(look.fins, smoothstep(0.1, 0.7, reach))
    return fin.painted(look.belly, 0.3 * smoothstep(0.8, 1.2, reach))


def _tail(look: FishStyle) -> Mesh:
    half = spline([(0.06, 0), (0.22, 0.13), (0.33, 0.36), (0.24, 0.42), (0.1, 0.35), (0, 0.26)], 11)
    return _fin(symmetric(half) * 1.15, 0.17, look).turned(x=-90, y=76).moved(y=0.3)


def _crest(look: FishStyle) -> Mesh:
    points = [(0.24, -0.08), (0.31, 0.07), (0.27, 0.11), (0.2, 0.1), (0.2, 0.2), (0.15, 0.23)]
    points += [(0.08, 0.19), (0.06, 0.29), (0, 0.31), (-0.12, 0.22), (-0.2, 0.04), (-0.2, -0.05)]
    return _fin(np.array(points), 0.11, look).turned(z=90).moved(y=-0.08, z=0.24)


def _flipper(look: FishStyle) -> Mesh:
    """Held out flat, so that the fish is wide from above whichever way it has spun."""
    half = spline([(0.04, 0), (0.11, 0.14), (0.1, 0.26), (0, 0.31)], 6)
    return _fin(symmetric(half), 0.07, look).turned(x=-80, y=20, z=-58).moved(0.22, -0.14, -0.1)


def _eye() -> Mesh:
    white = ellipsoid((0.125, 0.125, 0.075), 12).painted(EYE_WHITE)
    pupil = ellipsoid((0.075, 0.075, 0.035), 10).painted(PUPIL).moved(z=0.055)
    glint = ellipsoid(0.022, 6).painted(EYE_WHITE).moved(-0.03, -0.015, 0.082)
    return join([white, pupil, glint]).turned(y=62, z=-32).moved(0.165, -0.335, 0.115)


def _lips(look: FishStyle) -> Mesh:
    angles = np.arange(10) * 2 * np.pi / 10
    pout = np.column_stack([0.075 * np.cos(angles), 0 * angles, 0.055 * np.sin(angles)])
    lips = sweep(pout, 0.036, 6, closed=True).painted(look.fins)
    return join([lips, ellipsoid((0.06, 0.012, 0.05), 6).painted(PUPIL)]).moved(0, -0.5, -0.03)


def _flicked(points: Array) -> Array:
    """The tail swings aside and up, as if caught swimming."""
    swing = np.maximum(points[:, 1], 0) ** 2
    return np.asarray(points + np.outer(swing, (0.22, 0, 0.16)))
