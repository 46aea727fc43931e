"""Makes Panda3D's textures from the pictures of a hand-made kit."""

from io import BytesIO
from math import log2
from typing import Any

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image

from nightcat.scene.backend import Picture
from nightcat.scene.drawing import ANISOTROPY, SMALLEST_MIPMAP
from nightcat.scene.layers import without_fringes
from nightcat.session.build import REBUILD, AssetError

_WRAPS: dict[str, Any] = {
    "repeat": SamplerState.WM_repeat,
    "clamp": SamplerState.WM_clamp,
    "mirror": SamplerState.WM_mirror,
}


def picture_texture(picture: Picture | None, cutoff: float = 0) -> Texture:
    """For no picture, plain white."""
    image = _decoded(picture.png) if picture else Image.new("RGBA", (1, 1), "white")
    texture = Texture()
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_srgb_alpha)
    texels = np.asarray(image)
    texels = without_fringes(texels, texels[..., 3] >= 255 * cutoff)
    texture.set_ram_image_as(texels.tobytes(), "RGBA")
    if picture:
        sampler = SamplerState()
        sampler.minfilter = SamplerState.FT_linear_mipmap_linear
        sampler.magfilter = SamplerState.FT_linear if picture.smooth else SamplerState.FT_nearest
        sampler.wrap_u = sampler.wrap_v = _WRAPS[picture.wrap]
        sampler.max_lod = max(log2(max(image.size) / SMALLEST_MIPMAP), 1)
        # With it, some drivers smooth a picture that should show its pixels.
        sampler.anisotropic_degree = ANISOTROPY if picture.smooth else 1
        texture.default_sampler = sampler
    return texture


def _decoded(png: bytes) -> Image.Image:
    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as image:
            return image.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise AssetError(f"A texture of this level's kit is damaged. {REBUILD}") from error
