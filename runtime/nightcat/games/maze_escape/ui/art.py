"""The players' badges, the black hole, the exit, the emblems and the logo."""

import math
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from nightcat.games.maze_escape.team import COLOURS
from nightcat.ui import icons, lettering
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.ink import Drawing, Ink
from nightcat.ui.logotype import emboss, word
from nightcat.ui.theme import CANDLELIGHT, CREAM, NIGHT, Colour, Paint

MINT: Colour = (120, 255, 176, 255)
ORCHID: Colour = (240, 140, 255, 255)
FROST: Colour = (170, 232, 255, 255)
EMERALD: Paint = ((214, 255, 214, 255), (48, 214, 124, 255))
SWIRL: Paint = ((255, 120, 224, 255), (150, 50, 240, 255))
LOGO = Rect(0, 0, 452, 96)
_SQUARE = [(10, 10), (50, 10), (90, 10), (90, 50), (90, 90), (50, 90), (10, 90), (10, 50)]
_DIAMOND = [(50, -5), (64, 9), (91, 36), (105, 50), (91, 64), (64, 91)]


def colour_of(slot: int) -> Colour:
    return *COLOURS[slot], 255


@cache
def badge(slot: int) -> Drawing:
    """A player's number on its own shape: a disc, a square or a diamond."""

    def draw(ink: Ink) -> None:
        colour = colour_of(slot)
        if slot == 0:
            ink.oval((50, 50), 43, 43, colour)
        elif slot == 1:
            ink.blob(_SQUARE, colour)
        else:
            outline = [*_DIAMOND, *((100 - x, 100 - y) for x, y in _DIAMOND)]
            ink.blob([(5 + x * 0.9, 5 + y * 0.9) for x, y in outline], colour)
        digit, font = ink.mask(), lettering.font(70 * ink.zoom)
        ImageDraw.Draw(digit).text((50 * ink.zoom, 74 * ink.zoom), str(slot + 1), 255, font, "ms")
        ink.fill(digit, NIGHT)
        ink.outline(5, NIGHT)

    return draw


def _around(degrees: float, radius: float) -> Point:
    angle = math.radians(degrees)
    return 50 + radius * math.cos(angle), 50 + radius * math.sin(angle)


def hole(ink: Ink) -> None:
    ink.oval((50, 50), 38, 38, (52, 12, 96, 255))
    bends = range(9)
    for start in range(0, 360, 72):
        outer = [_around(start + 14 * bend, 24 + 8.6 * math.sqrt(bend)) for bend in bends]
        inner = [_around(start + 50 + 7.7 * bend, 22 + 0.41 * bend * bend) for bend in bends]
        ink.polygon([*outer, *reversed(inner)], SWIRL)
    ink.oval((50, 50), 26, 26, (255, 130, 226, 255))
    ink.oval((50, 50), 23, 23, (4, 2, 10, 255))
    for side in (-1, 1):
        eye = [(3, 52), (3, 52), (17, 42), (17, 42), (17, 55), (9, 58)]
        ink.blob([(50 + side * x, y) for x, y in eye], CREAM)


def portal(ink: Ink) -> None:
    halo = ink.mask()
    ink.trace(halo, [(50, 50)], 78)
    ink.glow(halo, 5, (60, 255, 150, 200))
    ink.oval((50, 50), 39, 39, (206, 202, 230, 255))
    ink.oval((50, 50), 33, 33, ((70, 240, 140, 255), (10, 140, 80, 255)))
    ink.polygon([_around(36 * tip - 90, 12 if tip % 2 else 28) for tip in range(10)], CANDLELIGHT)


def _ghost_of(slot: int) -> Drawing:
    def draw(ink: Ink) -> None:
        icons.ghost(ink)
        ink.stamp(badge(slot), (78, 78), 44)

    return draw


GHOSTS = [_ghost_of(slot) for slot in range(len(COLOURS))]


def freed(ink: Ink) -> None:
    portal(ink)
    for centre, size in (((86, 20), 24), ((11, 66), 17), ((19, 15), 13)):
        ink.stamp(icons.sparkle, centre, size)


@lru_cache(maxsize=1)
def logo(size: tuple[int, int]) -> Image.Image:
    """The name runs from a black hole toward the exit."""
    ink = Ink(size, across=LOGO.width)
    ink.stamp(hole, (46, 48), 90)
    ink.stamp(portal, (LOGO.width - 46, 48), 84)
    escape = word(ink, "Escape", 78, 66, 1.5, (4, -3, 3, -3, 3, -4))
    emboss(ink, escape, EMERALD, (12, 110, 76, 255))
    emboss(ink, word(ink, "MAZE", 30, 28, 7, (3, -2, 2, -3)), CANDLELIGHT, (176, 92, 70, 255))
    return ink.finish()
