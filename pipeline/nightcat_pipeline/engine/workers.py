"""Runs jobs in child processes, so that no crash in Blender can take the build with it."""

import contextlib
import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path

import msgspec

from nightcat_blend.worker import Failure, Request, Success, to_line
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.content import read_or_none
from nightcat_pipeline.engine.lock import Scratch
from nightcat_pipeline.engine.sources import Source
from nightcat_pipeline.engine.steps import JobError, Task, TaskOutput

_LOG_LINES_SHOWN = 8
_NEARLY_FULL_BYTES = 1_000_000
_CORES_PER_WORKER = 2
_MOST_DEFAULT_WORKERS = 4
"""Cycles uses every core by itself, and each Blender takes 300 MB."""


def default_workers() -> int:
    return max(1, min(_MOST_DEFAULT_WORKERS, (os.cpu_count() or 1) // _CORES_PER_WORKER))


class _Worker:
    def __init__(self, scratch: Scratch) -> None:
        self.scratch = scratch
        self.folder = folder = scratch.folder
        self.log = folder / "log.txt"
        self.modules: dict[str, str] = {}
        # A fixed hash seed keeps the order of sets, and so the exported bytes, the same.
        settings = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        settings |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-u", "-m", "nightcat_blend.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=os.environ | settings,
                # Out of Ctrl-C's reach: a bake swallows it and then claims to have finished.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )

    def can_run(self, sources: Mapping[str, Source]) -> bool:
        """Not once it has died, or may have imported a module that has been edited since."""
        return self.process.poll() is None and all(
            self.modules.get(name, source.text) == source.text for name, source in sources.items()
        )

    def run(self, task: Task) -> TaskOutput:
        job = task.job
        with tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True) as scratch:
            reply = self._ask(self._request(task, Path(scratch)))
            files = {name: read_or_none(Path(scratch, "out", name)) for name in job.outputs}
            # Blender reports a full disk as some other error, as a crash, or not at all.
            if isinstance(reply, Failure):
                _refuse_if_full(self.folder, reply.message)
                raise _error(job.name, reply)
            if None in files.values():
                _refuse_if_full(self.folder, "")
        written = {name: data for name, data in files.items() if data is not None}
        return TaskOutput(written, reply.notes, [Path(p) for p in reply.linked], reply.seconds)

    def _request(self, task: Task, scratch: Path) -> Request:
        job = task.job
        (scratch / "out").mkdir()
        inputs = {place: scratch / "in" / place for place in task.inputs}
        for place, path in inputs.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(task.inputs[place])
        unsent = {name: item for name, item in task.sources.items() if name not in self.modules}
        self.modules |= {name: source.text for name, source in unsent.items()}
        return Request(
            module=job.module,
            sources={name: (str(source.path), source.text) for name, source in unsent.items()},
            spec=msgspec.to_builtins(job.spec),
            style=task.style.values,
            out=str(scratch / "out"),
            inputs={place: str(path) for place, path in inputs.items()},
            override=str(job.override.absolute()) if job.override else None,
            device=task.device,
            needs_blender=job.needs_blender,
        )

    def _ask(self, request: Request) -> Success | Failure:
        assert self.process.stdin and self.process.stdout
        logged = self.log.stat().st_size
        with contextlib.suppress(OSError, ValueError):
            self.process.stdin.write(to_line(request))
            self.process.stdin.flush()
            line = json.loads(self.process.stdout.readline())
            reply: Success | Failure = msgspec.convert(line, Success | Failure)
            return reply
        self.process.kill()
        lines = self.log.read_bytes()[logged:].decode(errors="replace").strip().splitlines()
        ending = _describe_exit(self.process.wait())
        tail = "".join(f"\n  {line}" for line in lines[-_LOG_LINES_SHOWN:])
        who = "Blender" if request.needs_blender else "Its process"
        cure = "Build again: what was finished is kept. If memory is short, use --jobs 1."
        return Failure("user", f"{who} crashed ({ending}). {cure}{tail}")

    def close(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:
            pass  # Leaving the block closes the pipes and waits.
        self.scratch.remove()


def _refuse_if_full(folder: Path, complaint: str) -> None:
    full = os.strerror(errno.ENOSPC)
    if full in complaint or shutil.disk_usage(folder).free < _NEARLY_FULL_BYTES:
        raise OSError(errno.ENOSPC, full, str(folder.parent))


def _error(job: str, failure: Failure) -> UserError:
    if failure.cause == "blender":
        return UserError(blender.explain_failed_import(failure.message))
    return JobError(job, ("its code failed. " if failure.cause == "bug" else "") + failure.message)


def _describe_exit(status: int) -> str:
    return signal.strsignal(-status) or f"signal {-status}" if status < 0 else f"status {status}"


class Workers:
    """Starts each process when first needed, and keeps it for job after job."""

    def __init__(self, scratch: Path, capacity: int) -> None:
        self.capacity = capacity
        self._scratch = scratch
        # Linux ends a worker with the thread that started it, so threads last as long as we do.
        self._threads = ThreadPoolExecutor(capacity)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._cancellations = 0

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *exception: object) -> None:
        self.cancel()
        self._threads.shutdown()
        while self._idle:
            self._idle.pop().close()

    def submit(self, task: Task) -> Future[TaskOutput]:
        return self._threads.submit(self._run, task, self._cancellations)

    def cancel(self) -> None:
        with self._lock:
            self._cancellations += 1
            for worker in self._busy:
                worker.process.kill()

    def _run(self, task: Task, cancellations: int) -> TaskOutput:
        with self._lock:
            if cancellations != self._cancellations:
                raise CancelledError
            worker = self._take(task)
            self._busy.add(worker)
        reusable = False
        try:
            output = worker.run(task)
            reusable = True  # After a failure there is no knowing what state it is in.
            return output
        finally:
            with self._lock:
                self._busy.discard(worker)
                if reusable and cancellations == self._cancellations:
                    self._idle.append(worker)
                else:
                    worker.close()

    def _take(self, task: Task) -> _Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.can_run(task.sources) and worker.log.exists():
                return worker
            worker.close()
        return _Worker(Scratch(self._scratch))
