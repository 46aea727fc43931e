"""One process at a time in a folder: a build's output, or a worker's scratch folder."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from time import sleep

import filelock

_RETRY_SECONDS = 0.2
_SCRATCH_PREFIX = "nightcat-scratch-"
_IN_USE = "in-use.lock"


@contextlib.contextmanager
def locked(folder: Path, waiting: Callable[[], None]) -> Iterator[None]:
    """Calls `waiting` for as long as another has the folder. A killed process's lock lapses."""
    with contextlib.ExitStack() as held:
        while not _try_lock(folder, held):
            waiting()
            sleep(_RETRY_SECONDS)
        yield


def _try_lock(folder: Path, held: contextlib.ExitStack) -> bool:
    folder.mkdir(parents=True, exist_ok=True)  # At every try: a build that fails takes it away.
    if sys.platform != "win32":
        import fcntl

        # The folder itself, because a lock file would be left behind in a committed build.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(descriptor)
            if isinstance(error, BlockingIOError):
                return False
        else:
            held.callback(os.close, descriptor)
            return True
    # Windows and some network file systems cannot lock a folder.
    try:
        held.enter_context(filelock.FileLock(folder / ".nightcat-lock", timeout=0))
    except filelock.Timeout:
        return False
    return True


class Scratch:
    """The folder that a worker works in, locked while in use."""

    def __init__(self, parent: Path) -> None:
        sweep_scratch(parent)
        # Under the parent's lock, or a sweep could find it in the moment before it has its own.
        with locked(parent, lambda: None):
            self.folder = Path(tempfile.mkdtemp(prefix=_SCRATCH_PREFIX, dir=parent))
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
        for folder in parent.glob(f"{_SCRATCH_PREFIX}*"):
            # The Timeout of a folder that is in use is an OSError.
            with contextlib.suppress(OSError):
                with _lock_of(folder):
                    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
                shutil.rmtree(folder)
                freed += size
    return freed


def _lock_of(folder: Path) -> filelock.BaseFileLock:
    return filelock.FileLock(folder / _IN_USE, timeout=0, thread_local=False)
