"""Random Ghost Maze levels. A seed means the same maze everywhere, so players can share it."""

from collections.abc import Sequence
from dataclasses import replace

from nightcat_maze.carving import carve
from nightcat_maze.furnishing import marked, scattered, with_start_and_gate
from nightcat_maze.generator import check_seed
from nightcat_maze.level import FLOOR, LANDMARK, SIGN, SPIKES, Level
from nightcat_maze.rng import Rng
from nightcat_maze.routes import distances, path
from nightcat_maze.space import NEIGHBOURS, Cell

WIDTH, HEIGHT = 25, 25
LOOPS = 0.35

_CELLS_PER_SIGN = 36
_CELLS_PER_SPIKES = 21
_SIGNS_ON_ROUTE = 0.75
"""The rest stand where somebody who is lost will come upon them."""
_STEPS_PER_SPIKES = 10
"""Along the shortest route. The rest lie off it."""
_SAFE_STEPS = 4
"""No spikes are this near to the start."""
_CARVINGS = 12
"""Of so many mazes, the one whose route is nearest to a fair length is kept."""
_ROUTE_PER_SIDE = 4.6


def random_crypt(
    seed: int, width: int = WIDTH, height: int = HEIGHT, *, loops: float = LOOPS
) -> Level:
    """A valid level of exactly this size, with as many signs and spikes as suit it.

    `loops` runs from 0 (one way between any two cells) to 1 (no dead end).
    """
    check_seed(seed)
    rng = Rng("crypt", seed)
    level, route = _carved(rng, width, height, loops)
    floor = len(level.find(FLOOR))
    level = marked(level, LANDMARK, [route[len(route) // 2]])
    level = _with_signs(level, rng, route, max(1, round(floor / _CELLS_PER_SIGN)))
    level = _with_spikes(level, rng, route, round(floor / _CELLS_PER_SPIKES))
    return replace(level, name=f"Crypt {seed}", mode="ghost-maze", seed=seed)


def _carved(rng: Rng, width: int, height: int, loops: float) -> tuple[Level, list[Cell]]:
    """Blinky's toll grows with the length of the walk, so that is what makes a maze fair."""
    fair = _ROUTE_PER_SIDE * (width + height) / 2
    # A vast maze is slow to carve, and its routes vary less.
    tries = _CARVINGS if width * height <= 4 * WIDTH * HEIGHT else 1
    levels = [with_start_and_gate(carve(rng, width, height, loops), rng) for _ in range(tries)]
    routes = [(level, path(level, level.start, level.gate)) for level in levels]
    return min(routes, key=lambda carving: abs(len(carving[1]) - fair))


def _with_signs(level: Level, rng: Rng, route: Sequence[Cell], count: int) -> Level:
    """At forks, where there is a choice to make. The route's first fork always has one."""
    forks = [cell for cell in level.find(FLOOR) if len(_ways(level, cell)) > 2]
    on_route = _among(route, forks) or _among(route, level.find(FLOOR))
    chosen = _evenly(on_route, max(1, round(count * _SIGNS_ON_ROUTE)))
    astray = _without(forks, route)
    return scattered(marked(level, SIGN, chosen), rng, SIGN, count - len(chosen), astray)


def _with_spikes(level: Level, rng: Rng, route: Sequence[Cell], count: int) -> Level:
    """In straight corridors, so they are seen in time, and with plain floor to wait on."""
    from_start = distances(level, level.start)

    def fair(cell: Cell) -> bool:
        ways = _ways(level, cell)
        straight = len(ways) == 2 and any(a == b for a, b in zip(*ways, strict=True))
        plain = all(level.rows[row][column] == FLOOR for column, row in ways)
        # Every other cell only, so that no two are side by side.
        return straight and plain and from_start[cell] > _SAFE_STEPS and from_start[cell] % 2 == 1

    choices = [cell for cell in level.find(FLOOR) if fair(cell)]
    chosen = _evenly(_among(route, choices), min(count, len(route) // _STEPS_PER_SPIKES))
    astray = _without(choices, route)
    return scattered(marked(level, SPIKES, chosen), rng, SPIKES, count - len(chosen), astray)


def _ways(level: Level, cell: Cell) -> list[Cell]:
    around = ((cell[0] + east, cell[1] + south) for east, south in NEIGHBOURS)
    return [beside for beside in around if not level.is_wall(*beside)]


def _among(route: Sequence[Cell], cells: Sequence[Cell]) -> list[Cell]:
    """In the order that the route passes them."""
    wanted = set(cells)
    return [cell for cell in route if cell in wanted]


def _without(cells: Sequence[Cell], route: Sequence[Cell]) -> list[Cell]:
    unwanted = set(route)
    return [cell for cell in cells if cell not in unwanted]


def _evenly(cells: Sequence[Cell], count: int) -> list[Cell]:
    """Up to `count` of them, from the first on."""
    count = min(count, len(cells))
    return [cells[index * len(cells) // count] for index in range(count)]
