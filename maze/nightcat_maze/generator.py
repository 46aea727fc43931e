"""Random Night Cat mazes. A seed means the same maze everywhere, so players can share it."""

from dataclasses import replace

from nightcat_maze.carving import carve
from nightcat_maze.errors import UserError
from nightcat_maze.furnishing import free_cells, scattered, with_start_and_gate
from nightcat_maze.level import CANDLE, CHASER, FISH, FLOOR, MARKERS, Level
from nightcat_maze.limits import SEEDS
from nightcat_maze.rng import Rng

WIDTH, HEIGHT = 15, 13
LOOPS = 0.75

# The cat gains speed with each fish, so a bigger maze gets no more of them, only longer walks.
_MOST_FISH_UNASKED = 8
_CELLS_PER_FISH = 8
_CELLS_PER_CANDLE = 9
# Chasers start at least this share of the way to the farthest cell.
_CHASER_DISTANCE = 0.5


def check_seed(seed: int) -> None:
    # Not `in`, which counts through the whole range for anything but an int.
    if not SEEDS.start <= seed < SEEDS.stop:
        raise UserError("That seed is too long. Use a whole number of up to 18 digits.")


def random_level(
    seed: int,
    width: int = WIDTH,
    height: int = HEIGHT,
    *,
    loops: float = LOOPS,
    fish: int | None = None,
    chasers: int = 1,
    candles: int | None = None,
) -> Level:
    """A valid level of exactly this size. Counts that are left out are fitted to it.

    `loops` runs from 0 (one way between any two cells) to 1 (no dead end).
    """
    check_seed(seed)
    rng = Rng("maze", seed)
    level = with_start_and_gate(carve(rng, width, height, loops), rng)
    floor = len(level.find(FLOOR))
    if fish is None:
        fish = max(1, min(_MOST_FISH_UNASKED, floor // _CELLS_PER_FISH))
    if candles is None:
        candles = max(1, floor // _CELLS_PER_CANDLE)

    for marker, count, beyond in (
        (CHASER, chasers, _CHASER_DISTANCE),
        (FISH, fish, 0.0),
        (CANDLE, candles, 0.0),
    ):
        choices, noun = free_cells(level, beyond), MARKERS[marker].plural
        room = min(MARKERS[marker].most or floor, len(choices))
        if not 0 <= count <= room:
            raise UserError(f"This {width}x{height} maze can have 0 to {room} {noun}, not {count}.")
        level = scattered(level, rng, marker, count, choices)
    return replace(level, name=f"Maze {seed}", seed=seed)
