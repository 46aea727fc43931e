"""`nightcat play`."""

from pathlib import Path

import click

from nightcat.choices import seeded
from nightcat.commands.drawing import drawing_options
from nightcat.commands.options import Choice, run_options


@click.command("play")
@run_options
@drawing_options
@click.option(
    "--reload",
    "status",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="STATUS.json",
    help="Reload the level and assets whenever `nightcat-assets watch` reports a build here.",
)
def command(
    choice: Choice, window: tuple[int, int], quality: str, assets: Path | None, status: Path | None
) -> None:
    """Play LEVEL: a shipped level's name, or a level file."""
    from nightcat.windowed import play  # Here, so that --help need not load Panda3D.

    play(seeded(choice), window, quality, assets, status)
