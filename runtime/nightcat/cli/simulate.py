"""`nightcat simulate`: bot runs with no window."""

import json
from pathlib import Path

import click

from nightcat.cli.options import bot_option, run_options, runs_option
from nightcat.cli.outputs import Kind, Output
from nightcat.session.replay.drivers import Live, no_people
from nightcat.session.replay.file import MAGIC, encode
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import ticks_in
from nightcat.sim.trials import TIME_LIMIT_SECONDS, Tally, about_the_limit, run_trial
from nightcat_maze.problems import printable
from nightcat_maze.routes import shortest_tour


@click.command("simulate")
@run_options
@bot_option
@runs_option(default=1)
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Write the first run's replay here.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object and nothing else.")
def command(config: RunConfig, bot: str, runs: int, record: Path | None, as_json: bool) -> None:
    """Let a bot play LEVEL with no window, and report how it fared.

    Seeds count up from --seed, or from 1. With --random, each run has a maze of its own.
    """
    if record:
        Output(record, Kind("replay", MAGIC), [config.path]).write(_replay(config, bot))
    first = config.setup.seed
    tally = Tally(
        [run_trial(config.mode, config.with_seed(first + run), bot) for run in range(runs)]
    )
    report = tally.as_json()
    if as_json:
        click.echo(json.dumps({"ok": True, "bot": bot, "seed": first, **report}))
        return
    level = config.setup.level
    place = f"Random {level.width}x{level.height} mazes" if config.random else printable(level.name)
    click.echo(f"{place}, {config.setup.difficulty}, from seed {first}")
    who = "AI" if config.setup.ai == config.setup.players else f"{bot} bot"
    click.echo(f"The {who} won {tally.wins} of {runs} ({tally.win_rate:.0%}).")
    if tally.timeouts:
        click.echo(f"Stopped after {TIME_LIMIT_SECONDS // 60} minutes, as lost: {tally.timeouts}")
        stopped = config.with_seed(first + [each.timed_out for each in tally.trials].index(True))
        click.echo(about_the_limit(config.mode, stopped, shortest_tour(stopped.level)))
    click.echo(f"Median run: {tally.median_seconds:.1f} s")
    click.echo(f"Digest: {report['digest']}")
    if record:
        click.echo(f"Wrote {printable(str(record))}.")


def _replay(config: RunConfig, bot: str) -> bytes:
    driver = Live(config.mode, config.mode.new_game(config.setup), bot, generated=config.random)
    while not driver.over and driver.game.tick < ticks_in(TIME_LIMIT_SECONDS):
        driver.step(no_people)
    replay = driver.take_replay()
    assert replay is not None
    return encode(replay)
