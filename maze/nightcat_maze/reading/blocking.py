"""Finds the solid props, flaps or grates that stand between a walker and where it must go."""

from collections import deque
from collections.abc import Container, Iterable

from nightcat_maze.level import Level
from nightcat_maze.space import NEIGHBOURS, Cell


def blockers(
    level: Level, origin: Cell, obstacles: Container[Cell], targets: Iterable[Cell]
) -> dict[Cell, list[Cell]]:
    """For each target that only obstacles cut off, the fewest that must go to open a way."""
    if not obstacles:
        return {}
    # Breadth first, with floor ahead of obstacles in the queue: a step onto floor costs nothing.
    last_passed: dict[Cell, Cell | None] = {origin: None}
    queue = deque([origin])
    while queue:
        cell = queue.popleft()
        for east, south in NEIGHBOURS:
            beside = cell[0] + east, cell[1] + south
            if beside not in last_passed and (beside in obstacles or not level.is_wall(*beside)):
                last_passed[beside] = cell if cell in obstacles else last_passed[cell]
                (queue.append if beside in obstacles else queue.appendleft)(beside)

    def passed_before(cell: Cell) -> list[Cell]:
        passed = [cell]
        while obstacle := last_passed[passed[-1]]:
            passed.append(obstacle)
        return passed[:0:-1]

    return {target: passed_before(target) for target in targets if last_passed.get(target)}
