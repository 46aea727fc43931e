"""The time to beat, and the medals for coming near it."""

from enum import StrEnum, auto
from functools import lru_cache

from nightcat_maze.level import Level
from nightcat_maze.routes import shortest_tour
from nightcat_maze.space import CELL_SIZE


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


ALLOWANCES = {Medal.GOLD: 1.0, Medal.SILVER: 1.35, Medal.BRONZE: 2.0}
"""The most that a run may take, in pars. Cutting corners makes gold possible."""


@lru_cache(maxsize=8)
def route_seconds(level: Level, speed: float) -> float:
    """How long the shortest route takes, walked down the middle of its corridors."""
    return shortest_tour(level).steps * CELL_SIZE / speed


def medal_for(seconds: float, par: float) -> Medal | None:
    return next((medal for medal, pars in ALLOWANCES.items() if seconds <= par * pars), None)
