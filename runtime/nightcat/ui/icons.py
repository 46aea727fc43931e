"""Icons that every game uses. The typeface has no hearts or arrows, so they are drawn."""

from nightcat.ui.ink import Drawing, Ink, mirrored, rounded
from nightcat.ui.theme import CANDLELIGHT, CREAM, GOLD, NIGHT, WAX, faded

_HEART = mirrored(
    [(50, 30), (49, 29), (42, 11), (15, 9), (2, 33), (12, 60), (44, 88), (49, 92)],
)


def heart(ink: Ink) -> None:
    ink.blob(_HEART, WAX)
    ink.line(rounded([(19, 38), (19, 25), (31, 24)], closed=False), 7, (255, 232, 226, 215))
    ink.outline(3, (74, 6, 30, 255))


def empty_heart(ink: Ink) -> None:
    edge = rounded(_HEART)
    ink.polygon(edge, (4, 2, 12, 150))
    ink.line([*edge, edge[0]], 6, (132, 116, 172, 255))


def restart(ink: Ink) -> None:
    ink.arc((50, 53), 32, (5, 305), 14, CREAM)
    ink.blob([(86, 8), (86, 8), (90, 47), (90, 47), (51, 42), (51, 42)], CREAM)


def pause(ink: Ink) -> None:
    for x in (33, 67):
        ink.line([(x, 24), (x, 76)], 20, CREAM)


def play(ink: Ink) -> None:
    ink.blob([(18, 20), (22, 4), (38, 11), (94, 43), (94, 57), (38, 89), (22, 96), (18, 80)], CREAM)


def _chevron(east: int, south: int) -> Drawing:
    def draw(ink: Ink) -> None:
        bends = ((-12, -26), (14, 0), (-12, 26))
        ink.line(
            [(50 + a * east + b * south, 50 + a * south + b * east) for a, b in bends], 17, CREAM
        )

    return draw


left, right, up, down = _chevron(-1, 0), _chevron(1, 0), _chevron(0, -1), _chevron(0, 1)


def pointer(ink: Ink) -> None:
    """An arrow that points up."""
    ink.line([(50, 88), (50, 16)], 16, GOLD)
    ink.line([(22, 42), (50, 12), (78, 42)], 16, GOLD)


def sparkle(ink: Ink) -> None:
    half = [(49, 3), (49, 3), (42, 42), (3, 49), (3, 51), (42, 58), (49, 97), (49, 97)]
    ink.blob(mirrored(half), CANDLELIGHT)


def ghost(ink: Ink) -> None:
    hem = [(14, 96), (26, 90), (32, 80), (42, 94), (49, 94)]
    body = mirrored([(46, 6), (17, 14), (14, 52), (11, 80), *hem])
    ink.blob(body, ((255, 253, 246, 255), (214, 204, 244, 255)))
    for side in (-1, 1):
        ink.oval((50 + side * 14, 43), 6.5, 9, NIGHT)
        ink.oval((48 + side * 14, 39), 2.3, 2.6, CREAM)
        ink.oval((50 + side * 25, 57), 6.5, 4, (255, 150, 160, 190))
    ink.arc((50, 55), 6, (25, 155), 3.2, NIGHT)
    ink.outline(2.5, faded(NIGHT, 0.9))


def warning(ink: Ink) -> None:
    ink.blob(mirrored([(45, 6), (38, 18), (6, 74), (2, 90), (20, 90)]), GOLD)
    ink.line([(50, 34), (50, 57)], 11, NIGHT)
    ink.oval((50, 74), 6.5, 6.5, NIGHT)
