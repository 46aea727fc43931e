"""`nightcat-assets pack`."""

import json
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
from nightcat_pipeline.engine.plan import plan_jobs, request_levels
from nightcat_pipeline.packing import make_pack, without_paths
from nightcat_pipeline.scratch_build import scratch_build


@click.command("pack")
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL...")
@click.option(
    "--out", required=True, type=options.PATH, metavar=f"FILE{SUFFIX}", help="The pack to write."
)
@options.cache
@options.style
@options.overrides
@options.quality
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
    if out.suffix.lower() != SUFFIX:
        raise click.BadParameter(f"The name must end in {SUFFIX}.", param_hint="--out")
    if len(set(levels)) > MOST_LEVELS:
        raise UserError(f"A pack may hold {MOST_LEVELS} levels, and no more. Make several packs.")
    named, warnings = request_levels(levels, quality)
    output = Output(out, Kind("pack", START))
    requests = {slug: without_paths(request) for slug, request in named.items()}
    plan = plan_jobs(load_style(style), requests, overrides)
    plan.warnings += warnings
    with scratch_build(plan, cache, jobs, device, as_json=as_json) as (folder, outcome):
        data = make_pack({slug: each.level for slug, each in requests.items()}, folder, str(out))
    output.write(data)
    if as_json:
        report = {"levels": list(requests), "built": outcome.built, "warnings": outcome.warnings}
        click.echo(json.dumps({"ok": True, "path": str(out), "bytes": len(data), **report}))
    else:
        contents = f"{counted(len(requests), 'level')}, {decimal(len(data))}"
        click.echo(f"Wrote {printable(str(out))}: {contents}. `nightcat install` takes it.")
