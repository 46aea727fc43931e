"""An artist's materials, reduced to what the game draws, and made again from that."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from mathutils import Euler, Matrix

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import BLACK, material
from nightcat_blend.overrides.problems import listed
from nightcat_blend.overrides.textures import Texture, TextureReader
from nightcat_blend.overrides.tracing import Paint, colour_input, surface_shader, trace, upstream
from nightcat_blend.style.section import Colour

PLAIN_GREY = 0.8


@dataclass(frozen=True)
class Finish:
    """All but colour, which goes into the vertices so that equal finishes share a draw call."""

    name: str = field(default="Plain", compare=False)
    roughness: float = 0.5
    glow: Colour = BLACK
    alpha: float = 1
    two_sided: bool = True
    texture: Texture | None = None
    texture_alpha: bool = False
    interpolation: str = "Linear"
    extension: str = "REPEAT"

    def as_material(self) -> Any:
        made = material(self.name, roughness=self.roughness, glow=self.glow, alpha=self.alpha)
        made.use_backface_culling = not self.two_sided
        if self.texture:
            tree = made.node_tree
            shader = tree.nodes["Principled BSDF"]
            image = tree.nodes.new("ShaderNodeTexImage")
            image.image = self.texture.as_image()
            image.interpolation, image.extension = self.interpolation, self.extension
            _multiply_into(shader.inputs["Base Color"], image.outputs["Color"])
            if self.texture_alpha:
                tree.links.new(image.outputs["Alpha"], shader.inputs["Alpha"])
        return made


@dataclass(frozen=True)
class Coat:
    """A finish, and where its colours and texture coordinates come from."""

    finish: Finish
    paint: Paint
    uv_layer: str = ""
    uv_matrix: Array = field(default_factory=lambda: np.eye(4))


def _multiply_into(target: Any, source: Any) -> None:
    """Multiply whatever a colour input has by the output `source`."""
    tree = target.id_data
    mix = tree.nodes.new("ShaderNodeMix")
    mix.data_type, mix.blend_type = "RGBA", "MULTIPLY"
    mix.location = (target.node.location.x - 200, target.node.location.y - 250)
    amount, first, second = (socket for socket in mix.inputs if socket.enabled)
    amount.default_value = 1
    tree.links.new(source, first)
    if target.is_linked:
        tree.links.new(target.links[0].from_socket, second)
    else:
        second.default_value = target.default_value
    tree.links.new(next(socket for socket in mix.outputs if socket.enabled), target)


def show_glow(surface: Any) -> None:
    """Make Blender tint a material's emission by its vertex colours, as the game does."""
    shader = surface_shader(surface)
    if shader is None or shader.type != "BSDF_PRINCIPLED" or _emission(shader) is None:
        return
    for node in upstream(colour_input(shader)):
        if node.type == "VERTEX_COLOR":
            _multiply_into(shader.inputs["Emission Color"], node.outputs["Color"])


class CoatReader:
    def __init__(self, textures: TextureReader) -> None:
        self._textures = textures
        self._approximated: list[str] = []
        self._with_maps: list[str] = []

    def read(self, source: Any) -> Coat:
        if source is None:
            return Coat(Finish(), Paint(np.full(3, PLAIN_GREY), colour_layer=""))
        shader = surface_shader(source)
        if shader is None:
            return Coat(Finish(source.name), Paint(np.array(source.diffuse_color[:3])))
        paint = trace(colour_input(shader))
        if not paint.is_exact:
            self._approximated.append(source.name)
        if any(_has_other_image(socket, paint) for socket in shader.inputs):
            self._with_maps.append(source.name)
        paint, glow = _glowing(paint, _emission(shader))
        finish = self._finish(source, shader, paint, glow)
        return Coat(finish, paint, *_texture_coordinates(paint.image_node))

    def notes(self) -> list[str]:
        notes = []
        if self._approximated:
            notes.append(
                f"Simplified the colour nodes of {listed(self._approximated)}. "
                "Bake them to an image to keep their look."
            )
        if self._with_maps:
            notes.append(f"Kept only the colour texture of {listed(self._with_maps)}.")
        return notes

    def _finish(self, source: Any, shader: Any, paint: Paint, glow: Colour) -> Finish:
        node = paint.image_node
        texture = self._textures.read(node.image) if node else None
        alpha = trace(shader.inputs["Alpha"]) if "Alpha" in shader.inputs else Paint()
        roughness = shader.inputs.get("Roughness")
        return Finish(
            source.name,
            roughness=round(roughness.default_value, 3) if roughness else 1,
            glow=glow,
            alpha=round(float(alpha.factor[0]), 3),
            two_sided=not source.use_backface_culling,
            texture=texture,
            texture_alpha=bool(texture and alpha.image_node and not texture.is_opaque),
            interpolation="Closest" if node and node.interpolation == "Closest" else "Linear",
            extension=node.extension if node else "REPEAT",
        )


def _emission(shader: Any) -> Array | None:
    """The light that a shader gives off, unless an image decides where: the game cannot do that."""
    colour = shader.inputs.get("Color" if shader.type == "EMISSION" else "Emission Color")
    if colour is None:
        return None
    strength = shader.inputs.get("Emission Strength") or shader.inputs["Strength"]
    paint = trace(colour)
    light = paint.factor * strength.default_value
    return light if light.any() and paint.image_node is None else None


def _glowing(paint: Paint, light: Array | None) -> tuple[Paint, Colour]:
    """The game multiplies a glow by the vertex colour, so a black surface would put it out."""
    if light is None:
        return paint, BLACK
    light = light / max(1, light.max())
    if paint.colour_layer is None and paint.image_node is None:
        paint = replace(paint, factor=np.maximum(paint.factor, light))
        light = light / np.maximum(paint.factor, 1e-6)
    red, green, blue = light.round(4).tolist()
    return paint, (red, green, blue)


def _has_other_image(socket: Any, paint: Paint) -> bool:
    kept = paint.image_node and paint.image_node.image
    return any(node.type == "TEX_IMAGE" and node.image != kept for node in upstream(socket))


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
