"""One process at a time in a folder."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from time import sleep

import filelock

_RETRY_SECONDS = 0.2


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
