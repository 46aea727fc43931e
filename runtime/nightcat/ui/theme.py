"""The interface's colours (sRGB with alpha) and shared measures (in units, see `geometry`)."""

from nightcat.ui.backend import CLEAR as CLEAR
from nightcat.ui.backend import BoxStyle
from nightcat.ui.backend import Colour as Colour
from nightcat.ui.backend import Paint as Paint

NIGHT: Colour = (12, 8, 24, 255)
CREAM: Colour = (255, 246, 228, 255)
LILAC: Colour = (200, 190, 228, 255)
MUTED: Colour = (152, 141, 190, 255)
GOLD: Colour = (255, 208, 112, 255)
RED: Colour = (236, 56, 74, 255)
ROSE: Colour = (255, 128, 134, 255)
WAX: Paint = ((255, 98, 104, 255), (196, 24, 54, 255))
CANDLELIGHT: Paint = ((255, 253, 242, 255), (255, 204, 122, 255))

MARGIN = 16.0
"""Between the window's edge and anything in a corner."""
PADDING = 24.0
"""Inside a menu's panel."""
GAP = 12.0
"""Between buttons."""
TIGHT_GAP = 8.0
BUTTON = 44.0
"""The least side of a button in a menu, which suits a fingertip."""

_RIM: Paint = ((176, 156, 255, 84), (176, 156, 255, 26))
PANEL = BoxStyle(((30, 21, 56, 228), (14, 10, 28, 236)), 26, _RIM, 1.5, shadow=26)
HUD_PANEL = BoxStyle(((24, 17, 46, 196), (12, 9, 26, 204)), 16, _RIM, shadow=10)
WELL = BoxStyle((4, 2, 12, 120), 14)
KEYCAP = BoxStyle((190, 176, 255, 40), 5, (200, 188, 255, 64), 1.0)


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(colour[3] * opacity)
