"""Gathers the licence of everything in a download."""

import re
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from wheels import project_of

from nightcat_maze.errors import UserError

_NOTICES = Path(__file__).with_name("notices")
_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE|OFL)[^/]*$")
_LEFT_OUT = re.compile(r"/SDL2_(gfx|image|mixer|ttf)\b")
"""These come in SDL's wheel, but not in a download."""


def gather(wheels: Iterable[Path], folder: Path) -> None:
    shutil.copytree(_NOTICES, folder)
    _write(folder / "python" / "LICENSE.txt", pythons_licence())
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            names = [
                n for n in archive.namelist() if _LICENCE.search(n) and not _LEFT_OUT.search(n)
            ]
            if not names:
                raise UserError(f"{wheel.name} holds no licence, so it cannot be handed on.")
            for name in names:
                inside = [part for part in PurePosixPath(name).parts[1:] if part != "licenses"]
                _write(folder.joinpath(project_of(wheel), *inside), archive.read(name))


def pythons_licence() -> bytes:
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(home, "LICENSE.txt")).is_file():
            return path.read_bytes()
    raise UserError(f"{sys.executable} came without its LICENSE.txt. Use another Python.")


def _write(path: Path, text: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text)
