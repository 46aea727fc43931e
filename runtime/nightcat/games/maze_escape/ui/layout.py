"""Where the HUD's parts go, and the room that they leave, so that none ever covers a corridor."""

from nightcat.ui.geometry import Rect, pixels_per_unit
from nightcat.ui.theme import MARGIN

CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 156.0, 92.0, 8.0
CLOCK_HEIGHT = 34.0
PAD_SIZE = 138.0
_MESSAGE_ROOM = 56.0
"""With the clearance, enough for a message or for the Restart button."""
_CLEARANCE = 6.0
_LEGEND_FROM = 1200.0
"""In a narrower window the maze has more need of the room."""
_SMALL_PIXELS = (1024, 600)


def is_small(size: tuple[int, int]) -> bool:
    return size[0] < _SMALL_PIXELS[0] or size[1] < _SMALL_PIXELS[1]


def is_tall(window: Rect) -> bool:
    return window.height > window.width


def has_legend(window: Rect) -> bool:
    return window.width >= _LEGEND_FROM


def card_rect(window: Rect, place: int) -> Rect:
    """Down the left side, or across the top of a tall window. The clock follows the last."""
    first = Rect(MARGIN, MARGIN, CARD_WIDTH, CARD_HEIGHT)
    if is_tall(window):
        return first.moved(place * (CARD_WIDTH + CARD_GAP), 0)
    return first.moved(0, place * (CARD_HEIGHT + CARD_GAP))


def margins(size: tuple[int, int], text_size: float) -> tuple[float, float, float, float]:
    """Round the maze, in pixels: left, top, right and bottom."""
    scale = pixels_per_unit(*size, text_size)
    window = Rect(0, 0, size[0] / scale, size[1] / scale)
    left, top, bottom = MARGIN + CARD_WIDTH, _MESSAGE_ROOM, _MESSAGE_ROOM
    right = left if has_legend(window) else 0
    if is_tall(window):
        left, top, bottom = 0, MARGIN + CARD_HEIGHT, MARGIN + PAD_SIZE
    left, top, right, bottom = ((side + _CLEARANCE) * scale for side in (left, top, right, bottom))
    return left, top, right, bottom
