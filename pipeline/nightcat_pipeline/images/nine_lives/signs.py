"""The lantern's two buttons, and the marks for oil, stars, locked nights and being seen."""

from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, LILAC, NIGHT, Colour, Paint, faded
from nightcat_pipeline.images.common import star
from nightcat_pipeline.images.painter import Painter, Point, mirrored, rounded

BRASS: Paint = ((255, 226, 140, 255), (222, 146, 44, 255))
AMBER: Paint = ((255, 226, 130, 255), (255, 140, 40, 255))
HOOD: Paint = ((176, 160, 244, 255), (98, 80, 184, 255))
IRON: Colour = (92, 56, 40, 255)
INK = faded(NIGHT, 0.9)
_DROP = mirrored([(49, 4), (49, 4), (36, 30), (14, 56), (20, 84), (40, 95)])
_STAR = [point for tip in star((50, 54), 49) for point in (tip, tip)]


def _lantern(painter: Painter) -> None:
    painter.arc((50, 15), 9, (0, 360), 5, BRASS)
    painter.blob(mirrored([(32, 32), (20, 48), (22, 72), (34, 86)]), CANDLELIGHT)
    painter.blob(mirrored([(49, 42), (49, 42), (36, 66), (43, 79)]), (255, 140, 40, 255))
    painter.blob(mirrored([(42, 20), (28, 28), (20, 39), (26, 39)]), BRASS)
    painter.line([(31, 87), (69, 87)], 11, BRASS)


def shade_icon(painter: Painter) -> None:
    """A cloth is over the lantern, and a sliver of light shows under its hem."""
    _lantern(painter)
    hem = [(10, 72), (16, 78), (28, 66), (39, 76), (49, 68)]
    painter.blob(mirrored([(42, 20), (24, 26), (17, 50), *hem]), HOOD)
    for side in (-1, 1):
        fold = [(50 + side * x, y) for x, y in ((11, 36), (18, 46), (20, 60))]
        painter.line(rounded(fold, closed=False), 3.5, (70, 54, 146, 255))
    painter.outline(3, INK)


def flare_icon(painter: Painter) -> None:
    for turn in (1, -1):
        rays = [(50 + (x - 50), 50 + turn * (y - 50)) for x, y in star((50, 50), 48)]
        painter.polygon(rays, AMBER)
    painter.oval((50, 50), 29, 29, IRON)
    painter.stamp(_lantern, (50, 49), 56)
    painter.outline(2, INK)


def _hollow(painter: Painter, outline: list[Point]) -> None:
    edge = rounded([(50 + (x - 50) * 0.94, 50 + (y - 50) * 0.94) for x, y in outline])
    painter.polygon(edge, (4, 2, 12, 150))
    painter.line([*edge, edge[0]], 6, (132, 116, 172, 255))


def oil_drop(painter: Painter) -> None:
    painter.blob(_DROP, AMBER)
    painter.arc((50, 64), 20, (130, 195), 7, (255, 250, 226, 225))
    painter.outline(3, (84, 36, 8, 255))


def oil_drop_empty(painter: Painter) -> None:
    _hollow(painter, _DROP)


def star_full(painter: Painter) -> None:
    painter.blob(_STAR, ((255, 240, 160, 255), (255, 176, 48, 255)))
    painter.line([(49, 26), (43, 43), (26, 45)], 4.5, (255, 253, 242, 215))
    painter.outline(3, (96, 48, 8, 255))


def star_empty(painter: Painter) -> None:
    _hollow(painter, _STAR)


def lock_icon(painter: Painter) -> None:
    shackle = rounded([(31, 52), (31, 26), (35, 12), (65, 12), (69, 26), (69, 52)], closed=False)
    painter.line(shackle, 11, LILAC)
    body = mirrored([(30, 43), (15, 43), (15, 56), (15, 80), (15, 93), (30, 93)])
    painter.blob(body, (LILAC, (128, 114, 176, 255)))
    painter.oval((50, 63), 8, 8, NIGHT)
    painter.line([(50, 65), (50, 79)], 7, NIGHT)
    painter.outline(3, INK)


def eye_open(painter: Painter) -> None:
    """A cat's eye."""
    painter.blob(mirrored([(34, 18), (4, 49), (4, 51), (34, 82)]), CREAM)
    painter.oval((50, 50), 24, 27, (GOLD, (255, 110, 50, 255)))
    painter.oval((50, 50), 7, 22, NIGHT)
    painter.oval((40, 39), 4.5, 4.5, CREAM)
    painter.outline(3.5, INK)


def eye_shut(painter: Painter) -> None:
    painter.arc((50, 10), 52, (38, 142), 10, LILAC)
    for across, down in ((-28, 54), (0, 62), (28, 54)):
        painter.line([(50 + across, down), (50 + across * 1.3, down + 16)], 8, LILAC)
    painter.outline(3, INK)
