"""A viewer takes a vertex's colour as linear, and shows it and reads textures as sRGB."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from nightcat.scene.backend import Floats


def decode(shown: NDArray[Any]) -> Floats:
    curved = ((shown + 0.055) / 1.055) ** 2.4
    return np.asarray(np.where(shown <= 0.04045, shown / 12.92, curved), np.float32)


def encode(linear: NDArray[Any]) -> Floats:
    curved = 1.055 * linear ** (1 / 2.4) - 0.055
    return np.asarray(np.where(linear <= 0.0031308, linear * 12.92, curved), np.float32)
