"""The typeface: measuring, fitting and rasterising text. No character has a special meaning."""

import math
import unicodedata
from functools import lru_cache

from font_fredoka_one import FredokaOne
from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 0.7
"""Of the type size."""
ELLIPSIS = "..."
LONGEST = 600
"""Characters. No panel has room for more, so no more are looked at."""
UNHINTED_PIXELS = 64
"""Smaller text is drawn at least this large and reduced, as hinting spaces it unevenly."""


@lru_cache(maxsize=64)
def font(pixels: float) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so text is the same on every machine.
    return ImageFont.truetype(FredokaOne, pixels, layout_engine=ImageFont.Layout.BASIC)


def width_of(text: str, size: float) -> float:
    return font(1000).getlength(text) * size / 1000


def printable(text: str) -> str:
    """One line, of characters that the typeface has."""
    line = unicodedata.normalize("NFC", " ".join(text.split())[:LONGEST])
    return "".join(map(_stand_in, line))


@lru_cache(maxsize=1024)
def _stand_in(character: str) -> str:
    if " " <= character <= "~":
        return character
    if unicodedata.category(character)[0] in "CM":
        return ""
    missing = bytes(font(20).getmask("\uffff"))
    unaccented = unicodedata.normalize("NFKD", character)[0]
    return next((c for c in (character, unaccented) if bytes(font(20).getmask(c)) != missing), "?")


def size_to_fit(text: str, size: float, width: float) -> float:
    """For text that must be shrunk and never cut: half a command or a number is no use."""
    return min(size, width / width_of(text, 1))


def fitted(text: str, size: float, width: float) -> str:
    """The text on one line, cut short if it is too wide."""
    line = printable(text)
    if width_of(line, size) <= width:
        return line
    return line[: _fitting(line, size, width - width_of(ELLIPSIS, size))].rstrip() + ELLIPSIS


def wrapped(text: str, size: float, width: float, most: int) -> list[str]:
    """The text in at most so many lines, broken between words where it can be."""
    rest = printable(text)
    lines: list[str] = []
    while len(lines) < most - 1 and width_of(rest, size) > width:
        end = max(1, _fitting(rest, size, width))
        space = rest.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, fitted(rest, size, width)]


def _fitting(line: str, size: float, width: float) -> int:
    """How many of the first characters fit."""
    count = 0
    while count < len(line) and width_of(line[: count + 1], size) <= width:
        count += 1
    return count


@lru_cache(maxsize=128)
def stencil(text: str, pixels: float) -> tuple[Image.Image, tuple[int, int]]:
    """The text's coverage, and where the start of its baseline is in that image."""
    fine = math.ceil(UNHINTED_PIXELS / pixels)
    left, baseline = math.ceil(pixels * 0.2), math.ceil(pixels * 1.1)
    large, exact = font(pixels * fine), width_of(text, pixels)
    # Even then hinting changes a line's length a little. Reducing it unevenly undoes that.
    across = large.getlength(text) / exact if exact else fine
    size = (math.ceil(exact) + 2 * left, math.ceil(pixels * 1.5))
    image = Image.new("L", (round(size[0] * across), size[1] * fine))
    ImageDraw.Draw(image).text((left * across, baseline * fine), text, 255, large, anchor="ls")
    return image.resize(size, Image.Resampling.BOX), (left, baseline)
