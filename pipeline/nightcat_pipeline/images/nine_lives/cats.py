"""The heads of the sleeper, the ambusher and the Night Cat."""

from collections.abc import Iterator

from nightcat.ui.theme import CREAM, NIGHT, Colour, Paint
from nightcat_pipeline.images.night_cat import EYE
from nightcat_pipeline.images.painter import Painter, Point, mirrored, portrays, rounded

GINGER: Paint = ((255, 176, 76, 255), (228, 116, 36, 255))
STRIPE: Colour = (178, 74, 22, 255)
PALE: Paint = ((250, 242, 228, 255), (214, 198, 184, 255))
MIDNIGHT: Paint = ((44, 42, 116, 255), (14, 12, 44, 255))
MOONLIGHT: Colour = (255, 233, 168, 255)
POINTS: Colour = (74, 58, 88, 255)
PINK: Colour = (236, 120, 146, 255)
BROWN: Colour = (74, 30, 18, 255)


def _both(*points: Point) -> Iterator[list[Point]]:
    """A feature on each side of a face, from its distances to the middle."""
    for side in (-1, 1):
        yield [(50 + side * x, y) for x, y in points]


def _mouth(painter: Painter, y: float, colour: Colour) -> None:
    for lip in _both((0, y + 4), (2, y + 10), (9, y + 10), (11, y + 6)):
        painter.line(rounded(lip, closed=False), 2.2, colour)
    painter.blob([(43, y - 2), (57, y - 2), (50, y + 8)], PINK)


def _crescent(painter: Painter, centre: Point, radius: float, colour: Colour) -> None:
    """With its horns up."""
    moon, bite = painter.mask(), painter.mask()
    painter.trace(moon, [centre], 2 * radius)
    painter.trace(bite, [(centre[0], centre[1] - 0.5 * radius)], 1.7 * radius)
    moon.paste(0, mask=bite)
    painter.glow(moon, radius / 4, colour)
    painter.fill(moon, colour)


@portrays("sleeper")
def sleeper_icon(painter: Painter) -> None:
    ears = [(44, 24), (34, 23), (18, 10), (14, 12), (13, 36)]
    painter.blob(mirrored([*ears, (1, 58), (4, 84), (34, 94)]), GINGER)
    painter.oval((50, 75), 23, 15, CREAM)
    painter.line([(50, 28), (50, 41)], 5, STRIPE)
    for stripe in (
        *_both((12, 28), (10, 38)),
        *_both((43, 62), (35, 64)),
        *_both((42, 73), (35, 72)),
    ):
        painter.line(stripe, 4.5, STRIPE)
    for ear in _both((32, 18), (33, 19), (33, 35), (21, 29)):
        painter.blob(ear, PINK)
    for lid in _both((11, 53), (20, 62), (30, 52)):
        painter.line(rounded(lid, closed=False), 4.2, BROWN)
    _mouth(painter, 67, BROWN)
    painter.outline(2.6, BROWN)


@portrays("ambusher")
def ambusher_icon(painter: Painter) -> None:
    ears = [(46, 39), (38, 30), (7, 2), (3, 4), (6, 38), (20, 56)]
    painter.blob(mirrored([*ears, (15, 66), (15, 67), (32, 82), (44, 97)]), PALE)
    for ear in _both((42, 11), (42, 11), (39, 38), (28, 49), (16, 38)):
        painter.blob(ear, PINK)
    for eye in _both((27, 55), (27, 55), (25, 70), (12, 72), (6, 68), (6, 67), (14, 59)):
        painter.line([*rounded(eye), eye[0]], 4.5, POINTS)
        painter.blob(eye, EYE)
    for side in (-1, 1):
        painter.oval((50 + side * 16, 65), 2.2, 6, NIGHT)
    _mouth(painter, 78, POINTS)
    painter.outline(2.6, POINTS)


@portrays("night_cat")
def night_cat_icon(painter: Painter) -> None:
    ears = [(44, 22), (34, 20), (14, 3), (12, 4), (11, 36)]
    ruff = [(2, 48), (2, 49), (11, 55), (2, 68), (2, 69), (15, 73), (13, 87), (13, 88), (30, 86)]
    painter.blob(mirrored([*ears, *ruff, (48, 98)]), MIDNIGHT)
    for ear in _both((34, 13), (34, 14), (34, 34), (22, 26)):
        painter.blob(ear, (104, 64, 170, 255))
    for eye in _both((34, 48), (34, 48), (31, 65), (16, 68), (8, 64), (8, 63), (18, 56)):
        painter.blob(eye, EYE)
    for side in (-1, 1):
        painter.oval((50 + side * 20.5, 60), 2.3, 6, NIGHT)
    for fang in _both((5, 80), (12, 79), (8.5, 90)):
        painter.polygon(fang, CREAM)
    _mouth(painter, 70, (150, 146, 220, 255))
    painter.outline(2.6, (150, 146, 255, 255))
    _crescent(painter, (50, 37), 13, MOONLIGHT)


def kitten(painter: Painter) -> None:
    """What is left of the Night Cat at dawn."""
    tail = rounded([(62, 90), (88, 92), (92, 72), (84, 62)], closed=False)
    painter.line(tail, 9, MIDNIGHT)
    painter.blob(mirrored([(36, 56), (26, 80), (28, 98), (44, 97)]), MIDNIGHT)
    ears = [(44, 17), (36, 17), (21, 3), (18, 5), (17, 28)]
    painter.blob(mirrored([*ears, (12, 48), (26, 68), (44, 69)]), MIDNIGHT)
    for side in (-1, 1):
        painter.oval((50 + side * 16, 45), 10, 11, (255, 220, 130, 255))
        painter.oval((50 + side * 15.5, 45), 7, 8.5, NIGHT)
        painter.oval((47.5 + side * 15.5, 41.5), 3, 3, CREAM)
    painter.blob([(44, 54), (56, 54), (50, 62)], PINK)
    painter.outline(2.5, (255, 236, 200, 255))
    _crescent(painter, (50, 26), 7, MOONLIGHT)
