"""Between Blender's images, whose first row is the bottom one, and arrays with the top first."""

import zlib
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from PIL import Image

from nightcat_blend.modelling.mesh import Array


def read_pixels(image: Any) -> Array:
    width, height = image.size
    values = np.empty(width * height * 4, dtype=np.float32)
    image.pixels.foreach_get(values)
    return values.reshape(height, width, 4)[::-1, :, :3].astype(np.float64)


def new_image(pixels: Array) -> Any:
    height, width, _ = pixels.shape
    image = bpy.data.images.new("Pixels", width, height, float_buffer=True, is_data=True)
    opaque = np.dstack([pixels[::-1], np.ones((height, width))])
    image.pixels.foreach_set(opaque.astype(np.float32).ravel())
    return image


def save_png(pixels: Array, path: Path) -> None:
    """With Pillow, whose files are a third smaller than Blender's."""
    levels = pixels.astype(np.float32) * np.float32(255) + np.float32(0.5)
    # Run lengths alone come within 1% of `optimize`, in a fifteenth of its time.
    Image.fromarray(levels.astype(np.uint8)).save(path, compress_type=zlib.Z_RLE)
