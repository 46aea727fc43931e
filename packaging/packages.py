"""The packages that travel beside the frozen program, laid out as pip would install them.

Only Python and Panda3D are frozen. Freezing the rest would break `__file__`, package data and
imports by name, and move numpy's and Pillow's libraries from where those look for them.
"""

import ast
import compileall
import shutil
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from py_compile import PycInvalidationMode

_UNPLAYED = ["nightcat_pipeline", "nightcat_blend", "numpy/f2py", "numpy/**/tests", "**/*.pyi"]
_UNPLAYED += [
    "sdl2/test",
    "sdl2/examples",
    "sdl2/ext",
    "sdl2dll/**/Headers",
    "*/licenses/libs/SDL2_*",
]
_SDL_ITSELF = ("libSDL2-2.0.so", "SDL2.dll", "SDL2.framework")
"""Its wheel also has libraries for pictures, sound and text."""
_FROZEN = {*sys.stdlib_module_names, "panda3d", "direct"}


def unpack(wheels: Iterable[Path], folder: Path) -> None:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
    for pattern in _UNPLAYED:
        _remove(folder.glob(pattern))
    _remove(path for path in folder.glob("sdl2dll/dll/*") if path.name not in _SDL_ITSELF)
    # The frozen Python writes no bytecode, so without this every start would compile numpy.
    compileall.compile_dir(
        folder,
        quiet=2,
        stripdir=str(folder),
        optimize=1,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def frozen_imports(folder: Path) -> set[str]:
    """What the packages import from Python and Panda3D. Some of these may not be modules."""
    return {
        name
        for source in folder.rglob("*.py")
        for name in _imports(ast.parse(source.read_bytes()))
        if name.partition(".")[0] in _FROZEN
    }


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names if alias.name != "*")
