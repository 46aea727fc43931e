"""Brings an output folder up to date with a plan."""

import contextlib
import errno
from dataclasses import dataclass, replace
from pathlib import Path

from nightcat.desktop.disk import making_folder
from nightcat.session.assets import shipped_build
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.content import digest
from nightcat_pipeline.engine.contracts import over_budget
from nightcat_pipeline.engine.lock import locked
from nightcat_pipeline.engine.manifest import (
    FileRecord,
    JobRecord,
    LevelRecord,
    Manifest,
    Published,
)
from nightcat_pipeline.engine.ownership import refuse_foreign, refuse_to_replace_inputs
from nightcat_pipeline.engine.plan import Plan
from nightcat_pipeline.engine.publish import publish
from nightcat_pipeline.engine.schedule import BuildContext, Scheduler
from nightcat_pipeline.engine.steps import Listener, Step


@dataclass(frozen=True)
class Outcome:
    steps: list[Step]
    removed: list[str]
    warnings: list[str]

    @property
    def built(self) -> list[str]:
        return [step.job.name for step in self.steps if step.built]

    @property
    def cached(self) -> list[str]:
        return [step.job.name for step in self.steps if not step.built]


def shipped_fallback() -> tuple[Published, ...]:
    """The build that came with the game, for `BuildContext.fallbacks`."""
    return (Published.open_or_empty(shipped_build()),)


def build(
    plan: Plan, out: Path, context: BuildContext, listener: Listener | None = None
) -> Outcome:
    listener = listener or Listener()
    try:
        with making_folder(out), locked(out, listener.waiting):
            refuse_foreign(out)
            refuse_to_replace_inputs(out, plan.jobs.values())
            before = Published.open_or_empty(out)
            steps = Scheduler(plan.style, before, context, listener).run(plan.chosen)
            manifest, files = _assemble(plan, steps, before, context.cache)
            _keep_replaced(before, manifest, context.cache)
            changes = publish(before, manifest, files)
    except OSError as error:
        raise UserError(_explain(error, out, context.cache)) from error
    moved = [
        f"{path} was not the file that was built, so it has been set aside as {aside.name}. "
        "To use a model or an image of your own, put it in the overrides folder."
        for path, aside in changes.moved.items()
    ]
    return Outcome(steps, changes.removed, [*plan.warnings, *moved, *over_budget(manifest)])


def _assemble(
    plan: Plan, steps: list[Step], before: Published, cache: Cache
) -> tuple[Manifest, dict[str, bytes]]:
    """The next manifest, and the content of its files."""
    manifest = Manifest(
        style=plan.game_style, style_changes=plan.style_changes, own_overrides=plan.own_overrides
    )
    files: dict[str, bytes] = {}
    for step in steps:
        job, result = step.job, step.result
        manifest.jobs[job.name] = JobRecord(
            step.recipe, dict(job.outputs), plan.level_of[job.name], result.notes, result.linked
        )
        for name, place in job.outputs.items():
            if place in files:
                raise ValueError(f"Two jobs make {place}")
            files[place] = result.files[name]
            manifest.files[place] = FileRecord(digest(files[place]), len(files[place]))
    manifest.levels = _levels(plan, manifest, before)
    for name, record in before.manifest.jobs.items():
        is_replaced = name in manifest.jobs or not files.keys().isdisjoint(record.outputs.values())
        if not is_replaced and _is_left_alone(record, plan, manifest):
            manifest.jobs[name] = record
            manifest.files |= {p: before.manifest.files[p] for p in record.outputs.values()}
            # Handed over too, which puts back any that were damaged or left set aside.
            if kept := before.get(record.recipe.key) or cache.get(record.recipe.key):
                for file, place in record.outputs.items():
                    if digest(kept.files[file]) == manifest.files[place].sha256:
                        files[place] = kept.files[file]
    return manifest, files


def _levels(plan: Plan, made: Manifest, before: Published) -> dict[str, LevelRecord]:
    levels = {}
    for slug, record in before.manifest.levels.items():
        is_retired = plan.all_shipped and record.layout is None and slug not in plan.levels
        is_deleted = not any(
            before.read(place) is not None or (before.folder / place).exists()
            for job in before.manifest.jobs.values()
            if job.level == slug
            for place in job.outputs.values()
        )
        if plan.selected is not None or not (is_retired or is_deleted):
            levels[slug] = record
    for slug, record in plan.levels.items():
        is_made = [name in made.jobs for name, level in plan.level_of.items() if level == slug]
        is_same = slug in levels and levels[slug].fingerprint == record.fingerprint
        if all(is_made):
            levels[slug] = record
        elif any(is_made) and not is_same:
            levels[slug] = replace(record, fingerprint=None)
    return levels


def _is_left_alone(record: JobRecord, plan: Plan, manifest: Manifest) -> bool:
    if plan.selected is not None:
        return True
    return record.level in manifest.levels and record.level not in plan.levels


def _keep_replaced(before: Published, manifest: Manifest, cache: Cache) -> None:
    """A fresh clone's results are in no cache. Put them there, so that an undo bakes nothing."""
    wanted = {record.recipe.key for record in manifest.jobs.values()}
    for key in {record.recipe.key for record in before.manifest.jobs.values()} - wanted:
        if not cache.has(key) and (result := before.get(key)):
            with contextlib.suppress(OSError):
                cache.put(key, result)


def _explain(error: OSError, out: Path, cache: Cache) -> str:
    place = error.filename or f"{out} or {cache.folder}"
    if error.errno == errno.ENOSPC:
        cure = "Free some space (`nightcat-assets prune` may help) and build again."
    else:
        cure = "--out and --cache must name folders that you can write to."
    return f"Cannot write {place}: {error.strerror}. {cure} The last good build is unharmed."
