"""`nightcat levels`."""

import json
from collections.abc import Iterable

import click

from nightcat.desktop.folders import user_folders
from nightcat.games.registry import MODES, open_level
from nightcat.session.library import Entry, Library
from nightcat_maze.problems import printable
from nightcat_maze.scenery.themes import theme_name

_WIDEST_COLUMN = 32


@click.command("levels")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(as_json: bool) -> None:
    """List the shipped levels and your own, as the picker does.

    Each name that is printed can be given to a command as LEVEL.
    """
    folder = user_folders().levels
    entries = Library(lambda address: open_level(address).level, folder).entries()
    if as_json:
        levels = list(map(as_fields, entries))
        click.echo(json.dumps({"ok": True, "levels": levels, "folder": str(folder)}))
        return
    for name, mode in MODES.items():
        if own := [entry for entry in entries if entry.level and entry.level.mode == name]:
            click.echo("\n".join([f"{mode.title}:", *as_lines(own)]))
    if broken := [entry for entry in entries if entry.fault]:
        click.echo("Cannot be read:")
        for entry in broken:
            lines = map(printable, str(entry.fault).split("\n"))
            click.echo("\n    ".join([f"  {printable(entry.name)}", *lines]))
    click.echo(f"\nYour own levels are the files in {printable(str(folder))}.")
    click.echo("`nightcat install FILE` adds one. To remove one, delete its file.")


def as_fields(entry: Entry) -> dict[str, object]:
    level = entry.level
    return {
        "name": entry.name,
        "title": level and level.name,
        "mode": level and level.mode,
        "theme": level and theme_name(level),
        "idea": level and level.idea,
        "shipped": entry.shipped,
        "path": str(entry.path),
        "error": entry.fault and str(entry.fault),
    }


def as_lines(entries: Iterable[Entry]) -> list[str]:
    """Each one's name, title and theme, and the file if it is the user's."""
    rows = [
        [entry.name, level.name, theme_name(level), "" if entry.shipped else entry.path.name]
        for entry in entries
        if (level := entry.level)
    ]
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in zip(*rows, strict=True)]
    return [printable("  ".join(["", *map(str.ljust, row, widths)]).rstrip()) for row in rows]
