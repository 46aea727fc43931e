"""`nightcat-assets preview`: look at the art without playing."""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nightcat.cli.outputs import PNG, Output, as_png
from nightcat.desktop.disk import making_folder, move_aside
from nightcat.desktop.user_levels import address_of
from nightcat.games.registry import open_level
from nightcat.session.assets import Assets
from nightcat_maze.catalogue import KIT_PARTS, MODELS, family_of
from nightcat_maze.errors import UserError
from nightcat_maze.files import slug_of
from nightcat_maze.level import Level
from nightcat_maze.names import slug
from nightcat_maze.problems import quoted, suggestion
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.theme_folders import ThemeFolder
from nightcat_pipeline import options
from nightcat_pipeline.engine.content import read_or_none
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.unpublished import theme_build

if TYPE_CHECKING:
    from PIL.Image import Image

DEFAULT_LEVEL = "night-cat"
OVERVIEW_SIZE = (1600, 1200)
LAYER_REDUCTION = 2
SIGNATURE = "nightcat-assets preview"
SAMPLE = Level(("#######", "#*..#G#", "#.#...#", "#S..#F#", "#######"))
"""It has a pillar, ends of walls, and corners of both kinds."""
SAMPLE_PITCH = 42.0
"""The game's, which shows the faces of the walls."""


@click.command("preview")
@click.argument("level", required=False)
@click.option(
    "--model",
    "models",
    multiple=True,
    metavar="NAME",
    help="Draw only this model, or this prop of the theme's. May be repeated.",
)
@click.option(
    "--theme",
    metavar="FOLDER",
    help="Draw this theme's models and kit. It is built first, unless --assets is given.",
)
@click.option("--assets", type=click.Path(path_type=Path), help="The build to look at.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="preview",
    show_default=True,
    help="The folder for the pictures.",
)
@options.cache
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    level: str | None,
    models: tuple[str, ...],
    theme: str | None,
    assets: Path | None,
    out: Path,
    cache: Path,
    as_json: bool,
) -> None:
    """Draw models, themes and levels with the game's own renderer.

    Writes models.png, a contact sheet; for a level, an overview and its light layers; and for a
    theme, a sample maze. With LEVEL or --model, only that is drawn, in the level's theme. With no
    option at all, every model and night-cat are.
    """
    if level is not None and theme is not None:
        raise click.UsageError("A level names its own theme. Give LEVEL or --theme, not both.")
    if level is None and theme is None and not models:
        level, models = DEFAULT_LEVEL, tuple(MODELS)
    maze, folder = _subject(level, theme)
    own = folder.props if folder else ()
    if maze.pack is None:  # A pack's props are known only from its art.
        _check_models(models, own)
    with ExitStack() as stack:
        try:
            stack.enter_context(making_folder(out))
        except OSError as error:
            cure = "Choose another --out."
            raise UserError(f"Cannot make {out}: {error.strerror}. {cure}") from error
        is_built_here = theme is not None and assets is None
        if is_built_here and folder:
            assets = stack.enter_context(theme_build(folder, cache))
        found = Assets.find(assets)
        drawn = found.for_level(maze)
        built = drawn.theme.scenery.props
        _check_models(models, (*own, *built))
        _say_what_is_unbuilt(drawn, maze, [n for n in models if n not in (*MODELS, *built)])
        pictures = dict(_level(found, maze, slug_of(level))) if level else {}
        if theme is not None and folder and not models:
            pictures[f"{slug(folder.name)}-kit.png"] = _sample(found, maze)
            # Its own come first, since they are what its artist is looking for.
            models = tuple(sorted((*built, *MODELS), key=lambda name: name not in folder.models))
        if models:
            pictures["models.png"] = _models(found, maze, models)
        if not is_built_here:  # A build has just said them.
            _say_notes(drawn, models)
        inputs = [Path(level) if level else None, *found.paths()]
        outputs = {name: Output(out / name, PNG, inputs) for name in pictures}
        for name, picture in pictures.items():
            _write(outputs[name], picture)
    written = [str(out / name) for name in pictures]
    click.echo(json.dumps({"ok": True, "files": written}) if as_json else "\n".join(written))


def _subject(level: str | None, theme: str | None) -> tuple[Level, ThemeFolder | None]:
    """The maze to draw, or to take the theme from, and that theme's folder if it is named."""
    if level is not None:
        file = open_level(address_of(level))
        return file.level, file.themes.get(theme_name(file.level))
    if theme is None:
        return SAMPLE, None
    folder = options.typed_theme(theme)
    return replace(SAMPLE, theme=folder.name, lineages={folder.name: folder.lineage}), folder


def _check_models(names: Iterable[str], props: Iterable[str]) -> None:
    known = dict.fromkeys((*props, *MODELS))
    for name in names:
        if name not in known:
            advice = suggestion(name, known)
            if family_of(name) in KIT_PARTS:
                advice = "To see a theme's kit, give --theme and no --model."
            message = f"There is no model {quoted(name)}. {advice}"
            raise click.BadParameter(message, param_hint="--model")


def _say_what_is_unbuilt(assets: Assets, level: Level, lacking: list[str]) -> None:
    cure = "Build a level in that theme, or give preview only --theme, which builds it."
    if lacking:
        raise UserError(f"The {lacking[0]} is not built here. {cure}")
    if unbuilt := assets.unbuilt_themes(level):
        click.echo(f"{unbuilt} {cure}", err=True)


def _say_notes(assets: Assets, models: Iterable[str]) -> None:
    """What the build changed in each hand-made model, which explains how it looks."""
    files = {assets.model(name) for name in models}
    for build in assets.builds:
        for name, job in Published.open_or_empty(build.folder).manifest.jobs.items():
            if any(build.folder / place in files for place in job.outputs.values()):
                for note in job.notes:
                    click.echo(f"{name}: {note}", err=True)


def _write(output: Output, picture: "Image") -> None:
    """The user did not choose the name, so maze.png may be their own drawing of maze.toml."""
    from PIL.PngImagePlugin import PngInfo

    signature = PngInfo()
    signature.add_text("Software", SIGNATURE)
    data, earlier = as_png(picture, pnginfo=signature), read_or_none(output.path)
    if earlier and SIGNATURE.encode() not in earlier:
        aside = move_aside(output.path, "yours")
        click.echo(f"{output.path} was no preview, so it is set aside as {aside.name}.", err=True)
    output.write(data)


def _models(assets: Assets, like: Level, names: tuple[str, ...]) -> "Image":
    from nightcat.desktop.studio import Studio, offscreen_context
    from nightcat_pipeline.preview import TILE, contact_sheet

    with offscreen_context(assets, (TILE, TILE)) as context:
        return contact_sheet(Studio(context, like), names)


def _sample(assets: Assets, level: Level) -> "Image":
    from nightcat.desktop.studio import level_pictures, offscreen_context

    with offscreen_context(assets, OVERVIEW_SIZE) as context:
        return level_pictures(context, level, ("all",), SAMPLE_PITCH)[0]["all"]


def _level(assets: Assets, level: Level, stem: str) -> Iterator[tuple[str, "Image"]]:
    from nightcat.desktop.studio import level_pictures, offscreen_context
    from nightcat_pipeline.preview import sheet

    with offscreen_context(assets, OVERVIEW_SIZE) as context:
        pictures, baked = level_pictures(context, level)
    if not baked:
        click.echo("This level has no bake, so its light is the kit's estimate.", err=True)
    yield f"{stem}.png", pictures["all"]
    tiles = [(layer, picture.reduce(LAYER_REDUCTION)) for layer, picture in pictures.items()]
    yield f"{stem}-light.png", sheet([tiles[:2], tiles[2:]])
