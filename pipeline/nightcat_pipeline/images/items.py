"""Maze Escape's six items. Each keeps the outline and colours of its model."""

import math
from collections.abc import Sequence

from nightcat.ui.theme import NIGHT, Paint
from nightcat_pipeline.images.painter import Painter, Point, mirrored, portrays

LEAF: Paint = ((132, 208, 108, 255), (62, 146, 66, 255))
BONE = (240, 230, 206, 255)
BRASS = (232, 182, 88, 255)
THORN = (204, 56, 80, 255)
PEWTER = (170, 172, 208, 255)
FROST = (208, 234, 248, 255)
MOULD = (184, 198, 100, 255)
_BORDER = 2.5


def _turned(points: Sequence[Point], degrees: float, about: Point = (50, 50)) -> list[Point]:
    """Clockwise."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    offsets = [(x - about[0], y - about[1]) for x, y in points]
    return [
        (about[0] + x * cosine - y * sine, about[1] + x * sine + y * cosine) for x, y in offsets
    ]


def _plinth(painter: Painter, *, cursed: bool = False) -> None:
    """A prize's has a brass ring, and a nuisance's has thorns."""
    if cursed:
        turns = [(math.tau * step / 20, 1 if step % 2 else 1.45) for step in range(20)]
        thorns = [(50 + 29 * out * math.cos(a), 81 + 11 * out * math.sin(a)) for a, out in turns]
        painter.polygon(thorns, THORN)
    painter.oval((50, 82), 29, 13, THORN if cursed else BRASS)
    painter.oval((50, 81), 23, 8.5, (70, 64, 110, 255))


def _dots(painter: Painter, dots: Sequence[tuple[float, float, float]], paint: Paint) -> None:
    for x, y, radius in dots:
        painter.oval((x, y), radius, radius, paint)


@portrays("spinach")
def spinach_icon(painter: Painter) -> None:
    _plinth(painter)
    root, leaf = (50, 58), mirrored([(47, 3), (32, 14), (32, 36), (46, 54)])
    for degrees in (-50, 50, 0):
        painter.blob(_turned(leaf, degrees, root), LEAF)
        painter.line(_turned([(50, 20), root], degrees, root), 3.5, (214, 236, 170, 255))
    painter.polygon([(33, 52), (67, 52), (67, 81), (33, 81)], (44, 96, 90, 255))
    for y in (52, 81):
        painter.line([(34, y), (66, y)], 7, PEWTER)
    _dots(painter, [(50, 71, 5), (42, 64, 3), (50, 61, 3), (58, 64, 3)], BONE)
    painter.outline(_BORDER, NIGHT)


@portrays("carrot")
def carrot_icon(painter: Painter) -> None:
    _plinth(painter)
    wing = [(38, 34), (14, 22), (6, 44), (18, 42), (23, 52), (30, 46), (38, 50)]
    painter.polygon(_turned(mirrored(wing), 12), BONE)
    for top in ((39, 11), (50, 7), (61, 11)):
        painter.line(_turned([(50, 24), top], 12), 9, LEAF)
    root = mirrored([(46, 20), (28, 25), (34, 58), (48, 90)])
    painter.blob(_turned(root, 12), ((250, 150, 60, 255), (220, 98, 28, 255)))
    eye = [(38, 41), (43, 31), (47, 41)]
    grin = mirrored([(50, 49), (39, 46), (43, 55), (50, 58)])
    for cut in (eye, [(100 - x, y) for x, y in eye], grin):
        painter.polygon(_turned(cut, 12), NIGHT)
    painter.outline(_BORDER, NIGHT)


@portrays("sword")
def sword_icon(painter: Painter) -> None:
    def slanted(*points: Point) -> list[Point]:
        return _turned(points, -22, (50, 82))

    _plinth(painter)
    half = [(50, 60), (42, 60), (37, 20), (41, 9), (50, -1)]
    painter.polygon(slanted(*mirrored(half)), (226, 234, 250, 255))
    painter.polygon(slanted(*half), (156, 176, 224, 255))
    painter.line(slanted((50, 62), (50, 79)), 9, (150, 84, 60, 255))
    painter.line(slanted((30, 61), (70, 61)), 7, BONE)
    knuckles = slanted((28, 57), (28, 65), (72, 57), (72, 65))
    _dots(painter, [(x, y, 5) for x, y in knuckles], BONE)
    painter.line(slanted((50, 61)), 16, BRASS)
    painter.line(slanted((50, 61)), 10, (56, 200, 184, 255))
    painter.outline(_BORDER, NIGHT)


@portrays("ice")
def ice_icon(painter: Painter) -> None:
    _plinth(painter)
    painter.polygon([(18, 36), (34, 22), (84, 26), (84, 68), (68, 84), (18, 79)], FROST)
    deep: Paint = ((88, 180, 228, 255), (40, 104, 190, 255))
    painter.polygon([(21, 39), (66, 43), (66, 80), (21, 76)], deep)
    painter.polygon([(70, 42), (81, 32), (81, 67), (70, 78)], deep)
    painter.polygon([(25, 35), (35, 25), (78, 28), (67, 39)], (128, 204, 238, 255))
    for degrees, tip in ((-38, 10), (34, 15), (-4, 4)):
        crystal = mirrored([(46, 33), (43, tip + 10), (50, tip)])
        painter.polygon(_turned(crystal, degrees, (50, 35)), FROST)
    for bone in ([(30, 60), (54, 60)], [(38, 53), (38, 67)], [(46, 52), (46, 68)]):
        painter.line(bone, 3.5, BONE)
    painter.polygon([(52, 51), (64, 60), (52, 69)], BONE)
    painter.polygon([(24, 52), (34, 60), (24, 68)], BONE)
    painter.outline(_BORDER, NIGHT)


@portrays("poop")
def poop_icon(painter: Painter) -> None:
    _plinth(painter, cursed=True)
    coil: Paint = ((182, 124, 76, 255), (116, 70, 38, 255))
    painter.line([(62, 52), (76, 34)], 6, BONE)
    painter.blob(_turned([(58, 34), (62, 17), (90, 17), (94, 34)], 34, (76, 30)), MOULD)
    painter.line([(30, 56), (14, 46)], 6, BONE)
    _dots(painter, [(10, 48, 4.5), (14, 41, 4.5)], BONE)
    painter.line([(33, 70), (67, 70)], 25, coil)
    painter.line([(39, 53), (59, 53)], 21, coil)
    painter.blob([(32, 24), (33, 25), (40, 34), (34, 47), (62, 47), (56, 26)], coil)
    painter.line([(52, 20), (56, 15), (51, 10), (54, 6)], 4.5, MOULD)
    painter.outline(_BORDER, NIGHT)


@portrays("wine")
def wine_icon(painter: Painter) -> None:
    def tipsy(*points: Point) -> list[Point]:
        return _turned(points, 22, (50, 66))

    _plinth(painter, cursed=True)
    painter.line(tipsy((50, 8), (50, 16)), 12, (204, 160, 110, 255))
    painter.line(tipsy((50, 20), (50, 38)), 13, PEWTER)
    painter.line(tipsy((44, 18), (56, 18)), 7, PEWTER)
    belly = mirrored([(43, 31), (22, 50), (24, 78), (42, 86)])
    painter.blob(tipsy(*belly), ((206, 48, 104, 255), (128, 18, 58, 255)))
    painter.line(tipsy((50, 58)), 24, BONE)
    painter.line(tipsy((48, 69), (52, 69)), 10, BONE)
    _dots(painter, [(x, y, 3.4) for x, y in tipsy((45, 59), (55, 59))], NIGHT)
    painter.outline(_BORDER, NIGHT)
