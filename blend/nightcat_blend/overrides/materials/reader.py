"""Reduces an artist's materials to what the game draws."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from mathutils import Euler, Matrix

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.materials.surfaces import SampledTexture, Surface
from nightcat_blend.overrides.materials.textures import TextureReader
from nightcat_blend.overrides.materials.tracing import (
    Paint,
    colour_input,
    emission,
    surface_shader,
    trace,
    upstream,
)
from nightcat_blend.overrides.problems import listed
from nightcat_blend.style.section import Colour

PLAIN_GREY = 0.8


@dataclass(frozen=True)
class Material:
    """A surface, and where its colours and texture coordinates come from."""

    surface: Surface
    paint: Paint
    uv_layer: str = ""
    uv_matrix: Array = field(default_factory=lambda: np.eye(4))


class MaterialReader:
    def __init__(self, textures: TextureReader) -> None:
        self._textures = textures
        self._approximated: list[str] = []
        self._with_maps: list[str] = []

    def read(self, source: Any) -> Material:
        if source is None:
            return Material(Surface(), Paint(np.full(3, PLAIN_GREY), colour_layer=""))
        shader = surface_shader(source)
        if shader is None:
            return Material(Surface(source.name), Paint(np.array(source.diffuse_color[:3])))
        paint, light = trace(colour_input(shader)), emission(shader)
        pictured = [node for node in (paint.image_node, light.image_node) if node]
        if not paint.is_exact:
            self._approximated.append(source.name)
        if _images(shader) - {node.image for node in pictured}:
            self._with_maps.append(source.name)
        surface = self._surface(source, shader, paint)
        if light.factor.any():
            surface = replace(
                surface,
                glow=_colour(light.factor),
                glow_picture=self._picture(light),
                tint=_colour(paint.factor),
            )
            paint = replace(paint, factor=np.ones(3))
        return Material(surface, paint, *_texture_coordinates(next(iter(pictured), None)))

    def notes(self) -> list[str]:
        notes = []
        if self._approximated:
            notes.append(
                f"Simplified the colour nodes of {listed(self._approximated)}. "
                "Bake them to an image to keep their look."
            )
        if self._with_maps:
            notes.append(f"Kept only the colour and glow textures of {listed(self._with_maps)}.")
        return notes

    def _surface(self, source: Any, shader: Any, paint: Paint) -> Surface:
        picture = self._picture(paint)
        alpha = trace(shader.inputs["Alpha"]) if "Alpha" in shader.inputs else Paint()
        roughness = shader.inputs.get("Roughness")
        return Surface(
            source.name,
            roughness=round(roughness.default_value, 3) if roughness else 1,
            alpha=round(float(alpha.factor[0]), 3),
            two_sided=not source.use_backface_culling,
            picture=picture,
            uses_picture_alpha=bool(picture and alpha.image_node and not picture.texture.is_opaque),
        )

    def _picture(self, paint: Paint) -> SampledTexture | None:
        if (node := paint.image_node) is None:
            return None
        interpolation = "Closest" if node.interpolation == "Closest" else "Linear"
        return SampledTexture(self._textures.read(node.image), interpolation, node.extension)


def _colour(factor: Array) -> Colour:
    """panda3d-gltf drops an emissive strength, so what is brighter than 1 keeps only its hue."""
    red, green, blue = (factor / max(1, factor.max())).clip(0).round(4).tolist()
    return red, green, blue


def _images(shader: Any) -> set[Any]:
    nodes = [node for socket in shader.inputs for node in upstream(socket)]
    return {node.image for node in nodes if node.type == "TEX_IMAGE" and node.image}


def _texture_coordinates(image_node: Any) -> tuple[str, Array]:
    layer, matrix = "", Matrix.Identity(4)
    for node in upstream(image_node.inputs["Vector"]) if image_node else []:
        if node.type == "UVMAP":
            layer = node.uv_map
        elif node.type == "MAPPING" and node.vector_type in ("POINT", "TEXTURE"):
            move, turn, scale = (
                node.inputs[name].default_value for name in ("Location", "Rotation", "Scale")
            )
            step = Matrix.LocRotScale(move, Euler(turn), scale)
            matrix = matrix @ (step if node.vector_type == "POINT" else step.inverted_safe())
    return layer, np.array(matrix)
