"""`nightcat-assets open`: a model to edit in Blender, or a level to look at."""

import json
from contextlib import ExitStack
from pathlib import Path

import click

from nightcat.cli.outputs import Kind, Output
from nightcat_blend.style.reader import load_style
from nightcat_maze.catalogue import KIT_PARTS, MODELS, family_of, variants_of
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.model_files import MODEL_SUFFIXES
from nightcat_maze.problems import printable, quoted
from nightcat_pipeline import options
from nightcat_pipeline.blend_files import find_blender, launch
from nightcat_pipeline.engine.plan import level_source, usual_overrides
from nightcat_pipeline.opening import open_in_theme, open_level, open_override
from nightcat_pipeline.overrides import suggest


@click.command("open")
@click.argument("name")
@click.option("--theme", metavar="FOLDER", help="The theme that the model or kit part is for.")
@options.overrides
@options.style
@options.cache
@click.option(
    "--out",
    type=options.PATH,
    metavar="DIR",
    default="preview",
    help="Where a level's .blend goes. Default: ./preview.",
)
@click.option("--no-launch", is_flag=True, help="Write the file, but do not start Blender.")
@options.as_json
def command(
    name: str,
    theme: str | None,
    overrides: Path | None,
    style: Path | None,
    cache: Path,
    out: Path,
    no_launch: bool,
    as_json: bool,
) -> None:
    """Open a model or a part of a kit to edit in Blender, or a level to look at.

    With --theme, a model, a prop or a part (wall, floor, top, corner, ground, wall_2...) is written
    into that theme, as the theme now has it. Without, a model is written into the overrides folder,
    and replaces the generated one in every theme. A file that is already there is opened as it is,
    never overwritten.
    """
    folder = overrides or usual_overrides() or Path("overrides")
    is_level = name in shipped_levels() or Path(name).is_file()
    if theme is not None:
        if is_level and Path(name).suffix.lower() not in MODEL_SUFFIXES:
            raise UserError("A level names its own theme. Leave out --theme.")
        stem = Path(name).stem if Path(name).suffix.lower() in MODEL_SUFFIXES else name
        opening = open_in_theme(stem, load_style(style), options.typed_theme(theme), folder, cache)
    elif name.lower() in MODELS:
        opening = open_override(name.lower(), load_style(style), folder, cache)
    elif is_level or level_source(name) != name:
        if out.resolve() == folder.resolve():
            raise UserError("A level cannot be an override. Give --out another folder.")
        opening = open_level(name, load_style(style), overrides, out, cache)
    else:
        raise UserError(_unknown(name))
    # A part with only some of its variants would look different, so it is all of them or none.
    with ExitStack() as on_failure:
        for file, content in opening.files.items():
            Output(file, Kind("Blender file")).write(content)
            on_failure.callback(file.unlink)
        on_failure.pop_all()
    for warning in opening.warnings:
        click.echo(f"Warning: {warning}", err=True)
    path, written = opening.path, bool(opening.files)
    application = None if no_launch else find_blender()
    if application is not None:
        launch(application, path)
    if as_json:
        report = {"path": str(path), "written": written, "launched": application is not None}
        click.echo(json.dumps({"ok": True, **report}))
        return
    click.echo(f"{'Wrote' if written else 'Kept'} {printable(str(path))}. {opening.advice}")
    if application is None and not no_launch:
        click.echo("Blender was not found. Open the file yourself, or set BLENDER to its path.")


def _unknown(name: str) -> str:
    if family_of(name.lower()) in KIT_PARTS:
        return (
            f"The {name.lower()} is a part of a kit, which belongs to a theme. Add --theme FOLDER. "
            "To start a theme, run `nightcat-assets theme FOLDER`."
        )
    if variants := variants_of(name.lower()):
        return f"There are {len(variants)} of those. Name one: {', '.join(variants)}."
    return (
        f"{quoted(name)} is neither a model nor a level. {suggest(name.lower())} "
        f"A level is {', '.join(shipped_levels())} or the path of a level file. "
        "For a theme's own prop, add --theme FOLDER."
    )
