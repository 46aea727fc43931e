"""Toy skulls, bones and webs, for the kit and the props. Each looks south."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from nightcat_blend.modelling.decals import oval
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.shapes import ellipsoid, lathe
from nightcat_blend.style.section import Colour

CRANIUM = np.array([1, 0.85, 0.84])
CHIN = 0.98
"""How far a skull's teeth reach below its middle."""
HOLLOW = 0.025
"""The shade of an eye socket."""
UNDERSIDE = 0.5
WEB_SAG = 0.88


def flat(outline: ArrayLike) -> Mesh:
    """One upright face, from (x, z) points that run anticlockwise."""
    points = np.insert(np.asarray(outline, dtype=np.float64), 1, 0, axis=1)
    return Mesh.of(points, [range(len(points))])


def shaded(mesh: Mesh, colour: ArrayLike) -> Mesh:
    """Darker towards the bottom, which keeps it round in flat light."""
    height = mesh.points[:, 2]
    lit = UNDERSIDE + (1 - UNDERSIDE) * smoothstep(height.min(), height.max(), height)
    return mesh.painted(np.outer(lit, np.asarray(colour)))


def skull(colour: Colour, sides: int, *, cat: bool = False, winks: bool = False) -> Mesh:
    """Two wide, centred on its cranium."""
    parts = [shaded(ellipsoid(1, sides).turned(x=90).scaled(CRANIUM), colour)]
    tooth = lathe([(0, -CHIN), (0.2, 0.08 - CHIN), (0.24, -0.5)], sides // 2 - 1, capped=False)
    teeth = [tooth.turned(z=-90).moved(x, abs(x) * 0.25 - 0.42) for x in (-0.33, 0, 0.33)]
    parts.append(join(teeth).painted(np.array(colour) * 0.7))
    if cat:
        ear = lathe([(0.42, 0), (0, 0.8)], 4, capped=False).scaled((1, 0.6, 1)).turned(y=28)
        ear = ear.moved(0.48, -0.1, 0.5).painted(colour)
        parts += [ear, ear.mirrored()]
    socket = flat(oval(0.27, 0.3, max(sides, 8))).moved(0.41, 0, -0.04)
    shut = flat([(0, 0), (0.25, -0.12), (0.25, 0.03), (0, 0.16), (-0.25, 0.03), (-0.25, -0.12)])
    nose = flat([(-0.11, -0.46), (0.11, -0.46), (0, -0.26)])
    hollows = join([socket.mirrored(), shut.moved(0.41, 0, -0.06) if winks else socket, nose])
    glint = flat(oval(0.085, 0.085, sides // 2))
    glints = join(glint.moved(x, 0, 0.05) for x in (-0.35, 0.35)[: 2 - winks])
    parts.append(_on_cranium(hollows, 0.06).painted(np.array(colour) * HOLLOW))
    return join([*parts, _on_cranium(glints, 0.075).painted(colour)])


def _on_cranium(drawing: Mesh, lift: float) -> Mesh:
    def wrap(points: Array) -> Array:
        across = ((points / CRANIUM) ** 2).sum(axis=1)
        points[:, 1] = -CRANIUM[1] * np.sqrt(1 - across) - lift
        return points

    return drawing.bent(wrap)


def bone(colour: ArrayLike, length: float, radius: float, sides: int = 6) -> Mesh:
    """Lying along X. `radius` is a knuckle's."""
    end = length / 2 - radius
    shaft = lathe([(0.7 * radius, -end), (0.7 * radius, end)], sides, capped=False).turned(y=90)
    knuckle = ellipsoid(radius, sides)
    knuckles = [knuckle.moved(x, y * radius) for x in (-end, end) for y in (-0.7, 0.7)]
    return shaded(join([shaft, *knuckles]), colour)


def flat_bone(length: float, radius: float) -> Mesh:
    """Its outline alone, for where a round one would cost too much."""
    quarter = np.array([(-1.7, -0.55), (-1.2, -1.5), (-0.2, -1.5), (0.1, -0.7)])
    end = np.vstack([quarter, [(-0.4, 0)], quarter[::-1] * (1, -1)]) * radius + (length / 2, 0)
    return flat(np.vstack([end, -end]))


def web(hub: ArrayLike, anchors: ArrayLike, rings: int, width: float) -> Mesh:
    """Spokes to anchors that run anticlockwise, with threads that sag between them."""
    middle = np.asarray(hub, dtype=np.float64)
    spokes = np.asarray(anchors, dtype=np.float64) - middle
    threads = [_thread(np.array([(0, 0), spoke]), width) for spoke in spokes]
    for reach in np.linspace(0, 0.96, rings + 1)[1:]:
        threads += [
            _thread(reach * np.array([a, (a + b) / 2 * WEB_SAG, b]), width)
            for a, b in pairwise(spokes)
        ]
    return join(threads).moved(middle[0], 0, middle[1])


def _thread(line: Array, width: float) -> Mesh:
    along = line[-1] - line[0]
    aside = np.array([-along[1], along[0]]) * width / 2 / np.linalg.norm(along)
    return flat(np.vstack([line - aside, (line + aside)[::-1]]))
