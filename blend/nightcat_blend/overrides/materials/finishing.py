"""Gives a surface its alpha and its glow, whether they were read or baked."""

from dataclasses import replace

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.losses import Losses
from nightcat_blend.overrides.materials.pixels import CLEAR, CUTOFF, cut_at, filled, is_cut_out
from nightcat_blend.overrides.materials.surfaces import SampledTexture, Surface
from nightcat_blend.overrides.materials.textures import Texture, TextureReader
from nightcat_blend.style.section import Colour

BRIGHTEST = 1.01
TOO_BRIGHT = "Dimmed the glow of {} to a strength of 1, the most that the game shows."


class Finisher:
    def __init__(self, textures: TextureReader, losses: Losses) -> None:
        self._textures, self._losses = textures, losses
        self._made: dict[tuple[Texture, float | None], Texture] = {}

    def with_picture_alpha(self, surface: Surface, cutoff: float | None) -> Surface:
        """With no cutoff, the picture shows whether it is a cut-out or a fade."""
        assert surface.picture is not None
        texture = surface.picture.texture
        alpha = texture.pixels[..., 3]
        if cutoff is not None:
            cutoff /= max(surface.alpha, 1e-6)
        elif not surface.fades and is_cut_out(alpha):
            cutoff = CUTOFF
        if cutoff is not None and not alpha.min() <= cutoff < alpha.max():
            return replace(surface, alpha=float(alpha.min() > cutoff))
        if texture.is_opaque:
            return surface
        if (texture, cutoff) not in self._made:
            alpha = alpha if cutoff is None else cut_at(alpha, cutoff)
            colours = filled(texture.pixels[..., :3], alpha > (CLEAR if cutoff is None else CUTOFF))
            self._made[texture, cutoff] = self._textures.add(np.dstack([colours, alpha]))
        return replace(
            surface,
            picture=replace(surface.picture, texture=self._made[texture, cutoff]),
            alpha=surface.alpha if cutoff is None else 1,
            uses_picture_alpha=True,
            is_cut_out=cutoff is not None,
        )

    def with_glow(
        self, surface: Surface, colour: Array, glow: Array, picture: SampledTexture | None
    ) -> tuple[Surface, Array]:
        """The surface, and what is left of its colour for the vertices."""
        if not glow.any():
            return surface, colour
        if glow.max() > BRIGHTEST:
            self._losses.add(TOO_BRIGHT, surface.name)
        glowing = replace(surface, glow=_colour(glow), glow_picture=picture, tint=_colour(colour))
        return glowing, np.ones(3)


def _colour(factor: Array) -> Colour:
    """panda3d-gltf drops an emissive strength, so what is brighter than 1 keeps only its hue."""
    red, green, blue = (factor / max(1, factor.max())).clip(0).round(4).tolist()
    return red, green, blue
