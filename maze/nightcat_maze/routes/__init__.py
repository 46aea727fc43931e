"""Ways through a maze, in four-neighbour steps. A closed gate can be walked over."""

from dataclasses import dataclass

from nightcat_maze.level import Level
from nightcat_maze.modes import roles_of
from nightcat_maze.routes import tours
from nightcat_maze.routes.flood import Flood
from nightcat_maze.space import Cell
from nightcat_maze.stealth import for_ghost

MOST_FISH_FOR_EXACT_TOUR = 12


@dataclass(frozen=True)
class Tour:
    """A walk from the start, through every fish that the mode collects, to the gate."""

    steps: int
    exact: bool
    """False when there are too many fish to prove that no walk is shorter."""
    stops: tuple[Cell, ...]
    """The start, the fish in the order that they are taken, and the gate."""


def distances(level: Level, origin: Cell) -> dict[Cell, int]:
    """Steps to every cell that can be reached from the origin, nearest first."""
    if level.is_wall(*origin):
        return {}
    flood = Flood(level)
    rings = flood.rings([flood.spot(origin)])
    return {flood.cell(spot): steps for steps, ring in enumerate(rings) for spot in ring}


def path(level: Level, origin: Cell, goal: Cell) -> list[Cell]:
    """The cells of a shortest way, both ends included; empty if there is none."""
    if level.is_wall(*origin) or level.is_wall(*goal):
        return []
    flood = Flood(level)
    way = [flood.spot(origin)]
    steps = flood.steps_from(flood.spot(goal), targets=way)
    if way[0] not in steps:
        return []
    for _ in range(steps[way[0]]):
        way.append(flood.step_back(way[-1], steps))
    return [flood.cell(spot) for spot in way]


def shortest_tour(level: Level) -> Tour:
    """The best way to win a valid level. Past 12 fish it is a good way, and is flagged so."""
    flood = Flood(for_ghost(level))
    fish = level.fish if roles_of(level).collects_fish else ()
    stops = [flood.spot(cell) for cell in (level.start, *fish, level.gate)]
    exact = len(fish) <= MOST_FISH_FOR_EXACT_TOUR
    steps, order = tours.best(flood, stops) if exact else tours.good(flood, stops)
    return Tour(steps, exact, tuple(flood.cell(spot) for spot in order))
