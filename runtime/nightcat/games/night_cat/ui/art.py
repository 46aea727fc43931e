"""The fish, the cat and the gate, as icons."""

from nightcat.ui import icons
from nightcat.ui.ink import Drawing, Ink, mirrored, rounded
from nightcat.ui.theme import CREAM, GOLD, NIGHT, RED, Colour, Paint

FUR: Paint = ((44, 34, 78, 255), (14, 10, 28, 255))
EYE: Paint = ((255, 60, 70, 255), (255, 140, 96, 255))
MOON: Paint = ((246, 244, 255, 255), (150, 146, 226, 255))
BLOOD_MOON: Paint = ((255, 150, 120, 255), (200, 26, 58, 255))


def fish(ink: Ink) -> None:
    fins = (255, 194, 51, 255)
    ink.blob([(62, 50), (80, 26), (98, 22), (88, 50), (98, 78), (80, 74)], fins)
    ink.blob([(30, 30), (46, 9), (60, 14), (62, 38)], fins)
    body = [(1, 50), (14, 22), (48, 20), (76, 45), (76, 55), (48, 82), (14, 78)]
    ink.blob(body, ((16, 190, 200, 255), (150, 255, 218, 255)))
    ink.blob([(40, 50), (58, 50), (58, 66), (48, 68)], fins)
    ink.oval((24, 45), 7, 7.5, NIGHT)
    ink.oval((22, 42), 2.4, 2.4, CREAM)
    ink.outline(2.6, (6, 40, 58, 255))


def cat(ink: Ink) -> None:
    ears = [(44, 30), (33, 26), (15, 7), (11, 8), (9, 30), (12, 44)]
    cheeks = [(8, 56), (2, 65), (2, 66), (10, 70), (18, 86), (42, 93)]
    ink.blob(mirrored([*ears, *cheeks]), FUR)
    for side in (-1, 1):

        def half(*points: tuple[float, float], side: int = side) -> list[tuple[float, float]]:
            return [(50 + side * x, y) for x, y in points]

        ink.blob(half((34, 17), (35, 18), (35, 40), (21, 32)), (150, 44, 84, 255))
        ink.blob(half((34, 46), (34, 46), (33, 64), (17, 69), (8, 62), (8, 61), (16, 53)), EYE)
        ink.oval((50 + side * 20.5, 58.5), 2.6, 7.5, NIGHT)
        ink.oval((50 + side * 26, 55.5), 1.7, 1.7, CREAM)
        ink.line(
            rounded(half((0, 75), (2, 81), (9, 81), (11, 77)), closed=False),
            1.8,
            (150, 136, 200, 255),
        )
    ink.blob([(43, 69), (57, 69), (50, 79)], (236, 110, 140, 255))


def outlined_cat(ink: Ink) -> None:
    cat(ink)
    ink.outline(2.6, (176, 166, 244, 255))


def gate(ink: Ink) -> None:
    halo = ink.mask()
    ink.trace(halo, [(50, 50)], 72)
    ink.glow(halo, 6, (255, 40, 60, 200))
    ink.oval((50, 50), 28, 28, (60, 4, 22, 255))
    ink.arc((50, 50), 29, (0, 360), 14, ((255, 132, 124, 255), (226, 32, 60, 255)))
    ink.arc((50, 50), 30, (195, 265), 4.5, (255, 232, 216, 255))


def _badge(icon: Drawing, fill: Paint, rim: Colour) -> Drawing:
    def draw(ink: Ink) -> None:
        ink.oval((50, 50), 49, 49, NIGHT)
        ink.oval((50, 50), 46, 46, rim)
        ink.oval((50, 50), 41, 41, fill)
        ink.stamp(icon, (50, 49), 76)

    return draw


cat_badge = _badge(cat, MOON, RED)
gate_badge = _badge(gate, (30, 14, 36, 255), GOLD)


def _moonlit(ink: Ink, moon: Paint, glow: Colour) -> None:
    disc = ink.mask()
    ink.trace(disc, [(50, 50)], 74)
    ink.glow(disc, 5, glow)
    ink.fill(disc, moon)


def caught(ink: Ink) -> None:
    _moonlit(ink, BLOOD_MOON, (255, 40, 60, 190))
    ink.stamp(cat, (50, 52), 68)


def escaped(ink: Ink) -> None:
    _moonlit(ink, ((112, 92, 200, 255), (50, 38, 110, 255)), (255, 208, 112, 200))
    ink.arc((50, 50), 36, (0, 360), 2.4, GOLD)
    ink.stamp(icons.ghost, (50, 50), 54)
    for centre, size in (((83, 22), 22), ((13, 62), 15), ((22, 18), 11)):
        ink.stamp(icons.sparkle, centre, size)
