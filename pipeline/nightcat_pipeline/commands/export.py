"""`nightcat-assets export`."""

import json
from pathlib import Path

import click
from rich.filesize import decimal

from nightcat.cli.outputs import Kind, Output
from nightcat.cli.screenshot import MOST_OVERVIEW_CELLS
from nightcat.desktop.user_levels import find_level
from nightcat.games.registry import MODES
from nightcat.session.assets import Assets
from nightcat_blend.style.reader import load_style
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable
from nightcat_pipeline import options
from nightcat_pipeline.engine.plan import plan_jobs, request_levels
from nightcat_pipeline.scratch_build import scratch_build

SUFFIX = ".glb"


@click.command("export")
@click.argument("name", metavar="LEVEL")
@click.option(
    "--out", required=True, type=options.PATH, metavar=f"FILE{SUFFIX}", help="The scene to write."
)
@options.cache
@options.style
@options.overrides
@options.quality
@options.jobs
@options.device
@options.as_json
def command(
    name: str,
    out: Path,
    cache: Path,
    style: Path | None,
    overrides: Path | None,
    quality: str,
    jobs: int,
    device: str,
    as_json: bool,
) -> None:
    """Build a level, and write it as one lit scene for Blender or any glTF viewer.

    It has the scenery, the animated characters at their starts, and a camera.
    """
    if out.suffix.lower() != SUFFIX:
        raise click.BadParameter(f"The name must end in {SUFFIX}.", param_hint="--out")
    level = find_level(name).level
    MODES[level.mode].require_showable(level)
    if level.width * level.height > MOST_OVERVIEW_CELLS:
        raise UserError(
            f"An export can hold {MOST_OVERVIEW_CELLS:,} cells, and this maze is {level.width} x "
            f"{level.height}. Export a part of it as a level of its own."
        )
    if level.pack and (style or overrides):
        raise click.UsageError("A pack is already built. Leave out --style and --overrides.")

    # Here, so that --help need not load Panda3D.
    from nightcat_pipeline.exporting.document import is_export
    from nightcat_pipeline.exporting.level import export_level

    output = Output(out, Kind("scene that `export` wrote", b"glTF", is_export))
    built: list[str] = []
    warnings: list[str] = []
    if level.pack:
        data = export_level(level, Assets.find())
    else:
        requests, warnings = request_levels([name], quality)
        plan = plan_jobs(load_style(style), requests, overrides)
        plan.warnings += warnings
        with scratch_build(plan, cache, jobs, device, as_json=as_json) as (folder, outcome):
            [request] = requests.values()
            data = export_level(request.level, Assets.find(folder))
        built, warnings = outcome.built, outcome.warnings
    output.write(data)
    if as_json:
        report = {"path": str(out), "bytes": len(data), "built": built, "warnings": warnings}
        click.echo(json.dumps({"ok": True, **report}))
    else:
        click.echo(f"Wrote {printable(str(out))}: {decimal(len(data))}. It needs no lamps.")
