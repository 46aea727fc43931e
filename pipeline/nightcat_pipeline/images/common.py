"""Images that every game uses. The typeface has no hearts or arrows, so they are drawn."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, NIGHT, ROSE, WAX, Colour, faded
from nightcat_pipeline.images.painter import Drawing, Painter, Point, mirrored, portrays, rounded

_HEART = mirrored(
    [(50, 30), (49, 29), (42, 11), (15, 9), (2, 33), (12, 60), (44, 88), (49, 92)],
)


def heart(painter: Painter) -> None:
    painter.blob(_HEART, WAX)
    painter.line(rounded([(19, 38), (19, 25), (31, 24)], closed=False), 7, (255, 232, 226, 215))
    painter.outline(3, (74, 6, 30, 255))


def empty_heart(painter: Painter) -> None:
    edge = rounded(_HEART)
    painter.polygon(edge, (4, 2, 12, 150))
    painter.line([*edge, edge[0]], 6, (132, 116, 172, 255))


def restart(painter: Painter) -> None:
    painter.arc((50, 53), 32, (5, 305), 14, CREAM)
    painter.blob([(86, 8), (86, 8), (90, 47), (90, 47), (51, 42), (51, 42)], CREAM)


def pause(painter: Painter) -> None:
    for x in (33, 67):
        painter.line([(x, 24), (x, 76)], 20, CREAM)


def play(painter: Painter) -> None:
    painter.blob(
        [(18, 20), (22, 4), (38, 11), (94, 43), (94, 57), (38, 89), (22, 96), (18, 80)], CREAM
    )


def _chevron(east: int, south: int) -> Drawing:
    def draw(painter: Painter) -> None:
        bends = ((-12, -26), (14, 0), (-12, 26))
        painter.line(
            [(50 + a * east + b * south, 50 + a * south + b * east) for a, b in bends], 17, CREAM
        )

    return draw


left, right, up, down = _chevron(-1, 0), _chevron(1, 0), _chevron(0, -1), _chevron(0, 1)


def pointer(painter: Painter) -> None:
    """An arrow that points up."""
    painter.line([(50, 88), (50, 16)], 16, GOLD)
    painter.line([(22, 42), (50, 12), (78, 42)], 16, GOLD)


def sparkle_icon(painter: Painter) -> None:
    half = [(49, 3), (49, 3), (42, 42), (3, 49), (3, 51), (42, 58), (49, 97), (49, 97)]
    painter.blob(mirrored(half), CANDLELIGHT)


@portrays("ghost")
def ghost_icon(painter: Painter) -> None:
    hem = [(14, 96), (26, 90), (32, 80), (42, 94), (49, 94)]
    body = mirrored([(46, 6), (17, 14), (14, 52), (11, 80), *hem])
    painter.blob(body, ((255, 253, 246, 255), (214, 204, 244, 255)))
    for side in (-1, 1):
        painter.oval((50 + side * 14, 43), 6.5, 9, NIGHT)
        painter.oval((48 + side * 14, 39), 2.3, 2.6, CREAM)
        painter.oval((50 + side * 25, 57), 6.5, 4, (255, 150, 160, 190))
    painter.arc((50, 55), 6, (25, 155), 3.2, NIGHT)
    painter.outline(2.5, faded(NIGHT, 0.9))


def warning(painter: Painter) -> None:
    painter.blob(mirrored([(45, 6), (38, 18), (6, 74), (2, 90), (20, 90)]), GOLD)
    painter.line([(50, 34), (50, 57)], 11, NIGHT)
    painter.oval((50, 74), 6.5, 6.5, NIGHT)


def star(centre: Point, radius: float) -> list[Point]:
    points = ((math.tau * n / 10, radius * (0.48 if n % 2 else 1)) for n in range(10))
    return [(centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for a, r in points]


def _medal(
    light: Colour, shade: Colour, engraving: Colour, radius: float, stars: Sequence[Point]
) -> Drawing:
    """Each has its own count of stars, so that colour is not all that tells them apart."""

    def draw(painter: Painter) -> None:
        painter.polygon([(78, 4), (56, 4), (38, 40), (60, 40)], (150, 20, 48, 255))
        painter.polygon([(22, 4), (44, 4), (62, 40), (40, 40)], WAX)
        painter.oval((50, 63), 33, 33, (light, shade))
        painter.oval((50, 63), 27.5, 27.5, (shade, light))
        for centre in stars:
            painter.polygon(star(centre, radius), engraving)
        painter.outline(2.5, faded(NIGHT, 0.9))

    return draw


medal_gold = _medal(
    (255, 232, 150, 255),
    (236, 164, 48, 255),
    (134, 78, 14, 255),
    11.5,
    ((50, 52), (38.5, 70), (61.5, 70)),
)
medal_silver = _medal(
    (244, 246, 255, 255), (160, 168, 200, 255), (70, 74, 112, 255), 12.5, ((40.5, 71), (59.5, 56))
)
medal_bronze = _medal(
    (244, 182, 134, 255), (182, 102, 60, 255), (96, 44, 24, 255), 18.0, ((50, 64),)
)


def medal_none(painter: Painter) -> None:
    line = (132, 116, 172, 255)
    painter.line([(40, 32), (28, 8), (72, 8), (60, 32)], 5, line)
    painter.arc((50, 63), 30, (0, 360), 5, line)
    painter.polygon(star((50, 64), 16), faded(line, 0.6))


def _arrow(colour: Colour) -> Drawing:
    def draw(painter: Painter) -> None:
        painter.blob(mirrored([(45, 14), (38, 24), (10, 66), (6, 84), (26, 82)]), colour)
        painter.outline(5, NIGHT)

    return draw


arrow_rose, arrow_gold = _arrow(ROSE), _arrow(GOLD)


def stick_base(painter: Painter) -> None:
    painter.oval((50, 50), 49, 49, ((24, 17, 46, 190), (12, 9, 26, 200)))
    painter.arc((50, 50), 48.4, (0, 360), 1.3, ((176, 156, 255, 120), (176, 156, 255, 50)))


def stick_knob(painter: Painter) -> None:
    painter.oval((50, 54), 45, 45, (52, 40, 92, 255))
    painter.oval((50, 47), 45, 44, ((190, 176, 236, 255), (122, 104, 186, 255)))
    painter.oval((50, 47), 29, 28, ((124, 106, 186, 255), (166, 150, 220, 255)))


def burst(painter: Painter) -> None:
    for ray in range(10):
        x, y = math.sin(math.tau * ray / 10), math.cos(math.tau * ray / 10)
        near, far = (38, 48) if ray % 2 else (41, 45)
        painter.line([(50 + x * near, 50 + y * near), (50 + x * far, 50 + y * far)], 3.4, GOLD)
    painter.arc((50, 50), 31, (0, 360), 2, CREAM)


def hurt_edge(painter: Painter) -> None:
    """Stretched over the whole window."""
    side = np.abs(np.linspace(-1, 1, painter.image.width)) ** 4
    edge = np.clip(((side + side[:, np.newaxis]) ** 0.25 - 0.66) / 0.48, 0, 1) ** 2
    painter.fill(Image.fromarray((edge * 255).astype(np.uint8)), (206, 12, 44, 170))
