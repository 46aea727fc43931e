"""Ghost Maze's icons, emblems and logo."""

from functools import partial

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, NIGHT, RED, Colour, Paint
from nightcat_pipeline.images.common import ghost_icon, sparkle_icon
from nightcat_pipeline.images.letters import LOGO_WIDTH, width_of, word
from nightcat_pipeline.images.painter import Painter, mirrored, portrays, rounded

MIST: Colour = (176, 204, 208, 255)
PALLOR: Paint = ((244, 255, 252, 255), (120, 190, 200, 255))
DAWN: Paint = ((236, 255, 226, 255), (92, 226, 150, 255))
ASH: Paint = ((236, 236, 240, 255), (128, 128, 140, 255))
SHROUD: Paint = ((196, 130, 250, 255), (124, 44, 190, 255))
TEARS: Paint = ((200, 230, 255, 255), (70, 130, 240, 255))
STONE: Paint = (70, 92, 88, 255)
WOOD: Paint = ((226, 166, 92, 255), (160, 100, 52, 255))

_FLAME = [(52, 2), (52, 2), (62, 30), (86, 56), (76, 96), (24, 96), (14, 58), (40, 34)]

NAME_SIZE, NAME_BASELINE, NAME_TRACKING = 104.0, 108.0, 5.0
MAZE_SIZE, MAZE_BASELINE, MAZE_TRACKING = 36.0, 170.0, 26.0
GLOW = (70, 220, 200, 190)
COLD = ((70, 96, 112, 255), (24, 38, 54, 255))
WAVE, WAVELENGTH = 3.2, 44.0
FRAY = 26.0
"""How far the longest wisp trails below the letters."""


def flame(painter: Painter) -> None:
    painter.blob(_FLAME, ((255, 214, 120, 255), (255, 128, 52, 255)))
    painter.blob([(50, 44), (50, 44), (70, 70), (62, 90), (38, 90), (30, 70)], CANDLELIGHT)


def spent_flame(painter: Painter) -> None:
    edge = rounded(_FLAME)
    painter.line([*edge, edge[0]], 6, (120, 124, 136, 200))


@portrays("blinky")
def blinky_icon(painter: Painter) -> None:
    shroud = [(48, 1), (22, 16), (20, 52), (30, 78), (26, 98), (42, 84), (49, 99)]
    painter.blob(mirrored(shroud), SHROUD)
    for side in (-1, 1):
        arm = [(50 + side * x, y) for x, y in ((24, 56), (42, 60), (43, 82))]
        painter.line(rounded(arm, closed=False), 7, SHROUD)
    painter.oval((50, 44), 22, 26, NIGHT)
    painter.oval((50, 37), 15, 13, CREAM)
    painter.oval((50, 37), 7.5, 9, RED)
    painter.oval((50, 37), 2.5, 7, NIGHT)
    painter.line([(38, 56), (44, 62), (50, 57), (56, 62), (62, 56)], 3.2, CREAM)


@portrays("inky")
def inky_icon(painter: Painter) -> None:
    painter.blob(mirrored([(44, 14), (16, 26), (8, 70), (4, 92), (30, 90), (49, 92)]), TEARS)
    for side in (-1, 1):
        painter.arc((50 + side * 16, 44), 8, (20, 160), 4, NIGHT)
        painter.line([(50 + side * 17, 58), (50 + side * 18, 74)], 6, CREAM)
    painter.arc((50, 70), 6, (200, 340), 3.5, NIGHT)


@portrays("signpost")
def signpost_icon(painter: Painter) -> None:
    painter.line([(44, 10), (44, 92)], 11, (122, 78, 44, 255))
    painter.polygon([(10, 22), (74, 22), (96, 42), (74, 62), (10, 62)], WOOD)
    painter.line([(24, 42), (70, 42)], 6, (70, 40, 22, 255))


@portrays("spikes")
def spikes_icon(painter: Painter) -> None:
    for x in (20, 50, 80):
        painter.polygon([(x - 13, 80), (x, 12 + abs(x - 50) / 2), (x + 13, 80)], ASH)
    painter.line([(8, 84), (92, 84)], 10, (214, 70, 50, 255))


@portrays("crypt_exit")
def door_icon(painter: Painter) -> None:
    for radius, paint in ((36, STONE), (25, DAWN)):
        arch = painter.mask()
        painter.trace(arch, [(50, 42), (50, 130)], 2 * radius)
        painter.fill(arch, paint)


def cover_ghost_maze(painter: Painter) -> None:
    """Blinky, looming behind the player."""
    _medallion(painter, ((30, 44, 50, 255), (8, 10, 14, 255)), (*MIST[:3], 170))
    painter.stamp(blinky_icon, (59, 42), 46)
    painter.stamp(ghost_icon, (37, 62), 34)


def _medallion(painter: Painter, fill: Paint, rim: Colour) -> None:
    disc = painter.mask()
    painter.trace(disc, [(50, 50)], 74)
    painter.glow(disc, 5, rim)
    painter.fill(disc, fill)
    painter.arc((50, 50), 36, (0, 360), 2.4, rim)


def emblem_got_out(painter: Painter) -> None:
    _medallion(painter, ((60, 170, 120, 255), (14, 60, 56, 255)), (140, 255, 190, 220))
    painter.stamp(ghost_icon, (50, 50), 54)
    for centre, size in (((84, 26), 20), ((14, 66), 14)):
        painter.stamp(sparkle_icon, centre, size)


def emblem_faded(painter: Painter) -> None:
    """A candle, just snuffed."""
    _medallion(painter, ((52, 52, 60, 255), (12, 12, 16, 255)), (190, 190, 204, 170))
    painter.blob(
        [(39, 54), (39, 54), (61, 57), (61, 57), (62, 80), (62, 80), (38, 80), (38, 80)], ASH
    )
    painter.line([(50, 56), (50, 50)], 2.4, ASH)
    smoke = rounded([(50, 46), (41, 39), (60, 31), (47, 22)], closed=False)
    painter.line(smoke, 2.8, ((220, 220, 230, 70), (220, 220, 230, 230)))
    painter.oval((50, 49), 1.8, 1.8, GOLD)


def _logo(painter: Painter, *, lit: bool) -> None:
    """The name wavers like a reflection and frays into mist, and its O holds a flame."""
    name = word(painter, "GHOST", NAME_BASELINE, NAME_SIZE, NAME_TRACKING, [0] * 5)
    name = _haunted(name, painter.zoom)
    maze = word(painter, "MAZE", MAZE_BASELINE, MAZE_SIZE, MAZE_TRACKING, [0] * 4)
    for side in (-1, 1):
        ends = [(LOGO_WIDTH / 2 + side * x, MAZE_BASELINE - 12) for x in (112, 164)]
        painter.trace(maze, ends, 2.2)
    if lit:
        painter.glow(ImageChops.lighter(name, maze), 9, GLOW)
    painter.fill(name, PALLOR if lit else COLD)
    painter.fill(maze, MIST if lit else COLD)
    if lit:
        before_o, after_o = (width_of(pair, NAME_SIZE) for pair in ("GH", "ST"))
        painter.stamp(flame, ((LOGO_WIDTH + before_o - after_o) / 2, NAME_BASELINE - 36), 30)


# The title gutters by fading the lit one over the other.
logo_ghost_maze_lit, logo_ghost_maze_unlit = partial(_logo, lit=True), partial(_logo, lit=False)


def _haunted(mask: Image.Image, zoom: float) -> Image.Image:
    """Drags the letters' feet down in uneven wisps, and ripples them more the lower they go."""
    cover = np.asarray(mask, dtype=np.float32)
    y, x = np.indices(cover.shape, dtype=np.float32) / zoom
    hem = NAME_BASELINE - 14
    wisps = (0.5 + 0.5 * np.sin(x / 3.1 + 1.7 * np.sin(x / 11))) ** 2
    below = np.maximum(y - hem, 0)
    stretch = 1 + FRAY / 14 * wisps
    depth = np.clip((y - NAME_BASELINE + 60) / 70, 0.15, 1.4)
    from_y = y - below + below / stretch
    from_x = x + WAVE * depth * np.sin(y * 2 * np.pi / WAVELENGTH + x / 70)
    rows, columns = (
        np.clip(np.rint(place * zoom), 0, side - 1).astype(int)
        for place, side in zip((from_y, from_x), cover.shape, strict=True)
    )
    thinning = np.clip(1 - below / (FRAY + 16), 0, 1)
    frayed = Image.fromarray((cover[rows, columns] * thinning).astype(np.uint8))
    return frayed.filter(ImageFilter.GaussianBlur(0.3 * zoom))
