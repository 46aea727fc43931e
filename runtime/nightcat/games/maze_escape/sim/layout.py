"""A fresh maze, and where a run's players, holes and items start in any maze."""

from dataclasses import replace

from nightcat.games.maze_escape.sim.rules import MazeEscapeRules
from nightcat.games.maze_escape.sim.state import Hole, Item, Kind, Player
from nightcat.sim.core import Setup, ticks_in
from nightcat.sim.mode import Size
from nightcat_maze.carving import carve
from nightcat_maze.furnishing import with_start_and_gate
from nightcat_maze.level import Level
from nightcat_maze.placement import spread
from nightcat_maze.rng import Rng
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell, cell_centre

USUAL_SIZE = (25, 17)
_NO_DEAD_ENDS = 1.0
_SLACK = 0.4
"""How far short of the widest spacing a thing may fall. With none, runs would look alike."""
_PLACES = {
    1: ((0.0, 0.0),),
    2: ((-0.9, 0.0), (0.9, 0.0)),
    3: ((-0.9, 0.6), (0.9, 0.6), (0.0, -0.9)),
}
"""Where in the start cell each of so many players stands."""


def random_level(seed: int, size: Size | None = None) -> Level:
    rng = Rng("escape", seed)
    level = with_start_and_gate(carve(rng, *(size or USUAL_SIZE), _NO_DEAD_ENDS), rng)
    return replace(level, name=f"Maze {seed}", mode="maze-escape", seed=seed)


def place_players(setup: Setup) -> list[Player]:
    x, z = cell_centre(setup.level.start)
    humans = setup.players - setup.ai
    return [
        Player(x + east, z + south, slot, ai=slot >= humans)
        for slot, (east, south) in enumerate(_PLACES[setup.players])
    ]


def place_holes(setup: Setup, rules: MazeEscapeRules) -> list[Hole]:
    """The large ones, then as many absent ones for their halves to be."""
    cells = setup.level.chasers or _far_cells(setup, rules)
    holes = [Hole(*cell_centre(cell)) for cell in cells]
    for hole in holes:
        hole.rest_ticks = ticks_in(rules.wake_seconds)
    return holes + [Hole(hole.x, hole.z, present=False) for hole in holes]


def place_items(setup: Setup, rules: MazeEscapeRules, holes: list[Hole]) -> list[Item]:
    """On the level's `F` cells if it has any, or else all over it. As many as there is room for."""
    level, rng = setup.level, Rng("items", setup.seed)
    kinds = rng.shuffled(kind for kind in Kind for _ in range(rules.count_of(kind)))
    taken = {(hole.x, hole.z) for hole in holes}
    floor = [cell for cell in distances(level, level.start) if cell_centre(cell) not in taken]
    ends = (level.start, level.gate)
    cells = spread(level, level.fish or floor, len(kinds), away_from=ends, rng=rng, slack=_SLACK)
    return [Item(kind, *cell_centre(cell)) for kind, cell in zip(kinds, cells, strict=False)]


def _far_cells(setup: Setup, rules: MazeEscapeRules) -> list[Cell]:
    """A maze too small for the rule gets its holes as far off as it can, and fewer of them."""
    level = setup.level
    count = rules.solo_holes if setup.players == 1 else rules.team_holes
    steps = distances(level, level.start)
    del steps[level.gate]
    nearest = min(rules.hole_start_cells, max(steps.values()))
    choices = [cell for cell in steps if steps[cell] >= nearest]
    rng = Rng("holes", setup.seed)
    return spread(level, choices, count, away_from=[level.start], rng=rng, slack=_SLACK)
