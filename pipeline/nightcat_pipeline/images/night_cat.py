"""Night Cat Maze's icons, emblems and logo."""

from PIL import ImageFilter

from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, NIGHT, RED, WAX, Colour, Paint
from nightcat_pipeline.images.common import ghost_icon, sparkle_icon
from nightcat_pipeline.images.letters import LOGO_WIDTH, emboss, word
from nightcat_pipeline.images.painter import Drawing, Painter, mirrored, portrays, rounded

FUR: Paint = ((44, 34, 78, 255), (14, 10, 28, 255))
EYE: Paint = ((255, 60, 70, 255), (255, 140, 96, 255))
MOON: Paint = ((246, 244, 255, 255), (150, 146, 226, 255))
BLOOD_MOON: Paint = ((255, 150, 120, 255), (200, 26, 58, 255))
MIDDLE = LOGO_WIDTH / 2
DRIPS = ((117, 17, 11), (167, 6, 10.5), (262, 10, 11))
"""Each one's x, length and width."""


def fish(painter: Painter, scales: Paint, fins: Paint) -> None:
    painter.blob([(62, 50), (80, 26), (98, 22), (88, 50), (98, 78), (80, 74)], fins)
    painter.blob([(30, 30), (46, 9), (60, 14), (62, 38)], fins)
    body = [(1, 50), (14, 22), (48, 20), (76, 45), (76, 55), (48, 82), (14, 78)]
    painter.blob(body, scales)
    painter.blob([(40, 50), (58, 50), (58, 66), (48, 68)], fins)
    painter.oval((24, 45), 7, 7.5, NIGHT)
    painter.oval((22, 42), 2.4, 2.4, CREAM)


@portrays("fish")
def fish_icon(painter: Painter) -> None:
    fish(painter, ((16, 190, 200, 255), (150, 255, 218, 255)), (255, 194, 51, 255))
    painter.outline(2.6, (6, 40, 58, 255))


@portrays("cat")
def cat(painter: Painter) -> None:
    ears = [(44, 30), (33, 26), (15, 7), (11, 8), (9, 30), (12, 44)]
    cheeks = [(8, 56), (2, 65), (2, 66), (10, 70), (18, 86), (42, 93)]
    painter.blob(mirrored([*ears, *cheeks]), FUR)
    for side in (-1, 1):

        def half(*points: tuple[float, float], side: int = side) -> list[tuple[float, float]]:
            return [(50 + side * x, y) for x, y in points]

        painter.blob(half((34, 17), (35, 18), (35, 40), (21, 32)), (150, 44, 84, 255))
        painter.blob(half((34, 46), (34, 46), (33, 64), (17, 69), (8, 62), (8, 61), (16, 53)), EYE)
        painter.oval((50 + side * 20.5, 58.5), 2.6, 7.5, NIGHT)
        painter.oval((50 + side * 26, 55.5), 1.7, 1.7, CREAM)
        painter.line(
            rounded(half((0, 75), (2, 81), (9, 81), (11, 77)), closed=False),
            1.8,
            (150, 136, 200, 255),
        )
    painter.blob([(43, 69), (57, 69), (50, 79)], (236, 110, 140, 255))


@portrays("cat")
def cat_icon(painter: Painter) -> None:
    cat(painter)
    painter.outline(2.6, (176, 166, 244, 255))


@portrays("gate")
def gate_icon(painter: Painter) -> None:
    halo = painter.mask()
    painter.trace(halo, [(50, 50)], 72)
    painter.glow(halo, 6, (255, 40, 60, 200))
    painter.oval((50, 50), 28, 28, (60, 4, 22, 255))
    painter.arc((50, 50), 29, (0, 360), 14, ((255, 132, 124, 255), (226, 32, 60, 255)))
    painter.arc((50, 50), 30, (195, 265), 4.5, (255, 232, 216, 255))


def _badge(icon: Drawing, fill: Paint, rim: Colour) -> Drawing:
    def draw(painter: Painter) -> None:
        painter.oval((50, 50), 49, 49, NIGHT)
        painter.oval((50, 50), 46, 46, rim)
        painter.oval((50, 50), 41, 41, fill)
        painter.stamp(icon, (50, 49), 76)

    return draw


cat_badge = _badge(cat, MOON, RED)
gate_badge = _badge(gate_icon, (30, 14, 36, 255), GOLD)


def _moonlit(painter: Painter, moon: Paint, glow: Colour) -> None:
    disc = painter.mask()
    painter.trace(disc, [(50, 50)], 74)
    painter.glow(disc, 5, glow)
    painter.fill(disc, moon)


def emblem_caught(painter: Painter) -> None:
    _moonlit(painter, BLOOD_MOON, (255, 40, 60, 190))
    painter.stamp(cat, (50, 52), 68)


def emblem_escaped(painter: Painter) -> None:
    _moonlit(painter, ((112, 92, 200, 255), (50, 38, 110, 255)), (255, 208, 112, 200))
    painter.arc((50, 50), 36, (0, 360), 2.4, GOLD)
    painter.stamp(ghost_icon, (50, 50), 54)
    for centre, size in (((83, 22), 22), ((13, 62), 15), ((22, 18), 11)):
        painter.stamp(sparkle_icon, centre, size)


def logo_night_cat(painter: Painter) -> None:
    """Only the name, in which MAZE drips like wax: the title's scene has the cat and the moon."""
    name = word(painter, "Night Cat", 106, 94, 0.5, (5, -3, 3, -2, 3, 0, 4, -3, -4))
    emboss(painter, name, CANDLELIGHT, (176, 92, 70, 255))
    maze = word(painter, "MAZE", 198, 77, 12, (3, -2, 2, -3))
    for x, length, width in DRIPS:
        painter.trace(maze, [(x, 192), (x, 200 + length)], width)
    melted = maze.filter(ImageFilter.GaussianBlur(1.8 * painter.zoom)).point(
        lambda v: (v - 112) * 8
    )
    emboss(painter, melted, WAX, (112, 10, 40, 255))
    for side in (-1, 1):
        painter.stamp(sparkle_icon, (MIDDLE + side * 164, 172), 34)
        painter.stamp(sparkle_icon, (MIDDLE + side * 197, 182), 17)
