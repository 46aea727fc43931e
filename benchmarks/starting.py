"""How long a player waits."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import QUICK_ROUNDS, Cost, Figure, python, ratio
from nightcat_maze.limits import LONGEST_SIDE

SMALL = (25, 17)


def launch(_scratch: Path) -> Iterator[Figure]:
    turns = [(_start("title").wall, _start("empty").wall) for _ in range(QUICK_ROUNDS)]
    title, empty = zip(*turns, strict=True)
    yield ratio("Launch to the title screen", title, empty, 3)


def loading(_scratch: Path) -> Iterator[Figure]:
    turns = [(_start("load", *SMALL), _start("load", "night-cat")) for _ in range(QUICK_ROUNDS)]
    unbaked, baked = ([cost.said["seconds"] for cost in side] for side in zip(*turns, strict=True))
    yield ratio("Loading a random 25 x 17 maze", unbaked, baked, 1.5)
    seconds, megabytes = _load(*SMALL)
    for side in (101, LONGEST_SIDE):
        area = side * side / (SMALL[0] * SMALL[1])
        longer, larger = _load(side, side)
        what = f"{side} x {side}"
        yield Figure(f"Loading {what}", longer / seconds, "x", area, False, f"{longer:.2f} s")
        yield Figure(f"Memory at {what}", larger / megabytes, "x", area, False, f"{larger:.0f} MB")


def _load(*level: object) -> tuple[float, float]:
    costs = [_start("load", *level) for _ in range(3)]
    return min(cost.said["seconds"] for cost in costs), min(cost.megabytes for cost in costs)


def _start(*arguments: object) -> Cost:
    return python("-m", "benchmarks.starts", *arguments)
