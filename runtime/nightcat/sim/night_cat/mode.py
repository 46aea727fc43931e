"""Night Cat Maze, as shared code sees it."""

from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode, Size
from nightcat.sim.night_cat.bots import CarefulBot, GreedyBot
from nightcat.sim.night_cat.game import Happened, NightCatGame
from nightcat.sim.night_cat.rules import NightCatRules
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level


def _random_level(seed: int, size: Size | None) -> Level:
    return random_level(seed, *size or ())


def _walking_speed(setup: Setup) -> float:
    return NightCatRules.overridden(setup.level.rules).player_speed_on(setup.difficulty)


MODE = Mode(
    title="Night Cat Maze",
    rules=NightCatRules,
    new_game=NightCatGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "greedy": lambda game, slot: GreedyBot(game),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=_random_level,
    hurts=frozenset({Happened.HIT}),
    walking_speed=_walking_speed,
    levels=("night-cat", "cloister", "paupers-field", "ossuary", "three-sisters"),
)
