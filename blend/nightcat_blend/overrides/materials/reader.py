"""Reduces an artist's materials to what the game draws: as they are if plain, and else baked."""

from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.baking.baker import Baker
from nightcat_blend.overrides.materials.faces import Coat, Faces
from nightcat_blend.overrides.materials.finishing import Finisher
from nightcat_blend.overrides.materials.losses import Losses
from nightcat_blend.overrides.materials.nodes import (
    colour_input,
    feeding,
    is_shader,
    is_volume,
    output_node,
    upstream,
)
from nightcat_blend.overrides.materials.pixels import SOLID
from nightcat_blend.overrides.materials.plain import Layers, Paint, Plain, as_plain
from nightcat_blend.overrides.materials.surfaces import SampledTexture, Surface
from nightcat_blend.overrides.materials.textures import TextureReader

PLAIN_GREY = 0.8
VOLUME_ALPHA = 0.5
TINTED_GLOW = "The glow of {} takes the tint of its vertex colours."


class MaterialReader:
    def __init__(self, textures: TextureReader) -> None:
        self._textures = textures
        self._losses = Losses()
        self._finisher = Finisher(textures, self._losses)
        self._baker = Baker(textures, self._losses, self._finisher)
        # A scatter has thousands of instances of a few materials.
        self._examined = cache(self._examine)
        self._finished = cache(self._finish)

    def read(self, source: Any, faces: Faces) -> Coat:
        """The coat is whole only after `finish`."""
        bare, plain = self._examined(source, faces.layers)
        if plain is None:
            return self._baker.order(source, bare, faces)
        alphas = faces.colours(plain.alpha.colour_layer)[..., 3]
        fades = bool(alphas.min() < SOLID)
        if fades and plain.cutoff is not None:  # Only a texture can hold a cut-out.
            return self._baker.order(source, bare, faces)
        surface, factor = self._finished(source, faces.layers, fades)
        painted = faces.colours(plain.colour.colour_layer)[..., :3]
        if any(surface.glow) and plain.glow.colour_layer is None and painted.min() < SOLID:
            self._losses.add(TINTED_GLOW, surface.name)
        colours = np.ones((*faces.corners.shape, 4))
        colours[..., :3], colours[..., 3] = painted * factor, alphas if fades else 1
        uvs = faces.uvs(plain.placement) if surface.needs_uvs else np.zeros(2)
        return Coat(surface, uvs, colours)

    def finish(self, size: float) -> None:
        """`size` is the longest side of all that was read."""
        self._baker.bake(size)

    def notes(self) -> list[str]:
        return self._losses.notes()

    def _examine(self, source: Any, layers: Layers) -> tuple[Surface, Plain | None]:
        """Its surface with no paint on it, and that paint if it is plain."""
        if source is None:
            return Surface(), Plain(Paint(np.full(3, PLAIN_GREY), colour_layer=""))
        if end := output_node(source):
            self._losses.look_at(source)
        if is_volume(source):
            tints = [colour_input(output.node) for output, _ in upstream(end.inputs["Volume"])]
            tint = next((each.default_value for each in tints if each), source.diffuse_color)
            fade = Plain(Paint(np.array(tint[:3])), Paint(np.full(3, VOLUME_ALPHA)))
            return Surface(source.name), fade
        if not end or not feeding(end.inputs["Surface"]):
            return Surface(source.name), Plain(Paint(np.array(source.diffuse_color[:3])))
        used = [output for output, _ in upstream(end.inputs["Surface"])]
        for output in used:
            if image := getattr(output.node, "image", None):
                self._textures.check(image)
        dials = [each.node.inputs.get("Roughness") for each in used if is_shader(each.node)]
        roughness = next((round(dial.default_value, 3) for dial in dials if dial), 1)
        # That is how Cycles is told to cull back faces, as for an outline.
        culls = {"Backfacing", "BSDF_TRANSPARENT"} <= {
            word for each in used for word in (each.name, each.node.type)
        }
        bare = Surface(source.name, roughness, two_sided=not (source.use_backface_culling or culls))
        return bare, as_plain(end.inputs["Surface"], layers)

    def _finish(self, source: Any, layers: Layers, fades: bool) -> tuple[Surface, Array]:
        """A plain material's surface, and the factor for its vertex colours."""
        bare, plain = self._examined(source, layers)
        assert plain is not None
        surface = replace(
            bare,
            alpha=round(float(plain.alpha.factor[0].clip(0, 1)), 3),
            uses_vertex_alpha=fades,
            picture=self._picture(plain.colour),
        )
        if plain.alpha.image_node:
            surface = self._finisher.with_picture_alpha(surface, plain.cutoff)
        elif plain.cutoff is not None:
            surface = replace(surface, alpha=float(surface.alpha > plain.cutoff))
        glow = self._picture(plain.glow)
        if glow and glow == self._picture(plain.colour):
            glow = surface.picture  # With its clear texels filled.
        return self._finisher.with_glow(surface, plain.colour.factor, plain.glow.factor, glow)

    def _picture(self, paint: Paint) -> SampledTexture | None:
        if (node := paint.image_node) is None:
            return None
        interpolation = "Closest" if node.interpolation == "Closest" else "Linear"
        return SampledTexture(self._textures.read(node.image), interpolation, node.extension)
