"""The logo: the cat peers over its name from in front of the moon, and MAZE drips like wax."""

from functools import lru_cache

from PIL import Image, ImageFilter

from nightcat.games.night_cat.ui import art
from nightcat.ui import icons
from nightcat.ui.ink import Ink, mirrored, rounded
from nightcat.ui.logotype import EDGE, emboss, word
from nightcat.ui.theme import CANDLELIGHT, WAX
from nightcat.ui.title import LOGO

MIDDLE = LOGO.width / 2
RIM = (132, 122, 210, 255)
DRIPS = ((148, 9, 7), (179.5, 3, 6.5), (227, 4, 7), (282.5, 8, 7))
"""Each one's x, length and width."""


@lru_cache(maxsize=1)
def logo(size: tuple[int, int]) -> Image.Image:
    ink = Ink(size, across=LOGO.width)
    _moon(ink)
    tail = rounded(
        [(262, 112), (318, 108), (336, 76), (316, 52), (324, 28), (346, 32)], closed=False
    )
    ink.line(tail, 16.5, RIM)
    ink.line(tail, 13, art.FUR)
    shoulders = [(MIDDLE - 24, 80), (MIDDLE - 54, 98), (MIDDLE - 70, 150), (MIDDLE - 70, 150)]
    ink.blob(mirrored(shoulders, MIDDLE), EDGE)
    ink.stamp(art.cat, (MIDDLE, 63), 98)

    name = word(ink, "Night Cat", 160, 76, 0.5, (5, -3, 3, -2, 3, 0, 4, -3, -4))
    emboss(ink, name, CANDLELIGHT, (176, 92, 70, 255))
    maze = word(ink, "MAZE", 218, 48, 9, (3, -2, 2, -3))
    for x, length, width in DRIPS:
        ink.trace(maze, [(x, 214), (x, 218 + length)], width)
    melted = maze.filter(ImageFilter.GaussianBlur(1.2 * ink.zoom)).point(lambda v: (v - 112) * 8)
    emboss(ink, melted, WAX, (112, 10, 40, 255))

    for centre, side in (((118, 203), 22), ((334, 203), 22), ((96, 209), 11), ((356, 209), 11)):
        ink.stamp(icons.sparkle, centre, side)
    return ink.finish()


def _moon(ink: Ink) -> None:
    disc = ink.mask()
    ink.trace(disc, [(MIDDLE, 73)], 122)
    ink.glow(disc, 5, (150, 150, 255, 170))
    ink.fill(disc, art.MOON)
    for centre, radius in (
        ((MIDDLE + 6, 24), 6),
        ((MIDDLE - 10, 31), 3.5),
        ((MIDDLE + 52, 62), 4.5),
    ):
        ink.oval(centre, radius, radius * 0.9, (140, 132, 214, 80))
