"""What every back end works out from a scene's records before it draws them."""

import numpy as np

from nightcat.scene.backend import Ball, Floats, Indices, Look, Mesh, Vector4
from nightcat.scene.quality import Quality
from nightcat.scene.sprites import RARE_SHAPES, Shape

NEAR, FAR = 1.0, 4000.0
CUT_OUT_BELOW = 0.5
CUT_PASSES = {"wall": (0, 0, 0, 0), "fading": (1, 1, 0, 0), "footprint": (1, 0, 1, 0)}
"""As `scenery.frag` reads them."""
WEDGE_BORDER = 0.16
"""A wedge's soft edge, as `wedge_map.frag` has it."""
SMALLEST_MIPMAP = 32
"""Of a kit's picture. In a smaller one, the parts of an atlas would run together."""
ANISOTROPY = 4
SHARP_STEP = 16
"""Pixels. A sharp model's square grows by whole steps, so that its buffer is seldom made again."""
SHARP_TOLERANCE = 0.25
"""Of its ball's radius. What is nearer than the model by less than this is the model itself."""
CORNER_COLUMN = {"corner": 2}
"""What `sprite_quads` adds to each row."""

_GLOSS = 9
"""In a chunk's row, the last of `paint`."""
_PLACE, _FLIGHT, _WANDER, _RADIUS, _SHAPE = slice(0, 3), slice(7, 10), 10, 11, 14
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_QUAD = np.array([0, 1, 2, 0, 2, 3])
_BEAM_HEIGHT = 6
"""In radii, as `sprite.vert` draws it."""


def edge_and_haze(look: Look) -> dict[str, Vector4]:
    """The inputs of `model.frag` that never change."""
    red, green, blue = look.rim
    haze = look.lingers, float(look.glows_through), 0, 0
    return {"rim": (red, green, blue, look.rim_breadth), "haze": haze}


def prop_inputs(look: Look) -> dict[str, Vector4]:
    red, green, blue = look.rim
    return {
        "look": (look.own_light, look.glow, look.lantern, look.defies_fog),
        "rim": (red, green, blue, 0),
        "motion": (look.sway, 1, 0, 0),
    }


def far_to_near(rows: Floats) -> Floats:
    """The copies of a prop, in the order in which fades are blended. The camera looks north."""
    return rows[np.argsort(-rows[:, 1], kind="stable")]


def is_glossy(mesh: Mesh, quality: Quality) -> bool:
    return bool(mesh.vertices[:, _GLOSS].max() >= quality.least_gloss)


def sprite_quads(table: Floats) -> tuple[Floats, Indices]:
    rows = np.hstack([table.repeat(len(_CORNERS), axis=0), np.tile(_CORNERS, (len(table), 1))])
    indices = np.arange(0, len(rows), len(_CORNERS))[:, None] + _QUAD
    return rows.astype(np.float32), indices.astype(np.uint32)


def sprites_ball(table: Floats) -> Ball:
    """Round wherever the shader may move them."""
    middle = table[:, _PLACE].mean(axis=0)
    reach = table[:, _RADIUS] * np.where(table[:, _SHAPE] == Shape.BEAM, _BEAM_HEIGHT, 1)
    reach += table[:, _WANDER] + np.abs(table[:, _FLIGHT]).max(axis=1)
    spread = np.linalg.norm(table[:, _PLACE] - middle, axis=1).max()
    x, y, z = middle.tolist()
    return Ball((x, y, z), float(spread + reach.max()))


def has_rare_shapes(table: Floats) -> bool:
    return not RARE_SHAPES.isdisjoint(table[:, _SHAPE].tolist())


def has_signs(table: Floats) -> bool:
    return bool(table[:, _SHAPE].max() >= Shape.QUESTION)
