"""Where each surface of a chunk lies in the chunk's lightmap.

The image is three panels by two: the floor and the wall tops as plans, then the faces that look
south, east, north and west, a strip for each line of cells. Surfaces that touch in the world touch
in the image, and each panel has a margin that is lit for real, so no seam shows. Panel
coordinates are in cells, from the chunk's corner; image coordinates run 0 to 1 from the top left.
"""

from dataclasses import dataclass
from enum import IntEnum

from nightcat_maze.scenery.terrain import CHUNK_CELLS, Chunk
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, Cell

MARGIN = 1 / 6
"""In cells. Texels a cell must therefore be a multiple of 6."""
PANEL_CELLS = CHUNK_CELLS + 2 * MARGIN
PANELS_ACROSS = 3
PANELS_DOWN = 2
STRIP_HEIGHT = 1 - 2 * MARGIN
LAYER_SCALES = (1.5, 1.5, 1.5)
"""A texel holds sqrt(light / scale): linear 8-bit light would band."""
MOONLIT_GROUND = 1.0
"""The moon layer's value on open, level ground."""
LAMP_CORE = 2.0
"""A lamp gives 1 at its heart and half that at this distance: softer than the inverse square."""

Chart = tuple[float, float, float, float, float, float]
"""(a, b, c, d, e, f): a piece's second UV set (u, v) lies at (au + bv + c, du + ev + f)."""


class Panel(IntEnum):
    FLOOR = 0
    TOP = 1
    SOUTH = 2
    EAST = 3
    NORTH = 4
    WEST = 5

    @property
    def is_face(self) -> bool:
        return self >= Panel.SOUTH

    @property
    def turn(self) -> int:
        return max(0, self - Panel.SOUTH)

    @property
    def normal(self) -> tuple[float, float, float]:
        """(x, z, height)."""
        return (*turned(0, 1, self.turn), 0) if self.is_face else (0, 0, 1)


@dataclass(frozen=True)
class Patch:
    """A rectangle of a panel that holds one flat piece of surface."""

    panel: Panel
    left: float
    top: float
    right: float
    bottom: float

    def point(self, across: float, down: float) -> tuple[float, float, float]:
        """(x, z, height) from the chunk's corner, for a place in the patch."""
        if not self.panel.is_face:
            return across * CELL_SIZE, down * CELL_SIZE, WALL_HEIGHT * (self.panel == Panel.TOP)
        front = int(self.top) + 1
        x, z = turned_in_chunk(across, front, self.panel.turn)
        return x * CELL_SIZE, z * CELL_SIZE, WALL_HEIGHT * (front - MARGIN - down) / STRIP_HEIGHT


def lightmap_name(chunk: Chunk) -> str:
    return f"light_{chunk[0]}_{chunk[1]}.png"


def image_size(texels_a_cell: int) -> tuple[int, int]:
    side = round(PANEL_CELLS * texels_a_cell)
    return side * PANELS_ACROSS, side * PANELS_DOWN


def image_point(panel: Panel, across: float, down: float) -> tuple[float, float]:
    row, column = divmod(panel, PANELS_ACROSS)
    return (
        (column + (across + MARGIN) / PANEL_CELLS) / PANELS_ACROSS,
        (row + (down + MARGIN) / PANEL_CELLS) / PANELS_DOWN,
    )


def texel_box(patch: Patch, texels_a_cell: int) -> tuple[slice, slice]:
    """The image's rows and columns that a patch covers."""
    width, height = image_size(texels_a_cell)
    left, top = image_point(patch.panel, patch.left, patch.top)
    right, bottom = image_point(patch.panel, patch.right, patch.bottom)
    rows = slice(round(top * height), round(bottom * height))
    return rows, slice(round(left * width), round(right * width))


def turned(x: float, z: float, turn: int) -> tuple[float, float]:
    """After so many quarter turns anticlockwise, seen from above."""
    for _ in range(turn % 4):
        x, z = z, -x
    return x, z


def turned_in_chunk(x: float, z: float, turn: int) -> tuple[float, float]:
    middle = CHUNK_CELLS / 2
    x, z = turned(x - middle, z - middle, turn)
    return x + middle, z + middle


def slot(panel: Panel, cell: Cell) -> Cell:
    """Where a cell, counted from its chunk's corner, lies in a panel."""
    across, down = turned_in_chunk(cell[0] + 0.5, cell[1] + 0.5, -panel.turn)
    return round(across - 0.5), round(down - 0.5)


def chart(panel: Panel, cell: Cell, turn: int) -> Chart:
    """The chart of a piece in a cell that is counted from its chunk's corner."""
    across, down = slot(panel, cell)

    def place(u: float, v: float) -> tuple[float, float]:
        if panel.is_face:
            return image_point(panel, across + u, down + MARGIN + v * STRIP_HEIGHT)
        x, z = turned(u - 0.5, v - 0.5, turn)
        return image_point(panel, across + 0.5 + x, down + 0.5 + z)

    (c, f), (ac, df), (bc, ef) = place(0, 0), place(1, 0), place(0, 1)
    return ac - c, bc - c, c, df - f, ef - f, f


def patch(panel: Panel, cell: Cell) -> Patch | None:
    """The part of a surface that falls in the panel or its margin, if any does."""
    across, down = slot(panel, cell)
    left, right = max(across, -MARGIN), min(across + 1, CHUNK_CELLS + MARGIN)
    if not panel.is_face:
        top, bottom = max(down, -MARGIN), min(down + 1, CHUNK_CELLS + MARGIN)
    elif 0 <= down < CHUNK_CELLS:
        top, bottom = down + MARGIN, down + 1 - MARGIN
    else:
        return None
    return Patch(panel, left, top, right, bottom) if left < right and top < bottom else None
