"""Inky's hunched body, its hair of running ink and its puddle, and their bones."""

import numpy as np

from nightcat_blend.modelling.foliage import twig
from nightcat_blend.modelling.mesh import Array, Mesh, join, smoothstep
from nightcat_blend.modelling.objects import decimated, fused
from nightcat_blend.modelling.polar import polar, round_trip
from nightcat_blend.modelling.shapes import ellipsoid, loft, spline
from nightcat_blend.modelling.skeleton import GAZE, SIDES, Bone, chain
from nightcat_blend.modelling.skinning import Piece, combined, enclosure, flexible, following, rigid
from nightcat_blend.style.ghost_maze import InkyStyle

TRIANGLES = 2200
HEAD_CENTRE = (0.0, -0.3, 0.92)
HEAD_RADIUS = 0.6
HEAP = [(0.8, 0.02, 1), (0.76, 0.12, 1), (0.62, 0.26, 0.8), (0.68, 0.55, 0.3), (0.64, 0.85, 0)]
HEAP += [(0.4, 1.12, 0), (0, 1.22, 0)]
"""Radius, height, and how strongly the folds show."""
SHOULDERS = 1.22
"""Times wider than it is deep. A narrow back, seen over the head, looks like a hat."""
SHOULDER_BLADES = [(-0.56, 0.12, 0.86, 0.33), (0.56, 0.12, 0.86, 0.33)]
# The left one, as x, y, z and radius.
ARM = np.array([(0.58, 0.1, 0.84, 0.27), (0.86, -0.36, 0.58, 0.175), (0.56, -0.72, 0.9, 0.125)])
FIST = 0.17
HEAD_TILT = 55
"""Degrees back, which turns its face up to the camera."""

BONES = [
    Bone.at("root", None, (0, 0, 0), (0, 0, 0.3)),
    Bone.at("body", "root", (0, 0, 0.05), (0, 0, 0.4)),
    Bone.at("back", "body", (0, 0.25, 0.45), (0, 0, 0.7)),
    Bone.at(GAZE, "back", (0, -0.05, 0.8), (0, 0, 0.3)),
    Bone.at("head", GAZE, (0, -0.05, 0.8), (0, 0, 0.5)),
]
_ARMS = {
    s: chain([f"arm.{s}", f"hand.{s}"], "back", ARM[:, :3] * (x, 1, 1)) for s, x in SIDES.items()
}
BONES += [bone for limb in _ARMS.values() for bone in limb]


def body(look: InkyStyle) -> Piece:
    heap = join([_heap(), *(ellipsoid(r, 10).moved(x, y, z) for x, y, z, r in SHOULDER_BLADES)])
    height = heap.points[:, 2]
    trunk = rigid(heap, "root").pulled("body", smoothstep(0.05, 0.3, height))
    arms = [flexible(bulbed(ARM * (x, 1, 1, 1), FIST), _ARMS[s], 0.15) for s, x in SIDES.items()]
    blockout = combined([trunk.pulled("back", smoothstep(0.25, 0.9, height)), *arms])
    skin = decimated(fused(blockout.mesh, voxel=0.03, smoothing=10), TRIANGLES)
    _, y, z = skin.points.T
    shaded = 1.3 * enclosure(join([skin, head()]), 0.35)[: len(z)]
    soaked = np.maximum(smoothstep(1.15, -0.1, z - 0.35 * y), shaded)
    skin = skin.painted(look.skin).painted(look.ink, np.clip(soaked, 0, 1))
    return combined([following(skin, blockout, relax=2), rigid(head().painted(look.skin), "head")])


def head() -> Mesh:
    return on_head(ellipsoid(HEAD_RADIUS, 26))


def on_head(mesh: Mesh) -> Mesh:
    """From about the origin, upright, to where the head is."""
    return mesh.scaled((1.08, 1, 1)).turned(x=-HEAD_TILT).moved(*HEAD_CENTRE)


def _heap() -> Mesh:
    angles = round_trip(56)
    rings = [
        polar(angles, max(radius, 0) * (1 + 0.1 * folds * np.cos(7 * angles + 1)), z)
        for radius, z, folds in spline(HEAP, 25)
    ]
    return loft(rings).scaled((SHOULDERS, 1, 0.92)).moved(y=0.3)


def bulbed(path: Array, bulb: float) -> Mesh:
    """A limb that ends in a ball, like a drip."""
    return join([twig(path, 16, 12), ellipsoid(bulb, 12).moved(*path[-1, :3])])
