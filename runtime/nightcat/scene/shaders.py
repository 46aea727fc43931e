"""Every shader program that a back end needs, put together from `glsl/`."""

import re
from importlib.resources import files

from nightcat.scene.scenery.far_flames import FLAME_SIGHT
from nightcat.scene.sprites import Shape
from nightcat_maze.scenery.lightmap import LAYER_SCALES, PANELS_ACROSS
from nightcat_maze.scenery.terrain import APRON_CELLS
from nightcat_maze.space import CELL_SIZE

# OpenGL 3.2 promises a vertex shader 256 vectors. A bone takes four, and a copy of a prop two.
MOST_BONES = 48
BATCH = 64
CONSTANTS = {
    "CELL_SIZE": CELL_SIZE,
    "APRON_CELLS": float(APRON_CELLS),
    "PANELS_ACROSS": float(PANELS_ACROSS),
    "LAYER_SCALES": f"vec3{LAYER_SCALES}",
    "MOST_BONES": MOST_BONES,
    "FLAME_SIGHT": FLAME_SIGHT,
    **{shape.name: shape.value for shape in Shape},
}
_FIGURES = (
    *(("model", fragment, layered) for fragment in ("model", "depth") for layered in (0, 1)),
    ("model", "silhouette", 0),
    ("caster", "caster", 0),
)
"""The last is LAYERED: it discards the pixels that are not in its layer. See `layers.py`."""
VARIANTS: list[tuple[str, str, dict[str, int]]] = [
    ("screen", "screen", {}),
    ("screen_square", "screen_square", {}),
    ("screen", "fog_bank", {}),
    ("card", "contact", {}),
    ("card", "decal", {}),
    ("card", "soften", {}),
    ("card", "lantern_map", {}),
    ("card", "wedge_map", {}),
    *(("sprite", "sprite", {"RARE_SHAPES": rare}) for rare in (0, 1)),
    *(("model", "model", {"SKINNED": 0, "INSTANCES": BATCH, "LAYERED": n}) for n in (0, 1)),
    *(
        (vertex, fragment, {"SKINNED": skinned, "INSTANCES": 0, "LAYERED": layered})
        for vertex, fragment, layered in _FIGURES
        for skinned in (0, 1)
    ),
    *(
        ("scenery", "scenery", {"MIST": mist, "GLOSS": gloss, "HAND_MADE": hand_made, "CUT": cut})
        for mist in (0, 1)
        for gloss in (0, 1)
        for hand_made in (0, 1)
        for cut in (0, 1)
    ),
]
"""Each a vertex shader, a fragment shader and their switches."""
PLAIN_VARIANTS = [
    (vertex, fragment, {**switches, "PLAIN": 1})
    for vertex, fragment, switches in VARIANTS
    if fragment in ("scenery", "model") and not (switches.get("MIST") or switches.get("LAYERED"))
]
"""Quicker twins of the most used, which draw the same picture of a scene that `is_plain`."""
INCLUDE = re.compile(r'#include "(.+)"')


def source(name: str, switches: dict[str, int]) -> str:
    """A file with all that it needs, except the line that names the version of GLSL."""
    defined = "".join(f"#define {k} {v}\n" for k, v in {**CONSTANTS, **switches}.items())
    return defined + without_defines(name)


def without_defines(name: str) -> str:
    return _text("common.glsl") + _text(name)


def _text(name: str) -> str:
    text = (files("nightcat.scene") / "glsl" / name).read_text(encoding="utf-8")
    return INCLUDE.sub(lambda found: _text(found[1]), text)
