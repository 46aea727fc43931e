"""Where a figure can be drawn. It is wider than the body that the rules keep out of the walls."""

from math import hypot

from nightcat.sim.core import Body, Point
from nightcat.sim.grid import Grid
from nightcat.sim.movement import move
from nightcat_maze.space import CELL_SIZE, NEIGHBOURS, cell_at, cell_centre

CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def slid(grid: Grid, place: Point, east: float, south: float) -> Point:
    """Where a body that is pushed from there comes to rest."""
    body = Body(*place)
    move(grid, body, east, south)
    return body.x, body.z


def clear_of_walls(grid: Grid, place: Point, radius: float) -> Point:
    """The nearest place where a circle fits. `radius` is under half a cell."""
    x, z = place
    middle_x, middle_z = cell_centre(cell_at(x, z))
    # The sides come first: a straight wall's joints are then too far off to count as corners.
    for east, south in (*NEIGHBOURS, *CORNERS):
        across = x - middle_x - east * CELL_SIZE / 2 if east else 0
        along = z - middle_z - south * CELL_SIZE / 2 if south else 0
        near = 0 < (gap := hypot(across, along)) < radius
        if near and not grid.floor_at(middle_x + east * CELL_SIZE, middle_z + south * CELL_SIZE):
            x, z = x + across * (radius / gap - 1), z + along * (radius / gap - 1)
    return x, z
