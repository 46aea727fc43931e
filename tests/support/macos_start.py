"""Starts a macOS download's own frozen code on this Python, as Panda3D's program there does.

python macos_start.py PROGRAM ARGUMENTS...

The last line printed is the file that the frozen `panda3d.core` then tries to load.
"""

import marshal
import os
import struct
import subprocess  # noqa: F401  Before sys.platform is changed, as it goes by that.
import sys
import types
from importlib.machinery import PathFinder
from pathlib import Path

from macholib import mach_o
from macholib.MachO import MachO

_SYMBOL, _MODULE = struct.Struct("<I4xQ"), struct.Struct("<QQi4x")


def frozen_modules(program):
    """Their code, by name. The symbol `blobinfo` begins with where they are in the file."""
    half = MachO(str(program)).headers[0]
    whole = program.read_bytes()
    code, table = whole[half.offset :], half.getSymbolTableCommand()
    symbols = _SYMBOL.iter_unpack(code[table.symoff :][: table.nsyms * _SYMBOL.size])
    [address] = {at for name, at in symbols if code.startswith(b"_blobinfo\0", table.stroff + name)}
    [place] = [
        command.fileoff + address - command.vmaddr
        for kind, command, _ in half.commands
        if kind.cmd == mach_o.LC_SEGMENT_64 and 0 <= address - command.vmaddr < command.vmsize
    ]
    start, size = struct.unpack_from("<QQ", code, place)
    blob, modules = whole[start : start + size], {}
    for name, at, length in _MODULE.iter_unpack(blob[: size - size % _MODULE.size]):
        if not name:
            break
        modules[blob[name : blob.index(0, name)].decode()] = blob[at : at + abs(length)]
    return modules


def run(modules, name):
    sys.modules[name] = types.ModuleType(name)
    exec(marshal.loads(modules[name]), vars(sys.modules[name]))


def main():
    program = Path(sys.argv.pop(1))
    modules = frozen_modules(program)
    sys.meta_path.insert(0, StandardLibrary())
    sys.platform, sys.executable = "darwin", str(program)
    run(modules, "site")
    sys.path[:] = [f"{program.parent}/../Frameworks"]
    os.chdir(f"{program.parent}/../Resources")
    try:
        run(modules, "__main__")
    except SystemExit as stop:
        print(stop.code)
    try:
        run(modules, "panda3d.core")
    except ImportError as error:  # It is not a library for this system.
        print(error.path)


class StandardLibrary:
    """This Python's stands in for the frozen one, and like it needs no place in sys.path.

    So does its build of msgspec's compiled half, as Linux cannot load the one for macOS.
    """

    folders = tuple(sys.path)
    msgspec = PathFinder.find_spec("msgspec").submodule_search_locations

    def find_spec(self, name, path, target=None):
        if name == "msgspec._core":
            return PathFinder.find_spec(name, self.msgspec)
        return PathFinder.find_spec(name, self.folders) if name in sys.stdlib_module_names else None


if __name__ == "__main__":
    main()
