"""`nightcat play`."""

from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from nightcat.cli.drawing import given_window, window_options
from nightcat.cli.options import run_options
from nightcat.desktop.disk_store import user_profile
from nightcat.games.registry import open_level
from nightcat.session.run_config import RunConfig, remembered, seeded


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
    config: RunConfig,
    window: tuple[int, int],
    quality: str | None,
    assets: Path | None,
    status: Path | None,
) -> None:
    """Play LEVEL: a name that `nightcat levels` lists, a level file, a pack, or PACK:NAME.

    Players, difficulty and options that are not given are as that game last had them.
    """
    from nightcat.desktop.windowed import play  # Here, so that --help need not load Panda3D.

    context, profile = click.get_current_context(), user_profile()
    given = [
        n for n in context.params if context.get_parameter_source(n) != ParameterSource.DEFAULT
    ]
    asked, campaign = context.params["level"], config.mode.campaign
    if campaign and not config.random and asked in (None, config.setup.level.mode):
        config = _at_level(config, profile.progress.next_up(campaign))
    config = remembered(config, profile.preferences.restore(config.setup), given)
    play(seeded(config), given_window(window), quality, assets, status_path=status, profile=profile)


def _at_level(config: RunConfig, name: str) -> RunConfig:
    file = open_level(name)
    return replace(config, setup=replace(config.setup, level=file.level), path=file.path)
