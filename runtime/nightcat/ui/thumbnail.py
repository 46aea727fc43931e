"""A level at a glance: a little map, and a line of figures."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from nightcat.ui import icons
from nightcat.ui.geometry import Rect
from nightcat.ui.ink import Ink
from nightcat.ui.theme import CREAM, GOLD, NIGHT, RED
from nightcat.ui.words import counted
from nightcat_maze.level import WALL, Level
from nightcat_maze.space import Cell

FLOOR = (22, 17, 40, 255)
WALL_SIDE = (52, 42, 116, 255)
WALL_TOP = ((142, 122, 226, 255), (108, 88, 190, 255))
CANDLE_GLOW = (255, 70, 80, 170)
WALL_RISE = 0.2
"""In cells, like every length here."""
SMALLEST_MARK = 0.022
"""Of the map's width, so that the start and gate of a huge maze still show."""


def describe(level: Level) -> str:
    parts = [f"{level.width} × {level.height}"]
    if level.fish:
        parts.append(counted(len(level.fish), "relic"))
    if len(level.chasers) > 1:
        parts.append(counted(len(level.chasers), "cat"))
    return " · ".join(parts)


def thumbnail(level: Level, room: Rect, scale: float) -> Image.Image:
    """The largest map that fits the room."""
    cell = min(room.width / level.width, room.height / level.height) * scale
    return _map(level, (max(1, int(cell * level.width)), max(1, int(cell * level.height))))


@lru_cache(maxsize=16)
def _map(level: Level, size: tuple[int, int]) -> Image.Image:
    ink = Ink(size, across=level.width)
    floor = ink.mask()
    inset = min(0.4 * ink.zoom, min(floor.size) / 4)
    ImageDraw.Draw(floor).rounded_rectangle(
        (inset, inset, floor.width - inset, floor.height - inset), inset, 255
    )
    ink.fill(floor, FLOOR)
    ink.glow(_dots(ink, level.candles, 0.3), 0.3, CANDLE_GLOW)
    walls = _walls(ink, level)
    rise = round(WALL_RISE * ink.zoom / 2)
    ink.fill(ImageChops.offset(walls, 0, rise), WALL_SIDE)
    ink.fill(ImageChops.offset(walls, 0, -rise), WALL_TOP)

    ink.glow(_dots(ink, level.fish, 0.3), 0.2, GOLD)
    ink.fill(_dots(ink, level.fish, 0.24), (255, 232, 160, 255))
    mark = max(0.5, SMALLEST_MARK * level.width)
    for column, row in level.chasers:
        ink.oval((column + 0.5, row + 0.5), 0.52, 0.44, NIGHT)
        for side in (-0.2, 0.2):
            ink.oval((column + 0.5 + side, row + 0.5), 0.14, 0.17, RED)
    ink.glow(_dots(ink, (level.gate,), mark * 1.2), mark * 0.6, RED)
    ink.fill(_dots(ink, (level.gate,), mark), (255, 120, 120, 255))
    ink.fill(_dots(ink, (level.gate,), mark * 0.55), (70, 6, 24, 255))
    ink.glow(_dots(ink, (level.start,), mark), mark * 0.7, CREAM)
    ink.stamp(icons.ghost, (level.start[0] + 0.5, level.start[1] + 0.5), mark * 2.6)
    return ink.finish()


def _walls(ink: Ink, level: Level) -> Image.Image:
    """The wall cells, slimmed and with rounded corners."""
    cells = np.array([[marker == WALL for marker in row] for row in level.rows], dtype=np.uint8)
    width, height = ink.image.size
    blocks = Image.fromarray(cells * 255).resize((width, height), Image.Resampling.BOX)
    # Cropping outward adds a clear border, so that the outer walls are rounded too.
    pad = round(ink.zoom)
    soft = blocks.crop((-pad, -pad, width + pad, height + pad))
    soft = soft.filter(ImageFilter.GaussianBlur(0.2 * ink.zoom))
    return soft.crop((pad, pad, width + pad, height + pad)).point(lambda value: (value - 180) * 16)


def _dots(ink: Ink, cells: tuple[Cell, ...], radius: float) -> Image.Image:
    mask = ink.mask()
    for column, row in cells:
        ink.trace(mask, [(column + 0.5, row + 0.5)], 2 * radius)
    return mask
