"""Logs of crashes, and telling the player where they are."""

import contextlib
import datetime
import faulthandler
import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

from nightcat.session.version import version

KEPT_LOGS = 10
_FAULTS = "faults.txt"
"""Where the interpreter writes if a driver or library takes the process down."""
_UNSEEN = "unseen.txt"
"""Names the last log until a launch has shown it: a packaged game has no terminal."""


def log_crash(folder: Path, error: BaseException) -> Path | None:
    """In the temporary folder, if the usual one cannot be written. None if neither can."""
    for place in (folder, Path(tempfile.gettempdir())):
        with contextlib.suppress(OSError):
            path = _write(place, "".join(traceback.format_exception(error)))
            with contextlib.suppress(OSError):
                (folder / _UNSEEN).write_text(path.name, "utf-8")
                for old in sorted(folder.glob("nightcat-crash-*.log"))[:-KEPT_LOGS]:
                    old.unlink()
            return path
    return None


def last_crash(folder: Path) -> Path | None:
    """The log of a crash that no launch has yet reported."""
    log = None
    with contextlib.suppress(OSError):
        log = folder / (folder / _UNSEEN).read_text("utf-8", "replace")
        (folder / _UNSEEN).unlink()
    with contextlib.suppress(OSError):
        if fault := (folder / _FAULTS).read_text("utf-8", "replace"):
            log = _write(folder, fault)
            (folder / _FAULTS).write_text("")
    return log


@contextlib.contextmanager
def watching_for_faults(folder: Path) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            faulthandler.enable(stack.enter_context((folder / _FAULTS).open("a")))
            stack.callback(faulthandler.disable)
        yield
    # Windows also notes faults that a driver goes on to handle.
    with contextlib.suppress(OSError):
        (folder / _FAULTS).write_text("")


def _write(folder: Path, details: str) -> Path:
    now = datetime.datetime.now(datetime.UTC)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"nightcat-crash-{now:%Y%m%d-%H%M%S}-{os.getpid()}.log"
    lines = [
        f"Night Cat Maze {version()}, {now.isoformat(timespec='seconds')}",
        f"Python {platform.python_version()} on {platform.platform()}",
        f"Arguments: {sys.argv[1:]}",
        "",
        details,
    ]
    with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
        file.write("\n".join(lines))
    return path
