"""The picture behind the map of the nights: garden, ossuary, frost, and the graveyard at dawn."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from nightcat.ui.theme import Colour, Paint
from nightcat_pipeline.images.nine_lives.cats import crescent
from nightcat_pipeline.images.painter import Painter, Point, mirrored

WIDTH, HEIGHT = 480, 160
OSSUARY, FROST, GRAVEYARD = 160, 320, 418
"""Where each begins. The map gives each night about a ninth of the width."""
HORIZON = 104
CORNER = 10


def map_nine_lives(painter: Painter) -> None:
    _sky(painter)
    _garden(painter)
    _graveyard(painter)
    _frost(painter)
    _ossuary(painter)
    _ground(painter)
    frame = painter.mask()
    ImageDraw.Draw(frame).rounded_rectangle((0, 0, *frame.size), CORNER * painter.zoom, 255)
    painter.image.putalpha(ImageChops.multiply(painter.image.getchannel("A"), frame))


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
    crescent(painter, (40, 24), 10, (190, 200, 240, 255))


def _garden(painter: Painter) -> None:
    far, near = (20, 40, 54, 255), ((30, 70, 60, 255), (14, 30, 36, 255))
    for n, x in enumerate(range(0, OSSUARY + 20, 19)):
        painter.oval((x, 88 - 7 * math.sin(n * 2.1)), 16, 22, far)
    for x, top in ((20, 58), (84, 50), (138, 60)):
        painter.line([(x, top), (x, HORIZON)], 2, far)
        for tier, radius in enumerate((5, 7.5, 10)):
            painter.oval((x, top + tier * 12), radius, radius * 0.85, near)
    for left, right in ((-10, 44), (62, 104), (120, OSSUARY + 10)):
        painter.line([(left + 6, 100), (right - 6, 100)], 24, near)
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
    bay = (FROST - OSSUARY) / 5
    for n, top in enumerate((62, 48, 40, 48, 66)):
        left = OSSUARY + n * bay
        x = left + bay / 2
        _box(painter, left, top, left + bay, stone)
        painter.line([(left, top), (left + bay, top)], 3, (78, 72, 90, 255))
        painter.line([(x, top + 20), (x, HEIGHT)], 26, stone)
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
        peak = [(x - 50, 112), (x - 3, top), (x + 3, top), (x + 44, 112)]
        painter.polygon(peak, ((46, 56, 102, 255), (26, 32, 66, 255)))
    for x, top in ((332, 66), (360, 56), (386, 74), (406, 68)):
        for tier in (2, 1, 0):
            y, half = top + tier * 10, 8 + tier * 3.5
            bough = [(x - 0.5, y - 2), (x - 0.5, y - 2), (x - half, y + 17), (x - half, y + 19)]
            painter.blob(mirrored(bough, x), snow)
    painter.oval((366, 124), 62, 18, snow)
    chance = Random(7)
    for _ in range(36):
        place = (chance.uniform(FROST, GRAVEYARD - 6), chance.uniform(16, HORIZON))
        painter.oval(place, 0.7, 0.7, (190, 210, 250, 130))


def _graveyard(painter: Painter) -> None:
    dark = (26, 18, 46, 255)
    painter.oval((456, 126), 62, 26, dark)
    for x, top, width in ((426, 97, 8), (460, 92, 9), (473, 98, 6)):
        painter.line([(x, top), (x, 112)], width, dark)
    painter.line([(442, 104), (443, 80), (438, 66)], 3.4, dark)
    for bough in ([(443, 84), (452, 76), (454, 66)], [(442, 79), (433, 75), (430, 68)]):
        painter.line(bough, 2, dark)


def _ground(painter: Painter) -> None:
    """Three rolling banks, each darker than the one behind, tinted by the place."""
    tints = {
        OSSUARY - 20: (20, 44, 42, 255),
        OSSUARY + 20: (34, 34, 44, 255),
        FROST - 20: (34, 34, 44, 255),
        FROST + 20: (38, 52, 90, 255),
        GRAVEYARD - 16: (38, 52, 90, 255),
        GRAVEYARD + 20: (40, 26, 58, 255),
    }
    land = _across(painter, {float(x): colour for x, colour in tints.items()})
    for bank, top in enumerate((110, 126, 144)):
        crest = [(x, top + (1.5 + bank) * math.sin(x / 27 + 2 * bank)) for x in range(WIDTH + 1)]
        mask = painter.mask()
        outline = [*crest, (WIDTH, HEIGHT), (0, HEIGHT)]
        ImageDraw.Draw(mask).polygon(
            [(x * painter.zoom, y * painter.zoom) for x, y in outline], 255
        )
        painter.image.paste(land, mask=mask)
        painter.fill(mask, (8, 6, 20, 60 * bank))
