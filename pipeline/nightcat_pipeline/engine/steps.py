"""One job's way through a build, and who is told about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nightcat_blend.job import Job
from nightcat_pipeline.engine.recipe import Recipe
from nightcat_pipeline.engine.result import Result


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
