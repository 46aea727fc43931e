"""Builds levels for a command that wants the result, and must leave `build/` as it is."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nightcat_maze.errors import UserError
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import Outcome, build, shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.lock import Scratch
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.plan import Plan
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.workers import Workers


@contextmanager
def scratch_build(
    plan: Plan, cache: Path, jobs: int, device: str, *, as_json: bool
) -> Iterator[tuple[Path, Outcome]]:
    """Its folder is in the cache, where the next build sweeps up one that a kill has left."""
    started, store = time.monotonic(), Cache(cache)
    fallbacks = (Published.open_or_empty(Path("build")), *shipped_fallback())
    display = Display(open_console(stderr=as_json), len(plan.chosen), False)
    try:
        scratch = Scratch(store.scratch)
    except OSError as error:
        cure = "--cache must name a folder that you can write to."
        raise UserError(f"Cannot write {store.scratch}: {error.strerror}. {cure}") from error
    try:
        folder = scratch.folder / "build"
        with Workers(store.scratch, jobs) as workers, display:
            version = blender.installed_version()
            context = BuildContext(store, workers, version, device, fallbacks=fallbacks)
            outcome = build(plan, folder, context, display)
        display.sum_up(outcome, time.monotonic() - started)
        yield folder, outcome
    finally:
        scratch.remove()
