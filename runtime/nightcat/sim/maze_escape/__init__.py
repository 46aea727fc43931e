"""The rules, black holes, AI players and bots of Maze Escape."""

from nightcat.sim.maze_escape.game import MazeEscapeGame
from nightcat.sim.maze_escape.mode import MODE
from nightcat.sim.maze_escape.rules import MazeEscapeRules
from nightcat.sim.maze_escape.state import (
    EFFECTS,
    EXIT_STAYS_OPEN,
    NUISANCES,
    Aim,
    Happened,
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
    "Happened",
    "Hole",
    "Item",
    "Kind",
    "MazeEscapeGame",
    "MazeEscapeRules",
    "Player",
    "Status",
]
