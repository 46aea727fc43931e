"""`nightcat-assets preview`: look at the art without playing."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from nightcat.cli.outputs import PNG, Output, as_png
from nightcat.desktop.disk import making_folder, move_aside
from nightcat.games.registry import open_level
from nightcat_maze.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_maze.files import slug_of
from nightcat_pipeline.engine.content import read_or_none

if TYPE_CHECKING:
    from PIL.Image import Image

    from nightcat.session.assets import Assets

DEFAULT_LEVEL = "night-cat"
OVERVIEW_SIZE = (1600, 1200)
LAYER_REDUCTION = 2
SIGNATURE = "nightcat-assets preview"


@click.command("preview")
@click.argument("level", required=False)
@click.option(
    "--model",
    "models",
    multiple=True,
    type=click.Choice(list(MODELS)),
    metavar="NAME",
    help="Draw only this model. May be repeated.",
)
@click.option("--assets", type=click.Path(path_type=Path), help="The build to look at.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="preview",
    show_default=True,
    help="The folder for the pictures.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    level: str | None, models: tuple[str, ...], assets: Path | None, out: Path, as_json: bool
) -> None:
    """Draw models and levels with the game's own renderer.

    Writes models.png, a contact sheet, and for a level an overview and its light layers. With
    LEVEL or --model, only that is drawn; with neither, every model and night-cat.
    """
    from nightcat.session.assets import Assets

    if level is None and not models:
        level, models = DEFAULT_LEVEL, tuple(MODELS)
    found = Assets.find(assets)
    inputs = [Path(level) if level else None, *found.paths()]
    with ExitStack() as stack:
        try:
            stack.enter_context(making_folder(out))
        except OSError as error:
            cure = "Choose another --out."
            raise UserError(f"Cannot make {out}: {error.strerror}. {cure}") from error
        pictures = dict(_level(found, level)) if level else {}
        if models:
            pictures["models.png"] = _models(found, models)
        outputs = {name: Output(out / name, PNG, inputs) for name in pictures}
        for name, picture in pictures.items():
            _write(outputs[name], picture)
    written = [str(out / name) for name in pictures]
    click.echo(json.dumps({"ok": True, "files": written}) if as_json else "\n".join(written))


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


def _models(assets: "Assets", names: tuple[str, ...]) -> "Image":
    from nightcat.desktop.studio import Studio, offscreen_context
    from nightcat_pipeline.preview import TILE, contact_sheet

    with offscreen_context(assets, (TILE, TILE)) as context:
        return contact_sheet(Studio(context), names)


def _level(assets: "Assets", name: str) -> Iterator[tuple[str, "Image"]]:
    from nightcat.desktop.studio import level_pictures, offscreen_context
    from nightcat_pipeline.preview import sheet

    level = open_level(name).level
    with offscreen_context(assets, OVERVIEW_SIZE) as context:
        pictures, baked = level_pictures(context, level)
    if not baked:
        click.echo("This level has no bake, so its light is the kit's estimate.", err=True)
    yield f"{slug_of(name)}.png", pictures["all"]
    tiles = [(layer, picture.reduce(LAYER_REDUCTION)) for layer, picture in pictures.items()]
    yield f"{slug_of(name)}-light.png", sheet([tiles[:2], tiles[2:]])
