"""Draws the chunks of walls and floor, and the props. All the copies of a prop go at once."""

from collections.abc import Callable
from functools import cache, partial
from typing import cast
from weakref import WeakKeyDictionary

import numpy as np
from panda3d.core import (
    GeomNode,
    GeomVertexData,
    NodePath,
    PTA_LVecBase4f,
    Texture,
    TransparencyAttrib,
)

from nightcat.desktop.renderer.clear_parts import has_layers, shade_layers
from nightcat.desktop.renderer.geometry import (
    float_format,
    make_node,
    never_cull,
    triangles_of,
    vertex_data,
)
from nightcat.desktop.renderer.pictures import picture_texture
from nightcat.desktop.renderer.programs import program
from nightcat.desktop.renderer.shaders import data_texture
from nightcat.scene import backend
from nightcat.scene.backend import (
    CHUNK_COLUMNS,
    HAND_MADE_COLUMNS,
    Finish,
    Floats,
    Indices,
    Instances,
    Mesh,
    ModelFile,
    Scene,
)
from nightcat.scene.drawing import CUT_OUT_BELOW, CUT_PASSES, far_to_near, is_glossy, prop_inputs
from nightcat.scene.shaders import BATCH

LAYOUT = float_format(CHUNK_COLUMNS)
HAND_MADE_LAYOUT = float_format(HAND_MADE_COLUMNS)
AFTER_SPRITES = 1
_Vertices = tuple[Floats, GeomVertexData, bool]


class SceneryNode:
    def __init__(self, root: NodePath, scene: Scene, load: Callable[[ModelFile], NodePath]) -> None:
        self._scene, self._load, quality = scene, load, scene.quality
        self.node = root.attach_new_node("scenery")
        self._chunks = self.node.attach_new_node("chunks")
        self._chunks.set_bin("background", 0)  # A fixed bin, which keeps their order.
        self._shader = partial(program, "scenery", "scenery", scene.is_plain, MIST=quality.mist)
        self._picture = cache(picture_texture)
        self._has_layers = cache(lambda file: has_layers(load(file)))
        self._lightmaps: WeakKeyDictionary[backend.Texture, Texture] = WeakKeyDictionary()
        self._vertices: WeakKeyDictionary[backend.Texture, list[_Vertices]] = WeakKeyDictionary()
        self._props = self.node.attach_new_node("props")
        never_cull(self._props.node())
        opaque, self._layered = (
            program("model", "model", scene.is_plain, SKINNED=False, INSTANCES=BATCH, LAYERED=n)
            for n in (0, 1)
        )
        self._props.set_shader(opaque)
        self._meshes: WeakKeyDictionary[Mesh, tuple[NodePath, Indices]]
        self._meshes = WeakKeyDictionary()
        self._batches: dict[tuple[ModelFile, int], tuple[NodePath, PTA_LVecBase4f]] = {}
        self._chunks_shown: object = None
        self._props_shown: object = None

    def update(self) -> None:
        chunks, props = self._scene.chunks, self._scene.props
        if chunks is not self._chunks_shown:
            self._chunks_shown = chunks
            self._chunks.node().remove_all_children()
            for mesh in chunks:
                self._chunk(mesh).reparent_to(self._chunks)
        if props is not self._props_shown:
            self._props_shown = props
            for batch, _ in self._batches.values():
                batch.hide()
            for copies in props:
                ordered = far_to_near(copies.rows) if self._has_layers(copies.file) else copies.rows
                for first in range(0, len(ordered), BATCH):
                    batch, table = self._batch(copies, first)
                    rows = ordered[first : first + BATCH]
                    np.frombuffer(cast(bytearray, table), np.float32)[: rows.size] = rows.ravel()
                    batch.set_instance_count(len(rows))
                    batch.show()

    def _chunk(self, mesh: Mesh) -> NodePath:
        if mesh in self._meshes:
            node, triangles = self._meshes[mesh]
            if triangles is not mesh.triangles:
                geometry = cast(GeomNode, node.get_child(0).node())
                geometry.modify_geom(0).set_primitive(0, triangles_of(mesh.triangles))
        else:
            data, gloss = self._vertices_of(mesh)
            node = NodePath("chunk")
            never_cull(node.node())
            solid = node.attach_new_node(make_node("solid", data, mesh.triangles))
            never_cull(solid.node())
            switches = {"GLOSS": gloss, "HAND_MADE": bool(mesh.finish), "CUT": bool(mesh.cutaway)}
            node.set_shader(self._shader(**switches))
            if mesh.cutaway:
                node.set_shader_input("cut_pass", CUT_PASSES[mesh.cutaway])
            if mesh.cutaway == "fading":
                node.set_transparency(TransparencyAttrib.M_alpha)
                node.set_bin("fixed", AFTER_SPRITES)
                # Or the wall's faint trace would count as hiding a sharp model.
                node.set_depth_write(self._scene.quality.resolution >= 1)
            if mesh.lightmap not in self._lightmaps:
                self._lightmaps[mesh.lightmap] = data_texture(mesh.lightmap)
            node.set_shader_input("lightmap", self._lightmaps[mesh.lightmap])
            if mesh.finish:
                self._apply(mesh.finish, node)
        self._meshes[mesh] = node, mesh.triangles
        return node

    def _vertices_of(self, mesh: Mesh) -> tuple[GeomVertexData, bool]:
        """And whether any is glossy. The passes of a cut share them with the whole chunk."""
        known = self._vertices.setdefault(mesh.lightmap, [])
        for table, data, gloss in known:
            if table is mesh.vertices:
                return data, gloss
        data = vertex_data(HAND_MADE_LAYOUT if mesh.finish else LAYOUT, mesh.vertices)
        gloss = is_glossy(mesh, self._scene.quality)
        known.append((mesh.vertices, data, gloss))
        return data, gloss

    def _apply(self, finish: Finish, node: NodePath) -> None:
        node.set_two_sided(True)
        node.set_shader_inputs(
            picture=self._picture(finish.picture, CUT_OUT_BELOW * finish.cut_out),
            glow_texture=self._picture(finish.glow_picture),
            finish=(*finish.glow, CUT_OUT_BELOW * finish.cut_out),
        )

    def _batch(self, copies: Instances, first: int) -> tuple[NodePath, PTA_LVecBase4f]:
        if (copies.file, first) not in self._batches:
            batch = self._load(copies.file).copy_to(self._props)
            shade_layers(batch, self._layered)
            table = PTA_LVecBase4f.empty_array(2 * BATCH)
            batch.set_shader_inputs(instances=table, **prop_inputs(copies.look))
            self._batches[copies.file, first] = batch, table
        return self._batches[copies.file, first]
