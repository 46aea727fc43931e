"""Ghost Maze, as shared code sees it."""

from nightcat.games.ghost_maze.sim.bots import CarefulBot, GreedyBot
from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.explorer import ExplorerBot
from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.sim.bots import IdleBot
from nightcat.sim.carry_over import keep_places
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode, Size
from nightcat.sim.par import route_seconds
from nightcat_maze.crypts import random_crypt
from nightcat_maze.level import Level


def _random_level(seed: int, size: Size | None) -> Level:
    return random_crypt(seed, *size or ())


def _carry_over(old: GhostMazeGame, new: GhostMazeGame) -> None:
    """Keep the time, the health lost and the player's place. Blinky comes afresh."""
    new.tick = old.tick
    new.immune_ticks = old.immune_ticks
    new.health = max(1, new.health - (old.rules.health - old.health))
    keep_places(old.players, new.players, new.setup.level)


def _par_seconds(setup: Setup) -> float:
    return route_seconds(setup.level, GhostMazeRules.overridden(setup.level.rules).player_speed)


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
    hurts=frozenset({EventKind.TOUCHED, EventKind.SPIKED}),
    par_seconds=_par_seconds,
    carry_over=_carry_over,
    walking_speed=lambda setup: GhostMazeRules.overridden(setup.level.rules).player_speed,
    levels=("ghost-maze",),
)
