"""Makes Panda3D's meshes from numpy's arrays."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayData,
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


def vertex_data(layout: GeomVertexFormat, table: Floats) -> GeomVertexData:
    data = GeomVertexData("vertices", layout, Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(np.ascontiguousarray(table, np.float32).ravel().data)
    return data


def make_node(name: str, data: GeomVertexData, indices: Indices) -> GeomNode:
    geom = Geom(data)
    geom.add_primitive(triangles_of(indices))
    node = GeomNode(name)
    node.add_geom(geom)
    return node


def triangles_of(indices: Indices) -> GeomTriangles:
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(
        np.ascontiguousarray(indices, np.uint32).ravel().data
    )
    # Or Panda3D reads every index for these, far more slowly. Only strips use the two arrays.
    unused = GeomVertexArrayData(triangles.get_vertices().get_array_format(), Geom.UH_static)
    triangles.set_minmax(int(indices.min()), int(indices.max()), unused, unused)
    return triangles


def never_cull(node: PandaNode) -> None:
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
