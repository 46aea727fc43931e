"""Knows a build that has nothing to do, without planning it.

After a build, one hash is kept of all that it read and wrote. Like a job's key, it is of content.
Times only decide whether to keep it: a file that was saved during the build may not be in it.
"""

import contextlib
import hashlib
import importlib.util
import os
import sys
import sysconfig
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from nightcat.session.build import MANIFEST, shipped_build
from nightcat_maze.files import shipped_levels
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.content import canonical, digest, read_or_none, write_file
from nightcat_pipeline.engine.sources import OUR_PACKAGES
from nightcat_pipeline.inputs import Inputs

_FILE = "nightcat-last-build.json"
_BYTECODE = "__pycache__"
_OUTPUT_FOLDERS = ("models", "sounds", "images", "levels", "themes")


class Summary(msgspec.Struct):
    """What the same build would report, were it run again."""

    jobs: list[str]
    notes: dict[str, tuple[str, ...]]
    size: int


class _Record(msgspec.Struct):
    request: str
    links: list[str]
    state: str
    summary: Summary


class LastBuild:
    def __init__(self, cache: Cache, inputs: Inputs, out: Path, options: object) -> None:
        """Make this before planning. `options` is all else that decides what is built."""
        self._started = time.time_ns()
        self._path, self._inputs, self._out = cache.folder / _FILE, inputs, out.absolute()
        installed = {*os.listdir(sysconfig.get_path("purelib"))} - {_BYTECODE}  # noqa: PTH208
        asked = [repr(inputs), str(Path.cwd()), str(out), options, sys.version, sorted(installed)]
        self._request = digest(canonical(asked))

    def if_unchanged(self) -> Summary | None:
        with contextlib.suppress(OSError, ValueError):
            record = msgspec.json.decode(read_or_none(self._path) or b"", type=_Record)
            if record.request == self._request:
                read, written = self._read(record.links), self._written()
                return record.summary if _state([*read, *written]) == record.state else None
        return None

    def remember(self, summary: Summary, links: Iterable[Path], finished: int) -> None:
        """`finished` is by `time.time_ns`. A folder that cannot be written only costs speed."""
        with contextlib.suppress(OSError, ValueError):
            linked = sorted({str(path) for path in links})
            read, written = self._read(linked), self._written()
            state = _state([*read, *written])
            if _last_change(read) < self._started and _last_change(written) <= finished:
                record = _Record(self._request, linked, state, summary)
                write_file(self._path, msgspec.json.encode(record))

    def _read(self, links: list[str]) -> list[str]:
        """Files and folders. The game's own levels name only the game's own themes."""
        specs = filter(None, map(importlib.util.find_spec, OUR_PACKAGES))
        code = [path for spec in specs for path in _tree(Path(str(spec.origin)).parent)]
        art = [path for folder in sorted(self._inputs.folders()) for path in _with_files(folder)]
        files = {*self._inputs.files(), *shipped_levels().values()}
        return [*code, *art, *map(str, sorted(files)), *links]

    def _written(self) -> list[str]:
        below = (path for name in _OUTPUT_FOLDERS for path in _tree(self._out / name))
        # The game's own build stands behind every other, and may be this one.
        return [*_with_files(self._out), *below, str(shipped_build() / MANIFEST)]


def _with_files(folder: Path) -> list[str]:
    """The folder, and what is directly in it. A build looks no deeper into an artist's."""
    try:
        names = sorted(os.listdir(folder))  # noqa: PTH208 (Paths would double the time)
    except (FileNotFoundError, NotADirectoryError):
        names = []
    return [str(folder), *(f"{folder}{os.sep}{name}" for name in names if name != _BYTECODE)]


def _tree(top: Path) -> Iterator[str]:
    for folder, below, files in os.walk(top, followlinks=True):
        below[:] = sorted({*below} - {_BYTECODE})
        yield from (f"{folder}{os.sep}{name}" for name in sorted(files))


def _state(paths: Iterable[str]) -> str:
    state = hashlib.sha256()
    for path in paths:
        content = b"folder" if os.path.isdir(path) else b"none"  # noqa: PTH112
        if os.path.isfile(path):  # noqa: PTH113
            with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                content = hashlib.file_digest(file, "sha256").digest()
        state.update(os.fsencode(path) + b"\0" + content)
    return state.hexdigest()


def _last_change(paths: Iterable[str]) -> int:
    """A folder's is when a file last came or went."""
    stats = [os.stat(path) for path in paths if os.path.exists(path)]  # noqa: PTH110, PTH116
    return max(max(stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats)
