"""Ghost Maze, as shared code sees it."""

from nightcat.games.ghost_maze.sim.bots import CarefulBot, ExplorerBot, GreedyBot
from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.games.ghost_maze.sim.snapshot import FORMAT_1_NAMES, GhostMazeSnapshot
from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode
from nightcat.sim.movement import keep_places
from nightcat.sim.par import route_seconds
from nightcat_maze.crypts import random_crypt


def _carry_over(old: GhostMazeGame, new: GhostMazeGame) -> None:
    """Keep the time, the health lost and the player's place. Blinky comes afresh."""
    new.tick = old.tick
    new.immune_ticks = old.immune_ticks
    new.health = max(1, new.health - (old.rules.health - old.health))
    keep_places(old.players, new.players, new.setup.level)


def _walking_speed(setup: Setup) -> float:
    return GhostMazeRules.overridden(setup.level.rules).player_speed


MODE = Mode(
    title="Ghost Maze",
    rules=GhostMazeRules,
    snapshot=GhostMazeSnapshot,
    events=EventKind,
    new_game=GhostMazeGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "explorer": lambda game, slot: ExplorerBot(game),
        "greedy": lambda game, slot: GreedyBot(game),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=lambda seed, size: random_crypt(seed, *size or ()),
    hurts=frozenset({EventKind.TOUCHED, EventKind.SPIKED}),
    par_seconds=lambda setup: route_seconds(setup.level, _walking_speed(setup)),
    carry_over=_carry_over,
    walking_speed=_walking_speed,
    format_1_names=FORMAT_1_NAMES,
)
