"""The options shared by every command that draws."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from nightcat.cli.options import SizeType
from nightcat.scene.quality import QUALITIES

Command = Callable[..., None]

WINDOW_SIDES = range(160, 8192 + 1)
"""Pixels. OpenGL 3.2 drivers can be relied on for no more."""


def given_window(size: tuple[int, int]) -> tuple[int, int] | None:
    """None, unless --window is on the command line."""
    source = click.get_current_context().get_parameter_source("window")
    return None if source == ParameterSource.DEFAULT else size


def _check_window(_context: click.Context, _option: click.Parameter, size: Any) -> Any:
    if not all(side in WINDOW_SIDES for side in size):
        least, most = WINDOW_SIDES[0], WINDOW_SIDES[-1]
        raise click.BadParameter(f"Each side must be from {least} to {most} pixels.")
    return size


def _options(quality: str | None, quality_help: str) -> Callable[[Command], Command]:
    options = (
        click.option(
            "--window",
            type=SizeType(),
            default="1280x720",
            show_default=True,
            metavar="WxH",
            callback=_check_window,
            help="The picture's size in pixels. A window's default grows on a dense screen.",
        ),
        click.option(
            "--quality", type=click.Choice(list(QUALITIES)), default=quality, help=quality_help
        ),
        click.option(
            "--assets",
            type=click.Path(path_type=Path),
            metavar="DIR",
            help="Another build. What it lacks is taken from the game's own.",
        ),
    )

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


drawing_options = _options("medium", "[default: medium]")
"""Adds `window`, `quality` and `assets`."""
window_options = _options(None, "For this launch only. [default: as in the settings]")
"""The same for a command that players use, whose `quality` is None unless it is given."""
