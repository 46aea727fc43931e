"""An override's images, as pixels of a size and kind that the game can load."""

import zlib
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PureWindowsPath
from typing import Any

import bpy
import numpy as np

from nightcat_blend.overrides.materials.pixels import Pixels, to_srgb
from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.problems import printable, quoted

LONGEST_SIDE = 1024
LIKELY_FOLDERS = (".", "textures", "Textures")
TILES_IN_A_ROW = 10
FIRST_TILE = 1001


@dataclass(frozen=True, eq=False)
class Texture:
    name: str
    pixels: Pixels
    """Rows of sRGB and alpha."""

    @property
    def is_opaque(self) -> bool:
        return bool(self.pixels[..., 3].min() > 0.99)

    @property
    def alpha_checksum(self) -> int:
        """Never 0, and small enough for a custom property."""
        return 1 + zlib.crc32(np.round(255 * self.pixels[..., 3]).astype(np.uint8).tobytes()) // 4

    def as_image(self) -> Any:
        if self.name not in bpy.data.images:
            height, width, _ = self.pixels.shape
            image = bpy.data.images.new(self.name, width, height, alpha=not self.is_opaque)
            image.pixels.foreach_set(self.pixels.ravel())
            image.pack()
        return bpy.data.images[self.name]


class TextureReader:
    def __init__(self, folder: Path, notes: list[str], linked: list[Path]) -> None:
        self._folder = folder
        self._notes = notes
        self._linked = linked
        self._read: dict[str, Texture] = {}
        self._numbers = count()

    def add(self, pixels: Pixels) -> Texture:
        return Texture(f"texture_{next(self._numbers)}", pixels)

    def read(self, image: Any) -> Texture:
        """It must have passed `check`."""
        if image.name_full not in self._read:
            self._read[image.name_full] = self.add(self._pixels(image))
        return self._read[image.name_full]

    def check(self, image: Any) -> None:
        if image.source != "GENERATED" and not image.packed_file:
            self.find(image)
        if not all(image.size):
            raise OverrideError(
                f"its texture {quoted(image.name)} is damaged. Save it again as a PNG or JPEG."
            )

    def _pixels(self, image: Any) -> Pixels:
        width, height = image.size
        if (size := within_limit(width, height)) != (width, height):
            image.scale(*size)
            self._notes.append(
                f"Shrank the texture {quoted(image.name)} from {width} x {height} "
                f"to {size[0]} x {size[1]}."
            )
        pixels = np.empty((size[1], size[0], 4), dtype=np.float32)
        image.pixels.foreach_get(pixels.reshape(-1))
        if image.is_float:  # Blender holds 16-bit and HDR images as linear light.
            pixels[..., :3] = to_srgb(pixels[..., :3])
        return pixels

    def find(self, image: Any) -> None:
        """A file from another computer points at that computer's folders, so look near it too."""
        files = _files(image, bpy.path.abspath(image.filepath, library=image.library))
        if image.source == "TILED":
            self._linked += files
        lost = next((file for file in files if not file.is_file()), None)
        if lost is None:
            return
        written = image.filepath.removeprefix("//")
        name = PureWindowsPath(written).name
        for candidate in (self._folder / folder / name for folder in LIKELY_FOLDERS):
            self._linked += (moved := _files(image, str(candidate)))
            if all(file.is_file() for file in moved):
                image.filepath = str(candidate)
                self._notes.append(f"Found the moved texture {quoted(name)} near the model.")
                return
        shown = _files(image, written)[files.index(lost)] if image.source == "TILED" else written
        raise OverrideError(
            f"its texture {printable(str(shown))} is missing. Put it beside "
            "the model, or pack it: File > External Data > Pack Resources."
        )


def within_limit(width: int, height: int) -> tuple[int, int]:
    shrink = min(1, LONGEST_SIDE / max(width, height))
    return max(1, round(width * shrink)), max(1, round(height * shrink))


def _files(image: Any, path: str) -> list[Path]:
    """A UDIM image has a file for each tile."""
    if image.source != "TILED":
        return [Path(path)]
    files = []
    for tile in image.tiles:
        row, column = divmod(tile.number - FIRST_TILE, TILES_IN_A_ROW)
        named = path.replace("<UDIM>", str(tile.number))
        files.append(Path(named.replace("<UVTILE>", f"u{column + 1}_v{row + 1}")))
    return files
