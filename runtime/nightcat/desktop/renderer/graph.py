"""Keeps a tree of Panda3D's nodes in step with one scene's records."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import AntialiasAttrib, LPoint3f, NodePath

from nightcat.desktop.renderer.effects import (
    DecalNode,
    FogBank,
    LanternNode,
    SpritesNode,
    WedgeNode,
    sprite_meshes,
)
from nightcat.desktop.renderer.model_node import ModelNode
from nightcat.desktop.renderer.passes import Shadows, light_pass
from nightcat.desktop.renderer.scenery import SceneryNode
from nightcat.desktop.renderer.shaders import Uniform, data_texture
from nightcat.scene.backend import (
    Anchor,
    Decal,
    Lantern,
    Model,
    ModelFile,
    Scene,
    Sprites,
    Texture,
    Wedge,
)

NOTHING = (0, 0, 0, 0)


class _Node(Protocol):
    def update(self) -> None: ...
    def destroy(self) -> None: ...


Record = TypeVar("Record")
Node = TypeVar("Node", bound=_Node)


class _Nodes(Generic[Record, Node]):
    """A node for each of a list of records, made and destroyed as those come and go."""

    def __init__(self, make: Callable[[Record], Node]) -> None:
        self._make = make
        self.of: dict[Record, Node] = {}
        self._records: list[Record] = []

    def update(self, records: list[Record]) -> None:
        nodes = self.of
        if records != self._records:
            for record in records:
                if record not in nodes:
                    nodes[record] = self._make(record)
            for record in nodes.keys() - records:
                nodes.pop(record).destroy()
            self._records = list(records)
        for node in nodes.values():
            node.update()


class SceneGraph:
    def __init__(self, base: ShowBase, scene: Scene, load: Callable[[ModelFile], NodePath]) -> None:
        self.scene = scene
        self.root = root = base.render.attach_new_node("world")
        root.set_antialias(AntialiasAttrib.M_multisample)
        white = data_texture(Texture(np.full((1, 1, 3), 255, np.uint8)))
        unset = dict.fromkeys(("motion", "flash", "rim", "haze", "layer", "wedge_window"), NOTHING)
        root.set_shader_inputs(**unset, glow_texture=white, wedge_map=white)
        self._uniforms = {name: Uniform(name, root) for name in scene.uniforms}
        self._values: dict[str, object] = {}
        self._textures = {name: data_texture(each) for name, each in scene.textures.items()}
        self._texels = {name: each.texels for name, each in scene.textures.items()}
        for name, texture in self._textures.items():
            root.set_shader_input(name, texture)
        self.scenery = SceneryNode(root, scene, load)
        self._lantern_map = light_pass(base.win, root, "lantern", scene.lantern_map)
        self._wedge_map = scene.wedge_map and light_pass(base.win, root, "wedge", scene.wedge_map)
        self._shadows = Shadows(base.win, root, scene.shadow_map)
        self._fog_bank = FogBank(root)
        light_from = self._uniforms["lantern_place"]
        self.models = _Nodes[Model, ModelNode](
            lambda model: ModelNode(
                model, root, self._shadows, load(model.file), plain=scene.is_plain
            )
        )
        self._mesh_of = sprite_meshes()
        self._sprites = _Nodes[Sprites, SpritesNode](self._sprites_node)
        self._decals = _Nodes[Decal, DecalNode](lambda decal: DecalNode(decal, root))
        self._lanterns = _Nodes[Lantern, LanternNode](
            lambda lantern: LanternNode(lantern, self._lantern_map.scene, self.locate, light_from)
        )
        self._wedges = _Nodes[Wedge, WedgeNode](self._wedge_node)

    def update(self) -> None:
        scene, values = self.scene, self._values
        for name, value in scene.uniforms.items():
            if values.get(name) is not value:
                values[name] = value
                self._uniforms[name].set(*value)
        for name, texture in scene.textures.items():
            if self._texels[name] is not texture.texels:
                self._texels[name] = texture.texels
                data_texture(texture, self._textures[name])
        self.scenery.update()
        # Before all that may be anchored to them.
        self.models.update(scene.models)
        self._sprites.update(scene.sprites)
        self._decals.update(scene.decals)
        self._lanterns.update(scene.lanterns)
        self._fog_bank.update(scene.fog_bank)
        self._lantern_map.follow(scene.lantern_map)
        self._shadows.follow(scene.shadow_map)
        if self._wedge_map and scene.wedge_map:
            self._wedges.update(scene.wedges)
            self._wedge_map.follow(scene.wedge_map)

    def locate(self, anchor: Anchor) -> LPoint3f | None:
        return self.models.of[anchor.model].position_of(anchor.bone)

    def destroy(self) -> None:
        self.models.update([])
        self._lantern_map.destroy()
        self._shadows.destroy()
        if self._wedge_map:
            self._wedge_map.destroy()
        self.root.remove_node()

    def _sprites_node(self, sprites: Sprites) -> SpritesNode:
        anchor = sprites.anchor
        joint = self.models.of[anchor.model].joint(anchor.bone) if anchor else None
        return SpritesNode(sprites, self.root, self._mesh_of(sprites.table.tobytes()), joint)

    def _wedge_node(self, wedge: Wedge) -> WedgeNode:
        assert self._wedge_map
        return WedgeNode(wedge, self._wedge_map.scene)
