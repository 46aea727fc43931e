"""The logo of Nine Lives, and the emblem of its ending."""

import math

from PIL import ImageChops

from nightcat.ui.theme import CANDLELIGHT, GOLD, Paint
from nightcat_pipeline.images.common import ghost_icon, sparkle_icon
from nightcat_pipeline.images.ghost_maze import flame
from nightcat_pipeline.images.letters import EDGE, LOGO_WIDTH, emboss, width_of, word
from nightcat_pipeline.images.nine_lives.cats import PINK, kitten
from nightcat_pipeline.images.painter import Painter

MOONLIT: Paint = ((244, 244, 255, 255), (150, 146, 240, 255))
SUNRISE: Paint = ((255, 240, 170, 255), (255, 140, 52, 255))
SKY: Paint = ((112, 92, 200, 255), (255, 170, 110, 255))
MIDDLE = LOGO_WIDTH / 2
LIVES = 9
NINE_SIZE, NINE_BASELINE = 104.0, 103.0
EARS = ([(290, 56), (291, 37), (304, 49)], [(318, 50), (333, 40), (331, 59)])


def _paw(painter: Painter) -> None:
    painter.blob([(50, 40), (72, 56), (88, 88), (50, 84), (12, 88), (28, 56)], MOONLIT)
    for toe in ((16, 46), (37, 23), (63, 23), (84, 46)):
        painter.oval(toe, 11, 14, MOONLIT)
    painter.outline(5, EDGE)


def logo_nine_lives(painter: Painter) -> None:
    """A flame dots the i, the e has a cat's ears, and there is a paw print for each life."""
    nine = word(
        painter, "N\N{LATIN SMALL LETTER DOTLESS I}ne", NINE_BASELINE, NINE_SIZE, 2, (4, 0, -2, -4)
    )
    for ear in EARS:
        painter.trace(nine, [*ear, ear[0]], 8)
    emboss(painter, nine, MOONLIT, (78, 62, 160, 255))
    for ear in EARS:
        painter.blob([point for point in ear for _ in range(2)], PINK)
    wick = MIDDLE + (width_of("N", NINE_SIZE) - width_of("ne", NINE_SIZE)) / 2 - 1
    halo = painter.mask()
    painter.trace(halo, [(wick, 32)], 26)
    painter.glow(halo, 6, (255, 170, 70, 255))
    painter.stamp(flame, (wick, 27), 38)
    lives = word(painter, "LIVES", 194, 108, 7, (3, -2, 2, -2, -4))
    emboss(painter, lives, SUNRISE, (168, 66, 36, 255))
    for life in range(LIVES):
        along = life - LIVES // 2
        painter.stamp(_paw, (MIDDLE + along * 33, 217 + 5 * (life % 2)), 25)
    for centre, size in (((78, 72), 34), ((48, 90), 17), ((374, 72), 34), ((404, 90), 17)):
        painter.stamp(sparkle_icon, centre, size)


def _sunrise(painter: Painter) -> None:
    painter.polygon([(0, 0), (100, 0), (100, 70), (0, 70)], SKY)
    for ray in range(7):
        edges = (math.pi * (ray + share) / 7 for share in (0.25, 0.75))
        ends = [(50 + 90 * math.cos(a), 56 - 90 * math.sin(a)) for a in edges]
        painter.polygon([(50, 56), *ends], (255, 226, 160, 70))
    painter.oval((50, 54), 27, 27, CANDLELIGHT)
    painter.oval((50, 104), 80, 40, ((96, 66, 140, 255), (40, 28, 84, 255)))
    disc = painter.mask()
    painter.trace(disc, [(50, 50)], 100)
    painter.image.putalpha(ImageChops.multiply(painter.image.getchannel("A"), disc))


def emblem_dawn(painter: Painter) -> None:
    halo = painter.mask()
    painter.trace(halo, [(50, 50)], 76)
    painter.glow(halo, 5, (255, 190, 110, 220))
    painter.stamp(_sunrise, (50, 50), 76)
    painter.arc((50, 50), 37.5, (0, 360), 2.4, GOLD)
    painter.stamp(ghost_icon, (37, 59), 35)
    painter.stamp(kitten, (65, 64), 29)
    for centre, size in (((84, 20), 20), ((13, 28), 13)):
        painter.stamp(sparkle_icon, centre, size)
