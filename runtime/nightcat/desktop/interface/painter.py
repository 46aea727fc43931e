"""Paints a picture's records at the window's own pixel density."""

import math
from functools import lru_cache

import numpy as np
from font_fredoka_one import FredokaOne
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from nightcat.desktop.interface.images import Images
from nightcat.ui import backend
from nightcat.ui.backend import (
    CLEAR,
    SHADOW,
    Backdrop,
    Box,
    BoxStyle,
    Cells,
    Diagram,
    Dots,
    Paint,
    Picture,
    Text,
)
from nightcat.ui.geometry import Point

UNHINTED_PIXELS = 64
"""Smaller text is drawn at least this large and reduced, as hinting spaces it unevenly."""
FINE_PIXELS = 1400
"""A diagram is made two to four times too large, so as to be about this wide, and reduced."""

Size = tuple[int, int]


def paint(picture: Picture, scale: float, images: Images) -> Image.Image:
    bleed = math.ceil(picture.bleed * scale) + 1

    def pixel(point: Point) -> Size:
        return round(point[0] * scale) + bleed, round(point[1] * scale) + bleed

    width, height = pixel(picture.size)
    whole = Image.new("RGBA", (width + bleed, height + bleed))
    for item in picture.items:
        match item:
            case Box(rect, style):
                x, y = pixel((rect.x, rect.y))
                right, bottom = pixel((rect.right, rect.bottom))
                part = _box((max(1, right - x), max(1, bottom - y)), style, scale)
                origin = ((part.width - (right - x)) // 2,) * 2
            case Text():
                mask, origin = _stencil(item.text, item.size * scale, item.width * scale)
                part, (x, y) = _painted(mask, item.paint), pixel(item.baseline)
            case backend.Image():
                part, (x, y) = _image(item, scale, images), pixel(item.centre)
                origin = (part.width // 2, part.height // 2)
            case Diagram(rect):
                part, (x, y) = _diagram(item, scale, images), pixel(rect.centre)
                origin = (part.width // 2, part.height // 2)
        whole.alpha_composite(part, (x - origin[0], y - origin[1]))
    return whole


def paint_backdrop(backdrop: Backdrop, images: Images) -> Image.Image:
    fill = backdrop.fill
    return images.get(fill) if isinstance(fill, str) else Image.new("RGBA", (1, 1), fill)


def forget_diagrams() -> None:
    """They keep the images that they were painted with in memory."""
    _diagram.cache_clear()


def _painted(mask: Image.Image, paint: Paint) -> Image.Image:
    if len(paint) == 4:
        image = Image.new("RGBA", mask.size, paint)
    else:
        column = np.linspace(paint[0], paint[1], mask.height).round().astype(np.uint8)
        image = Image.fromarray(column[:, np.newaxis]).resize(mask.size, Image.Resampling.NEAREST)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), mask))
    return image


def _image(item: backend.Image, scale: float, images: Images) -> Image.Image:
    width, height = (max(1, round(side * scale)) for side in item.size)
    return images.get(item.name, (width, height))


@lru_cache(maxsize=24)
def _box(size: Size, style: BoxStyle, scale: float) -> Image.Image:
    """A rounded box, in an even margin that holds its shadow."""
    margin = math.ceil(style.shadow * scale)
    radius = min(style.radius * scale, min(size) / 2)
    x, y = (
        np.abs(np.arange(-margin, side + margin, dtype=np.float32) + 0.5 - side / 2)
        - (side / 2 - radius)
        for side in size
    )
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0)[:, np.newaxis]) - radius
    cover = np.clip(0.5 - outside, 0, 1)
    rim = cover - np.clip(0.5 - outside - max(1.0, style.border_width * scale), 0, 1)
    shadow = np.clip(1 - outside / max(margin, 1), 0, 1) ** 3 * (1 - cover) * bool(margin)

    image = Image.new("RGBA", outside.shape[::-1])
    for mask, paint in ((shadow, SHADOW), (cover, style.fill), (rim, style.border)):
        if paint != CLEAR:
            image.alpha_composite(_painted(Image.fromarray((mask * 255).astype(np.uint8)), paint))
    return image


@lru_cache(maxsize=64)
def _font(pixels: float) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, and does not kern.
    return ImageFont.truetype(FredokaOne, pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=128)
def _stencil(text: str, pixels: float, width: float) -> tuple[Image.Image, Size]:
    """The text's coverage, and where the start of its baseline is in that image."""
    fine = math.ceil(UNHINTED_PIXELS / pixels)
    left, baseline = math.ceil(pixels * 0.2), math.ceil(pixels * 1.1)
    large = _font(pixels * fine)
    # Even then hinting changes a line's length a little. Reducing it unevenly undoes that.
    across = large.getlength(text) / width if width else fine
    size = (math.ceil(width) + 2 * left, math.ceil(pixels * 1.5))
    image = Image.new("L", (round(size[0] * across), size[1] * fine))
    ImageDraw.Draw(image).text((left * across, baseline * fine), text, 255, large, anchor="ls")
    return image.resize(size, Image.Resampling.BOX), (left, baseline)


@lru_cache(maxsize=16)
def _diagram(diagram: Diagram, scale: float, images: Images) -> Image.Image:
    width, height = (max(1, int(side * scale)) for side in diagram.rect[2:])
    fine = max(2, min(4, FINE_PIXELS // width))
    whole = Image.new("RGBA", (width * fine, height * fine))
    cell = whole.width / diagram.columns
    for shape in diagram.shapes:
        match shape:
            case Dots():
                _fill(whole, _dots(shape, whole.size, cell), shape.colour)
            case Cells():
                mask = _cells(shape.rows, whole.size)
                _fill(whole, ImageChops.offset(mask, 0, round(shape.drop * cell)), shape.paint)
            case backend.Image(centre=(x, y)):
                part = _image(shape, cell, images)
                corner = (round(x * cell - part.width / 2), round(y * cell - part.height / 2))
                whole.alpha_composite(part, corner)
    return whole.reduce(fine)


def _fill(image: Image.Image, mask: Image.Image, paint: Paint) -> None:
    """A gradient runs from the top of the mask's shape to its bottom."""
    if box := mask.getbbox():
        image.alpha_composite(_painted(mask.crop(box), paint), box[:2])


def _dots(dots: Dots, size: Size, cell: float) -> Image.Image:
    mask = Image.new("L", size)
    pen, (across, down) = ImageDraw.Draw(mask), dots.radii
    for x, y in dots.centres:
        pen.ellipse([edge * cell for edge in (x - across, y - down, x + across, y + down)], 255)
    return mask.filter(ImageFilter.GaussianBlur(dots.blur * cell)) if dots.blur else mask


@lru_cache(maxsize=1)
def _cells(rows: tuple[str, ...], size: Size) -> Image.Image:
    marked = np.array([[mark == "#" for mark in row] for row in rows], dtype=np.uint8)
    (width, height), cell = size, size[0] / len(rows[0])
    blocks = Image.fromarray(marked * 255).resize(size, Image.Resampling.BOX)
    # Cropping outward adds a clear border, so that the outermost cells are rounded too.
    pad = round(cell)
    soft = blocks.crop((-pad, -pad, width + pad, height + pad))
    soft = soft.filter(ImageFilter.GaussianBlur(0.2 * cell))
    return soft.crop((pad, pad, width + pad, height + pad)).point(lambda value: (value - 180) * 16)
