"""The kinds of surface that the game can draw, as Blender materials that export to them."""

from dataclasses import dataclass, field
from typing import Any

from nightcat_blend.modelling.objects import BLACK, material
from nightcat_blend.overrides.materials.nodes import (
    GLOW_INPUTS,
    calculate,
    feed,
    given,
    may_be_set,
    output_node,
    upstream,
)
from nightcat_blend.overrides.materials.textures import Texture
from nightcat_blend.style.section import Colour
from nightcat_maze.catalogue import ALPHA_CHECKSUM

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
    is_cut_out: bool = False
    """Where the picture's alpha is below a half. Any other use of alpha is a fade."""
    uses_vertex_alpha: bool = False
    glow: Colour = BLACK
    glow_picture: SampledTexture | None = None
    tint: Colour = WHITE
    """A glowing surface's colour. In the vertices it would dim the glow too."""

    @property
    def needs_uvs(self) -> bool:
        return bool(self.picture or self.glow_picture)

    @property
    def fades(self) -> bool:
        has_alpha = self.alpha < 1 or self.uses_picture_alpha or self.uses_vertex_alpha
        return has_alpha and not self.is_cut_out

    def as_material(self, *, beside_vertex_alpha: bool = False) -> Any:
        made = material(self.name, roughness=self.roughness, glow=self.glow, alpha=self.alpha)
        made.use_backface_culling = not self.two_sided
        tree = made.node_tree
        inputs = tree.nodes["Principled BSDF"].inputs
        paint = given(inputs["Base Color"]).node
        alphas = [self.alpha] if self.alpha < 1 else []
        if self.uses_vertex_alpha:
            alphas.append(paint.outputs["Alpha"])
        elif beside_vertex_alpha:
            # The exporter drops vertex colours unless all of a mesh's materials read them alike.
            # It compares the names of the layers for colour and for alpha, run together.
            paint.layer_name *= 2
        if self.picture:
            image = self.picture.add_to(tree)
            _multiply(inputs["Base Color"], image.outputs["Color"])
            if self.uses_picture_alpha:
                alphas.append(image.outputs["Alpha"])
                made[ALPHA_CHECKSUM] = self.picture.texture.alpha_checksum
        # The exporter knows these spellings: the factor outermost, and Round for a cut-out.
        alpha = alphas.pop() if alphas else 1
        for other in reversed(alphas):
            alpha = calculate(tree, "MULTIPLY", alpha, other)
        feed(inputs["Alpha"], calculate(tree, "ROUND", alpha) if self.is_cut_out else alpha)
        if self.tint != WHITE:
            _multiply(inputs["Base Color"], (*self.tint, 1))
        if self.glow_picture:
            _multiply(inputs["Emission Color"], self.glow_picture.add_to(tree).outputs["Color"])
        return made


def show_glow(target: Any) -> None:
    """Make Blender tint a material's emission by its vertex colours, as the game does."""
    end = output_node(target)
    for shader in (each.node for each, _ in (upstream(end.inputs["Surface"]) if end else [])):
        if all(may_be_set(shader.inputs.get(name)) for name in GLOW_INPUTS):
            for output, groups in upstream(shader.inputs["Base Color"]):
                if output.node.type == "VERTEX_COLOR" and not groups:
                    _multiply(shader.inputs["Emission Color"], output)


def _multiply(target: Any, by: Any) -> None:
    """Multiply whatever a colour input has by a colour, or by another node's output."""
    tree = target.id_data
    mix = tree.nodes.new("ShaderNodeMix")
    mix.data_type, mix.blend_type = "RGBA", "MULTIPLY"
    mix.location = (target.node.location.x - 200, target.node.location.y - 250)
    amount, *operands = (socket for socket in mix.inputs if socket.enabled)
    amount.default_value = 1
    for operand, value in zip(operands, (by, given(target)), strict=True):
        feed(operand, value)
    tree.links.new(next(socket for socket in mix.outputs if socket.enabled), target)
