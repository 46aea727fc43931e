"""Runs jobs whose results are only to be looked at or edited, and are not published."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nightcat_blend.style.reader import load_style
from nightcat_maze.theme_folders import ThemeFolder
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import build, shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.plan import Plan, plan_jobs
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext, Scheduler
from nightcat_pipeline.engine.steps import Step
from nightcat_pipeline.engine.workers import Workers


def run_plan(plan: Plan, cache: Path) -> list[Step]:
    with _sitting(plan, cache) as (context, display):
        return Scheduler(plan.style, context.fallbacks[0], context, display).run(plan.chosen)


@contextmanager
def theme_build(theme: ThemeFolder, cache: Path) -> Iterator[Path]:
    """A temporary build that has the theme, which no level need name yet."""
    plan = plan_jobs(load_style(), {}, None, themes=[theme])
    with tempfile.TemporaryDirectory() as folder:
        with _sitting(plan, cache) as (context, display):
            build(plan, Path(folder), context, display)
            for warning in plan.warnings:
                display.say(f"Warning: {warning}", "yellow")
        yield Path(folder)


@contextmanager
def _sitting(plan: Plan, cache: Path) -> Iterator[tuple[BuildContext, Display]]:
    store = Cache(cache)
    builds = (Published.open_or_empty(Path("build")), *shipped_fallback())
    display = Display(open_console(stderr=True), len(plan.chosen), explain=False)
    with Workers(store.scratch, 1) as workers, display:
        yield BuildContext(store, workers, blender.installed_version(), fallbacks=builds), display
