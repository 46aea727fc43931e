"""`nightcat-assets theme`: start a theme."""

import json
import os
from pathlib import Path

import click

from nightcat.cli.outputs import Kind, Output
from nightcat.desktop.disk import making_folder
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.errors import UserError
from nightcat_maze.modes import ROOT_THEME
from nightcat_maze.problems import as_argument, printable
from nightcat_maze.theme_folders import THEME_FILE, ThemeFolder, find_theme
from nightcat_pipeline import options
from nightcat_pipeline.engine.links import link_names
from nightcat_pipeline.theme_template import theme_text


@click.command("theme")
@click.argument("folder", type=options.PATH)
@click.option(
    "--extends",
    metavar="NAME",
    help=f"Its parent: a shipped theme, or another theme's folder. Default: {ROOT_THEME}.",
)
@options.as_json
def command(folder: Path, extends: str | None, as_json: bool) -> None:
    """Start a theme: a look of its own for any level that names it.

    Writes a commented theme.toml into FOLDER, which may already hold your models. It changes
    nothing until you edit it, and is never overwritten.
    """
    folder = folder.parent if folder.name == THEME_FILE else folder
    path, usual = folder / THEME_FILE, load_style()
    if os.path.lexists(path):
        cure = "Edit it, or name another folder."
        raise UserError(f"{printable(str(path))} already exists, so it was left alone. {cure}")
    parent = find_theme(ROOT_THEME) if extends is None else options.typed_theme(extends)
    written = None if extends is None else _reference(parent, path)
    text = theme_text(written, load_theme(parent, usual))
    try:
        with making_folder(folder):
            Output(path, Kind("theme")).write(text.encode(errors="backslashreplace"))
            try:
                started = find_theme(".", folder)
                _check_names(started, parent)
                load_theme(started, usual)
            except BaseException:
                path.unlink()
                raise
    except OSError as error:
        complaint = f"Cannot make the folder {printable(str(folder))}: {error.strerror}."
        raise UserError(f"{complaint} Choose another name.") from error
    if as_json:
        click.echo(json.dumps({"ok": True, "path": str(path)}))
        return
    shown = printable(folder.as_posix())
    click.echo(
        f"Wrote {printable(str(path))}. It looks like {printable(parent.name)} until you edit "
        "that file, or drop models beside it.\n"
        f"Edit a wall:  nightcat-assets open wall --theme {as_argument(shown)}\n"
        f"Look at it:   nightcat-assets preview --theme {as_argument(shown)}\n"
        f"Play in it:   put theme = {json.dumps(shown, ensure_ascii=False)} at the top of a level "
        "here, and run nightcat-assets watch LEVEL"
    )


def _reference(parent: ThemeFolder, file: Path) -> str:
    """What names the parent from the new theme's file, wherever the two are moved together."""
    if parent.shipped:
        return parent.path.resolve().name
    # Only the last part is left unresolved: a link's own name is the theme's.
    above = Path(os.path.abspath(parent.path)).parent.resolve()  # noqa: PTH100
    return link_names(file.resolve(), [above / parent.name])[0]


def _check_names(started: ThemeFolder, parent: ThemeFolder) -> None:
    found = started.chain[1]
    if not found.path.samefile(parent.path):
        raise UserError(
            f"From there, {printable(parent.name)} would mean {printable(str(found.path))}, and "
            "not the shipped theme. Rename that folder, or give it to --extends."
        )
    if started.id in parent.lineage:
        raise UserError(
            f"It would be built under the same name as its ancestor, {printable(started.name)}. "
            "Give its folder another name."
        )
