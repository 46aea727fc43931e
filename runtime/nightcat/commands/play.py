"""`nightcat play`."""

from pathlib import Path

import click
from click.core import ParameterSource

from nightcat.choices import remembered, seeded
from nightcat.commands.drawing import window_options
from nightcat.commands.options import Choice, run_options
from nightcat.saved.folders import user_folders
from nightcat.saved.profile import Profile


@click.command("play")
@run_options
@window_options
@click.option(
    "--reload",
    "status",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="STATUS.json",
    help="Reload the level and assets whenever `nightcat-assets watch` reports a build here.",
)
def command(
    choice: Choice,
    window: tuple[int, int],
    quality: str | None,
    assets: Path | None,
    status: Path | None,
) -> None:
    """Play LEVEL: a shipped level's name, or a level file.

    Players, difficulty and options that are not given are as that game last had them.
    """
    from nightcat.shell.windowed import play  # Here, so that --help need not load Panda3D.

    context, profile = click.get_current_context(), Profile(user_folders())
    given = [
        n for n in context.params if context.get_parameter_source(n) != ParameterSource.DEFAULT
    ]
    choice = remembered(choice, profile.preferences.restore(choice.setup), given)
    play(seeded(choice), window, quality, assets, status_path=status, profile=profile)
