"""Finds the solid props that stand between the start and what must be reached."""

from collections import deque
from collections.abc import Iterable

from nightcat_maze.level import Level
from nightcat_maze.space import NEIGHBOURS, Cell


def blocking_props(level: Level, targets: Iterable[Cell]) -> dict[Cell, list[Cell]]:
    """For each target that only solid props cut off, the fewest that must go to open a way."""
    solid = {cell for cell in level.placed if (entry := level.entry_at(cell)) and entry.solid}
    if not solid:
        return {}
    # Breadth first, with floor ahead of props in the queue: a step onto floor costs nothing.
    last_prop: dict[Cell, Cell | None] = {level.start: None}
    queue = deque([level.start])
    while queue:
        cell = queue.popleft()
        for east, south in NEIGHBOURS:
            beside = cell[0] + east, cell[1] + south
            if beside not in last_prop and (beside in solid or not level.is_wall(*beside)):
                last_prop[beside] = cell if cell in solid else last_prop[cell]
                (queue.append if beside in solid else queue.appendleft)(beside)

    def props_before(cell: Cell) -> list[Cell]:
        props = [cell]
        while prop := last_prop[props[-1]]:
            props.append(prop)
        return props[:0:-1]

    return {target: props_before(target) for target in targets if last_prop.get(target)}
