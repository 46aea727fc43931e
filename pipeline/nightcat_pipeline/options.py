"""The options that several commands share."""

from pathlib import Path

import click

from nightcat_maze.errors import UserError
from nightcat_maze.theme_folders import THEME_FILE, NoSuchThemeError, ThemeFolder, find_theme
from nightcat_pipeline.engine.blender import DEVICES
from nightcat_pipeline.engine.cache import default_cache
from nightcat_pipeline.engine.plan import DEFAULT_QUALITY, QUALITIES
from nightcat_pipeline.engine.workers import default_workers

# click checks no path: a missing file is bad input (status 1), not bad usage (status 2).
PATH = click.Path(path_type=Path, readable=False)

cache = click.option(
    "--cache",
    type=PATH,
    metavar="DIR",
    envvar="NIGHTCAT_CACHE",
    show_envvar=True,
    default=default_cache,
    help="Where results are kept between builds. Default: in your user cache folder.",
)
style = click.option(
    "--style", type=PATH, metavar="FILE", help="A style file to lay over the shipped one."
)
overrides = click.option(
    "--overrides",
    type=PATH,
    metavar="DIR",
    help="Hand-made models and images. Default: blend/overrides in a checkout.",
)
quality = click.option(
    "--quality",
    type=click.Choice(QUALITIES),
    default=DEFAULT_QUALITY,
    show_default=True,
    help="How finely light is baked.",
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    metavar="N",
    default=default_workers,
    help="How many jobs run at once. Default: one for every two cores, up to 4.",
)
device = click.option(
    "--device",
    type=click.Choice(DEVICES, case_sensitive=False),
    default="cpu",
    show_default=True,
    help="What Cycles bakes on; `gpu` takes the first kind that it finds.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def typed_theme(name: str) -> ThemeFolder:
    """A shipped theme, or a folder as it was typed in the current one."""
    try:
        return find_theme(str(Path(name).parent) if Path(name).name == THEME_FILE else name, Path())
    except NoSuchThemeError as error:
        raise UserError(str(error).replace(", relative to this file", "")) from error
