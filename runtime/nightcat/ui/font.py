"""The typeface: measuring and fitting text. No character has a special meaning."""

import struct
import unicodedata
from functools import lru_cache
from itertools import repeat
from pathlib import Path

from font_fredoka_one import FredokaOne

FILE = Path(FredokaOne)
CAP_HEIGHT = 0.7
"""Of the type size."""
ELLIPSIS = "..."
LONGEST = 600
"""Characters. No panel has room for more, so no more are looked at."""


def _read_advances(file: bytes) -> tuple[dict[str, int], int, int]:
    """From a TrueType file: the width of each character, of any other, and of an em."""

    def words(at: int, count: int = 1) -> tuple[int, ...]:
        return struct.unpack_from(f">{count}H", file, at)

    tables = dict(struct.iter_unpack(">4s4xI4x", file[12 : 12 + 16 * words(4)[0]]))
    advances = words(tables[b"hmtx"], 2 * words(tables[b"hhea"] + 34)[0])[::2]
    # This font's first character map is Unicode's, in format 4: four arrays, of runs of codes.
    cmap = tables[b"cmap"] + words(tables[b"cmap"] + 10)[0]
    stride = words(cmap + 6)[0]
    widths = {}
    for run in range(cmap + 16, cmap + 16 + stride, 2):
        (last,) = words(run - 2)
        first, delta, offset = (words(run + array * stride)[0] for array in (1, 2, 3))
        codes = range(first, last + 1)
        glyphs = words(run + 3 * stride + offset, len(codes)) if offset else codes
        for code, glyph in zip(codes, glyphs, strict=True):
            if glyph and (index := (glyph + delta) % 0x10000):
                widths[chr(code)] = advances[index]
    return widths, advances[0], words(tables[b"head"] + 18)[0]


_ADVANCES, _MISSING, _EM = _read_advances(FILE.read_bytes())


def width_of(text: str, size: float) -> float:
    return sum(map(_ADVANCES.get, text, repeat(_MISSING))) * size / _EM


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
    unaccented = unicodedata.normalize("NFKD", character)[0]
    return next((c for c in (character, unaccented) if c in _ADVANCES), "?")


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
