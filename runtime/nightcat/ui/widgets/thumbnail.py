"""A level at a glance: a little map, and a line of figures."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from nightcat.ui import icons
from nightcat.ui.backend import BoxStyle, Cells, Colour, Diagram, Dots, Image
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, NIGHT, RED
from nightcat.ui.words import counted
from nightcat_maze.level import WALL, Level
from nightcat_maze.space import Cell

FLOOR = (22, 17, 40, 255)
WALL_SIDE = (52, 42, 116, 255)
WALL_TOP = ((142, 122, 226, 255), (108, 88, 190, 255))
CANDLE_GLOW = (255, 70, 80, 170)
SOLID_PROP = (176, 178, 200, 255)
LAMP_OPACITY = 220
WALL_RISE, FLOOR_INSET = 0.2, 0.4
"""In cells, like every length here."""
SMALLEST_MARK = 0.022
"""Of the map's width, so that the start and gate of a huge maze still show."""


def describe(level: Level, prizes: tuple[str, str]) -> str:
    parts = [f"{level.width} × {level.height}"]
    if level.fish:
        parts.append(f"{len(level.fish)} {prizes[len(level.fish) > 1]}")
    if len(level.chasers) > 1:
        parts.append(counted(len(level.chasers), "cat"))
    return " · ".join(parts)


def draw_thumbnail(surface: Surface, level: Level, room: Rect) -> None:
    """The largest map that fits the room."""
    cell = min(room.width / level.width, room.height / level.height)
    rect = Rect.around(room.centre, cell * level.width, cell * level.height)
    inset = min(FLOOR_INSET * cell, rect.width / 4, rect.height / 4)
    surface.box(rect.grown(-inset), BoxStyle(FLOOR, inset))
    surface.items.append(Diagram(rect, level.width, _shapes(level), f"Map of {level.name}"))


@lru_cache(maxsize=16)
def _shapes(level: Level) -> tuple[Dots | Cells | Image, ...]:
    entries = {cell: level.legend[character] for cell, character in level.placed.items()}
    solids = [cell for cell, entry in entries.items() if entry.solid and not entry.wall]
    grid = [["#" if marker == WALL else " " for marker in row] for row in level.rows]
    for column, row in solids:
        grid[row][column] = " "
    walls = tuple(map("".join, grid))
    lamps: defaultdict[Colour, list[Cell]] = defaultdict(list)
    for cell, entry in entries.items():
        if entry.lamp:
            red, green, blue = bytes.fromhex(entry.lamp[1:])
            lamps[red, green, blue, LAMP_OPACITY].append(cell)
    mark = max(0.5, SMALLEST_MARK * level.width)
    start, gate = [level.start], [level.gate]
    return (
        _discs(level.candles, 0.3, CANDLE_GLOW, blur=0.3),
        Cells(walls, WALL_SIDE, WALL_RISE / 2),
        Cells(walls, WALL_TOP, -WALL_RISE / 2),
        *(_discs(cells, 0.34, colour, blur=0.3) for colour, cells in lamps.items()),
        _discs(solids, 0.44, WALL_SIDE),
        _discs(solids, 0.33, SOLID_PROP),
        _discs(level.fish, 0.3, GOLD, blur=0.2),
        _discs(level.fish, 0.24, (255, 232, 160, 255)),
        Dots(_centres(level.chasers), (0.52, 0.44), NIGHT),
        Dots(_centres(level.chasers, -0.2) + _centres(level.chasers, 0.2), (0.14, 0.17), RED),
        _discs(gate, mark * 1.2, RED, blur=mark * 0.6),
        _discs(gate, mark, (255, 120, 120, 255)),
        _discs(gate, mark * 0.55, (70, 6, 24, 255)),
        _discs(start, mark, CREAM, blur=mark * 0.7),
        Image(icons.GHOST, _centres(start)[0], (mark * 2.6, mark * 2.6)),
    )


def _discs(cells: Sequence[Cell], radius: float, colour: Colour, blur: float = 0) -> Dots:
    return Dots(_centres(cells), (radius, radius), colour, blur)


def _centres(cells: Sequence[Cell], east: float = 0) -> tuple[Point, ...]:
    return tuple((column + 0.5 + east, row + 0.5) for column, row in cells)
