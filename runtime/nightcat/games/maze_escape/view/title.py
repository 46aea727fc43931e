"""Moves the whole maze out from under the setup screen and the ending's panel."""

from itertools import product

from nightcat.scene.camera import Shot, middle_of
from nightcat.scene.world import World
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import ending_room, is_tall, staged, title_room
from nightcat_maze.level import Level
from nightcat_maze.space import WALL_HEIGHT


def beside_menu(world: World, level: Level, shot: Shot, *, title: bool) -> Shot:
    """A tall window's setup screen leaves no room, so there the maze stays behind it."""
    if world.context.settings.reduced_motion:
        world.camera.cut()
    if title and is_tall(Rect(0, 0, *world.context.renderer.size)):
        return shot
    east, north = middle_of(level)
    corners = list(product((-east, east), (-north, north), (0, WALL_HEIGHT)))
    return staged(world.context, title_room if title else ending_room, shot, corners)
