"""The image job: a drawing, or an artist's PNG, at the size that the game expects."""

import importlib
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from PIL import Image

from nightcat_blend.job import Work
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable
from nightcat_pipeline.images.painter import Painter

OUTPUT = "image.png"
MOST_SIDE = 8192
"""Of an artist's file, in pixels."""


class ImageSpec(Struct, frozen=True):
    module: str
    name: str
    """Of the image, and of its drawing in the module."""
    pixels: tuple[int, int]
    across: float
    """The width in the drawing's own coordinates."""
    typeface: str
    """A hash, which puts the font file into the key."""


def run(work: Work[ImageSpec]) -> None:
    spec = work.spec
    if work.override is None:
        image = drawn(spec, {})
    else:
        work.notes.append(f"Made from {printable(work.override.name)}.")
        image = _fitted(_read(work.override), spec.pixels, work.notes)
    save(image, work.out)


def drawn(spec: ImageSpec, portraits: Mapping[str, Image.Image]) -> Image.Image:
    painter = Painter(spec.pixels, spec.across, portraits)
    getattr(importlib.import_module(spec.module), spec.name)(painter)
    return painter.finish()


def save(image: Image.Image, folder: Path) -> None:
    image.info.clear()
    image.save(folder / OUTPUT, optimize=True)


def _read(path: Path) -> Image.Image:
    refusal = f"Cannot use {printable(str(path))}"
    too_large = UserError(f"{refusal}: it is over {MOST_SIDE} pixels long. Save a smaller copy.")
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > MOST_SIDE:
                raise too_large
            # Pillow would clip 16-bit grey to white.
            eight_bit = image.point(lambda level: level / 257) if image.mode == "I;16" else image
            return eight_bit.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is not a whole PNG file"
        raise UserError(f"{refusal}: {cause}. Export it as a PNG again, or remove it.") from error


def _fitted(image: Image.Image, size: tuple[int, int], notes: list[str]) -> Image.Image:
    if image.getchannel("A").getextrema()[0] == 255:
        notes.append("It has no transparency, so its background shows.")
    if image.size == size:
        return image
    scale = min(size[0] / image.width, size[1] / image.height)
    inner = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    margins = "" if inner == size else ", with clear margins to keep its shape"
    notes.append(f"Scaled from {image.width} × {image.height} to {size[0]} × {size[1]}{margins}.")
    fitted = Image.new("RGBA", size)
    corner = ((size[0] - inner[0]) // 2, (size[1] - inner[1]) // 2)
    fitted.paste(image.resize(inner, Image.Resampling.LANCZOS), corner)
    return fitted
