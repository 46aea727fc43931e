"""Maze Escape, as shared code sees it."""

from nightcat.games.maze_escape.sim.bots import GreedyBot, careful_bot
from nightcat.games.maze_escape.sim.game import MazeEscapeGame
from nightcat.games.maze_escape.sim.layout import random_level
from nightcat.games.maze_escape.sim.rules import SKILLS, MazeEscapeRules
from nightcat.games.maze_escape.sim.snapshot import FORMAT_1_NAMES, MazeEscapeSnapshot
from nightcat.games.maze_escape.sim.state import EXIT_STAYS_OPEN, EventKind
from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode
from nightcat.sim.movement import keep_places
from nightcat.sim.par import route_seconds

DETOURS = 1.2
"""Par allows for going round a hole or two, as the shortest way is seldom clear."""


def _walking_speed(setup: Setup) -> float:
    pace = SKILLS[setup.difficulty].pace if setup.ai else 1
    return MazeEscapeRules.overridden(setup.level.rules).player_speed * pace


def _carry_over(old: MazeEscapeGame, new: MazeEscapeGame) -> None:
    """Keep the time and the players. The holes and items start afresh."""
    new.tick = old.tick
    keep_places(old.players, new.players, new.setup.level)
    for before, after in zip(old.players, new.players, strict=True):
        after.status, after.effect_ticks = before.status, list(before.effect_ticks)
        after.falls, after.rescues = before.falls, before.rescues


def _par_seconds(setup: Setup) -> float:
    speed = MazeEscapeRules.overridden(setup.level.rules).player_speed
    return DETOURS * route_seconds(setup.level, speed)


MODE = Mode(
    title="Maze Escape",
    rules=MazeEscapeRules,
    snapshot=MazeEscapeSnapshot,
    events=EventKind,
    new_game=MazeEscapeGame,
    bots={"idle": lambda game, slot: IdleBot(), "greedy": GreedyBot, "careful": careful_bot},
    random_level=random_level,
    hurts=frozenset({EventKind.FELL}),
    par_seconds=_par_seconds,
    carry_over=_carry_over,
    walking_speed=_walking_speed,
    most_players=3,
    has_ai_players=True,
    options=(EXIT_STAYS_OPEN,),
    fresh_mazes=True,
    # The whole maze is on screen at once: beyond this it is slow to build, and its pieces specks.
    longest_shown_side=101,
    format_1_names=FORMAT_1_NAMES,
)
