# ruff: noqa: N999 (a command is named after its module)
"""`nightcat-assets import`: make a level of a maze that another tool made."""

import json
from dataclasses import replace
from pathlib import Path

import click

from nightcat.cli.outputs import Kind, Output
from nightcat.games.registry import MODES
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.names import display_name
from nightcat_maze.problems import as_argument, printable
from nightcat_pipeline.level_files import write_level


@click.command("import")
@click.argument("file")
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="LEVEL",
    help="The level to write: .toml, or .tmx or .tmj for Tiled. It is never overwritten.",
)
@click.option(
    "--wall",
    "walls",
    multiple=True,
    metavar="VALUE",
    help="A value, character or tile number that is a wall; black or white for a picture. Repeat "
    "it, or write 1,4,7-9. A Tiled map's first tileset counts from 1, so add 1 to the ID that "
    "Tiled shows.  [default: the obvious one]",
)
@click.option(
    "--layer", metavar="NAME", help="A map's layer, a workbook's sheet, or an LDtk level."
)
@click.option(
    "--cell",
    type=click.IntRange(min=1),
    metavar="PIXELS",
    help="The side of a picture's cells.  [default: measured]",
)
@click.option(
    "--mode",
    type=click.Choice(list(MODES)),
    help=f"The game, if FILE names none.  [default: {DEFAULT_MODE}]",
)
@click.option("--name", default="", help="The name that players see.  [default: FILE's]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    file: str,
    out: Path,
    walls: tuple[str, ...],
    layer: str | None,
    cell: int | None,
    mode: str | None,
    name: str,
    as_json: bool,
) -> None:
    """Make a level of a maze from another tool, or turn a level into a Tiled map and back.

    FILE is a grid of numbers, a text maze, a black-and-white picture, a workbook (.xlsx, .xls or
    .ods), a Tiled or LDtk map, a Moving AI map, a Pelita layout, or any level.
    """
    # Only here, because it loads numpy and Pillow, which --help must not.
    from nightcat_pipeline.importing.conversion import Choices, convert

    out = out if out.suffix else out.with_suffix(".toml")
    Output(out, Kind("level"))  # So that a name which is taken is refused before the work.
    level, notes = convert(file, out, Choices(walls, layer, cell, mode))
    level = replace(level, name=display_name(name) or level.name)
    _, *pictures = write_level(level, out)
    notes += (f"Wrote {each}, the pictures that Tiled shows for its tiles." for each in pictures)
    notes += filter(None, [MODES[level.mode].too_large_to_show(level)])
    if as_json:
        click.echo(json.dumps({"ok": True, "path": str(out), "notes": notes}))
        return
    click.echo(printable(f"Wrote {out}: {level.width} x {level.height}."))
    for note in notes:
        click.echo(f"  {printable(note)}")
    if str(out).isprintable():  # A name that cannot be printed cannot be pasted.
        click.echo(f"Play it:  nightcat play {as_argument(str(out))}")
