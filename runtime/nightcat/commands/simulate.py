"""`nightcat simulate`: bot runs with no window."""

import json
from pathlib import Path

import click

from nightcat.commands.options import Choice, bot_option, run_options, runs_option
from nightcat.commands.outputs import Kind, Output
from nightcat.replay.file import MAGIC, encode
from nightcat.replay.pilots import Live, no_people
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
def command(choice: Choice, bot: str, runs: int, record: Path | None, as_json: bool) -> None:
    """Let a bot play LEVEL with no window, and report how it fared.

    Seeds count up from --seed, or from 1. With --random, each run has a maze of its own.
    """
    if record:
        Output(record, Kind("replay", MAGIC), [choice.path]).write(_replay(choice, bot))
    first = choice.setup.seed
    tally = Tally([run_trial(choice.with_seed(first + run), bot) for run in range(runs)])
    report = tally.as_json()
    if as_json:
        click.echo(json.dumps({"ok": True, "bot": bot, "seed": first, **report}))
        return
    level = choice.setup.level
    place = f"Random {level.width}x{level.height} mazes" if choice.random else printable(level.name)
    click.echo(f"{place}, {choice.setup.difficulty}, from seed {first}")
    who = "AI" if choice.setup.ai == choice.setup.players else f"{bot} bot"
    click.echo(f"The {who} won {tally.wins} of {runs} ({tally.win_rate:.0%}).")
    if tally.timeouts:
        click.echo(f"Stopped after {TIME_LIMIT_SECONDS // 60} minutes, as lost: {tally.timeouts}")
        stopped = choice.with_seed(first + [each.timed_out for each in tally.trials].index(True))
        click.echo(about_the_limit(stopped, shortest_tour(stopped.level)))
    click.echo(f"Median run: {tally.median_seconds:.1f} s")
    click.echo(f"Digest: {report['digest']}")
    if record:
        click.echo(f"Wrote {printable(str(record))}.")


def _replay(choice: Choice, bot: str) -> bytes:
    pilot = Live(choice.mode.new_game(choice.setup), bot, generated=choice.random)
    while not pilot.over and pilot.game.tick < ticks_in(TIME_LIMIT_SECONDS):
        pilot.step(no_people)
    replay = pilot.take_replay()
    assert replay is not None
    return encode(replay)
