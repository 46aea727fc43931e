"""Ghost Maze, as shared code sees it."""

from nightcat.sim.bots import IdleBot
from nightcat.sim.ghost_maze.bots import CarefulBot, GreedyBot
from nightcat.sim.ghost_maze.explorer import ExplorerBot
from nightcat.sim.ghost_maze.game import GhostMazeGame
from nightcat.sim.ghost_maze.happened import Happened
from nightcat.sim.ghost_maze.rules import GhostMazeRules
from nightcat.sim.mode import Mode, Size
from nightcat_maze.crypts import random_crypt
from nightcat_maze.level import Level


def _random_level(seed: int, size: Size | None) -> Level:
    return random_crypt(seed, *size or ())


MODE = Mode(
    title="Ghost Maze",
    rules=GhostMazeRules,
    new_game=GhostMazeGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "explorer": lambda game, slot: ExplorerBot(game),
        "greedy": lambda game, slot: GreedyBot(game),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=_random_level,
    hurts=frozenset({Happened.TOUCHED, Happened.SPIKED}),
    walking_speed=lambda setup: GhostMazeRules.overridden(setup.level.rules).player_speed,
    levels=("ghost-maze",),
)
