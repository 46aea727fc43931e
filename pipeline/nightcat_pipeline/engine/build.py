"""Brings an output folder up to date with a plan."""

import contextlib
import errno
from dataclasses import dataclass, replace
from pathlib import Path

from nightcat.desktop.disk import making_folder
from nightcat.session.build import AssetError, shipped_build
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.assembly import assemble, lapsed_levels
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.contracts import over_budget
from nightcat_pipeline.engine.lock import locked
from nightcat_pipeline.engine.manifest import Manifest, Published
from nightcat_pipeline.engine.ownership import refuse_foreign, refuse_to_replace_inputs
from nightcat_pipeline.engine.plan import Plan
from nightcat_pipeline.engine.publish import publish
from nightcat_pipeline.engine.recovery import recover
from nightcat_pipeline.engine.schedule import BuildContext, Scheduler
from nightcat_pipeline.engine.steps import Listener, Step


@dataclass(frozen=True)
class Outcome:
    steps: list[Step]
    removed: list[str]
    warnings: list[str]
    lapsed: tuple[str, ...] = ()
    """The levels that were left alone, and whose bakes no longer go with the rest."""

    @property
    def built(self) -> list[str]:
        return [step.job.name for step in self.steps if step.built]

    @property
    def cached(self) -> list[str]:
        return [step.job.name for step in self.steps if not step.built]


def shipped_fallback() -> tuple[Published, ...]:
    """The build that came with the game, for `BuildContext.fallbacks`."""
    try:
        return (Published.open(shipped_build()),)
    except AssetError:
        return (recover(shipped_build()),)


def build(
    plan: Plan, out: Path, context: BuildContext, listener: Listener | None = None
) -> Outcome:
    listener = listener or Listener()
    # A folder lends itself nothing, or its results would never lapse when Blender changes.
    others = [each for each in context.fallbacks if each.folder.resolve() != out.resolve()]
    context = replace(context, fallbacks=others)
    try:
        with making_folder(out), locked(out, listener.waiting):
            refuse_foreign(out)
            refuse_to_replace_inputs(out, plan.jobs.values())
            before = recover(out, [p for job in plan.chosen for p in job.outputs.values()])
            steps = Scheduler(plan.style, before, context, listener).run(plan.chosen)
            manifest, files = assemble(plan, steps, before, context.cache)
            _keep_replaced(before, manifest, context.cache)
            changes = publish(before, manifest, files)
            lapsed = lapsed_levels(out, manifest, plan) | _still_mixed(before, manifest, plan)
    except OSError as error:
        raise UserError(_explain(error, out, context.cache)) from error
    moved = [
        f"{path} was not the file that was built, so it has been set aside as {aside.name}. "
        "To use a model or an image of your own, put it in the overrides folder."
        for path, aside in changes.moved.items()
    ]
    warnings = [*plan.warnings, *moved, *lapsed.values(), *over_budget(manifest)]
    return Outcome(steps, changes.removed, warnings, tuple(lapsed))


def _still_mixed(before: Published, manifest: Manifest, plan: Plan) -> dict[str, str]:
    """What to say of the levels and themes that a merge reached, and this build did not."""
    states = {
        "levels": "so it plays unbaked. Build it again",
        "themes": "which may not go together. Build a level that uses it",
    }
    return {
        name: f"{kind}/{name} was not named, and has files of two builds, {states[kind]}."
        for kind, name in sorted(before.mixed)
        if name in getattr(manifest, kind) and name not in getattr(plan, kind)
    }


def _keep_replaced(before: Published, manifest: Manifest, cache: Cache) -> None:
    """A fresh clone's results are in no cache. Put them there, so that an undo bakes nothing."""
    wanted = {record.recipe.key for record in manifest.jobs.values()}
    for key in before.lines.keys() - wanted:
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
