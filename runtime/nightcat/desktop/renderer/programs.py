"""The shader programs as Panda3D holds them, and whether the driver takes them."""

from functools import cache

from panda3d.core import (
    GraphicsStateGuardian,
    Notify,
    Shader,
    StringStream,
    load_prc_file_data,
    unload_prc_file,
)

from nightcat.scene.shaders import PLAIN_VARIANTS, VARIANTS, source
from nightcat_maze.errors import UserError

DESKTOP_VARIANTS = [*VARIANTS, *PLAIN_VARIANTS]
CURE = "Update the graphics driver. If that does not help, please report this message."


def program(vertex: str, fragment: str, plain: bool = False, /, **switches: int) -> Shader:
    """It refuses any that is not among the VARIANTS, so that none goes unchecked."""
    twin = vertex, fragment, {**switches, "PLAIN": 1}
    wanted = twin if plain and twin in PLAIN_VARIANTS else (vertex, fragment, switches)
    return every_program()[DESKTOP_VARIANTS.index(wanted)]


@cache
def every_program() -> list[Shader]:
    return [_make(*variant) for variant in DESKTOP_VARIANTS]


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
    vertex, fragment = f"{vertex}.vert", f"{fragment}.frag"
    texts = (f"#version 150\n{source(name, switches)}" for name in (vertex, fragment))
    made = Shader.make(Shader.SL_GLSL, *texts)
    # For the driver's log.
    made.set_filename(Shader.ST_none, f"{vertex} + {fragment}")
    return made
