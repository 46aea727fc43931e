"""The child process that runs jobs: one JSON request a line in, one JSON reply a line out.

It imports Blender only when a job needs it, and ends as soon as its parent does.
"""

import ctypes
import errno
import importlib
import importlib.machinery
import importlib.util
import json
import os
import queue
import signal
import sys
import threading
import time
import traceback
from pathlib import Path
from types import CodeType
from typing import IO, Any, NoReturn

from nightcat_blend.job import Work
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError

_PR_SET_PDEATHSIG = 1


class _SentSource(importlib.machinery.SourceFileLoader):
    def __init__(self, name: str, path: str, text: str) -> None:
        super().__init__(name, path)
        self.text = text

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.text, self.path, "exec", dont_inherit=True)


class _SentSources:
    """Imports the very text that went into the cache key.

    The file may have been saved again since, and Python's own `.pyc` files miss an edit that
    keeps the size and the modification time.
    """

    def __init__(self) -> None:
        self.modules: dict[str, tuple[str, str]] = {}

    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name not in self.modules:
            return None
        file, text = self.modules[name]
        loader = _SentSource(name, file, text)
        return importlib.util.spec_from_file_location(name, file, loader=loader)


def main() -> NoReturn:
    requests, replies = _take_pipes()
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    if sys.platform == "linux":
        # The listener cannot run while native code holds the GIL; the kernel always can.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    sources = _SentSources()
    sys.meta_path.insert(0, sources)
    while True:
        request = json.loads(waiting.get())
        sources.modules.update(request["sources"])
        replies.write(json.dumps(_answer(request)).encode() + b"\n")
        replies.flush()


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Move the conversation off the standard streams, which Blender prints to."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, replies


def _listen(requests: IO[bytes], waiting: "queue.SimpleQueue[bytes]") -> NoReturn:
    for line in requests:
        waiting.put(line)
    # The pipe closes when the parent ends, however it ends. Blender 4.5 can hang in a normal exit.
    os._exit(0)


def _answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["needs_blender"]:
        try:
            importlib.import_module("bpy")
        except (ImportError, OSError) as error:
            return {"failure": "blender", "message": str(error)}
    try:
        return _run(request)
    except UserError as error:
        return {"failure": "user", "message": str(error)}
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            return {"failure": "user", "message": "The disk is full. Free some space."}
        return {"failure": "bug", "message": _trace(error)}


def _run(request: dict[str, Any]) -> dict[str, Any]:
    device = "cpu"
    if request["needs_blender"]:
        importlib.import_module("nightcat_blend.scene").reset_scene()
        device = importlib.import_module("nightcat_blend.devices").switch_on(request["device"])
    work = Work(
        spec=request["spec"],
        style=Style(request["style"]),
        out=Path(request["out"]),
        inputs={place: Path(path) for place, path in request["inputs"].items()},
        override=request["override"] and Path(request["override"]),
        device=device,
    )
    started = time.monotonic()
    importlib.import_module(request["module"]).run(work)
    return {
        "notes": work.notes,
        "linked": [str(path) for path in work.linked],
        "seconds": time.monotonic() - started,
    }


def _trace(error: Exception) -> str:
    """The error, then the calls that led to it, innermost first and without the worker's own."""
    frames = [
        f"  in {frame.name}, {frame.filename}:{frame.lineno}"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if frame.filename != __file__ and not frame.filename.startswith("<frozen")
    ]
    return "\n".join(["".join(traceback.format_exception_only(error)).rstrip(), *frames])


if __name__ == "__main__":
    main()
