"""Notices when an artist has saved something different."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

import watchfiles

from nightcat_pipeline.engine.content import digest, read_or_none

_QUIET_MILLISECONDS = 50
"""An editor saves in several steps; a save is over once they have stopped for this long."""
_IDLE_MILLISECONDS = 250
_BACKUPS = (".blend1", ".blend2", "@", "~")
_MOST_ENTRIES = 5000
"""Of one folder, those at its top first. A theme's may turn out to be someone's whole home."""


class FileWatcher:
    """Watches some files, and all that is in some folders. None of them need exist yet."""

    def __init__(self, files: Iterable[Path], ignored: Iterable[Path] = ()) -> None:
        """`ignored` has the folders that a build writes, which may be inside a watched one."""
        self._files = set(files)
        self._ignored = {folder.resolve() for folder in ignored}
        self._trees: set[Path] = set()
        self._seen: dict[Path, str | None] | None = None

    def set_folders(self, folders: Iterable[Path]) -> None:
        """In place of the last. What they hold now is not news."""
        self._trees = {folder.resolve() for folder in folders}
        if (seen := self._seen) is not None:
            self._seen = {p: seen[p] if p in seen else _content(p) for p in self._every_file()}

    def include(self, files: Iterable[Path]) -> None:
        """From now on. What they hold now is not news."""
        for path in {file.resolve() for file in files} - self._files:
            self._files.add(path)
            if self._seen is not None:
                self._seen.setdefault(path, _content(path))

    def follow(self, idle: Callable[[], None]) -> Iterator[None]:
        """Yields at the start and after each change. Calls `idle` a few times a second."""
        while True:
            folders, is_new = self._folders(), True
            try:
                for events in watchfiles.watch(
                    *folders,
                    watch_filter=None,
                    recursive=False,
                    step=_QUIET_MILLISECONDS,
                    rust_timeout=_IDLE_MILLISECONDS,
                    yield_on_timeout=True,
                    ignore_permission_denied=True,
                ):
                    idle()
                    # A new watcher has missed whatever happened before it began.
                    if (events or is_new) and self._has_changed():
                        yield
                    is_new = False
                    # A folder that was replaced has the same name, but is no longer watched.
                    if self._folders() != folders or {Path(p) for _, p in events} & folders:
                        break
            except FileNotFoundError:
                idle()  # A folder went just as watching began.

    def _has_changed(self) -> bool:
        """By content, so that a `touch`, or an editor's swap file, starts nothing."""
        before, self._seen = self._seen, {path: _content(path) for path in self._every_file()}
        return self._seen != before

    def _every_file(self) -> set[Path]:
        return {*self._files, *filter(os.path.isfile, self._inside())}

    def _inside(self) -> list[Path]:
        return [path for tree in self._trees for path in islice(self._walk(tree), _MOST_ENTRIES)]

    def _walk(self, tree: Path) -> Iterator[Path]:
        for folder, below, files in os.walk(tree):
            below[:] = [n for n in _shown(below) if Path(folder, n) not in self._ignored]
            yield from (Path(folder, name) for name in (*_shown(files), *below))

    def _folders(self) -> set[Path]:
        """Not the files themselves, since most editors save by replacing the file."""
        wanted = [path.parent for path in self._files]
        wanted += [*self._trees, *filter(os.path.isdir, self._inside())]
        return {next(filter(os.path.isdir, (path, *path.parents))) for path in wanted}


def _shown(names: Iterable[str]) -> list[str]:
    return sorted(n for n in names if not n.startswith(".") and not n.endswith(_BACKUPS))


def _content(path: Path) -> str | None:
    data = read_or_none(path) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
    return None if data is None else digest(data)
