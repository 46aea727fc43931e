"""`nightcat-assets watch`."""

import signal
from pathlib import Path

import click

from nightcat.games.registry import default_level
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_pipeline import options
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.build import shipped_fallback
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.plan import QUALITIES, level_source
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.workers import Workers
from nightcat_pipeline.watching import Watch, Watched


@click.command("watch")
@click.argument("level", default=default_level(DEFAULT_MODE))
@click.option("--out", type=options.PATH, metavar="DIR", default=".watch", show_default=True)
@options.cache
@options.style
@options.overrides
@click.option("--quality", type=click.Choice(QUALITIES), default="draft", show_default=True)
@options.jobs
@options.device
@click.option("--game/--no-game", default=True, help="Whether to start the game. Default: do.")
@click.pass_context
def command(
    context: click.Context,
    level: str,
    out: Path,
    cache: Path,
    style: Path | None,
    overrides: Path | None,
    quality: str,
    jobs: int,
    device: str,
    game: bool,
) -> None:
    """Play a level, and see each save in it at once.

    Saving the level, a file of its theme, the style or an override rebuilds what it affects, and
    the game reloads in place. LEVEL is a shipped level's name or a path.
    """
    # So that being told to end also closes the game.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    watched = Watched(level_source(level), out, style, overrides, quality)
    store = Cache(cache)
    # One set of workers for the whole sitting, so that no save waits for Blender to start.
    with Workers(store.scratch, jobs) as workers:
        build_context = BuildContext(
            store, workers, blender.installed_version(), device, fallbacks=shipped_fallback()
        )
        status = Watch(watched, build_context, game).run()
    context.exit(1 if status else 0)
