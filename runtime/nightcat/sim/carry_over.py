"""Keeps bodies where they were, when their level is edited under them."""

from collections.abc import Container, Iterable

from nightcat.sim.core import Body
from nightcat.sim.movement import WALK_RADIUS
from nightcat_maze.level import Level
from nightcat_maze.routes import distances
from nightcat_maze.space import Cell, cell_at, cell_centre


def keep_places(before: Iterable[Body], after: Iterable[Body], level: Level) -> None:
    """They are paired in order, as far as both go. `level` is the edited one."""
    reachable = distances(level, level.start)
    for old, new in zip(before, after, strict=False):
        _keep_place(old, new, reachable)


def _keep_place(before: Body, after: Body, reachable: Container[Cell]) -> None:
    """One that has lost its floor is left at its start, and one that is wedged is centred."""
    x, z = before.x, before.z
    if cell_at(x, z) not in reachable:
        return
    sides = (-WALK_RADIUS, WALK_RADIUS)
    fits = all(cell_at(x + east, z + south) in reachable for east in sides for south in sides)
    after.x, after.z = (x, z) if fits else cell_centre(cell_at(x, z))
    after.settle()
