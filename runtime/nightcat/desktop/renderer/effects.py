"""Draws what has no model: sprites, decals, lanterns' light, wedges and the fog bank."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, hypot, radians, sin

import numpy as np
from panda3d.core import (
    BoundingSphere,
    CardMaker,
    ColorBlendAttrib,
    CompassEffect,
    LPoint3f,
    NodePath,
    TransparencyAttrib,
)

from nightcat.desktop.renderer.geometry import float_format, make_node, never_cull, vertex_data
from nightcat.desktop.renderer.passes import flat_card
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import SHARP_CAMERAS, Uniform, data_texture, show
from nightcat.scene.backend import (
    SPRITE_COLUMNS,
    Anchor,
    Decal,
    Floats,
    Lantern,
    Sprites,
    Vector4,
    Wedge,
)
from nightcat.scene.drawing import (
    CORNER_COLUMN,
    WEDGE_BORDER,
    has_rare_shapes,
    has_signs,
    sprite_quads,
    sprites_ball,
)

Locate = Callable[[Anchor], LPoint3f | None]
LAYOUT = float_format(SPRITE_COLUMNS | CORNER_COLUMN)
MESHES_KEPT = 64
SCREEN_BLEND = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one_minus_fbuffer_color, ColorBlendAttrib.O_one
)
SIGN_BLEND = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def _sprites_mesh(table: Floats) -> NodePath:
    rows, indices = sprite_quads(table)
    mesh = make_node("sprites", vertex_data(LAYOUT, rows), indices)
    # The shader moves the vertices, so the bounds that Panda3D would find are too small.
    mesh.set_bounds(BoundingSphere(*sprites_ball(table)))
    mesh.set_final(True)
    node, signs = NodePath(mesh), has_signs(table)
    node.set_shader(program("sprite", "sprite", RARE_SHAPES=has_rare_shapes(table)))
    node.set_attrib(SIGN_BLEND if signs else SCREEN_BLEND)
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", 2 if signs else 0)
    node.show_through(SHARP_CAMERAS)
    return node


def sprite_meshes() -> Callable[[bytes], NodePath]:
    """Gives the mesh of a table, to be copied. The same few come and go all through a run."""

    @lru_cache(maxsize=MESHES_KEPT)
    def mesh_of(table: bytes) -> NodePath:
        columns = sum(SPRITE_COLUMNS.values())
        return _sprites_mesh(np.frombuffer(table, np.float32).reshape(-1, columns))

    return mesh_of


class SpritesNode:
    def __init__(
        self, sprites: Sprites, root: NodePath, mesh: NodePath, joint: NodePath | None
    ) -> None:
        self._sprites, self._anchored = sprites, joint is not None
        self._node = node = mesh.copy_to(root)
        if joint is not None:
            # Panda3D keeps it at the joint as it draws, and its bounds stay behind.
            node.set_effect(CompassEffect.make(joint, CompassEffect.P_pos))
            never_cull(node.node())
        born = sprites.born
        node.set_shader_input("born", (born or 0, born is not None, not sprites.fogged, 0))
        node.set_depth_test(not sprites.through_walls)
        self._visible = True
        self._placed: object = None
        self._faded: object = None
        self._turned = 0.0, 1.0
        self._fade = Uniform("fade", node)

    def update(self) -> None:
        sprites = self._sprites
        visible = sprites.visible and sprites.opacity > 0
        if visible != self._visible:
            self._visible = visible
            show(self._node, visible)
        if not visible:
            return
        if (turned := (sprites.heading, sprites.scale)) != self._turned:
            self._turned = turned
            self._node.set_hpr_scale((sprites.heading, 0, 0), (sprites.scale,) * 3)
        if not self._anchored and sprites.position != self._placed:
            self._placed = sprites.position
            self._node.set_pos(*sprites.position)
        if (faded := (sprites.opacity, sprites.filled)) != self._faded:
            self._faded = faded
            self._fade.set(*faded)

    def destroy(self) -> None:
        self._node.remove_node()


class DecalNode:
    def __init__(self, decal: Decal, root: NodePath) -> None:
        self._decal = decal
        self._node = flat_card(root, decal.radius, "decal")
        self._node.set_texture(data_texture(decal.texture))
        self._node.set_transparency(TransparencyAttrib.M_alpha)

    def update(self) -> None:
        show(self._node, self._decal.visible)
        if self._decal.visible:
            self._node.set_pos(*self._decal.position)

    def destroy(self) -> None:
        self._node.remove_node()


class LanternNode:
    """Its card in the lanterns' map, whose shader traces the light through the grid."""

    def __init__(self, lantern: Lantern, plan: NodePath, locate: Locate, source: Uniform) -> None:
        self._lantern, self._locate, self._source = lantern, locate, source
        self._card = card = flat_card(plan, lantern.radius, "lantern_map")
        card.set_shader_input("soak", lantern.soak)
        self._flame, self._colour = Uniform("flame", card), Uniform("flame_colour", card)

    def update(self) -> None:
        lantern = self._lantern
        x, y, height = lantern.position
        if lantern.anchor and (bone := self._locate(lantern.anchor)) is not None:
            east, north = bone.x - x, bone.y - y
            share = lantern.leash / max(hypot(east, north), lantern.leash)
            x, y = x + east * share, y + north * share
        self._card.set_pos(x, y, 0)
        self._flame.set(x, y, lantern.radius, 1 / lantern.reach)
        self._colour.set(*lantern.colour)
        if lantern.directs_light:
            self._source.set(x, y, height)

    def destroy(self) -> None:
        self._card.remove_node()


class WedgeNode:
    """Its card in the wedges' map."""

    def __init__(self, wedge: Wedge, plan: NodePath) -> None:
        self._wedge = wedge
        self._card = card = flat_card(plan, 1, "wedge_map")
        self._apex, self._opening = Uniform("apex", card), Uniform("opening", card)
        self._glare, self._ripples = Uniform("glare", card), Uniform("ripples", card)
        self._visible = True
        self._placed: object = None
        self._turned: object = None
        self._shaded: object = None

    def update(self) -> None:
        wedge = self._wedge
        if wedge.visible != self._visible:
            self._visible = wedge.visible
            show(self._card, wedge.visible)
        if not wedge.visible:
            return
        if (placed := (wedge.position, wedge.reach, wedge.strong_reach)) != self._placed:
            self._placed, (x, y, _), side = placed, wedge.position, wedge.reach + WEDGE_BORDER
            self._card.set_pos_hpr_scale(x, y, 0, 0, -90, 0, side, 1, side)
            self._apex.set(x, y, wedge.reach, min(wedge.strong_reach, wedge.reach))
        if (turned := (wedge.heading, wedge.half_angle)) != self._turned:
            self._turned, heading = turned, radians(wedge.heading)
            self._opening.set(sin(heading), -cos(heading), radians(wedge.half_angle))
        if (shaded := (wedge.colour, wedge.fill, wedge.ripples, wedge.has_rim)) != self._shaded:
            self._shaded = shaded
            self._glare.set(*wedge.colour, wedge.fill)
            self._ripples.set(*wedge.ripples, wedge.has_rim)

    def destroy(self) -> None:
        self._card.remove_node()


class FogBank:
    def __init__(self, root: NodePath) -> None:
        card = CardMaker("fog")
        card.set_frame_fullscreen_quad()
        self._node = node = root.attach_new_node(card.generate())
        # The shader pins it to the window, so where the camera is must not cull it.
        never_cull(node.node())
        node.set_shader(program("screen", "fog_bank"))
        node.set_attrib(SCREEN_BLEND)
        node.set_depth_test(False)
        node.set_depth_write(False)
        node.set_bin("fixed", 1)
        node.show_through(SHARP_CAMERAS)
        self._bank = Uniform("bank", node)

    def update(self, bank: Vector4 | None) -> None:
        show(self._node, bank is not None)
        if bank:
            self._bank.set(*bank)
