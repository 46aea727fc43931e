"""`nightcat-assets pack`."""

import json
import time
from contextlib import ExitStack
from pathlib import Path

import click
from rich.filesize import decimal

from nightcat.cli.outputs import Kind, Output
from nightcat.session.packs.index import MOST_LEVELS, SUFFIX
from nightcat.session.packs.writer import START
from nightcat.ui.words import counted
from nightcat_blend.style.reader import load_style
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable
from nightcat_pipeline import options
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import build, shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.lock import Scratch
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.plan import DEFAULT_QUALITY, QUALITIES, plan_jobs, request_levels
from nightcat_pipeline.engine.report import Display, open_console
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.workers import Workers
from nightcat_pipeline.packing import make_pack, without_paths


@click.command("pack")
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL...")
@click.option(
    "--out", required=True, type=options.PATH, metavar=f"FILE{SUFFIX}", help="The pack to write."
)
@options.cache
@options.style
@options.overrides
@click.option(
    "--quality",
    type=click.Choice(QUALITIES),
    default=DEFAULT_QUALITY,
    show_default=True,
    help="How finely light is baked.",
)
@options.jobs
@options.device
@options.as_json
def command(
    levels: tuple[str, ...],
    out: Path,
    cache: Path,
    style: Path | None,
    overrides: Path | None,
    quality: str,
    jobs: int,
    device: str,
    as_json: bool,
) -> None:
    """Build levels, and write them as one file for a friend who has only the game.

    The pack holds the levels, their light, and the art that the game lacks.
    """
    started = time.monotonic()
    if out.suffix.lower() != SUFFIX:
        raise click.BadParameter(f"The name must end in {SUFFIX}.", param_hint="--out")
    if len(set(levels)) > MOST_LEVELS:
        raise UserError(f"A pack may hold {MOST_LEVELS} levels, and no more. Make several packs.")
    named, warnings = request_levels(levels, quality)
    output = Output(out, Kind("pack", START))
    requests = {slug: without_paths(request) for slug, request in named.items()}
    plan = plan_jobs(load_style(style), requests, overrides)
    plan.warnings += warnings
    store = Cache(cache)
    fallbacks = (Published.open_or_empty(Path("build")), *shipped_fallback())
    display = Display(open_console(stderr=as_json), len(plan.chosen), False)
    with ExitStack() as stack:
        folder = _scratch_folder(store, stack) / "build"
        with Workers(store.scratch, jobs) as workers, display:
            version = blender.installed_version()
            context = BuildContext(store, workers, version, device, fallbacks=fallbacks)
            outcome = build(plan, folder, context, display)
        data = make_pack({slug: each.level for slug, each in requests.items()}, folder, str(out))
    display.sum_up(outcome, time.monotonic() - started)
    output.write(data)
    if as_json:
        report = {"levels": list(requests), "built": outcome.built, "warnings": outcome.warnings}
        click.echo(json.dumps({"ok": True, "path": str(out), "bytes": len(data), **report}))
    else:
        contents = f"{counted(len(requests), 'level')}, {decimal(len(data))}"
        click.echo(f"Wrote {printable(str(out))}: {contents}. `nightcat install` takes it.")


def _scratch_folder(store: Cache, stack: ExitStack) -> Path:
    """In the cache, where the next build sweeps up one that a kill has left."""
    try:
        scratch = Scratch(store.scratch)
    except OSError as error:
        cure = "--cache must name a folder that you can write to."
        raise UserError(f"Cannot write {store.scratch}: {error.strerror}. {cure}") from error
    stack.callback(scratch.remove)
    return scratch.folder
