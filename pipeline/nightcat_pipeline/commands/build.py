"""`nightcat-assets build`."""

import json
import time
from pathlib import Path

import click

from nightcat_pipeline import options
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import Outcome, build, shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.plan import plan_build
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.workers import Workers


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
    plan = plan_build(levels, style_file=style, overrides=overrides, quality=quality, only=only)
    store = Cache(cache)
    display = Display(open_console(stderr=as_json), len(plan.chosen), explain)
    with Workers(store.scratch, jobs) as workers, display:
        context = BuildContext(
            store, workers, blender.installed_version(), device, force, shipped_fallback()
        )
        outcome = build(plan, out or Path("build"), context, display)
    seconds = time.monotonic() - started
    display.sum_up(outcome, seconds)
    if as_json:
        click.echo(json.dumps(_describe(outcome, seconds)))


def _describe(outcome: Outcome, seconds: float) -> dict[str, object]:
    steps = {step.job.name: step for step in outcome.steps}
    return {
        "ok": True,
        "built": outcome.built,
        "cached": outcome.cached,
        "seconds": round(seconds, 3),
        "reasons": {name: steps[name].reasons for name in outcome.built},
        "notes": {name: step.result.notes for name, step in steps.items() if step.result.notes},
        "removed": outcome.removed,
        "warnings": outcome.warnings,
    }
