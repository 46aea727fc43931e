"""Compares an export, as three.js draws it, with the game's own overview."""

import numpy as np
from PIL import ImageFilter

SIZE = (640, 360)
BLUR = 2
"""In pixels. Two renderers do not agree on edges."""


def differences(drawn, overview, vignette):
    """From 0 to 255, for each pixel. A vignette is the game's lens, and no part of the scene."""
    drawn, overview = (
        np.asarray(each.convert("RGB").filter(ImageFilter.GaussianBlur(BLUR)), float)
        for each in (drawn, overview)
    )
    across, down = np.meshgrid(*(np.linspace(-0.5, 0.5, side) for side in SIZE))
    lens = 1 - vignette * (across**2 + down**2)
    return abs(drawn * lens[..., None] - overview).max(axis=2)
