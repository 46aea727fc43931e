"""The program's icon: the cat before the moon, drawn as the game's interface draws it."""

from pathlib import Path

from nightcat_pipeline.images.night_cat import MOON, cat
from nightcat_pipeline.images.painter import Painter, render

SIDES = (512, 256, 128, 48, 32, 16)
_SKY = ((58, 42, 120, 255), (16, 10, 38, 255))
_TILE = [(4, 4), (30, 4), (70, 4), (96, 4), (96, 30), (96, 70)]
_TILE += [(100 - x, 100 - y) for x, y in _TILE]


def draw(painter: Painter) -> None:
    painter.blob(_TILE, _SKY)
    moon = painter.mask()
    painter.trace(moon, [(50, 50)], 76)
    painter.glow(moon, 2, (170, 160, 255, 200))
    painter.fill(moon, MOON)
    painter.stamp(cat, (50, 51), 68)


def write_icons(folder: Path) -> list[Path]:
    paths = [folder / f"icon-{side}.png" for side in SIDES]
    for path, side in zip(paths, SIDES, strict=True):
        render(draw, side).save(path)
    return paths
