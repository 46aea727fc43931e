"""The kinds of surface that the game can draw, as Blender materials that export to them."""

from dataclasses import dataclass, field
from typing import Any

from nightcat_blend.modelling.objects import BLACK, material
from nightcat_blend.overrides.materials.textures import Texture
from nightcat_blend.overrides.materials.tracing import (
    colour_input,
    emission,
    surface_shader,
    upstream,
)
from nightcat_blend.style.section import Colour

WHITE: Colour = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class SampledTexture:
    texture: Texture
    interpolation: str
    extension: str

    def add_to(self, tree: Any) -> Any:
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = self.texture.as_image()
        node.interpolation, node.extension = self.interpolation, self.extension
        return node


@dataclass(frozen=True)
class Surface:
    """Plain colour goes into the vertices instead, so that equal surfaces share a draw call."""

    name: str = field(default="Plain", compare=False)
    roughness: float = 0.5
    alpha: float = 1
    two_sided: bool = True
    picture: SampledTexture | None = None
    uses_picture_alpha: bool = False
    glow: Colour = BLACK
    glow_picture: SampledTexture | None = None
    tint: Colour = WHITE
    """A glowing surface's colour. In the vertices it would dim the glow too."""

    @property
    def needs_uvs(self) -> bool:
        return bool(self.picture or self.glow_picture)

    def as_material(self) -> Any:
        made = material(self.name, roughness=self.roughness, glow=self.glow, alpha=self.alpha)
        made.use_backface_culling = not self.two_sided
        tree = made.node_tree
        inputs = tree.nodes["Principled BSDF"].inputs
        if self.picture:
            image = self.picture.add_to(tree)
            _multiply(inputs["Base Color"], image.outputs["Color"])
            if self.uses_picture_alpha:
                tree.links.new(image.outputs["Alpha"], inputs["Alpha"])
        if self.tint != WHITE:
            _multiply(inputs["Base Color"], (*self.tint, 1))
        if self.glow_picture:
            _multiply(inputs["Emission Color"], self.glow_picture.add_to(tree).outputs["Color"])
        return made


def show_glow(target: Any) -> None:
    """Make Blender tint a material's emission by its vertex colours, as the game does."""
    shader = surface_shader(target)
    if shader is None or shader.type != "BSDF_PRINCIPLED" or not emission(shader).factor.any():
        return
    for node in upstream(colour_input(shader)):
        if node.type == "VERTEX_COLOR":
            _multiply(shader.inputs["Emission Color"], node.outputs["Color"])


def _multiply(target: Any, by: Any) -> None:
    """Multiply whatever a colour input has by a colour, or by another node's output."""
    tree = target.id_data
    mix = tree.nodes.new("ShaderNodeMix")
    mix.data_type, mix.blend_type = "RGBA", "MULTIPLY"
    mix.location = (target.node.location.x - 200, target.node.location.y - 250)
    amount, *operands = (socket for socket in mix.inputs if socket.enabled)
    amount.default_value = 1
    present = target.links[0].from_socket if target.is_linked else tuple(target.default_value)
    for operand, value in zip(operands, (by, present), strict=True):
        if isinstance(value, tuple):
            operand.default_value = value
        else:
            tree.links.new(value, operand)
    tree.links.new(next(socket for socket in mix.outputs if socket.enabled), target)
