"""The icons of the things that a night may hold."""

from nightcat.ui.theme import CANDLELIGHT, CREAM, NIGHT, Colour, Paint
from nightcat_pipeline.images.ghost_maze import WOOD, flame
from nightcat_pipeline.images.night_cat import fish
from nightcat_pipeline.images.nine_lives.signs import BRASS, INK
from nightcat_pipeline.images.painter import Painter, mirrored, portrays, rounded

GHOSTLIGHT: Paint = ((224, 248, 255, 255), (104, 170, 214, 255))
IRON: Paint = ((126, 138, 178, 255), (78, 86, 124, 255))
WOOL: Paint = ((200, 160, 255, 255), (136, 76, 236, 255))
WOOL_SHADE: Colour = (78, 34, 160, 255)
BARK: Colour = (70, 36, 18, 255)


def _gold_fish(painter: Painter) -> None:
    fish(painter, ((255, 176, 24, 255), (255, 240, 160, 255)), (244, 132, 20, 255))


@portrays("golden_fish")
def golden_fish_icon(painter: Painter) -> None:
    painter.stamp(_gold_fish, (50, 60), 94)
    crown = [(19, 42), (9, 19), (22, 26), (27, 10), (37, 23), (47, 12), (45, 37)]
    painter.polygon(crown, CANDLELIGHT)
    for tip in crown[1::2]:
        painter.oval(tip, 4.4, 4.4, (56, 184, 255, 255))
    painter.outline(2.6, (84, 40, 8, 255))


@portrays("bones")
def bones_icon(painter: Painter) -> None:
    painter.line([(28, 50), (80, 50)], 7, CREAM)
    for x, reach in ((44, 24), (57, 21), (69, 14)):
        rib = [(x + 6, 50 - reach), (x - 3, 50), (x + 6, 50 + reach)]
        painter.line(rounded(rib, closed=False), 6.5, CREAM)
    painter.blob([(1, 50), (14, 28), (36, 22), (33, 50), (36, 78), (14, 72)], CREAM)
    painter.blob([(72, 50), (90, 28), (99, 28), (88, 50), (99, 72), (90, 72)], CREAM)
    painter.oval((21, 44), 5, 5, NIGHT)
    painter.outline(2.6, INK)


@portrays("yarn")
def yarn_icon(painter: Painter) -> None:
    end = rounded([(50, 80), (68, 96), (80, 76), (93, 88)], closed=False)
    painter.line(end, 6, WOOL)
    painter.oval((46, 47), 39, 39, WOOL)
    strands = [
        [(17, 22), (28, 60), (66, 80)],
        [(9, 42), (20, 70), (48, 85)],
        [(30, 12), (40, 50), (78, 68)],
        [(36, 27), (48, 14), (60, 11)],
        [(43, 41), (58, 25), (73, 20)],
        [(54, 52), (68, 38), (82, 34)],
        [(67, 61), (76, 52), (84, 49)],
    ]
    for strand in strands:
        painter.line(rounded(strand, closed=False), 3.4, WOOL_SHADE)
    painter.outline(2.6, (40, 14, 90, 255))


@portrays("grate")
def grate_icon(painter: Painter) -> None:
    for x, top in ((30, 18), (50, 10), (70, 18)):
        painter.line([(x, top), (x, 86)], 8, GHOSTLIGHT)
    for y in (38, 82):
        painter.line([(12, y), (88, y)], 8, IRON)
    for x in (11, 89):
        painter.line([(x, 26), (x, 88)], 11, IRON)
    painter.outline(2.6, INK)


@portrays("flap")
def flap_icon(painter: Painter) -> None:
    painter.blob(mirrored([(20, 8), (6, 8), (6, 22), (6, 80), (6, 94), (20, 94)]), WOOD)
    for x in (28, 50, 72):
        painter.line([(x, 10), (x, 92)], 2, (122, 70, 34, 255))
    head = mirrored([(42, 38), (22, 18), (20, 20), (20, 48), (14, 66), (32, 86)])
    painter.blob(head, BARK)
    for side in (-1, 1):
        painter.oval((50 + side * 14, 60), 6, 8, BRASS)
    painter.outline(2.6, INK)


@portrays("beacon")
def beacon_icon(painter: Painter) -> None:
    painter.stamp(flame, (50, 26), 48)
    painter.line([(50, 60), (50, 88)], 9, IRON)
    painter.line([(34, 91), (66, 91)], 8, IRON)
    painter.blob(mirrored([(20, 44), (20, 44), (26, 62), (44, 68)]), IRON)
    for side in (-1, 1):
        painter.polygon([(50 + side * x, y) for x, y in ((18, 44), (41, 25), (33, 47))], BRASS)
    painter.line([(21, 46), (79, 46)], 8, BRASS)
    painter.outline(2.6, INK)


def shrine_icon(painter: Painter) -> None:
    """Candles, whatever shrine a theme holds them in."""
    for x, top in ((24, 60), (76, 66), (50, 42)):
        painter.line([(x, top + 8), (x, 84)], 20, (CREAM, (214, 176, 150, 255)))
        painter.stamp(flame, (x, top - 19), 34)
    painter.line([(12, 89), (88, 89)], 12, IRON)
    painter.outline(2.6, INK)
