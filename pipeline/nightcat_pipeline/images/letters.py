"""Chunky, tumbling letters for a game's logo."""

from collections.abc import Sequence

from font_fredoka_one import FredokaOne
from PIL import Image, ImageChops, ImageDraw, ImageFont

from nightcat.ui.theme import Paint
from nightcat_pipeline.images.painter import Painter, Point, spread

LOGO_WIDTH = 452
EDGE = (20, 10, 40, 255)


def font(pixels: float) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so text is the same on every machine.
    return ImageFont.truetype(FredokaOne, pixels, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: float) -> float:
    return font(1000).getlength(text) * size / 1000


def word(
    painter: Painter,
    text: str,
    baseline: float,
    size: float,
    tracking: float,
    tilts: Sequence[float],
) -> Image.Image:
    """A mask of centred letters, each leaning its own way."""
    mask = painter.mask()
    middle = painter.image.width / painter.zoom / 2
    x = middle - (width_of(text, size) + tracking * (len(text) - 1)) / 2
    for character, tilt in zip(text, tilts, strict=True):
        width = width_of(character, size)
        side = round(2 * size * painter.zoom)
        letter = Image.new("L", (side, side))
        face = font(size * painter.zoom)
        ImageDraw.Draw(letter).text((side / 2, side / 2), character, 255, face, anchor="ms")
        foot: Point = ((x + width / 2) * painter.zoom, baseline * painter.zoom)
        corner = (round(foot[0] - side / 2), round(foot[1] - side / 2))
        mask.paste(255, corner, letter.rotate(tilt, Image.Resampling.BILINEAR))
        x += width + tracking
    return mask


def emboss(painter: Painter, face: Image.Image, paint: Paint, side: Paint) -> None:
    """Give letters thickness, a dark edge and a shine along their tops."""
    solid = face
    for depth in (0.75, 1.5, 2.25):
        solid = ImageChops.lighter(solid, ImageChops.offset(solid, 0, round(depth * painter.zoom)))
    painter.fill(spread(solid, 4.5 * painter.zoom), EDGE)
    painter.fill(solid, side)
    painter.fill(face, paint)
    shine = ImageChops.subtract(face, ImageChops.offset(face, 0, round(1.8 * painter.zoom)))
    painter.fill(shine, (255, 255, 255, 130))
