"""What the build asks of whatever runs its jobs."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from nightcat_blend.job import Job
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.sources import Source


class JobError(UserError):
    def __init__(self, job: str, message: str) -> None:
        super().__init__(f"{job}: {message}")


@dataclass(frozen=True)
class Order:
    job: Job
    style: Style
    """Only the job's own sections."""
    inputs: Mapping[str, bytes]
    sources: Mapping[str, Source]
    device: str


@dataclass(frozen=True)
class Done:
    """What a job left behind, not yet checked."""

    files: Mapping[str, bytes]
    notes: Sequence[str] = ()
    linked: Sequence[Path] = ()
    seconds: float = 0.0


class Runner(Protocol):
    capacity: int
    """How many jobs it runs at once."""

    def submit(self, order: Order) -> Future[Done]: ...

    def cancel(self) -> None:
        """Stop every job that was submitted, at once."""
