"""One job's way through a build: who runs it, and who is told about it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from nightcat_blend.job import Job
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.recipe import Recipe
from nightcat_pipeline.engine.result import Result
from nightcat_pipeline.engine.sources import Source


@dataclass(eq=False)
class Step:
    job: Job
    recipe: Recipe
    reasons: list[str] = field(default_factory=list)
    """Why the output folder did not already have its result."""
    started: float | None = None
    """When it was handed to a worker, by `time.time`; None if its result was found."""
    seconds: float = 0.0
    result: Result = field(default_factory=lambda: Result({}))

    @property
    def built(self) -> bool:
        return self.started is not None


class Listener:
    """Hears how a build is going. Raising from any method stops the build cleanly."""

    def waiting(self) -> None:
        """Another build has the output folder. Called several times a second."""

    def started(self, step: Step) -> None:
        """The job has to run."""

    def finished(self, step: Step) -> None:
        """Its result was made, or found."""

    def working(self, running: Sequence[Step], left: int, seconds_left: float | None) -> None:
        """Called several times a second while jobs run. `left` counts those too."""


class JobError(UserError):
    def __init__(self, job: str, message: str) -> None:
        super().__init__(f"{job}: {message}")


@dataclass(frozen=True)
class Task:
    job: Job
    style: Style
    """Only the job's own sections."""
    inputs: Mapping[str, bytes]
    sources: Mapping[str, Source]
    device: str


@dataclass(frozen=True)
class TaskOutput:
    """What a job left behind, not yet checked."""

    files: Mapping[str, bytes]
    notes: Sequence[str] = ()
    linked: Sequence[Path] = ()
    seconds: float = 0.0


class Runner(Protocol):
    capacity: int
    """How many jobs it runs at once."""

    def submit(self, task: Task) -> Future[TaskOutput]: ...

    def cancel(self) -> None:
        """Stop every job that was submitted, at once."""
