"""Chunky, tumbling letters for a game's logo."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw

from nightcat.ui import lettering
from nightcat.ui.geometry import Point
from nightcat.ui.ink import Ink, spread
from nightcat.ui.theme import Paint

EDGE = (20, 10, 40, 255)


def word(
    ink: Ink, text: str, baseline: float, size: float, tracking: float, tilts: Sequence[float]
) -> Image.Image:
    """A mask of centred letters, each leaning its own way."""
    mask = ink.mask()
    middle = ink.image.width / ink.zoom / 2
    x = middle - (lettering.width_of(text, size) + tracking * (len(text) - 1)) / 2
    for character, tilt in zip(text, tilts, strict=True):
        width = lettering.width_of(character, size)
        side = round(2 * size * ink.zoom)
        letter = Image.new("L", (side, side))
        font = lettering.font(size * ink.zoom)
        ImageDraw.Draw(letter).text((side / 2, side / 2), character, 255, font, anchor="ms")
        foot: Point = ((x + width / 2) * ink.zoom, baseline * ink.zoom)
        corner = (round(foot[0] - side / 2), round(foot[1] - side / 2))
        mask.paste(255, corner, letter.rotate(tilt, Image.Resampling.BILINEAR))
        x += width + tracking
    return mask


def emboss(ink: Ink, face: Image.Image, paint: Paint, side: Paint) -> None:
    """Give letters thickness, a dark edge and a shine along their tops."""
    solid = face
    for depth in (0.75, 1.5, 2.25):
        solid = ImageChops.lighter(solid, ImageChops.offset(solid, 0, round(depth * ink.zoom)))
    ink.fill(spread(solid, 4.5 * ink.zoom), EDGE)
    ink.fill(solid, side)
    ink.fill(face, paint)
    shine = ImageChops.subtract(face, ImageChops.offset(face, 0, round(1.8 * ink.zoom)))
    ink.fill(shine, (255, 255, 255, 130))
