"""Gets each job's result, in an order that respects inputs: found if possible, else made."""

import os
import time
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from statistics import fmean

from nightcat_blend.job import Job
from nightcat_blend.style.section import Style
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.contracts import blank_layers, breaches
from nightcat_pipeline.engine.links import link_digests, link_names, override_digests
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.recipe import Recipe, RecipeWriter
from nightcat_pipeline.engine.result import Result, changed_links
from nightcat_pipeline.engine.steps import JobError, Listener, Runner, Step, Task, TaskOutput

_TICK_SECONDS = 0.1


@dataclass(frozen=True)
class BuildContext:
    """Where results are found, and what makes the rest."""

    cache: Cache
    runner: Runner
    blender: str | None
    """The installed version."""
    device: str = "cpu"
    force: bool = False
    fallbacks: Sequence[Published] = ()
    """Other builds, whose results are taken whichever supported Blender made them."""

    @property
    def has_blender(self) -> bool:
        """One that is not supported is as good as none: `verify` would refuse what it made."""
        return self.blender is not None and blender.is_supported(self.blender)


class Scheduler:
    def __init__(
        self, style: Style, out: Published, context: BuildContext, listener: Listener
    ) -> None:
        self.writer = RecipeWriter(style)
        self.out = out
        self.context = context
        self.listener = listener
        self.files: dict[str, bytes] = {}
        self.blocked: list[Job] = []
        self.ready: deque[Step] = deque()
        self.running: dict[Future[TaskOutput], Step] = {}
        self.finished: dict[str, Step] = {}
        self.past_timings = context.cache.timings()
        self.timings: defaultdict[str, list[float]] = defaultdict(list)

    def run(self, jobs: Sequence[Job]) -> list[Step]:
        self.blocked = list(jobs)
        try:
            while self.blocked or self.ready or self.running:
                moved = self._unblock() | self._dispatch()
                if self.running:
                    self._collect()
                elif not moved:
                    job = self.blocked[0]
                    lacking = [given.place for given in job.inputs if given.place not in self.files]
                    raise JobError(job.name, f"no job makes its input {lacking[0]}.")
        except BaseException:
            self.context.runner.cancel()
            raise
        if self.timings:
            self.context.cache.remember_timings({m: fmean(s) for m, s in self.timings.items()})
        return [self.finished[job.name] for job in jobs]

    def _unblock(self) -> bool:
        """A job's key is known only once its inputs exist."""
        waiting, self.blocked = self.blocked, []
        for job in waiting:
            if all(given.place in self.files for given in job.inputs):
                recipe = self.writer.recipe(job, self.files)
                step = Step(
                    job, recipe.made_with(self._tools(job)) if job.needs_blender else recipe
                )
                step.reasons = self._reasons(job, step.recipe)
                if not self._reuse(step):
                    self.ready.append(step)
            else:
                self.blocked.append(job)
        return len(self.blocked) < len(waiting)

    def _tools(self, job: Job) -> Mapping[str, str]:
        if self.context.has_blender:
            return {"Blender": str(self.context.blender), "device": self._device(job)}
        # With no Blender nothing can be made anew, so whichever made the build at hand will do.
        builds = (self.out, *self.context.fallbacks)
        records = [b.manifest.jobs[job.name] for b in builds if job.name in b.manifest.jobs]
        usable = [tools for build in builds for tools in build.tools]
        used = (*(record.recipe.tools for record in records), *usable)
        return next((tools for tools in used if tools in usable), {})

    def _device(self, job: Job) -> str:
        return self.context.device if job.uses_device else "cpu"

    def _reasons(self, job: Job, recipe: Recipe) -> list[str]:
        record = self.out.manifest.jobs.get(job.name)
        if self.context.force:
            return ["--force was given"]
        if record is None:
            return ["it has not been built here before"]
        return [
            *recipe.changes_since(record.recipe),
            *changed_links(job, record.linked),
            *(
                f"{place} is missing or damaged"
                for place in record.outputs.values()
                if self.out.read(place) is None
            ),
        ]

    def _reuse(self, step: Step) -> bool:
        for store, recipe in () if self.context.force else self._places_to_look(step):
            result = store.get(recipe.key)
            if result is not None and not changed_links(step.job, result.linked):
                if any(name.endswith(".glb") for name in step.job.outputs):
                    _check(step.job, result.files)  # A budget may have been tightened since.
                if recipe != step.recipe:
                    step.recipe, step.reasons = recipe, self._reasons(step.job, recipe)
                self._finish(step, result)
                return True
        return False

    def _places_to_look(self, step: Step) -> Iterator[tuple[Published | Cache, Recipe]]:
        """The cache is last, so that what happens to be in it never decides a build's bytes."""
        job, context = step.job, self.context
        yield self.out, step.recipe
        lenders = context.fallbacks
        if job.needs_blender and not context.has_blender:
            lenders = (self.out, *lenders)
        for lender in lenders:
            if job.needs_blender:
                yield from ((lender, step.recipe.made_with(tools)) for tools in lender.tools)
            else:
                yield lender, step.recipe
        yield context.cache, step.recipe

    def _dispatch(self) -> bool:
        waiting = len(self.ready)
        while self.ready and len(self.running) < self.context.runner.capacity:
            step = self.ready.popleft()
            # By now an identical job, or another build, may have put it in the cache.
            if not self._reuse(step):
                self._start(step)
        return len(self.ready) < waiting

    def _start(self, step: Step) -> None:
        job = step.job
        if job.needs_blender and not self.context.has_blender:
            why, cure = "; ".join(step.reasons), blender.how_to_install(self.context.blender)
            raise UserError(f"{job.name} must be built, because {why}. {cure}")
        task = Task(
            job,
            (job.style or self.writer.style).only(job.sections),
            {given.path: self.files[given.place] for given in job.inputs},
            self.writer.sources(job),
            self._device(job),
        )
        step.started = time.time()
        self.listener.started(step)
        self.running[self.context.runner.submit(task)] = step

    def _collect(self) -> None:
        left = [step.job for step in (*self.running.values(), *self.ready)] + self.blocked
        self.listener.working(list(self.running.values()), len(left), self._seconds_left(left))
        over, _ = wait(self.running, _TICK_SECONDS, FIRST_COMPLETED)
        failures = []
        for future in [each for each in self.running if each in over]:
            try:
                self._accept(self.running.pop(future), future.result())
            except UserError as error:  # It must not cost the work that finished beside it.
                failures.append(error)
        if failures:
            raise failures[0]

    def _accept(self, step: Step, output: TaskOutput) -> None:
        _check(step.job, output.files)
        result = _result(step, output)
        self.context.cache.put(step.recipe.key, result)
        step.seconds = output.seconds
        self.timings[step.job.module].append(output.seconds)
        self._finish(step, result)

    def _finish(self, step: Step, result: Result) -> None:
        step.result = result
        self.files |= {place: result.files[name] for name, place in step.job.outputs.items()}
        self.finished[step.job.name] = step
        self.listener.finished(step)

    def _seconds_left(self, jobs: Sequence[Job]) -> float | None:
        """From jobs of the same kind, in this build or the last: a bake is no guide to a sound."""
        usual = self.past_timings | {module: fmean(s) for module, s in self.timings.items()}
        if not usual:
            return None
        typical = fmean(usual.values())
        seconds = sum(usual.get(job.module, typical) for job in jobs)
        for step in self.running.values():
            seconds -= min(time.time() - (step.started or 0), usual.get(step.job.module, typical))
        return seconds / min(self.context.runner.capacity, len(jobs))


def _check(job: Job, files: Mapping[str, bytes]) -> None:
    found = []
    for name, place in job.outputs.items():
        found += breaches(place, files[name]) if name in files else [f"it did not write {name}."]
    found = found or blank_layers(job, {p: files[name] for name, p in job.outputs.items()})
    if found:
        origin = f" (from {job.override})" if job.override else ""
        raise JobError(job.name + origin, "\n  ".join(found))


def _result(step: Step, output: TaskOutput) -> Result:
    override = step.job.override
    if override is None:
        return Result(output.files, tuple(output.notes))
    linked = link_digests(override, link_names(override, output.linked))
    # Otherwise what was made from one version of a file could be kept under another's hash.
    started, now = step.started or 0, time.time()
    if override_digests(override) != step.recipe.parts["override"] or any(
        path.is_file() and started < path.stat().st_mtime <= now for path in output.linked
    ):
        raise JobError(step.job.name, f"{override} changed while it was read. Build again.")
    # Notes go into the manifest, which must not depend on where the project is.
    folder = f"{override.absolute().parent}{os.sep}"
    return Result(output.files, tuple(note.replace(folder, "") for note in output.notes), linked)
