"""Where a title's column and an ending's panel stand, and the room that they leave to the scene.

A wide window has them at one side. A tall one has them at the bottom, in reach of a thumb.
"""

from collections.abc import Callable, Sequence
from math import dist

from nightcat.scene.backend import Vector
from nightcat.scene.camera import Shot
from nightcat.scene.context import RenderContext
from nightcat.scene.staging import corners_round, framed
from nightcat.scene.world import World
from nightcat.ui.geometry import SMALLEST, SMALLEST_TALL, Point, Rect, pixels_per_unit
from nightcat.ui.theme import BUTTON, MARGIN, TIGHT_GAP
from nightcat_maze.space import CELL_SIZE, to_z_up

COLUMN = SMALLEST_TALL[0] - 2 * MARGIN
INSET_SHARE = 0.1
"""Of the width that a window has to spare: a panel does not cling to a wide window's edge."""
ENDING_HEIGHT, EMBLEM_RISE = 364.0, 56.0
GAME_CARD_HEIGHT, LOW_GAME_CARD_HEIGHT = 112.0, 76.0
TALL_HEADING_SHARE = 0.17
"""Of a tall window's height, for the logo."""
TALL_FOOT = 330.0
"""Under a tall title's picture: the maze's card and every button."""
ENDING_BOX = (2.4, 5.5)
"""The reach and height that hold a hero who cheers above the gate, or a cat beside one."""
NEAR = 5 * CELL_SIZE


def is_tall(window: Rect) -> bool:
    return window.height > window.width


def title_column(window: Rect) -> Rect:
    x = window.centre[0] - COLUMN / 2 if is_tall(window) else _inset(window)
    return Rect(x, MARGIN, COLUMN, window.height - 2 * MARGIN)


def title_room(window: Rect) -> Rect:
    if is_tall(window):
        top = MARGIN + TALL_HEADING_SHARE * window.height
        return Rect(0, top, window.width, window.height - top - TALL_FOOT - MARGIN)
    left, top = title_column(window).right + MARGIN, MARGIN + BUTTON + TIGHT_GAP
    bottom = window.bottom - MARGIN - GAME_CARD_HEIGHT
    return Rect(left, top, window.right - MARGIN - left, bottom - top)


def ending_panel(window: Rect, height: float = ENDING_HEIGHT) -> Rect:
    panel = Rect.around(window.centre, COLUMN, height).moved(0, EMBLEM_RISE / 2)
    if is_tall(window):
        return panel._replace(y=window.bottom - MARGIN - height)
    return panel._replace(x=window.right - _inset(window) - COLUMN)


def ending_room(window: Rect) -> Rect:
    panel = ending_panel(window)
    if is_tall(window):
        return window._replace(height=panel.y - EMBLEM_RISE).grown(-TIGHT_GAP)
    return window._replace(width=panel.x).grown(-MARGIN)


def staged(
    context: RenderContext, room_in: Callable[[Rect], Rect], shot: Shot, subject: Sequence[Vector]
) -> Shot:
    """The shot, moved so that the subject is in `title_room` or `ending_room`."""
    size = context.renderer.size
    scale = pixels_per_unit(*size, context.settings.text_size)
    width, height = size[0] / scale, size[1] / scale
    room = room_in(Rect(0, 0, width, height))
    left, right = (2 * x / width - 1 for x in (room.x, room.right))
    bottom, top = (1 - 2 * y / height for y in (room.bottom, room.y))
    return framed(shot, subject, (left, right, bottom, top), width / height)


def ending_shot(world: World, close: Shot, usual: Shot, hero: Point, *others: Point) -> Shot:
    """For a camera that follows the hero, and takes in any of the other places that are near.

    With reduced motion it cuts, and does not close in.
    """
    subject = corners_round((0, 0, 0), *ENDING_BOX)
    for x, z in others:
        if dist(hero, (x, z)) < NEAR:
            subject += corners_round(to_z_up(x - hero[0], z - hero[1], 0), *ENDING_BOX)
    if still := world.context.settings.reduced_motion:
        world.camera.cut()
    return staged(world.context, ending_room, usual if still else close, subject)


def _inset(window: Rect) -> float:
    return MARGIN + INSET_SHARE * (window.width - SMALLEST[0])
