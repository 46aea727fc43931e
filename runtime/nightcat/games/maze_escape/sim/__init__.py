"""The rules, black holes, AI players and bots of Maze Escape."""

from nightcat.games.maze_escape.sim.game import MazeEscapeGame
from nightcat.games.maze_escape.sim.mode import MODE
from nightcat.games.maze_escape.sim.rules import MazeEscapeRules
from nightcat.games.maze_escape.sim.snapshot import MazeEscapeSnapshot
from nightcat.games.maze_escape.sim.state import (
    EFFECTS,
    EXIT_STAYS_OPEN,
    NUISANCES,
    Aim,
    EventKind,
    Hole,
    Item,
    Kind,
    Player,
    Status,
)

__all__ = [
    "EFFECTS",
    "EXIT_STAYS_OPEN",
    "MODE",
    "NUISANCES",
    "Aim",
    "EventKind",
    "Hole",
    "Item",
    "Kind",
    "MazeEscapeGame",
    "MazeEscapeRules",
    "MazeEscapeSnapshot",
    "Player",
    "Status",
]
