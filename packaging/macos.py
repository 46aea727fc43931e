"""Finishes a macOS app: leaves it the code of one processor, and signs it."""

import shutil
import subprocess
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

from nightcat_maze.errors import UserError

_PROCESSORS = {"x86_64": 0x1000007, "arm64": 0x100000C}
_PAGE = 0x4000


def can_sign() -> bool:
    return shutil.which("codesign") is not None


def thin(app: Path, processor: str) -> None:
    """Some wheels hold two processors' code. Each half has its own signature, which stays good."""
    for path in [path for path in app.rglob("*") if path.is_file() and is_platform_file(str(path))]:
        halves = {half.header.cputype: half for half in MachO(str(path)).headers}
        if (kept := halves.get(_PROCESSORS[processor])) is None:
            path.unlink()  # Only the other half of Panda3D links against it.
        elif len(halves) > 1:
            whole = path.read_bytes()
            code = whole[kept.offset : kept.offset + kept.size]
            end = max(half.offset + half.size for half in halves.values())
            # The program's frozen modules follow its code, and it knows them by their offset.
            path.write_bytes(code.ljust(end, b"\0") + whole[end:] if whole[end:] else code)


def sign(app: Path) -> None:
    """Ad hoc, which needs no identity. Signing the program seals the app, so it comes last."""
    [program] = (app / "Contents" / "MacOS").iterdir()
    _make_signable(program)
    for path in (*sorted((app / "Contents" / "Frameworks").iterdir()), program):
        command = ["codesign", "--force", "--sign", "-", str(path)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"codesign could not sign {path.name}:\n{done.stderr.strip()}")


def _make_signable(program: Path) -> None:
    """Signing refuses or cuts off whatever follows a file's tables, as the frozen modules do.

    So drop the signature that freezing broke, and stretch the last table to the file's end.
    """
    file, size = MachO(str(program)), program.stat().st_size
    [code] = file.headers
    for entry in list(code.commands):
        kind, command, _ = entry
        if kind.cmd == mach_o.LC_CODE_SIGNATURE:
            code.commands.remove(entry)
            code.header.ncmds -= 1
            code.changedHeaderSizeBy(-kind.cmdsize)
        elif kind.cmd == mach_o.LC_SYMTAB:
            command.strsize = size - command.stroff
        elif kind.cmd == mach_o.LC_SEGMENT_64 and command.segname.startswith(b"__LINKEDIT"):
            command.filesize = size - command.fileoff
            command.vmsize = command.filesize + -command.filesize % _PAGE
    with program.open("r+b") as stream:
        file.write(stream)
