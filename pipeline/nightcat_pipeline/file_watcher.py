"""Notices when an artist has saved something different."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import watchfiles

from nightcat_pipeline.engine.content import digest, read_or_none

_QUIET_MILLISECONDS = 150
"""An editor saves in several steps; a save is over once they have stopped for this long."""
_IDLE_MILLISECONDS = 250
_BACKUPS = (".blend1", ".blend2", "@", "~")


class FileWatcher:
    """Watches some files, and all that is in one folder, which need not exist yet."""

    def __init__(self, files: Iterable[Path], folder: Path | None) -> None:
        self._files = set(files)
        self._folder = folder and folder.resolve()
        self._seen: dict[Path, str | None] | None = None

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
        inside = [path for path in self._inside() if path.is_file()]
        before, self._seen = self._seen, {path: _content(path) for path in (*self._files, *inside)}
        return self._seen != before

    def _inside(self) -> list[Path]:
        paths = self._folder.rglob("*") if self._folder else ()
        return [p for p in paths if not p.name.startswith(".") and not p.name.endswith(_BACKUPS)]

    def _folders(self) -> set[Path]:
        """Not the files themselves, since most editors save by replacing the file."""
        wanted = [path.parent for path in self._files]
        wanted += [self._folder, *filter(Path.is_dir, self._inside())] if self._folder else []
        return {next(p for p in (path, *path.parents) if p.is_dir()) for path in wanted}


def _content(path: Path) -> str | None:
    data = read_or_none(path)
    return None if data is None else digest(data)
