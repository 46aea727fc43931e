"""Makes Panda3D's meshes from numpy's arrays."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    InternalName,
    OmniBoundingVolume,
    PandaNode,
)

from nightcat.scene.backend import Floats, Indices

_CONTENTS: dict[str, Any] = {"vertex": Geom.C_point, "normal": Geom.C_normal}


def float_format(columns: Mapping[str, int]) -> GeomVertexFormat:
    """One tightly packed array of floats, with so many in each named column."""
    layout = GeomVertexArrayFormat()
    start = 0
    for name, count in columns.items():
        contents = _CONTENTS.get(name, Geom.C_other)
        layout.add_column(InternalName.make(name), count, Geom.NT_float32, contents, start, 4)
        start += 4 * count
    return GeomVertexFormat.register_format(layout)


def make_node(name: str, layout: GeomVertexFormat, table: Floats, indices: Indices) -> GeomNode:
    data = GeomVertexData(name, layout, Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(table, np.float32).tobytes())
    geom = Geom(data)
    geom.add_primitive(triangles_of(indices))
    node = GeomNode(name)
    node.add_geom(geom)
    return node


def triangles_of(indices: Indices) -> GeomTriangles:
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices.astype(np.uint32).tobytes())
    return triangles


def never_cull(node: PandaNode) -> None:
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
