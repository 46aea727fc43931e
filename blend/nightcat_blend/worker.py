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
from collections.abc import Mapping
from pathlib import Path
from types import CodeType
from typing import IO, Any, Literal, NoReturn, get_args, get_type_hints

import msgspec

from nightcat_blend.job import Work
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError

_PR_SET_PDEATHSIG = 1


class Request(msgspec.Struct, frozen=True):
    module: str
    sources: dict[str, tuple[str, str]]
    """The path and text of each module that this worker has not been sent before."""
    spec: dict[str, Any]
    """Given its type once the job's module, which declares it, has been imported."""
    style: Mapping[str, Mapping[str, Any]]
    out: str
    inputs: dict[str, str]
    override: str | None
    device: str
    needs_blender: bool


class Success(msgspec.Struct, frozen=True, tag=True):
    notes: list[str]
    linked: list[str]
    seconds: float


class Failure(msgspec.Struct, frozen=True, tag=True):
    cause: Literal["blender", "user", "bug"]
    message: str


def to_line(message: Request | Success | Failure) -> bytes:
    """Sorted as in the cache key, so that equal keys mean equal requests."""
    # Not msgspec's JSON, which refuses the name of a file that is not valid UTF-8.
    return json.dumps(msgspec.to_builtins(message), sort_keys=True).encode() + b"\n"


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
        request = msgspec.convert(json.loads(waiting.get()), Request)
        sources.modules.update(request.sources)
        replies.write(to_line(_answer(request)))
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


def _answer(request: Request) -> Success | Failure:
    if request.needs_blender:
        try:
            importlib.import_module("bpy")
        except (ImportError, OSError) as error:
            return Failure("blender", str(error))
    try:
        return _run(request)
    except UserError as error:
        return Failure("user", str(error))
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            return Failure("user", "The disk is full. Free some space.")
        return Failure("bug", _trace(error))


def _run(request: Request) -> Success:
    device = "cpu"
    if request.needs_blender:
        importlib.import_module("nightcat_blend.scene").reset_scene()
        device = importlib.import_module("nightcat_blend.devices").switch_on(request.device)
    started = time.monotonic()
    run = importlib.import_module(request.module).run
    [spec_type] = get_args(get_type_hints(run)["work"])
    work = Work(
        spec=msgspec.convert(request.spec, spec_type),
        style=Style(request.style),
        out=Path(request.out),
        inputs={place: Path(path) for place, path in request.inputs.items()},
        override=Path(request.override) if request.override else None,
        device=device,
    )
    run(work)
    return Success(work.notes, [str(path) for path in work.linked], time.monotonic() - started)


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
