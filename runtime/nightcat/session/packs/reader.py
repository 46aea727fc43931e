"""Reads a pack that may come from anyone, at a bounded cost."""

import hashlib
import io
import re
import stat
import struct
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO

from nightcat.session.json_text import checked, parse_json
from nightcat.session.packs import index as limits
from nightcat.session.packs.index import FORMAT, INDEX, MEGABYTE, PLACE, Index, PackError
from nightcat_maze.problems import quoted

_GET_AGAIN = "Copy or download it again, or ask its maker for a new one."
_MAKE_AGAIN = "Ask its maker to make it again with `nightcat-assets pack`."
_MAKE_SMALLER = "Put fewer levels in each pack, or use smaller models and textures."

_ZIP_START = b"PK\x03\x04"
_ENCRYPTED = 0x41
"""Either of a zip's two flags for it."""
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""zipfile unpacks the others with no limit."""
_MOST_DIRECTORY_BYTES = 250 * limits.MOST_FILES
_BLOCK_BYTES = MEGABYTE
_OUTSIDE = re.compile(r"^[/\\]|^[A-Za-z]:|(^|[/\\])\.\.([/\\]|$)")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, struct.error)
_GLB_HEADER = struct.Struct("<4s8xI4s")
_PNG_HEADER = struct.Struct(">16sII")
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class _RefusedError(Exception):
    """A cause and a cure."""


class _ShortReads(io.BufferedReader):
    """zipfile reads the list of files in one piece, and parses all of it before it is counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _MOST_DIRECTORY_BYTES:
            raise _too_much(f"{limits.MOST_FILES:,} files")
        return super().read(size)


class PackReader:
    """Raises PackError. Making one checks all but the files' contents."""

    def __init__(self, file: BinaryIO, filename: str) -> None:
        self._filename = filename
        self._file = _ShortReads(file)  # type: ignore[arg-type,type-var,unused-ignore]
        with self._refusing():
            self._archive = self._open()
            entries = self._archive.infolist()
            for entry in entries:
                _check_entry(entry)
            self.index = self._read_index()
            _check_contents([entry for entry in entries if not entry.is_dir()], self.index)

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Each place, which is safe to join to a folder, and what is there, once it is checked."""
        for place, listed in self.index.files.items():
            with self._refusing():
                data = self._read(place)
                if hashlib.sha256(data).hexdigest() != listed.sha256:
                    raise _damaged(f"{quoted(place)} does not match its hash")
                if place.endswith(".glb"):
                    _check_model(place, data)
                elif place.endswith(".png"):
                    _check_picture(place, data)
            yield place, data

    def check_files(self) -> None:
        for _ in self.files():
            pass

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except _RefusedError as refusal:
            raise PackError(self._filename, *refusal.args) from None
        except (*_ZIP_FAULTS, ValueError, OverflowError, OSError) as error:
            cause = "This pack is damaged: its contents cannot be unpacked"
            raise PackError(self._filename, cause, _GET_AGAIN) from error

    def _open(self) -> zipfile.ZipFile:
        start = self._file.read(len(_ZIP_START))
        try:
            return zipfile.ZipFile(self._file)
        except zipfile.BadZipFile:
            if _ZIP_START.startswith(start):
                raise _RefusedError("This pack is cut short or damaged", _GET_AGAIN) from None
            raise _not_ours("it is not a zip file") from None

    def _read(self, name: str) -> bytes:
        """In blocks, as zipfile stops at the size in the header only after unpacking a read."""
        with self._archive.open(name) as file:
            return b"".join(iter(lambda: file.read(_BLOCK_BYTES), b""))

    def _read_index(self) -> Index:
        if INDEX not in self._archive.namelist():
            raise _not_ours(f"it has no {INDEX}")
        if self._archive.getinfo(INDEX).file_size > limits.MOST_INDEX_MEGABYTES * MEGABYTE:
            raise _too_much(f"{limits.MOST_INDEX_MEGABYTES} MB in its index, unpacked")
        try:
            table = parse_json(self._read(INDEX).decode())
        except ValueError:
            table = None
        number = table.get("format") if isinstance(table, dict) else None
        if isinstance(number, int) and number > FORMAT:
            cause = f"This pack has a newer format than this game reads, which is {FORMAT}"
            raise _RefusedError(cause, "Update the game.")
        index = checked(table, Index)
        if not isinstance(index, Index):
            raise _damaged(f"its {INDEX} cannot be read")
        _check_index(index)
        return index


def _check_entry(entry: zipfile.ZipInfo) -> None:
    """What no format will allow."""
    name = quoted(entry.orig_filename)
    if _OUTSIDE.search(entry.orig_filename):
        raise _RefusedError(f"This pack names a path outside itself, {name}", _MAKE_AGAIN)
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise _RefusedError(f"This pack holds a symbolic link, {name}", _MAKE_AGAIN)
    if entry.flag_bits & _ENCRYPTED:
        raise _RefusedError("This pack is encrypted, which no pack may be", _MAKE_AGAIN)
    if entry.compress_type not in _BOUNDED_METHODS:
        raise _RefusedError(f"{name} is compressed in a way that no pack uses", _MAKE_AGAIN)


def _check_index(index: Index) -> None:
    if len(index.levels) > limits.MOST_LEVELS:
        raise _too_much(f"{limits.MOST_LEVELS} levels")
    if len({level.name for level in index.levels}) < len(index.levels):
        raise _damaged("two of its levels have one name")
    places = [place for theme in index.themes.values() for place in theme.files.values()]
    for place in (*index.files, *places):
        _check_place(place)
    for name, theme in index.themes.items():
        scatters = [each for group in theme.scenery.scatter for each in group]
        if (
            max(len(scatters), len(theme.scenery.scatter)) > limits.MOST_SCATTERS
            or not all(0 <= each.chance <= 1 and 0 <= each.swivel <= 360 for each in scatters)
            or not all(0 < count <= limits.MOST_VARIANTS for count in theme.scenery.parts.values())
        ):
            raise _damaged(f"its theme {name} cannot be right")


def _check_place(place: str) -> None:
    if _OUTSIDE.search(place):
        raise _RefusedError(f"This pack names a path outside itself, {quoted(place)}", _MAKE_AGAIN)
    if not PLACE.fullmatch(place):
        cause = f"This pack holds {quoted(place)}, and a pack has only models, pictures and sounds"
        raise _RefusedError(cause, _MAKE_AGAIN)


def _check_contents(entries: list[zipfile.ZipInfo], index: Index) -> None:
    if len(entries) > limits.MOST_FILES:
        raise _too_much(f"{limits.MOST_FILES:,} files")
    if sum(entry.file_size for entry in entries) > limits.MOST_MEGABYTES * MEGABYTE:
        raise _too_much(f"{limits.MOST_MEGABYTES} MB when unpacked")
    copies = Counter(entry.filename for entry in entries)
    for entry in entries:
        name = entry.filename
        if copies[name] > 1:
            raise _RefusedError(f"This pack holds {quoted(name)} twice", _MAKE_AGAIN)
        if entry.file_size > limits.MOST_FILE_MEGABYTES * MEGABYTE:
            raise _too_much(f"{limits.MOST_FILE_MEGABYTES} MB in {quoted(name)}, unpacked")
        if name != INDEX:
            _check_place(name)
            if name not in index.files or index.files[name].bytes != entry.file_size:
                raise _damaged(f"{quoted(name)} is not a file that its index lists")
    if lacking := index.files.keys() - copies.keys():
        raise _damaged(f"it lacks {quoted(min(lacking))}")


def _check_model(place: str, data: bytes) -> None:
    """A loader follows a `uri` to any file on the disk."""
    try:
        magic, length, kind = _GLB_HEADER.unpack_from(data)
        tree = parse_json(data[_GLB_HEADER.size : _GLB_HEADER.size + length].decode())
        parts: list[Any] = [*tree.get("buffers", ()), *tree.get("images", ())]
        is_model = (magic, kind) == (b"glTF", b"JSON") and all(type(p) is dict for p in parts)
    except (struct.error, ValueError, AttributeError, TypeError):
        is_model = False
    if not is_model:
        raise _damaged(f"{quoted(place)} is not a model")
    if any("uri" in part for part in parts):
        raise _RefusedError(f"The model {quoted(place)} refers to another file", _MAKE_AGAIN)


def _check_picture(place: str, data: bytes) -> None:
    start, width, height = _PNG_HEADER.unpack_from(data.ljust(_PNG_HEADER.size))
    if start != _PNG_START:
        raise _damaged(f"{quoted(place)} is not a PNG picture")
    if max(width, height) > limits.LONGEST_PICTURE_SIDE:
        raise _too_much(f"{limits.LONGEST_PICTURE_SIDE} pixels a side in {quoted(place)}")


def _damaged(how: str) -> _RefusedError:
    return _RefusedError(f"This pack is damaged: {how}", _GET_AGAIN)


def _too_much(limit: str) -> _RefusedError:
    return _RefusedError(f"This pack is too large: it has more than {limit}", _MAKE_SMALLER)


def _not_ours(why: str) -> _RefusedError:
    cure = "A pack is made by `nightcat-assets pack`, and is not unzipped or zipped again."
    return _RefusedError(f"This is not a Night Cat Maze pack: {why}", cure)
