"""Where the HUD's parts go, and the room that they leave, so that none ever covers a corridor."""

from nightcat.ui.canvas import Canvas
from nightcat.ui.geometry import Rect, is_narrow, pixels_per_unit
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.theme import MARGIN

CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 156.0, 92.0, 8.0
CLOCK_HEIGHT = 34.0
NARROW_CARD_HEIGHT, NARROW_CLOCK_WIDTH, NARROW_GAP = 82.0, 44.0, 4.0
PAD_SIZE = 138.0
_MESSAGE_ROOM = 56.0
"""With the clearance, enough for a message or for the Restart button."""
_CLEARANCE = 6.0
_LEGEND_FROM = 1200.0
"""In a narrower window the maze has more need of the room."""
_SMALL_PIXELS = (1024, 600)


def is_small(size: tuple[int, int]) -> bool:
    return size[0] < _SMALL_PIXELS[0] or size[1] < _SMALL_PIXELS[1]


def has_legend(window: Rect) -> bool:
    return window.width >= _LEGEND_FROM


def card_rect(window: Rect, place: int, players: int) -> Rect:
    """Down the left side, or across the top of a narrow window."""
    if not is_narrow(window):
        return Rect(MARGIN, MARGIN + place * (CARD_HEIGHT + CARD_GAP), CARD_WIDTH, CARD_HEIGHT)
    pitch = min(CARD_WIDTH, (clock_rect(window, players).x - MARGIN) / players)
    return Rect(MARGIN + place * pitch, MARGIN, pitch - NARROW_GAP, NARROW_CARD_HEIGHT)


def clock_rect(window: Rect, players: int) -> Rect:
    if not is_narrow(window):
        return card_rect(window, players, players)._replace(height=CLOCK_HEIGHT)
    x = window.right - MARGIN - NARROW_CLOCK_WIDTH
    return Rect(x, MARGIN, NARROW_CLOCK_WIDTH, NARROW_CARD_HEIGHT)


def beside_the_pad(canvas: Canvas) -> Rect:
    """Where messages go in a narrow window. A replay's bar is as wide as a card."""
    left = MARGIN + (CARD_WIDTH if canvas.watching else PAD_SIZE) + NARROW_GAP
    return Rect(left, 0, canvas.rect.right - MARGIN - left, corner_rect(canvas).y - CARD_GAP)


def margins(size: tuple[int, int], text_size: float) -> tuple[float, float, float, float]:
    """Round the maze, in pixels: left, top, right and bottom."""
    scale = pixels_per_unit(*size, text_size)
    window = Rect(0, 0, size[0] / scale, size[1] / scale)
    left, top, bottom = MARGIN + CARD_WIDTH, _MESSAGE_ROOM, _MESSAGE_ROOM
    right = left if has_legend(window) else 0
    if is_narrow(window):
        left, top, bottom = 0, MARGIN + NARROW_CARD_HEIGHT, MARGIN + PAD_SIZE
    left, top, right, bottom = ((side + _CLEARANCE) * scale for side in (left, top, right, bottom))
    return left, top, right, bottom
