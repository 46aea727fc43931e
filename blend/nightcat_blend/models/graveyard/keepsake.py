"""What stands on the graveyard's walls: an urn, a crow, toadstools and a kitten's headstone."""

import numpy as np

from nightcat_blend.modelling.carving import relief, slab, symmetric
from nightcat_blend.modelling.finishing import fit_to_size, ground_with_occlusion
from nightcat_blend.modelling.mesh import Mesh, join, smoothstep
from nightcat_blend.modelling.objects import add_object, material
from nightcat_blend.modelling.shapes import ellipsoid, lathe, sweep
from nightcat_blend.style.graveyard import KeepsakeStyle
from nightcat_blend.style.section import Style

BEAK = (0.5, 0.3, 0.06)


def build(style: Style, variant: int) -> None:
    look = style.of(KeepsakeStyle)
    mesh = (_urn, _crow, _toadstools, _headstone)[variant](look)
    made = add_object("Keepsake", mesh, material("Keepsake", roughness=0.9))
    ground_with_occlusion([made], distance=0.25, strength=0.55)
    fit_to_size(look.size)


def _mossy(mesh: Mesh, look: KeepsakeStyle) -> Mesh:
    return mesh.painted(look.stone).painted(look.moss, smoothstep(0.3, 0, mesh.points[:, 2]))


def _urn(look: KeepsakeStyle) -> Mesh:
    foot = [(0.3, 0), (0.28, 0.1), (0.12, 0.17), (0.3, 0.3), (0.39, 0.5), (0.27, 0.7)]
    lid = [(0.34, 0.76), (0.2, 0.87), (0.06, 0.92), (0.1, 1.0), (0, 1.07)]
    loop = [(0.3, 0, 0.66), (0.5, 0, 0.68), (0.52, 0, 0.5), (0.34, 0, 0.4)]
    handle = sweep(loop, 0.045, 4)
    return _mossy(join([lathe([*foot, *lid], 10, capped=False), handle, handle.mirrored()]), look)


def _crow(look: KeepsakeStyle) -> Mesh:
    body = ellipsoid((0.27, 0.33, 0.3), 8).turned(x=-25).moved(z=0.42)
    head = ellipsoid((0.23, 0.23, 0.22), 8).moved(y=-0.14, z=0.78)
    tail = sweep([(0, 0.15, 0.36), (0, 0.45, 0.3), (0, 0.68, 0.36)], (0.16, 0.12, 0), 4)
    wing = ellipsoid((0.07, 0.3, 0.19), 6).turned(x=-25).moved(0.25, 0.08, 0.42)
    eye = ellipsoid((0.075, 0.04, 0.08), 6).painted((0.9, 0.8, 0.45))
    eye = join([eye, ellipsoid((0.035, 0.03, 0.04), 4).painted((0, 0, 0)).moved(y=-0.03)])
    leg = sweep([(0.1, -0.03, 0), (0.1, 0, 0.2)], 0.03, 3).painted(BEAK)
    half = join([wing.painted(look.feathers), eye.turned(-25, 0, 25).moved(0.11, -0.3, 0.87), leg])
    beak = sweep([(0, -0.3, 0.76), (0, -0.56, 0.7)], (0.08, 0), 4).painted(BEAK)
    return join([join([body, head, tail]).painted(look.feathers), beak, half, half.mirrored()])


def _toadstools(look: KeepsakeStyle) -> Mesh:
    stalk = lathe([(0.11, 0), (0.075, 0.45)], 6, capped=False).painted(look.stone)
    hood = lathe(
        [(0.06, 0.42), (0.32, 0.4), (0.27, 0.58), (0.13, 0.69), (0, 0.71)], 8, capped=False
    )
    pale = smoothstep(0.4, 0.7, hood.points[:, 2])
    one = join(
        [stalk, hood.painted(np.array(look.toadstools) * 0.3).painted(look.toadstools, pale)]
    )
    places = ((1, 8, 0, 0.05), (0.66, -22, -0.27, -0.12), (0.48, 24, 0.24, -0.2))
    moss = lathe([(0.45, 0), (0.3, 0.07), (0, 0.1)], 7, capped=False).painted(look.moss)
    return join([moss, *(one.scaled(k).turned(y=lean).moved(x, y) for k, lean, x, y in places)])


def _headstone(look: KeepsakeStyle) -> Mesh:
    side = [(0.33, 0), (0.37, 0.55), (0.35, 0.95), (0.16, 0.78), (0, 0.8)]
    heart = relief(symmetric([(0, 0.27), (0.17, 0.48), (0.09, 0.58), (0, 0.52)]), 0.03)
    heart = heart.moved(y=-0.11).painted(np.array(look.stone) * 0.2)
    return join([_mossy(slab(symmetric(side), 0.22, 0.05), look), heart]).turned(x=-12, y=7)
