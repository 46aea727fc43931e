"""Ghost Maze's colours and icons."""

from nightcat.ui import icons
from nightcat.ui.ink import Ink, mirrored, rounded
from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, NIGHT, RED, Colour, Paint, Surface

MIST: Colour = (176, 204, 208, 255)
PALLOR: Paint = ((244, 255, 252, 255), (120, 190, 200, 255))
DAWN: Paint = ((236, 255, 226, 255), (92, 226, 150, 255))
ASH: Paint = ((236, 236, 240, 255), (128, 128, 140, 255))
SHROUD: Paint = ((196, 130, 250, 255), (124, 44, 190, 255))
TEARS: Paint = ((200, 230, 255, 255), (70, 130, 240, 255))
STONE: Paint = (70, 92, 88, 255)
WOOD: Paint = ((226, 166, 92, 255), (160, 100, 52, 255))
SLATE = Surface(((16, 18, 22, 236), (8, 9, 12, 242)), 14, (255, 196, 100, 110), 1.5, shadow=12)

_FLAME = [(52, 2), (52, 2), (62, 30), (86, 56), (76, 96), (24, 96), (14, 58), (40, 34)]


def flame(ink: Ink) -> None:
    ink.blob(_FLAME, ((255, 214, 120, 255), (255, 128, 52, 255)))
    ink.blob([(50, 44), (50, 44), (70, 70), (62, 90), (38, 90), (30, 70)], CANDLELIGHT)


def spent_flame(ink: Ink) -> None:
    edge = rounded(_FLAME)
    ink.line([*edge, edge[0]], 6, (120, 124, 136, 200))


def blinky(ink: Ink) -> None:
    shroud = [(48, 1), (22, 16), (20, 52), (30, 78), (26, 98), (42, 84), (49, 99)]
    ink.blob(mirrored(shroud), SHROUD)
    for side in (-1, 1):
        arm = [(50 + side * x, y) for x, y in ((24, 56), (42, 60), (43, 82))]
        ink.line(rounded(arm, closed=False), 7, SHROUD)
    ink.oval((50, 44), 22, 26, NIGHT)
    ink.oval((50, 37), 15, 13, CREAM)
    ink.oval((50, 37), 7.5, 9, RED)
    ink.oval((50, 37), 2.5, 7, NIGHT)
    ink.line([(38, 56), (44, 62), (50, 57), (56, 62), (62, 56)], 3.2, CREAM)


def inky(ink: Ink) -> None:
    ink.blob(mirrored([(44, 14), (16, 26), (8, 70), (4, 92), (30, 90), (49, 92)]), TEARS)
    for side in (-1, 1):
        ink.arc((50 + side * 16, 44), 8, (20, 160), 4, NIGHT)
        ink.line([(50 + side * 17, 58), (50 + side * 18, 74)], 6, CREAM)
    ink.arc((50, 70), 6, (200, 340), 3.5, NIGHT)


def signpost(ink: Ink) -> None:
    ink.line([(44, 10), (44, 92)], 11, (122, 78, 44, 255))
    ink.polygon([(10, 22), (74, 22), (96, 42), (74, 62), (10, 62)], WOOD)
    ink.line([(24, 42), (70, 42)], 6, (70, 40, 22, 255))


def spikes(ink: Ink) -> None:
    for x in (20, 50, 80):
        ink.polygon([(x - 13, 80), (x, 12 + abs(x - 50) / 2), (x + 13, 80)], ASH)
    ink.line([(8, 84), (92, 84)], 10, (214, 70, 50, 255))


def door(ink: Ink) -> None:
    for radius, paint in ((36, STONE), (25, DAWN)):
        arch = ink.mask()
        ink.trace(arch, [(50, 42), (50, 130)], 2 * radius)
        ink.fill(arch, paint)


def cover(ink: Ink) -> None:
    """Blinky, looming behind the player."""
    _medallion(ink, ((30, 44, 50, 255), (8, 10, 14, 255)), (*MIST[:3], 170))
    ink.stamp(blinky, (59, 42), 46)
    ink.stamp(icons.ghost, (37, 62), 34)


def _medallion(ink: Ink, fill: Paint, rim: Colour) -> None:
    disc = ink.mask()
    ink.trace(disc, [(50, 50)], 74)
    ink.glow(disc, 5, rim)
    ink.fill(disc, fill)
    ink.arc((50, 50), 36, (0, 360), 2.4, rim)


def escaped(ink: Ink) -> None:
    _medallion(ink, ((60, 170, 120, 255), (14, 60, 56, 255)), (140, 255, 190, 220))
    ink.stamp(icons.ghost, (50, 50), 54)
    for centre, size in (((84, 26), 20), ((14, 66), 14)):
        ink.stamp(icons.sparkle, centre, size)


def faded(ink: Ink) -> None:
    """A candle, just snuffed."""
    _medallion(ink, ((52, 52, 60, 255), (12, 12, 16, 255)), (190, 190, 204, 170))
    ink.blob([(39, 54), (39, 54), (61, 57), (61, 57), (62, 80), (62, 80), (38, 80), (38, 80)], ASH)
    ink.line([(50, 56), (50, 50)], 2.4, ASH)
    smoke = rounded([(50, 46), (41, 39), (60, 31), (47, 22)], closed=False)
    ink.line(smoke, 2.8, ((220, 220, 230, 70), (220, 220, 230, 230)))
    ink.oval((50, 49), 1.8, 1.8, GOLD)
