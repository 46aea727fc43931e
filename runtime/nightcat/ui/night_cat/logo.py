"""The logo: the cat peers over its name from in front of the moon, and MAZE drips like wax."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from nightcat.ui import icons, lettering
from nightcat.ui.geometry import Point
from nightcat.ui.ink import Ink, rounded, spread
from nightcat.ui.night_cat import art
from nightcat.ui.theme import CANDLELIGHT, WAX, Paint
from nightcat.ui.title import LOGO

MIDDLE = LOGO.width / 2
EDGE = (20, 10, 40, 255)
PAW = ((58, 46, 100, 255), (24, 18, 46, 255))


@lru_cache(maxsize=1)
def logo(size: tuple[int, int]) -> Image.Image:
    ink = Ink(size, across=LOGO.width)
    _moon(ink)
    tail = [(300, 124), (340, 104), (352, 70), (330, 50), (338, 26), (362, 30)]
    ink.line(rounded(tail, closed=False), 17, (150, 140, 226, 255))
    ink.line(rounded(tail, closed=False), 14, art.FUR)
    ink.stamp(art.cat, (MIDDLE, 72), 104)

    name = _word(ink, "Night Cat", 164, 78, 0.5, (5, -3, 3, -2, 3, 0, 4, -3, -4))
    _emboss(ink, name, CANDLELIGHT, (176, 92, 70, 255))
    maze = _word(ink, "MAZE", 212, 48, 5, (3, -2, 2, -3))
    for x, length, width in ((161, 12, 7), (194, 6, 6), (239, 7, 6), (252, 14, 7), (284, 9, 7)):
        ink.trace(maze, [(x, 208), (x, 210 + length)], width)
    melted = maze.filter(ImageFilter.GaussianBlur(1.2 * ink.zoom)).point(lambda v: (v - 112) * 8)
    _emboss(ink, melted, WAX, (112, 10, 40, 255))

    for centre, side in (((126, 197), 22), ((326, 197), 22), ((104, 203), 11), ((348, 203), 11)):
        ink.stamp(icons.sparkle, centre, side)
    return ink.finish()


def _moon(ink: Ink) -> None:
    disc = ink.mask()
    ink.trace(disc, [(MIDDLE, 80)], 132)
    ink.glow(disc, 6, (150, 150, 255, 170))
    ink.fill(disc, art.MOON)
    for centre, radius in (((MIDDLE + 6, 28), 7), ((MIDDLE - 12, 36), 3.5), ((MIDDLE + 55, 72), 5)):
        ink.oval(centre, radius, radius * 0.9, (140, 132, 214, 80))


def _word(
    ink: Ink, text: str, baseline: float, size: float, tracking: float, tilts: Sequence[float]
) -> Image.Image:
    """A mask of centred letters, each leaning its own way."""
    word = ink.mask()
    x = MIDDLE - (lettering.width_of(text, size) + tracking * (len(text) - 1)) / 2
    for character, tilt in zip(text, tilts, strict=True):
        width = lettering.width_of(character, size)
        side = round(2 * size * ink.zoom)
        letter = Image.new("L", (side, side))
        font = lettering.font(size * ink.zoom)
        ImageDraw.Draw(letter).text((side / 2, side / 2), character, 255, font, anchor="ms")
        foot: Point = ((x + width / 2) * ink.zoom, baseline * ink.zoom)
        corner = (round(foot[0] - side / 2), round(foot[1] - side / 2))
        word.paste(255, corner, letter.rotate(tilt, Image.Resampling.BILINEAR))
        x += width + tracking
    return word


def _emboss(ink: Ink, face: Image.Image, paint: Paint, side: Paint) -> None:
    """Give letters thickness, a dark edge and a shine along their tops."""
    solid = face
    for step in range(1, round(4.5 * ink.zoom) + 1):
        solid = ImageChops.lighter(solid, ImageChops.offset(face, 0, step))
    ink.fill(spread(solid, 4.5 * ink.zoom), EDGE)
    ink.fill(solid, side)
    ink.fill(face, paint)
    shine = ImageChops.subtract(face, ImageChops.offset(face, 0, round(1.8 * ink.zoom)))
    ink.fill(shine, (255, 255, 255, 130))
