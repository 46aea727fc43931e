"""Something that moves through the maze, lit by where it stands and seen through walls."""

from collections.abc import Sequence
from dataclasses import replace

from panda3d.core import (
    ColorBlendAttrib,
    ColorWriteAttrib,
    DepthTestAttrib,
    NodePath,
    TransparencyAttrib,
)

from nightcat.desktop.renderer.models import bones_of
from nightcat.desktop.renderer.programs import MOST_BONES
from nightcat.desktop.renderer.shaders import Uniform, shade_model
from nightcat.scene.looks import look_of
from nightcat.scene.stage import FIGURE_BIN, SILHOUETTE_BIN
from nightcat.scene.world import World
from nightcat_maze.space import to_z_up

DARKEST_MOON = 0.45
"""Even in a wall's shadow a figure keeps this much moonlight, to stay readable."""


class Figure:
    def __init__(
        self, world: World, name: str, rigged: NodePath | None = None, *, solid: bool = True
    ) -> None:
        """Unless it is `solid` it has no shadow, and no silhouette behind walls."""
        self._world = world
        look = look_of(world.stage.assets, name)
        if not solid:
            look = replace(look, silhouette=None, contact_radius=0, moon_shadow=False)
        self._look = look
        # Panda3D itself bends a hand-made model that has more bones than the shader holds.
        self._skinned = skinned = rigged is not None and bones_of(rigged) <= MOST_BONES
        self._translucent = False
        lit = world.root.attach_new_node(name)
        shade_model(lit, "model", "model", skinned=skinned)
        self.node = lit.attach_new_node("figure")
        """Move, turn and scale this."""
        self.model = world.stage.model(name).copy_to(self.node) if rigged is None else rigged
        self.model.reparent_to(self.node)
        self.lit = lit
        self._views = [lit]
        self._probe = Uniform("probe", lit)
        self._shading = Uniform("look", lit)
        self.flash = Uniform("flash", lit)
        lit.set_shader_input("rim", (*look.rim, 0))
        self.set_glow(look.glow)
        if look.silhouette is not None:
            self._views.append(self._add_silhouette(look.silhouette, skinned))
        if look.moon_shadow:
            self._views.append(world.shadows.cast(self.node, skinned=skinned))
        self._contact = world.shadows.contact(look.contact_radius) if look.contact_radius else None
        if self._contact is not None:
            self._views.append(self._contact)

    def place(self, x: float, z: float, height: float = 0) -> None:
        self.node.set_pos(*to_z_up(x, z, height))
        if self._contact is not None:
            self._contact.set_pos(*to_z_up(x, z))
        moon, candles, gate = self._world.scenery.light_at(x, z)
        least = DARKEST_MOON * self._world.night.moonlit
        self._probe.set(least + (1 - least) * moon, candles, gate)

    def set_tint(self, tint: Sequence[float]) -> None:
        self.node.set_color_scale(tint[0], tint[1], tint[2], self.node.get_sa())

    def set_opacity(self, opacity: float) -> None:
        if not self._translucent:
            self._translucent = True
            self._views.append(self._add_front())
        self.node.set_alpha_scale(opacity)

    def set_glow(self, glow: float) -> None:
        look = self._look
        self._shading.set(look.own_light, glow, look.lantern, look.defies_fog)

    def set_visible(self, visible: bool) -> None:
        for view in self._views:
            if visible:
                view.show()
            else:
                view.hide()

    def destroy(self) -> None:
        for view in self._views:
            view.remove_node()

    def _add_front(self) -> NodePath:
        """Its depth is drawn first, so that only its nearest surface is blended in."""
        front = self._world.root.attach_new_node("front")
        shade_model(front, "model", "caster", skinned=self._skinned)
        front.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        front.set_bin("fixed", -2)
        self.node.instance_to(front)
        if self.lit.is_hidden():
            front.hide()
        self.lit.set_bin("fixed", -1)
        self.lit.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
        self.lit.set_attrib(TransparencyAttrib.make(TransparencyAttrib.M_alpha), 1)
        return front

    def _add_silhouette(self, colour: Sequence[float], skinned: bool) -> NodePath:
        self.lit.set_bin(FIGURE_BIN, 0)
        hidden = self._world.root.attach_new_node("silhouette")
        shade_model(hidden, "model", "silhouette", skinned=skinned)
        hidden.set_shader_input("silhouette", (*colour, 1))
        hidden.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        hidden.set_depth_write(False)
        # Unlike mixing, this does not build up where the figure's parts overlap.
        hidden.set_attrib(ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        hidden.set_bin(SILHOUETTE_BIN, 0)
        self.node.instance_to(hidden)
        return hidden
