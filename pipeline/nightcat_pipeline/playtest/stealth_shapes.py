"""The shapes of the cats, things and prompts of Nine Lives on a map."""

from collections.abc import Callable
from math import cos, pi, sin

from nightcat_maze.level import LegendEntry
from nightcat_maze.stealth import CatKind, Thing
from nightcat_pipeline.playtest import palette
from nightcat_pipeline.playtest.stamp import Stamp

FUR = {
    CatKind.STALKER: palette.CAT,
    CatKind.SLEEPER: palette.GINGER,
    CatKind.AMBUSHER: palette.PALE_FUR,
    CatKind.NIGHT_CAT: palette.GATE,
}
_SIDES = (-1, 1)


def _sleeper(stamp: Stamp) -> None:
    for side in _SIDES:
        stamp.shape([(side * 0.95, 0), (side * 0.8, -0.85), (side * 0.2, -0.4)], palette.GINGER)
    stamp.oval(-1.1, -0.5, 1.1, 0.9, palette.GINGER)
    for x in (-0.42, 0.42):
        stamp.line([(x - 0.22, 0.12), (x, 0.28), (x + 0.22, 0.12)], 0.14, palette.NIGHT)


def _ambusher(stamp: Stamp) -> None:
    for side in _SIDES:
        stamp.shape([(side * 0.6, 0.2), (side * 1.1, -1.1), (0, -0.3)], palette.PALE_FUR)
    stamp.shape([(-0.68, -0.3), (0.68, -0.3), (0.6, 0.4), (0, 1), (-0.6, 0.4)], palette.PALE_FUR)
    _slit_eyes(stamp.part(0, 0, 0.8), palette.NIGHT)


def _night_cat(stamp: Stamp) -> None:
    stamp.part(0, 0, 1.3).cat(FUR[CatKind.NIGHT_CAT])
    stamp.part(0, 0.03, 1.08).cat(palette.BLACK_FUR)
    _slit_eyes(stamp, palette.FISH)


def _slit_eyes(stamp: Stamp, colour: palette.Colour) -> None:
    for side in _SIDES:
        stamp.shape([(side * 0.12, 0.35), (side * 0.68, -0.1), (side * 0.55, 0.4)], colour)


def _bones(stamp: Stamp) -> None:
    stamp.oval(-1.1, -1.1, 1.1, 1.1, palette.FLOOR)  # They would be lost on a hot spot.
    for side in _SIDES:
        stamp.line([(-0.6, side * 0.55), (0.6, -side * 0.55)], 0.22, palette.TEXT)
        for end in _SIDES:
            for x, y in ((0.72, 0.48), (0.54, 0.68)):
                stamp.part(side * x, end * y, 0.16).oval(-1, -1, 1, 1, palette.TEXT)


def _yarn(stamp: Stamp) -> None:
    stamp.line([(0.2, 0.55), (0.7, 0.8), (1.05, 0.55)], 0.12, palette.YARN)
    stamp.oval(-0.8, -0.75, 0.7, 0.75, palette.YARN)
    for x, y in ((-0.3, -0.25), (-0.05, 0), (0.2, 0.25)):
        stamp.line(
            [(x - 0.36, y + 0.36), (x - 0.06, y - 0.06), (x + 0.36, y - 0.36)], 0.09, palette.NIGHT
        )


def _grate(stamp: Stamp) -> None:
    for x in (-0.9, -0.3, 0.3, 0.9):
        stamp.line([(x, -1), (x, 1)], 0.17, palette.STEEL)
    for y in (-0.6, 0.6):
        stamp.line([(-1.1, y), (1.1, y)], 0.17, palette.STEEL)


def _flap(stamp: Stamp) -> None:
    """A wooden door with a paw on it."""
    stamp.shape([(-1.1, -1.1), (1.1, -1.1), (1.1, 1.1), (-1.1, 1.1)], palette.WOOD)
    stamp.oval(-0.45, 0, 0.45, 0.7, palette.NIGHT)
    for x, y in ((-0.62, -0.08), (-0.24, -0.45), (0.24, -0.45), (0.62, -0.08)):
        stamp.oval(x - 0.17, y - 0.22, x + 0.17, y + 0.22, palette.NIGHT)


def _golden_fish(stamp: Stamp) -> None:
    """In a star, since every fish on the map is yellow."""
    reaches = (1.35, 0.85) * 8
    turns = (2 * pi * n / len(reaches) for n in range(len(reaches)))
    stamp.shape(
        [(r * sin(a), r * cos(a)) for r, a in zip(reaches, turns, strict=True)], palette.FISH
    )
    stamp.shape([(0.2, 0), (0.7, -0.35), (0.7, 0.35)], palette.NIGHT)
    stamp.oval(-0.7, -0.4, 0.4, 0.4, palette.NIGHT)


def _beacon(stamp: Stamp) -> None:
    stamp.shape(
        [(-0.55, 0), (-0.5, -0.65), (-0.2, -0.45), (0.1, -1.2), (0.55, -0.4), (0.55, 0)],
        palette.GINGER,
    )
    stamp.shape([(-0.22, 0), (0.05, -0.6), (0.28, 0)], palette.FISH)
    stamp.shape(
        [(-0.9, 0), (0.9, 0), (0.2, 0.55), (0.55, 1), (-0.55, 1), (-0.2, 0.55)], palette.STEEL
    )


def prompt(stamp: Stamp) -> None:
    stamp.shape([(-0.55, 0.3), (-0.75, 1), (0.1, 0.5)], palette.INKY)
    stamp.oval(-1, -0.75, 1, 0.65, palette.INKY)
    for x in (-0.48, 0, 0.48):
        stamp.oval(x - 0.15, -0.2, x + 0.15, 0.1, palette.NIGHT)


def corner_prompt(stamp: Stamp) -> None:
    """Clear of the route, and of a cat or a thing in the same cell."""
    prompt(stamp.part(-0.75, -0.8, 0.6))


def patrol(stamp: Stamp) -> None:
    for x in (-0.9, -0.5, -0.1):
        stamp.oval(x - 0.13, -0.13, x + 0.13, 0.13, palette.CAT)
    for size, colour in ((0.45, palette.CAT), (0.27, palette.NIGHT)):
        stamp.part(0.65, 0, size).oval(-1, -1, 1, 1, colour)


CATS: dict[CatKind, Callable[[Stamp], None]] = {
    CatKind.NIGHT_CAT: _night_cat,
    CatKind.STALKER: Stamp.cat,
    CatKind.SLEEPER: _sleeper,
    CatKind.AMBUSHER: _ambusher,
}
THINGS = {
    Thing.GOLDEN_FISH: _golden_fish,
    Thing.BEACON: _beacon,
    Thing.GRATE: _grate,
    Thing.FLAP: _flap,
    Thing.YARN: _yarn,
    Thing.BONES: _bones,
}


def draw_entry(stamp: Stamp, entry: LegendEntry) -> None:
    """Its thing, its cat and its prompt. A sentry has a staff beside it."""
    extras = entry.extras
    if thing := extras.get("thing"):
        THINGS[Thing(str(thing))](stamp)
    if cat := extras.get("cat"):
        CATS[CatKind(str(cat))](stamp.part(0, 0, 0.7 if thing else 1))
    if extras.get("patrol") == ():
        stamp.line([(1.2, -0.6), (1.2, 0.9)], 0.14, palette.STEEL)
        stamp.shape([(0.98, -0.5), (1.2, -1.1), (1.42, -0.5)], palette.STEEL)
    if "prompt" in extras:
        (corner_prompt if cat or thing or entry.prop else prompt)(stamp)
