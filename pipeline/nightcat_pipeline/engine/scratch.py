"""The folders that workers work in. Each is locked while in use, and a killed lock lapses."""

import contextlib
import shutil
import tempfile
from pathlib import Path

import filelock

from nightcat_pipeline.engine.lock import locked

_PREFIX = "nightcat-scratch-"
_IN_USE = "in-use.lock"


class Scratch:
    def __init__(self, parent: Path) -> None:
        sweep_scratch(parent)
        # Under the parent's lock, or a sweep could find it in the moment before it has its own.
        with locked(parent, lambda: None):
            self.folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
            self._lock = _lock_of(self.folder)
            self._lock.acquire()

    def remove(self) -> None:
        self._lock.release()
        shutil.rmtree(self.folder, ignore_errors=True)


def sweep_scratch(parent: Path) -> int:
    """Remove what killed builds left. Gives the bytes that this freed."""
    freed = 0
    if not parent.is_dir():
        return freed
    with locked(parent, lambda: None):
        for folder in parent.glob(f"{_PREFIX}*"):
            # The Timeout of a folder that is in use is an OSError.
            with contextlib.suppress(OSError):
                with _lock_of(folder):
                    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
                shutil.rmtree(folder)
                freed += size
    return freed


def _lock_of(folder: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(folder / _IN_USE, timeout=0, thread_local=False)
