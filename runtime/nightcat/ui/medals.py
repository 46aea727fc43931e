"""Medals. Each has its own count of stars, so that colour is not all that tells them apart."""

import math

from nightcat.sim.par import Medal
from nightcat.ui.geometry import Point
from nightcat.ui.ink import Drawing, Ink
from nightcat.ui.theme import NIGHT, WAX, Colour, faded

COLOURS: dict[Medal, tuple[Colour, Colour, Colour]] = {
    Medal.GOLD: ((255, 232, 150, 255), (236, 164, 48, 255), (134, 78, 14, 255)),
    Medal.SILVER: ((244, 246, 255, 255), (160, 168, 200, 255), (70, 74, 112, 255)),
    Medal.BRONZE: ((244, 182, 134, 255), (182, 102, 60, 255), (96, 44, 24, 255)),
}
"""Its light, its shade and its engraving."""
_STARS = {
    Medal.GOLD: (11.5, ((50, 52), (38.5, 70), (61.5, 70))),
    Medal.SILVER: (12.5, ((40.5, 71), (59.5, 56))),
    Medal.BRONZE: (18.0, ((50, 64),)),
}


def _star(centre: Point, radius: float) -> list[Point]:
    points = ((math.tau * n / 10, radius * (0.48 if n % 2 else 1)) for n in range(10))
    return [(centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in points]


def _drawing(medal: Medal) -> Drawing:
    light, shade, engraving = COLOURS[medal]

    def draw(ink: Ink) -> None:
        ink.polygon([(78, 4), (56, 4), (38, 40), (60, 40)], (150, 20, 48, 255))
        ink.polygon([(22, 4), (44, 4), (62, 40), (40, 40)], WAX)
        ink.oval((50, 63), 33, 33, (light, shade))
        ink.oval((50, 63), 27.5, 27.5, (shade, light))
        radius, centres = _STARS[medal]
        for centre in centres:
            ink.polygon(_star(centre, radius), engraving)
        ink.outline(2.5, faded(NIGHT, 0.9))

    return draw


def _vacancy(ink: Ink) -> None:
    line = (132, 116, 172, 255)
    ink.line([(40, 32), (28, 8), (72, 8), (60, 32)], 5, line)
    ink.arc((50, 63), 30, (0, 360), 5, line)
    ink.polygon(_star((50, 64), 16), faded(line, 0.6))


ICONS: dict[Medal | None, Drawing] = {None: _vacancy, **{medal: _drawing(medal) for medal in Medal}}
