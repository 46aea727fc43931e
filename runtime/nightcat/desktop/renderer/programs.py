"""Every shader program that the game can make from `glsl/`, and whether the driver takes them."""

import re
from enum import IntEnum
from functools import cache
from importlib.resources import files

from panda3d.core import (
    GraphicsStateGuardian,
    Notify,
    Shader,
    StringStream,
    load_prc_file_data,
    unload_prc_file,
)

from nightcat.scene.quality import QUALITIES
from nightcat_maze.errors import UserError
from nightcat_maze.scenery.lightmap import LAYER_SCALES, PANELS_ACROSS
from nightcat_maze.scenery.terrain import APRON_CELLS
from nightcat_maze.space import CELL_SIZE


class Shape(IntEnum):
    """What `sprite.frag` can draw."""

    GLOW = 0
    STAR = 1
    RING = 2
    """Lies flat and spreads."""
    BUBBLE = 3
    BEAM = 4
    MOON = 5


# OpenGL 3.2 promises a vertex shader 256 vectors. A bone takes four, and a copy of a prop two.
MOST_BONES = 48
BATCH = 64
CONSTANTS = {
    "CELL_SIZE": CELL_SIZE,
    "APRON_CELLS": float(APRON_CELLS),
    "PANELS_ACROSS": float(PANELS_ACROSS),
    "LAYER_SCALES": f"vec3{LAYER_SCALES}",
    "MOST_BONES": MOST_BONES,
    **{shape.name: shape.value for shape in Shape},
}
_FIGURES = (("model", "model"), ("model", "silhouette"), ("model", "caster"), ("caster", "caster"))
VARIANTS: list[tuple[str, str, dict[str, int]]] = [
    ("screen", "screen", {}),
    ("screen", "fog_bank", {}),
    ("card", "contact", {}),
    ("card", "soften", {}),
    ("card", "lantern_map", {}),
    ("sprite", "sprite", {}),
    ("model", "model", {"SKINNED": 0, "INSTANCES": BATCH}),
    *((*pair, {"SKINNED": skinned, "INSTANCES": 0}) for pair in _FIGURES for skinned in (0, 1)),
    *(
        ("scenery", "scenery", {"MIST": int(mist), "GLOSS": int(gloss)})
        for mist, gloss in sorted({(each.mist, each.gloss) for each in QUALITIES.values()})
    ),
]
"""The arguments that `program` takes. It refuses any others, so that none goes unchecked."""
INCLUDE = re.compile(r'#include "(.+)"')
CURE = "Update the graphics driver. If that does not help, please report this message."


def program(vertex: str, fragment: str, **switches: int) -> Shader:
    return every_program()[VARIANTS.index((vertex, fragment, switches))]


@cache
def every_program() -> list[Shader]:
    return [_make(*variant) for variant in VARIANTS]


def compile_all(driver: GraphicsStateGuardian) -> int:
    """Gives how many there are. Left alone, Panda3D draws in plain white with one that fails."""
    programs, log = every_program(), StringStream()
    verbose = load_prc_file_data("shaders", "notify-level-glgsg error")
    Notify.ptr().set_ostream_ptr(log, False)
    try:
        for each in programs:
            each.prepare_now(driver.prepared_objects, driver)
    finally:
        Notify.ptr().set_ostream_ptr(None, False)
        unload_prc_file(verbose)
    if rejected := [each for each in programs if each.get_error_flag()]:
        # Programs share their files, so most lines would come several times.
        said = log.data.decode(errors="replace").replace(":display:gsg:glgsg(error): ", "")
        lines = dict.fromkeys(filter(None, said.splitlines()))
        raise UserError(
            f"Cannot draw: the graphics driver ({driver.driver_renderer}, OpenGL "
            f"{driver.driver_version}) rejected {len(rejected)} of the game's {len(programs)} "
            f"shaders. {CURE} The driver's log:\n" + "\n".join(lines)
        )
    return len(programs)


def _make(vertex: str, fragment: str, switches: dict[str, int]) -> Shader:
    defined = {**CONSTANTS, **switches}
    header = "#version 150\n" + "".join(f"#define {k} {v}\n" for k, v in defined.items())
    header += _source("common.glsl")
    vertex, fragment = f"{vertex}.vert", f"{fragment}.frag"
    made = Shader.make(Shader.SL_GLSL, header + _source(vertex), header + _source(fragment))
    # For the driver's log.
    made.set_filename(Shader.ST_none, f"{vertex} + {fragment}")
    return made


def _source(name: str) -> str:
    text = (files("nightcat.scene") / "glsl" / name).read_text(encoding="utf-8")
    return INCLUDE.sub(lambda found: _source(found[1]), text)
