"""`nightcat install`."""

import json
from pathlib import Path

import click

from nightcat.cli.levels import as_fields, as_lines
from nightcat.desktop.user_levels import install
from nightcat.games.registry import library
from nightcat_maze.problems import printable


@click.command("install")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(file: Path, as_json: bool) -> None:
    """Put a pack or a level file among your own levels, where the picker finds it.

    Installing a file of the same name updates it, and keeps the old one aside.
    """
    path, changed, replaced, tilesets = install(file)
    # A file system may ignore case, and so keep the old file's spelling.
    entries = [each for each in library(path.parent).entries() if each.path.samefile(path)]
    if replaced:
        kept = f"A different file had that name. It is kept as {replaced}."
        click.echo(printable(kept), err=as_json)
    if tilesets:
        names = ", ".join(each.name for each in tilesets)
        note = f"The installed copy is the level alone, in one layer. It does not need {names}."
        click.echo(printable(note), err=as_json)
    if as_json:
        report = {"path": str(path), "replaced": replaced and str(replaced)}
        click.echo(json.dumps({"ok": True, "levels": list(map(as_fields, entries)), **report}))
        return
    click.echo("\n".join(["Installed:" if changed else "Already installed:", *as_lines(entries)]))
    click.echo("Press Levels on the game's title, or give a name above to `nightcat play`.")
    click.echo(f"To remove it, delete {printable(str(path))}.")
