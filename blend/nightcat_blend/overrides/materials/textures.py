"""An override's images, as pixels of a size and kind that the game can load."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import bpy
import numpy as np
from numpy.typing import NDArray

from nightcat_blend.overrides.problems import OverrideError
from nightcat_maze.problems import printable, quoted

LONGEST_SIDE = 1024
LIKELY_FOLDERS = (".", "textures", "Textures")


@dataclass(frozen=True, eq=False)
class Texture:
    name: str
    pixels: NDArray[np.float32]
    """Rows of sRGB and alpha."""

    @property
    def is_opaque(self) -> bool:
        return bool(self.pixels[..., 3].min() > 0.99)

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

    def read(self, image: Any) -> Texture:
        if image.name_full not in self._read:
            self._read[image.name_full] = Texture(f"texture_{len(self._read)}", self._pixels(image))
        return self._read[image.name_full]

    def _pixels(self, image: Any) -> NDArray[np.float32]:
        if image.source != "GENERATED" and not image.packed_file:
            self.find(image)
        width, height = image.size
        if not width or not height:
            raise OverrideError(
                f"its texture {quoted(image.name)} is damaged. Save it again as a PNG or JPEG."
            )
        if (shrink := LONGEST_SIDE / max(width, height)) < 1:
            image.scale(max(1, round(width * shrink)), max(1, round(height * shrink)))
            self._notes.append(
                f"Shrank the texture {quoted(image.name)} from {width} x {height} "
                f"to {image.size[0]} x {image.size[1]}."
            )
        pixels = np.empty((image.size[1], image.size[0], 4), dtype=np.float32)
        image.pixels.foreach_get(pixels.reshape(-1))
        if image.is_float:  # Blender holds 16-bit and HDR images as linear light.
            light = np.clip(pixels[..., :3], 0, 1)
            curved = 1.055 * light ** (1 / 2.4) - 0.055
            pixels[..., :3] = np.where(light < 0.0031308, light * 12.92, curved)
        return pixels

    def find(self, image: Any) -> None:
        """A file from another computer points at that computer's folders, so look near it too."""
        if Path(bpy.path.abspath(image.filepath, library=image.library)).is_file():
            return
        name = PureWindowsPath(image.filepath.removeprefix("//")).name
        for candidate in (self._folder / folder / name for folder in LIKELY_FOLDERS):
            self._linked.append(candidate)
            if candidate.is_file():
                image.filepath = str(candidate)
                self._notes.append(f"Found the moved texture {quoted(name)} near the model.")
                return
        raise OverrideError(
            f"its texture {printable(image.filepath.removeprefix('//'))} is missing. Put it beside "
            "the model, or pack it: File > External Data > Pack Resources."
        )
