"""`nightcat screenshot`."""

import json
from pathlib import Path

import click

from nightcat.cli.drawing import drawing_options
from nightcat.cli.options import bot_option, run_options
from nightcat.cli.outputs import PNG, Output, as_png
from nightcat.session.assets import Assets
from nightcat.session.run_config import RunConfig
from nightcat.sim.trials import TIME_LIMIT_SECONDS
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable

MOST_OVERVIEW_CELLS = 101 * 101
"""So many take about a gigabyte to draw at once."""


@click.command("screenshot")
@run_options
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="F.png",
    help="The picture to write.",
)
@click.option(
    "--at",
    type=float,
    metavar="SECONDS",
    help="A time in the bot's run. Past its end, the ending panel. [default: the title screen]",
)
@click.option("--no-hud", is_flag=True, help="Leave out the interface: counters, panels and all.")
@click.option(
    "--overview",
    is_flag=True,
    help="The whole level from above, with no interface. Without --at, as the run begins.",
)
@bot_option
@drawing_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(
    config: RunConfig,
    out: Path,
    at: float | None,
    no_hud: bool,
    overview: bool,
    bot: str,
    window: tuple[int, int],
    quality: str,
    assets: Path | None,
    as_json: bool,
) -> None:
    """Save a frame of LEVEL, interface included, with no display."""
    if at is not None and not at >= 0:  # Written this way round to refuse "nan" too.
        raise click.BadParameter("Give a time of 0 or more seconds.", param_hint="--at")
    if out.suffix.lower() != ".png":
        raise click.BadParameter("The name must end in .png.", param_hint="--out")
    level = config.setup.level
    if overview and level.width * level.height > MOST_OVERVIEW_CELLS:
        raise UserError(
            f"--overview can show {MOST_OVERVIEW_CELLS:,} cells, and this maze is {level.width} x "
            f"{level.height}. Leave it out, or draw a map with `nightcat-assets playtest`."
        )
    output = Output(out, PNG, [config.path, *Assets.find(assets).paths()])

    from nightcat.desktop.offscreen import BotRun  # Here, so that --help need not load Panda3D.

    with BotRun(config, bot=bot, size=window, quality=quality, assets=assets) as run:
        if at is not None:
            run.skip_to(min(at, TIME_LIMIT_SECONDS))
        picture = as_png(run.overview() if overview else run.capture(interface=not no_hud))
        game, drawn = run.game, run.app.host.context.assets
        report = {"baked": run.view.baked, "seconds": game.seconds, "outcome": game.outcome}
        report["theme"], unbuilt = drawn.theme.name, drawn.unbuilt_themes(level)
    output.write(picture)
    if unbuilt:
        click.echo(f"{unbuilt} Build the level with `nightcat-assets build`.", err=as_json)
    if as_json:
        click.echo(json.dumps({"ok": True, **report}))
    else:
        unbaked = "" if report["baked"] else " This maze has no bake, so it was built from the kit."
        click.echo(f"Wrote {printable(str(out))}.{unbaked}")
