"""The options that choose a run, shared by every command that plays one."""

import functools
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from nightcat.desktop.user_levels import find_level
from nightcat.games.registry import MODES, default_level
from nightcat.session.run_config import RunConfig
from nightcat.sim.core import DEFAULT_SEED, DIFFICULTIES, Setup
from nightcat.sim.mode import Mode, Size
from nightcat_maze.files import LevelFile, shipped_levels
from nightcat_maze.limits import SEEDS
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.problems import quoted


class SizeType(click.ParamType):  # type: ignore[type-arg,unused-ignore]
    """WIDTHxHEIGHT."""

    name = "WxH"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Size:
        match = re.fullmatch(r"([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})", str(value).strip())
        if not match:
            self.fail(f"{quoted(str(value))} is not a width and height, such as 21x15.", param, ctx)
        return int(match[1]), int(match[2])


seed_option = click.option(
    "--seed",
    type=click.IntRange(0, SEEDS[-1]),
    metavar="N",
    help="Decides everything random, a random maze included.",
)
mode_option = click.option(
    "--mode", type=click.Choice(list(MODES)), help="The game, if LEVEL names none."
)
players_option = click.option(
    "--players", type=int, metavar="N", help="Players, AI ones included. [default: 1, or --ai]"
)
ai_option = click.option(
    "--ai", type=int, default=0, metavar="N", help="How many of the players are AI."
)
difficulty_option = click.option(
    "--difficulty", type=click.Choice(DIFFICULTIES), default="normal", show_default=True
)
bot_option = click.option(
    "--bot",
    type=click.Choice(list({name: None for mode in MODES.values() for name in mode.bots})),
    default="careful",
    show_default=True,
    help="Who plays.",
)


def runs_option(default: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--runs",
        type=click.IntRange(min=1),
        default=default,
        show_default=True,
        metavar="N",
        help="How many runs a bot plays, each with the next seed.",
    )


_OPTIONS = (
    click.argument("level", required=False),
    mode_option,
    seed_option,
    click.option("--random", is_flag=True, help="Generate a maze in place of LEVEL."),
    click.option("--size", type=SizeType(), metavar="WxH", help="The random maze's size in cells."),
    players_option,
    ai_option,
    difficulty_option,
    click.option(
        "--option",
        "options",
        type=click.Choice([name for mode in MODES.values() for name in mode.options]),
        multiple=True,
        help="Turn on one of the mode's switches.",
    ),
)


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds LEVEL and the options above to a command, which receives them as `config`."""

    @functools.wraps(command)
    def with_config(**arguments: Any) -> None:
        names = ("level", "mode", "seed", "random", "size", "players", "ai", "difficulty")
        config = choose(**{name: arguments.pop(name) for name in (*names, "options")})
        command(config=config, **arguments)

    decorated: Callable[..., None] = with_config
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def choose(
    level: str | None = None,
    *,
    mode: str | None = None,
    seed: int | None = None,
    random: bool = False,
    size: Size | None = None,
    players: int | None = None,
    ai: int = 0,
    difficulty: str = "normal",
    options: Iterable[str] = (),
) -> RunConfig:
    """Refuses options that contradict each other, or that mean nothing in the mode."""
    if level is not None and _names_only_a_game(level):
        if mode not in (None, level):
            raise click.UsageError(f"{level} is a game, and so is --mode {mode}. Give only one.")
        level, mode = None, level
    if level is not None and random:
        raise click.UsageError("Give either LEVEL or --random, not both.")
    if level is None and not random:
        level = default_level(mode or DEFAULT_MODE)
    if level is not None and size:
        raise click.UsageError("--size is for generated mazes: use it with --random, and no LEVEL.")

    run_seed = DEFAULT_SEED if seed is None else seed
    file = None if level is None else open_in_mode(level, mode)
    for warning in file.warnings if file else ():
        if warning.misread:
            click.echo(warning.describe(level or "", "warning"), err=True)
    maze = file.level if file else MODES[mode or DEFAULT_MODE].random_level(run_seed, size)
    if players is None:
        players = min(max(1, ai), MODES[maze.mode].most_players)
    _check_players(MODES[maze.mode], players, ai)
    setup = Setup(maze, run_seed, difficulty, players, ai, frozenset(options))
    if unknown := sorted(setup.options.difference(MODES[maze.mode].options)):
        raise click.UsageError(f"{MODES[maze.mode].title} has no --option {unknown[0]}.")
    return RunConfig(
        MODES[maze.mode], setup, seed is not None, file.path if file else None, size, mode
    )


def open_in_mode(level: str, mode: str | None) -> LevelFile:
    """`mode` is --mode. It stands in for one that the file leaves out, and never overrides."""
    file = find_level(level, mode)
    if mode not in (None, own := file.level.mode):
        raise click.UsageError(f"That level is for {own}, not {mode}. Leave out --mode.")
    return file


def _names_only_a_game(level: str) -> bool:
    """`play ghost-maze` works by its level's name, so people try the same for a game with none."""
    return level in MODES and level not in shipped_levels() and not Path(level).is_file()


def _check_players(mode: Mode, players: int, ai: int) -> None:
    if not 1 <= players <= mode.most_players:
        if mode.most_players == 1:
            raise click.UsageError(f"{mode.title} is for one player. Leave out --players.")
        raise click.UsageError(f"{mode.title} takes --players from 1 to {mode.most_players}.")
    if ai and not mode.has_ai_players:
        raise click.UsageError(f"{mode.title} has no AI players. Leave out --ai.")
    if not 0 <= ai <= players:
        raise click.UsageError(f"--ai counts among --players, so it must be from 0 to {players}.")
