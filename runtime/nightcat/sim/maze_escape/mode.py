"""Maze Escape, as shared code sees it."""

from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.maze_escape.bots import GreedyBot, careful_bot
from nightcat.sim.maze_escape.game import MazeEscapeGame
from nightcat.sim.maze_escape.layout import random_level
from nightcat.sim.maze_escape.rules import SKILLS, MazeEscapeRules
from nightcat.sim.maze_escape.state import EXIT_STAYS_OPEN, Happened
from nightcat.sim.mode import Mode


def _walking_speed(setup: Setup) -> float:
    pace = SKILLS[setup.difficulty].pace if setup.ai else 1
    return MazeEscapeRules.overridden(setup.level.rules).player_speed * pace


MODE = Mode(
    title="Maze Escape",
    rules=MazeEscapeRules,
    new_game=MazeEscapeGame,
    bots={"idle": lambda game, slot: IdleBot(), "greedy": GreedyBot, "careful": careful_bot},
    random_level=random_level,
    hurts=frozenset({Happened.FELL}),
    walking_speed=_walking_speed,
    most_players=3,
    has_ai_players=True,
    options=(EXIT_STAYS_OPEN,),
    fresh_mazes=True,
    # The whole maze is on screen at once: beyond this it is slow to build, and its pieces specks.
    longest_shown_side=101,
)
