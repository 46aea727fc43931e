"""Results by cache key, in a folder that any number of builds may use at once.

Every write is atomic and every read is checked against a hash, so there are no locks, and an entry
that is damaged, or half removed, is only a miss.
"""

import contextlib
import json
import os
import re
import time
from dataclasses import dataclass
from pathlib import Path

import msgspec
import platformdirs

from nightcat_pipeline.engine.content import canonical, digest, read_or_none, write_file
from nightcat_pipeline.engine.result import Result

DAY = 24 * 60 * 60
_OUR_FILE = re.compile(r"[0-9a-f]{64}|\.[0-9a-f]{32}\.(nightcat-part|partial)")
"""A hash, or a write that was never finished. The first release ended those with `.partial`."""
_GRACE_SECONDS = 60 * 60
"""A file that no entry names yet may belong to a build that is about to write the entry."""


def default_cache() -> Path:
    return platformdirs.user_cache_path("night-cat-maze", appauthor=False) / "jobs"


@dataclass(frozen=True)
class Pruned:
    removed: int
    kept: int
    freed_bytes: int
    kept_bytes: int


class _Entry(msgspec.Struct, frozen=True):
    """A result, with the hash of each file in place of its content."""

    files: dict[str, str]
    notes: tuple[str, ...]
    linked: dict[str, str]


class Cache:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.scratch = self.folder / "scratch"
        self._entries = self.folder / "results"
        self._objects = self.folder / "files"
        self._timings = self.folder / "nightcat-timings.json"

    def has(self, key: str) -> bool:
        return self._entry(key) is not None

    def get(self, key: str) -> Result | None:
        entry = self._entry(key)
        if entry is None:
            return None
        files = {}
        for name, expected in entry.files.items():
            data = read_or_none(self._objects / expected)
            if data is None or digest(data) != expected:
                return None
            files[name] = data
        with contextlib.suppress(OSError):  # A shared cache may be read-only.
            os.utime(self._entries / key)  # For pruning alone: no decision to build rests on it.
        return Result(files, entry.notes, entry.linked)

    def put(self, key: str, result: Result) -> None:
        files = {name: digest(data) for name, data in result.files.items()}
        for name, data in result.files.items():
            _store(self._objects / files[name], data)
        body = canonical(_Entry(files, result.notes, dict(result.linked)))
        _store(self._entries / key, _seal(key, body) + b"\n" + body)

    def timings(self) -> dict[str, float]:
        """How long each module's jobs took when they last ran."""
        try:
            table = json.loads(self._timings.read_bytes())
            return {module: float(seconds) for module, seconds in table.items()}
        except (OSError, ValueError, TypeError, AttributeError):
            return {}

    def remember_timings(self, timings: dict[str, float]) -> None:
        with contextlib.suppress(OSError):
            _store(self._timings, canonical(self.timings() | timings))

    def prune(self, unused_seconds: float, most_bytes: float) -> Pruned:
        """Keep the most recently used results that fit both limits."""
        now = time.time()
        entries, objects = _listing(self._entries), _listing(self._objects)
        sizes = {path.name: stat.st_size for path, stat in objects.items()}
        kept: set[str] = set()
        released: set[str] = set()
        kept_bytes = 0
        doomed = []
        for path, stat in sorted(entries.items(), key=lambda item: -item[1].st_mtime):
            entry = self._entry(path.name)
            names = set(entry.files.values()) if entry else set()
            cost = sum(sizes.get(name, 0) for name in names - kept)
            if entry and now - stat.st_mtime < unused_seconds and kept_bytes + cost <= most_bytes:
                kept |= names
                kept_bytes += cost
            elif not path.name.startswith(".") or now - stat.st_mtime > _GRACE_SECONDS:
                released |= names
                doomed.append(path)
        orphans = [
            path
            for path, stat in objects.items()
            if path.name not in kept
            and (path.name in released or now - stat.st_mtime > _GRACE_SECONDS)
        ]
        for path in [*doomed, *orphans]:
            path.unlink(missing_ok=True)
        freed_bytes = sum(sizes[path.name] for path in orphans)
        return Pruned(len(doomed), len(entries) - len(doomed), freed_bytes, kept_bytes)

    def _entry(self, key: str) -> _Entry | None:
        seal, _, body = (read_or_none(self._entries / key) or b"").partition(b"\n")
        return msgspec.convert(json.loads(body), _Entry) if seal == _seal(key, body) else None


def _store(path: Path, data: bytes) -> None:
    if read_or_none(path) != data:
        # In a shared cache, another user's file can be removed but not written over.
        if not os.access(path, os.W_OK):
            path.unlink(missing_ok=True)
        write_file(path, data)


def _seal(key: str, body: bytes) -> bytes:
    return digest(key.encode() + body).encode()


def _listing(folder: Path) -> dict[Path, os.stat_result]:
    """Only files named as ours are, in case the cache was pointed at a folder with others."""
    found = {}
    for path in folder.glob("*"):
        if _OUR_FILE.fullmatch(path.name) and path.is_file():
            with contextlib.suppress(FileNotFoundError):
                found[path] = path.stat()
    return found
