"""Reads a black-and-white picture of a maze."""

import io
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from nightcat_maze.level import FLOOR, WALL
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import printable, quoted
from nightcat_pipeline.importing.lattice import Lattice, find_lattice, fixed_lattice
from nightcat_pipeline.importing.regions import Mask
from nightcat_pipeline.importing.table import CannotImportError, Table

LONGEST_PICTURE = 32 * LONGEST_SIDE + 256
"""Pixels a side: the largest maze at 32 a cell, and a margin."""

_DARK_NAMES, _LIGHT_NAMES = ("black", "dark", "0"), ("white", "light", "1", "255")
_HALF = 128
_MOST_GREY = 0.25
"""The share of pixels that may be in the middle third between darkest and lightest."""
_VIVID = 80
"""The least difference between the channels of a pixel that has a colour."""
_MOST_MARKS = 0.3
_LEAST_TONE = 0.02


@dataclass(frozen=True)
class _Tones:
    dark: Mask
    marks: Mask | None
    """What is coloured in a picture that is otherwise black and white, such as its solution."""
    usually_dark: bool
    """Whether the walls are more likely the dark part."""


def picture_table(data: bytes, given: Sequence[str], cell_size: int | None) -> Table:
    dark_walls = _named_tone(given)
    tones = _tones(_opened(data))

    def read(dark: Mask) -> Lattice:
        if cell_size:
            return fixed_lattice(dark, cell_size, dark_walls, tones.usually_dark)
        return find_lattice(dark, dark_walls, tones.usually_dark)

    if tones.marks is None:
        lattice = read(tones.dark)
    else:
        # Marks are floor, and which tone that is shows only once the maze has been read.
        lattice = read(tones.dark & ~tones.marks)
        lattice = lattice if lattice.dark_walls else read(tones.dark | tones.marks)
        lattice.notes.append("Made floor of what is drawn in colour.")
    wall, floor = ("black", "white") if lattice.dark_walls else ("white", "black")
    if dark_walls is None:
        lattice.notes.append(f"Took {wall} for walls. If that is wrong, give --wall {floor}.")
    rows = [[WALL if each else FLOOR for each in row] for row in lattice.walls.tolist()]
    return Table(rows, lattice.notes, walls={WALL})


def _named_tone(given: Sequence[str]) -> bool | None:
    names = {each.lower() for each in given}
    if names.issubset(_DARK_NAMES) or names.issubset(_LIGHT_NAMES):
        return names.issubset(_DARK_NAMES) if names else None
    raise CannotImportError(
        f"A picture's walls are --wall black or --wall white, not {quoted(' '.join(given))}."
    )


def _opened(data: bytes) -> Image.Image:
    too_large = CannotImportError(
        f"The picture is over {LONGEST_PICTURE} pixels a side, and a level is at most "
        f"{LONGEST_SIDE} x {LONGEST_SIDE} cells. Make it smaller."
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(data))
        if max(picture.size) > LONGEST_PICTURE:
            raise too_large
        picture.load()
        ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        cause = "" if isinstance(error, UnidentifiedImageError) else f" ({error})"
        message = f"The picture is damaged{printable(cause)}. Save it again as PNG."
        raise CannotImportError(message) from error
    return picture


def _tones(picture: Image.Image) -> _Tones:
    if picture.mode.startswith(("I", "F")):  # Pillow would clip these, not scale them.
        deep = np.asarray(picture, dtype=np.float32)
        picture = Image.fromarray((deep * (255 / (deep.max() or 1))).astype(np.uint8))
    usually_dark = True
    if picture.has_transparency_data:
        picture, usually_dark = _on_a_background(picture.convert("RGBA"))
    grey = np.asarray(picture.convert("L"))
    marks = _marks(picture, grey)
    plain = grey if marks is None else grey[~marks]
    low, high = int(plain.min()), int(plain.max())
    if low == high:
        raise CannotImportError("The picture is all one shade. Draw black walls on white.")
    third = (high - low) / 3
    if ((plain > low + third) & (plain < high - third)).mean() > _MOST_GREY:
        raise CannotImportError(
            "The picture has too many shades to tell walls from floor. Make it black and white."
        )
    return _Tones(grey <= (low + high) // 2, marks, usually_dark)


def _on_a_background(picture: Image.Image) -> tuple[Image.Image, bool]:
    """What is clear is floor. The first pixel that is not is a corner of the outer wall."""
    alpha = np.asarray(picture.getchannel("A"))
    row, column = divmod(int(alpha.argmax()), picture.width)
    is_dark = alpha.min() >= _HALF or np.asarray(picture.convert("L"))[row, column] < _HALF
    background = Image.new("RGBA", picture.size, "white" if is_dark else "black")
    return Image.alpha_composite(background, picture), bool(is_dark)


def _marks(picture: Image.Image, grey: NDArray[np.uint8]) -> Mask | None:
    if picture.mode in ("1", "L"):
        return None
    red, green, blue = map(np.asarray, picture.convert("RGB").split())
    spread = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    vivid: Mask = spread >= _VIVID
    if not 0 < vivid.mean() < _MOST_MARKS:
        return None
    # Coloured walls leave only one tone, apart from their blurred edges.
    dark_share = (grey[~vivid] < _HALF).mean()
    return vivid if min(dark_share, 1 - dark_share) > _LEAST_TONE else None
