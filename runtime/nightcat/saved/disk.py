"""Writing that survives a kill, a power cut and a second copy of the game."""

import contextlib
import errno
import os
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

LOCK_SECONDS = 2.0
UNFINISHED = ".part"


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other copies of the game out of it. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=LOCK_SECONDS):
            yield
    except Timeout as error:
        raise OSError(errno.EBUSY, "Another copy of the game is using it") from error


def write_whole(path: Path, data: bytes) -> None:
    """Whenever it is stopped, the file is either as it was or complete. Raises OSError."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    part = path.with_name(f".{path.name}{UNFINISHED}")
    try:
        with part.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        with contextlib.suppress(OSError):
            part.unlink()


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than the limit, if the file is longer."""
    with path.open("rb") as file:
        return file.read(limit + 1)
