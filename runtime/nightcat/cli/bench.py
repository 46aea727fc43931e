"""`nightcat bench`."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import click

from nightcat.cli.drawing import drawing_options
from nightcat.cli.options import bot_option, run_options
from nightcat.session.run_config import RunConfig

DECIMALS = 3


@click.command("bench")
@run_options
@drawing_options
@bot_option
@click.option(
    "--msaa",
    type=click.Choice(["0", "2", "4", "8", "16"]),
    help="Samples a pixel. [default: the quality's]",
)
@click.option(
    "--seconds",
    type=click.IntRange(1, 600),
    default=20,
    show_default=True,
    help="How much play to time.",
)
@click.option(
    "--frames",
    type=click.IntRange(1, 10_000),
    default=12,
    show_default=True,
    help="How many of its frames to draw.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for scripts.")
def command(
    config: RunConfig,
    window: tuple[int, int],
    quality: str,
    assets: Path | None,
    bot: str,
    msaa: str | None,
    seconds: int,
    frames: int,
    as_json: bool,
) -> None:
    """Time the frames of a bot's run of LEVEL, with no display."""
    from nightcat.desktop.offscreen import BotRun  # Here, so that --help need not load Panda3D.
    from nightcat.desktop.timing import time_frames

    with BotRun(config, bot=bot, size=window, quality=quality, assets=assets) as run:
        if msaa is not None:
            context = run.app.host.context
            context.quality = replace(context.quality, msaa=int(msaa))
        timing = time_frames(run, seconds, frames)
        renderer = run.app.backend.display.graphics_card
    if as_json:
        figures = {name: round(value, DECIMALS) for name, value in asdict(timing).items()}
        click.echo(json.dumps({"ok": True, **figures, "renderer": renderer}))
        return
    click.echo(f"Renderer:   {renderer}")
    click.echo(f"A frame:    {timing.cpu_ms:.1f} ms of CPU, over {frames} frames")
    click.echo(f"Python:     {timing.python_ms:.2f} ms, and {timing.python_p99_ms:.2f} at the 99th")
    click.echo(f"Draw calls: {timing.draw_calls} at most")
