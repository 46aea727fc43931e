"""Writing that survives a kill, a power cut and a second copy of the game."""

import contextlib
import errno
import os
import shutil
import sys
import time
import uuid
from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path

from filelock import FileLock, Timeout

LOCK_SECONDS = 2.0
_UNFINISHED = ".nightcat-part"
_REPLACE_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""Seconds."""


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
    part = path.with_name(f".{uuid.uuid4().hex}{_UNFINISHED}")
    try:
        with part.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # It may be new, or on a disk that has no modes.
            shutil.copymode(path, part)
        replace(part, path)
    finally:
        with contextlib.suppress(OSError):
            part.unlink()


def remove_unfinished(folder: Path) -> None:
    """What killed writes left. Only for a folder that is locked."""
    for part in folder.glob(f".*{_UNFINISHED}"):
        with contextlib.suppress(OSError):  # It is no reason not to save.
            part.unlink()


def replace(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or a reader has either open, which is seldom long."""
    for seconds in _REPLACE_WAITS if sys.platform == "win32" else ():
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)


def move_aside(path: Path, label: str) -> Path:
    """Renames cat.glb to cat.LABEL-1.glb, or to the first such name that is free."""
    names = (path.with_name(f"{path.stem}.{label}-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    replace(path, aside)
    return aside


@contextlib.contextmanager
def making_folder(folder: Path) -> Iterator[None]:
    """Makes it, with its parents. If the work fails, those that are new and still empty go."""
    new = list(takewhile(lambda each: not os.path.lexists(each), (folder, *folder.parents)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for each in new:
            with contextlib.suppress(OSError):
                each.rmdir()
        raise


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than the limit, if the file is longer."""
    with path.open("rb") as file:
        return file.read(limit + 1)
