"""Packs on a disk: how one and its levels are named, and its art as a build."""

import atexit
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import msgspec

from nightcat.session.build import AssetError, Build
from nightcat.session.packs.index import INDEX, SUFFIX, Index, PackError
from nightcat.session.packs.reader import PackReader
from nightcat_maze.files import parse_level
from nightcat_maze.level import Level
from nightcat_maze.problems import printable, quoted, suggestion

SEPARATOR = ":"
"""As in winter.nightcat:second."""
_FIRST_NAME_AT = 30
"""In a zip file."""

Version = tuple[int, int, int]
_unpacked: dict[Path, tuple[Version | None, Build]] = {}


def is_pack(path: Path) -> bool:
    """By its suffix or, as a browser or a mail program may change that, by how it begins."""
    with suppress(OSError, ValueError):
        # Only an ordinary file: what is read from a pipe is gone.
        if path.suffix.lower() != SUFFIX and path.is_file():
            with path.open("rb") as file:
                return file.read(_FIRST_NAME_AT + len(INDEX))[_FIRST_NAME_AT:] == INDEX.encode()
    return path.suffix.lower() == SUFFIX


def pack_named(address: str | Path) -> tuple[Path, str | None] | None:
    """The pack in PACK or PACK:LEVEL, and that level's name. None if it is no pack."""
    path, _, name = str(address).rpartition(SEPARATOR)
    if not os.path.lexists(address) and is_pack(Path(path)):
        return Path(path), name
    return (Path(address), None) if is_pack(Path(address)) else None


def version_of(path: Path) -> Version | None:
    """Changes when the file does."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


def read_index(path: Path, *, check_files: bool = False) -> Index:
    """Raises PackError."""
    return _index(path, path.absolute(), version_of(path), check_files)


def packed_level(path: Path, name: str | None, *, check_files: bool) -> Level:
    """With no name, its first. Raises LevelError."""
    levels = {level.name: level for level in read_index(path, check_files=check_files).levels}
    name = name or next(iter(levels))
    if name not in levels:
        raise PackError(str(path), f"It has no level {quoted(name)}", suggestion(name, levels))
    level = parse_level(levels[name].text, f"{path}{SEPARATOR}{name}", levels[name].lineages)
    return replace(level, pack=path.absolute())


def art_of(path: Path) -> Build:
    """Unpacked once, into a private folder that goes when the program ends."""
    version = version_of(path)
    # A level that is being played outlives the removal of its pack.
    if path not in _unpacked or version not in (None, _unpacked[path][0]):
        _unpacked[path] = version, _unpack(path)
    return _unpacked[path][1]


@lru_cache(maxsize=16)
def _index(path: Path, _place: Path, _version: Version | None, check_files: bool) -> Index:
    with _reading(path) as pack:
        if check_files:
            pack.check_files()
        return pack.index


def _unpack(path: Path) -> Build:
    with _reading(path) as pack:
        try:
            folder = Path(tempfile.mkdtemp(prefix="nightcat-pack-"))
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            for place, data in pack.files():
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                (folder / place).write_bytes(data)
        except OSError as error:
            cause = f"Cannot unpack {printable(str(path))}: {error.strerror}."
            raise AssetError(f"{cause} Free some space in the temporary folder.") from error
    table = msgspec.to_builtins(pack.index)
    return Build(
        folder, table | {"levels": {each["name"]: each["bake"] for each in table["levels"]}}
    )


@contextmanager
def _reading(path: Path) -> Iterator[PackReader]:
    if not os.path.isfile(path):  # noqa: PTH113 (never raises)
        cause = "This is not a file" if os.path.lexists(path) else "There is no such file"
        raise PackError(str(path), cause, "Check the pack's name.")
    try:
        file = path.open("rb", buffering=0)
    except OSError as error:
        cause = f"The file cannot be read: {error.strerror}"
        raise PackError(str(path), cause, "Check its permissions.") from error
    with file:
        yield PackReader(file, str(path))
