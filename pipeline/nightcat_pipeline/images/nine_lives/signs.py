"""The lantern's two buttons, and the marks for oil, stars, locked nights and being seen."""

from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, LILAC, NIGHT, Colour, Paint, faded
from nightcat_pipeline.images.common import star
from nightcat_pipeline.images.painter import Painter, Point, mirrored, rounded

BRASS: Paint = ((255, 226, 140, 255), (222, 146, 44, 255))
AMBER: Paint = ((255, 226, 130, 255), (255, 140, 40, 255))
HOOD: Paint = ((176, 160, 244, 255), (98, 80, 184, 255))
IRON: Colour = (92, 56, 40, 255)
INK = faded(NIGHT, 0.9)
_DROP = mirrored([(49, 6), (49, 6), (36, 30), (14, 56), (20, 84), (40, 95)])
_STAR = [point for tip in star((50, 54), 48) for point in (tip, tip)]


def _lantern(painter: Painter) -> None:
    painter.arc((50, 15), 9, (0, 360), 5, BRASS)
    painter.blob(mirrored([(30, 32), (17, 48), (18, 72), (32, 88)]), CANDLELIGHT)
    painter.blob(mirrored([(49, 42), (49, 42), (35, 68), (43, 81)]), (255, 128, 36, 255))
    painter.blob(mirrored([(42, 20), (28, 28), (18, 39), (26, 39)]), BRASS)
    painter.line([(31, 88), (69, 88)], 11, BRASS)


def shade_icon(painter: Painter) -> None:
    """The lantern in a hood, which is drawn back just enough to show a small flame."""
    painter.arc((50, 15), 9, (0, 360), 5, BRASS)
    painter.line([(29, 88), (71, 88)], 11, BRASS)
    painter.blob(mirrored([(43, 19), (24, 27), (16, 54), (11, 82), (16, 85), (40, 82)]), HOOD)
    painter.blob(mirrored([(49, 36), (49, 36), (31, 58), (30, 83), (32, 83)]), (30, 18, 56, 255))
    painter.blob(mirrored([(49, 52), (49, 52), (38, 71), (44, 81)]), AMBER)
    painter.outline(3, INK)


def _bright_lantern(painter: Painter) -> None:
    _lantern(painter)
    painter.outline(4, IRON)


def flare_icon(painter: Painter) -> None:
    for turn in (1, -1):
        painter.polygon([(x, 50 + turn * (y - 50)) for x, y in star((50, 50), 49)], AMBER)
    painter.oval((50, 50), 33, 33, AMBER)
    painter.stamp(_bright_lantern, (50, 49), 66)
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
