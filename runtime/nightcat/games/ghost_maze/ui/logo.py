"""The logo: the name wavers like a reflection and frays into mist, and its O holds a flame."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from nightcat.games.ghost_maze.ui import art
from nightcat.ui import lettering
from nightcat.ui.geometry import Rect
from nightcat.ui.ink import Ink
from nightcat.ui.logotype import word

LOGO = Rect(0, 0, 452, 190)
NAME_SIZE, NAME_BASELINE, NAME_TRACKING = 104.0, 108.0, 5.0
MAZE_SIZE, MAZE_BASELINE, MAZE_TRACKING = 36.0, 170.0, 26.0
GLOW = (70, 220, 200, 190)
COLD = ((70, 96, 112, 255), (24, 38, 54, 255))
WAVE, WAVELENGTH = 3.2, 44.0
FRAY = 26.0
"""How far the longest wisp trails below the letters."""


@lru_cache(maxsize=2)
def logo(size: tuple[int, int], *, lit: bool) -> Image.Image:
    """The title gutters by fading the lit one over the other."""
    ink = Ink(size, across=LOGO.width)
    name = word(ink, "GHOST", NAME_BASELINE, NAME_SIZE, NAME_TRACKING, [0] * 5)
    name = _haunted(name, ink.zoom)
    maze = word(ink, "MAZE", MAZE_BASELINE, MAZE_SIZE, MAZE_TRACKING, [0] * 4)
    for side in (-1, 1):
        ends = [(LOGO.width / 2 + side * x, MAZE_BASELINE - 12) for x in (112, 164)]
        ink.trace(maze, ends, 2.2)
    if lit:
        ink.glow(ImageChops.lighter(name, maze), 9, GLOW)
    ink.fill(name, art.PALLOR if lit else COLD)
    ink.fill(maze, art.MIST if lit else COLD)
    if lit:
        before_o, after_o = (lettering.width_of(pair, NAME_SIZE) for pair in ("GH", "ST"))
        ink.stamp(art.flame, ((LOGO.width + before_o - after_o) / 2, NAME_BASELINE - 36), 30)
    return ink.finish()


def _haunted(mask: Image.Image, zoom: float) -> Image.Image:
    """Drags the letters' feet down in uneven wisps, and ripples them more the lower they go."""
    cover = np.asarray(mask, dtype=np.float32)
    y, x = np.indices(cover.shape, dtype=np.float32) / zoom
    hem = NAME_BASELINE - 14
    wisps = (0.5 + 0.5 * np.sin(x / 3.1 + 1.7 * np.sin(x / 11))) ** 2
    below = np.maximum(y - hem, 0)
    stretch = 1 + FRAY / 14 * wisps
    depth = np.clip((y - NAME_BASELINE + 60) / 70, 0.15, 1.4)
    from_y = y - below + below / stretch
    from_x = x + WAVE * depth * np.sin(y * 2 * np.pi / WAVELENGTH + x / 70)
    rows, columns = (
        np.clip(np.rint(place * zoom), 0, side - 1).astype(int)
        for place, side in zip((from_y, from_x), cover.shape, strict=True)
    )
    thinning = np.clip(1 - below / (FRAY + 16), 0, 1)
    frayed = Image.fromarray((cover[rows, columns] * thinning).astype(np.uint8))
    return frayed.filter(ImageFilter.GaussianBlur(0.3 * zoom))
