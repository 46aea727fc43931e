"""`nightcat-assets build`."""

import json
import time
from pathlib import Path

import click

from nightcat_pipeline import options
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import Outcome, build, shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.plan import level_source, plan_build
from nightcat_pipeline.engine.report import Display, open_console, size_of
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.workers import Workers
from nightcat_pipeline.inputs import Inputs, found_links, known_links
from nightcat_pipeline.last_build import LastBuild, Summary


@click.command("build")
@click.argument("levels", nargs=-1, metavar="[LEVEL]...")
@click.option("--out", type=options.PATH, metavar="DIR", help="Where to write. Default: ./build.")
@options.cache
@options.style
@options.overrides
@options.quality
@click.option(
    "--only",
    multiple=True,
    metavar="GLOB",
    help="Only jobs with such a name, like 'model:*', and what they need. May be repeated.",
)
@options.jobs
@options.device
@click.option("--force", is_flag=True, help="Run every job, even if its result is at hand.")
@click.option("--explain", is_flag=True, help="Say why each job runs.")
@options.as_json
def command(
    levels: tuple[str, ...],
    out: Path | None,
    cache: Path,
    style: Path | None,
    overrides: Path | None,
    quality: str,
    only: tuple[str, ...],
    jobs: int,
    device: str,
    force: bool,
    explain: bool,
    as_json: bool,
) -> None:
    """Build what is stale: models, sounds, images and levels.

    LEVEL is a shipped level's name or a path. Without one, all shipped levels are built.
    """
    started = time.monotonic()
    out, store, version = out or Path("build"), Cache(cache), blender.installed_version()
    console = open_console(stderr=as_json)
    inputs = Inputs(tuple(map(level_source, levels)), style, overrides)
    usable = version is not None and blender.is_supported(version)
    last = LastBuild(store, inputs, out, [quality, only, device, version, usable])
    if not force and (summary := last.if_unchanged()):
        outcome, seconds = Outcome([], [], []), time.monotonic() - started
        Display(console, 0, explain).conclude(0, len(summary.jobs), summary.size, seconds)
    else:
        plan = plan_build(levels, style_file=style, overrides=overrides, quality=quality, only=only)
        display = Display(console, len(plan.chosen), explain)
        with Workers(store.scratch, jobs) as workers, display:
            context = BuildContext(store, workers, version, device, force, shipped_fallback())
            outcome = build(plan, out, context, display)
            finished = time.time_ns()
        summary = _summary(outcome)
        if not outcome.warnings:  # They are to be given every time.
            last.remember(summary, [*known_links(plan), *found_links(outcome.steps)], finished)
        seconds = time.monotonic() - started
        display.sum_up(outcome, seconds)
    if as_json:
        click.echo(json.dumps(_describe(outcome, summary, seconds)))


def _summary(outcome: Outcome) -> Summary:
    steps = outcome.steps
    notes = {step.job.name: step.result.notes for step in steps if step.result.notes}
    return Summary([step.job.name for step in steps], notes, sum(map(size_of, steps)))


def _describe(outcome: Outcome, summary: Summary, seconds: float) -> dict[str, object]:
    reasons = {step.job.name: step.reasons for step in outcome.steps if step.built}
    return {
        "ok": True,
        "built": outcome.built,
        "cached": [name for name in summary.jobs if name not in reasons],
        "seconds": round(seconds, 3),
        "reasons": reasons,
        "notes": summary.notes,
        "removed": outcome.removed,
        "warnings": outcome.warnings,
    }
