"""The picture behind the map of the nights: garden, ossuary, frost, and the graveyard at dawn."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from nightcat.ui.theme import Colour, Paint
from nightcat_pipeline.images.painter import Painter, Point, mirrored, rounded

WIDTH, HEIGHT = 480, 160
OSSUARY, FROST, GRAVEYARD = 160, 320, 418
"""Where each begins. The map gives each night about a ninth of the width."""
HORIZON = 104
MOON = (30, 26)


def map_nine_lives(painter: Painter) -> None:
    _sky(painter)
    _garden(painter)
    _graveyard(painter)
    _frost(painter)
    _ossuary(painter)
    _ground(painter)


def _across(painter: Painter, stops: dict[float, Colour]) -> Image.Image:
    """Colours that blend from left to right."""
    x = np.linspace(0, WIDTH, painter.image.width)
    row = np.stack([np.interp(x, list(stops), c) for c in np.transpose([*stops.values()])], -1)
    strip = Image.fromarray(row.round().astype(np.uint8)[np.newaxis])
    return strip.resize(painter.image.size, Image.Resampling.NEAREST)


def _light(painter: Painter, centre: Point, radius: float, colour: Colour) -> None:
    halo = painter.mask()
    painter.trace(halo, [centre], 2 * radius)
    painter.glow(halo, radius * 0.6, colour)


def _box(painter: Painter, left: float, top: float, right: float, paint: Paint) -> None:
    painter.polygon([(left, top), (right, top), (right, HEIGHT), (left, HEIGHT)], paint)


def _sky(painter: Painter) -> None:
    _box(painter, 0, 0, WIDTH, ((12, 10, 32, 255), (40, 38, 84, 255)))
    _light(painter, (WIDTH - 8, HORIZON - 6), 56, (150, 70, 120, 200))
    _light(painter, (WIDTH - 12, HORIZON), 26, (255, 170, 100, 230))
    chance = Random(9)
    for _ in range(60):
        size = chance.uniform(0.3, 0.7)
        place = (chance.uniform(0, GRAVEYARD + 20), chance.uniform(3, 62))
        painter.oval(place, size, size, (200, 200, 255, chance.randrange(60, 160)))
    _light(painter, MOON, 16, (130, 140, 220, 110))
    painter.oval(MOON, 9, 9, ((196, 200, 232, 255), (140, 140, 196, 255)))


def _garden(painter: Painter) -> None:
    far, near = (20, 40, 54, 255), ((30, 70, 60, 255), (14, 30, 36, 255))
    for n, x in enumerate(range(0, OSSUARY + 20, 19)):
        painter.oval((x, 88 - 7 * math.sin(n * 2.1)), 16, 22, far)
    for x, top in ((20, 58), (84, 50), (138, 60)):
        painter.line([(x, top), (x, HORIZON)], 2, (12, 20, 26, 255))
        for tier, radius in enumerate((5, 7.5, 10)):
            painter.oval((x, top + tier * 12), radius, radius * 0.85, near)
    for left, right in ((-10, 44), (62, 104), (120, OSSUARY + 10)):
        painter.line([(left + 6, 100), (right - 6, 100)], 24, near)
        for x in range(left, right, 7):
            painter.oval((x, 91 + math.sin(x)), 5, 4, ((36, 80, 64, 255), (26, 62, 54, 255)))
    for x, size in ((52, 5), (112, 3.8)):
        for lobe in (-0.5, 0.5, 0):
            painter.oval(
                (x + lobe * size, 106), size * 0.7, size, ((140, 76, 36, 255), (70, 36, 26, 255))
            )
    for place in ((10, 76), (56, 70), (66, 84), (108, 66), (124, 80)):
        _light(painter, place, 2.4, (190, 230, 110, 130))
        painter.oval(place, 0.7, 0.7, (220, 240, 150, 255))


def _ossuary(painter: Painter) -> None:
    stone = ((66, 60, 76, 255), (22, 22, 34, 255))
    chance = Random(5)
    bay = (FROST - OSSUARY) / 5
    for n, top in enumerate((62, 48, 40, 48, 66)):
        left = OSSUARY + n * bay
        x = left + bay / 2
        _box(painter, left, top, left + bay, stone)
        for y in range(top + 5, HORIZON, 7):
            brick = left + chance.uniform(2, bay - 8)
            painter.line([(brick, y), (brick + 5, y)], 2.6, (12, 10, 22, 50))
        painter.line([(left, top), (left + bay, top)], 3, (78, 72, 90, 255))
        painter.arc((x, top + 20), 11.5, (180, 360), 3, (74, 68, 84, 255))
        painter.line([(x, top + 20), (x, HEIGHT)], 20, (12, 16, 22, 255))
        if n % 2:
            _light(painter, (x, top + 26), 7, (60, 200, 130, 130))
            painter.line([(x, top + 10), (x, top + 24)], 0.6, (60, 66, 70, 255))
            painter.oval((x, top + 26), 2.2, 2.8, (120, 220, 160, 255))
        else:
            _skull(painter, (x, HORIZON - 4))


def _skull(painter: Painter, centre: Point) -> None:
    x, y = centre
    bone = (98, 94, 92, 255)
    painter.oval(centre, 5.5, 4.6, bone)
    painter.line([(x - 1.5, y + 4), (x + 1.5, y + 4)], 4, bone)
    for side in (-1, 1):
        painter.oval((x + side * 2.2, y + 0.3), 1.4, 1.6, (12, 16, 22, 255))


def _frost(painter: Painter) -> None:
    snow = ((88, 110, 154, 255), (26, 38, 74, 255))
    for x, top in ((342, 46), (384, 54)):
        peak = [(x - 50, 130), (x - 12, top + 8), (x, top - 8), (x + 12, top + 8), (x + 50, 130)]
        painter.blob(peak, ((46, 56, 102, 255), (20, 24, 54, 255)))
    for x, top in ((333, 72), (360, 66), (386, 78), (406, 73)):
        for tier in (2, 1, 0):
            y, half = top + tier * 10, 8 + tier * 3.5
            bough = [(x - 1, y - 3), (x - 3, y + 3), (x - half, y + 17), (x - half, y + 21)]
            painter.blob(mirrored(bough, x), snow)
    chance = Random(7)
    for _ in range(36):
        place = (chance.uniform(FROST, GRAVEYARD - 6), chance.uniform(16, HORIZON))
        painter.oval(place, 0.7, 0.7, (190, 210, 250, 130))


def _graveyard(painter: Painter) -> None:
    dark = (26, 18, 46, 255)
    painter.oval((456, 126), 62, 26, dark)
    for x, top, width in ((426, 97, 8), (460, 92, 9), (473, 98, 6)):
        painter.line([(x, top), (x, 112)], width, dark)
    painter.line(rounded([(441, 104), (447, 88), (438, 78), (442, 64)], closed=False), 3.6, dark)
    for bough in (
        [(443, 86), (455, 82), (459, 72), (453, 71)],
        [(441, 79), (431, 77), (427, 68), (432, 67)],
        [(442, 66), (446, 58), (451, 61)],
    ):
        painter.line(rounded(bough, closed=False), 2, dark)


def _ground(painter: Painter) -> None:
    """Three rolling banks, each darker than the one behind, tinted by the place."""
    tints: dict[float, Colour] = {
        OSSUARY - 20: (20, 44, 42, 255),
        OSSUARY + 20: (34, 34, 44, 255),
        FROST - 20: (34, 34, 44, 255),
        FROST + 20: (38, 52, 90, 255),
        GRAVEYARD - 16: (38, 52, 90, 255),
        GRAVEYARD + 20: (40, 26, 58, 255),
    }
    land = _across(painter, tints)
    for bank, top in enumerate((110, 126, 144)):
        crest = [(x, top + (1.5 + bank) * math.sin(x / 27 + 2 * bank)) for x in range(WIDTH + 1)]
        mask = painter.mask()
        outline = [*crest, (WIDTH, HEIGHT), (0, HEIGHT)]
        ImageDraw.Draw(mask).polygon(
            [(x * painter.zoom, y * painter.zoom) for x, y in outline], 255
        )
        painter.image.paste(land, mask=mask)
        painter.fill(mask, (8, 6, 20, 60 * bank))
