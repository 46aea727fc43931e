"""Maze Escape's badges, black hole, exit, emblem and logo."""

import math

from PIL import ImageDraw

from nightcat.games.maze_escape.team import COLOURS
from nightcat.ui.theme import CANDLELIGHT, CREAM, NIGHT, Colour, Paint
from nightcat_pipeline.images.common import ghost_icon, sparkle_icon
from nightcat_pipeline.images.letters import LOGO_WIDTH, emboss, font, word
from nightcat_pipeline.images.painter import Drawing, Painter, Point, portrays

EMERALD: Paint = ((214, 255, 214, 255), (48, 214, 124, 255))
SWIRL: Paint = ((255, 120, 224, 255), (150, 50, 240, 255))
_SQUARE = [(10, 10), (50, 10), (90, 10), (90, 50), (90, 90), (50, 90), (10, 90), (10, 50)]
_DIAMOND = [(50, -5), (64, 9), (91, 36), (105, 50), (91, 64), (64, 91)]


def _badge(slot: int) -> Drawing:
    """A player's number on its own shape: a disc, a square or a diamond."""

    def draw(painter: Painter) -> None:
        colour: Colour = (*COLOURS[slot], 255)
        if slot == 0:
            painter.oval((50, 50), 43, 43, colour)
        elif slot == 1:
            painter.blob(_SQUARE, colour)
        else:
            outline = [*_DIAMOND, *((100 - x, 100 - y) for x, y in _DIAMOND)]
            painter.blob([(5 + x * 0.9, 5 + y * 0.9) for x, y in outline], colour)
        digit, face = painter.mask(), font(70 * painter.zoom)
        ImageDraw.Draw(digit).text(
            (50 * painter.zoom, 74 * painter.zoom), str(slot + 1), 255, face, "ms"
        )
        painter.fill(digit, NIGHT)
        painter.outline(5, NIGHT)

    return draw


def _around(degrees: float, radius: float) -> Point:
    angle = math.radians(degrees)
    return 50 + radius * math.cos(angle), 50 + radius * math.sin(angle)


@portrays("hole_large")
def black_hole(painter: Painter) -> None:
    bends = range(9)
    for start in range(0, 360, 72):
        outer = [_around(start + 11 * bend, 32 + 5.4 * math.sqrt(bend)) for bend in bends]
        inner = [_around(start + 50 + 4.7 * bend, 32 + 0.24 * bend * bend) for bend in bends]
        painter.polygon([*outer, *reversed(inner)], SWIRL)
    painter.oval((50, 50), 35, 35, (224, 124, 255, 255))
    for start in range(0, 360, 40):
        painter.line([_around(start, 29), _around(start + 16, 31)], 11, (84, 78, 130, 255))
    painter.oval((50, 50), 23, 23, (4, 2, 10, 255))
    for side in (-1, 1):
        eye = [(3, 51), (3, 51), (17, 42), (17, 42), (18, 55), (8, 59)]
        painter.blob([(50 + side * x, y) for x, y in eye], CANDLELIGHT)
        painter.oval((50 + side * 11, 51), 1.6, 4, (4, 2, 10, 255))


@portrays("portal")
def portal_icon(painter: Painter) -> None:
    halo = painter.mask()
    painter.trace(halo, [(50, 50)], 78)
    painter.glow(halo, 5, (60, 255, 150, 200))
    painter.oval((50, 50), 39, 39, (206, 202, 230, 255))
    painter.oval((50, 50), 33, 33, ((70, 240, 140, 255), (10, 140, 80, 255)))
    painter.polygon(
        [_around(36 * tip - 90, 12 if tip % 2 else 28) for tip in range(10)], CANDLELIGHT
    )


def _ghost_of(slot: int) -> Drawing:
    def draw(painter: Painter) -> None:
        ghost_icon(painter)
        painter.stamp(_badge(slot), (78, 78), 44)

    return draw


badge_1, badge_2, badge_3 = map(_badge, range(len(COLOURS)))
player_1, player_2, player_3 = map(_ghost_of, range(len(COLOURS)))


def bubble_tail(painter: Painter) -> None:
    painter.polygon([(5, 0), (95, 0), (50, 100)], CREAM)


def emblem_freed(painter: Painter) -> None:
    portal_icon(painter)
    for centre, size in (((86, 20), 24), ((11, 66), 17), ((19, 15), 13)):
        painter.stamp(sparkle_icon, centre, size)


def logo_maze_escape(painter: Painter) -> None:
    """The name runs from a black hole toward the exit."""
    painter.stamp(black_hole, (46, 48), 90)
    painter.stamp(portal_icon, (LOGO_WIDTH - 46, 48), 84)
    escape = word(painter, "Escape", 78, 66, 1.5, (4, -3, 3, -3, 3, -4))
    emboss(painter, escape, EMERALD, (12, 110, 76, 255))
    emboss(
        painter, word(painter, "MAZE", 30, 28, 7, (3, -2, 2, -3)), CANDLELIGHT, (176, 92, 70, 255)
    )
