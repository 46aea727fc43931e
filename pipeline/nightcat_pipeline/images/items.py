"""Maze Escape's six items. Each keeps the outline and colours of its model."""

import math
from collections.abc import Sequence

from nightcat.ui.theme import CREAM, GOLD, NIGHT, RED, Paint
from nightcat_pipeline.images.painter import Painter, Point, mirrored, portrays, rounded

LEAF: Paint = ((120, 232, 96, 255), (34, 158, 58, 255))
GLASS = (228, 220, 248, 255)
FROST = (240, 253, 255, 255)
_BORDER = 3.0


def _turned(points: Sequence[Point], degrees: float, about: Point = (50, 50)) -> list[Point]:
    """Clockwise."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    offsets = [(x - about[0], y - about[1]) for x, y in points]
    return [
        (about[0] + x * cosine - y * sine, about[1] + x * sine + y * cosine) for x, y in offsets
    ]


@portrays("spinach")
def spinach_icon(painter: Painter) -> None:
    tie, leaf = (50, 74), mirrored([(48, 4), (33, 16), (30, 42), (47, 62)])
    for degrees in (-36, 36, 0):
        painter.blob(_turned(leaf, degrees, tie), LEAF)
        painter.line(_turned([(50, 20), (50, 92)], degrees, tie), 4.5, (214, 247, 160, 255))
    painter.line([(42, 74), (58, 74)], 10, RED)
    painter.outline(_BORDER, NIGHT)


@portrays("carrot")
def carrot_icon(painter: Painter) -> None:
    for top in ((33, 4), (50, -4), (67, 4)):
        painter.line(_turned([(50, 30), top], 40), 11, LEAF)
    root = mirrored([(48, 22), (29, 26), (35, 62), (48, 108)])
    painter.blob(_turned(root, 40), ((255, 160, 50, 255), (244, 98, 8, 255)))
    for mark in ([(37, 44), (48, 44)], [(52, 58), (61, 58)], [(43, 73), (49, 73)]):
        painter.line(_turned(mark, 40), 3.5, (190, 66, 6, 255))
    painter.outline(_BORDER, NIGHT)


@portrays("sword")
def sword_icon(painter: Painter) -> None:
    blade = [(50, -8), (38, 8), (39, 66), (61, 66), (62, 8)]
    painter.polygon(_turned(blade, 42), (244, 248, 255, 255))
    painter.polygon(_turned([(50, -8), (62, 8), (61, 66), (50, 66)], 42), (170, 186, 226, 255))
    painter.line(_turned([(50, 70), (50, 94)], 42), 11, (150, 68, 48, 255))
    painter.line(_turned([(29, 69), (71, 69)], 42), 11, GOLD)
    painter.line(_turned([(50, 96)], 42), 15, GOLD)
    painter.line(_turned([(50, 69)], 42), 10, (46, 140, 255, 255))
    painter.outline(_BORDER, NIGHT)


@portrays("ice")
def ice_icon(painter: Painter) -> None:
    face = [(14, 14), (50, 14), (86, 14), (86, 50), (86, 86), (50, 86), (14, 86), (14, 50)]
    painter.blob(_turned(face, -10), ((150, 230, 255, 255), (46, 156, 240, 255)))
    for degrees in (-10, 50, 110):
        painter.line(_turned([(50, 25), (50, 75)], degrees), 7, FROST)
    painter.outline(3.5, FROST)
    painter.outline(_BORDER, NIGHT)


@portrays("poop")
def poop_icon(painter: Painter) -> None:
    coil: Paint = ((206, 136, 72, 255), (134, 74, 32, 255))
    painter.blob([(60, 4), (60, 5), (38, 18), (34, 38), (66, 38), (62, 20)], coil)
    painter.line([(36, 45), (64, 45)], 28, coil)
    painter.line([(25, 73), (75, 73)], 36, coil)
    for x in (38, 62):
        painter.oval((x, 63), 9.5, 11, CREAM)
        painter.oval((x, 64), 4.5, 6, NIGHT)
    painter.outline(_BORDER, NIGHT)


@portrays("wine")
def wine_icon(painter: Painter) -> None:
    painter.line(_turned([(50, 56), (50, 88)], 12), 8, GLASS)
    painter.line(_turned([(33, 89), (67, 89)], 12), 9, GLASS)
    painter.blob(_turned(mirrored([(27, 7), (26, 8), (17, 44), (38, 66)]), 12), GLASS)
    drink = mirrored([(27, 22), (26, 23), (23, 44), (40, 61)])
    painter.blob(_turned(drink, 12), ((240, 40, 104, 255), (170, 8, 54, 255)))
    painter.line(rounded(_turned([(34, 30), (33, 42), (39, 49)], 12), closed=False), 4, CREAM)
    painter.outline(_BORDER, NIGHT)
