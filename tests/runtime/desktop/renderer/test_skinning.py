"""The shader bends a model just as Panda3D would, however many bones it has."""

import numpy as np
import pytest
from panda3d.core import (
    Character,
    CharacterJoint,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexAnimationSpec,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    JointVertexTransform,
    LMatrix4f,
    NodePath,
    PartGroup,
    SparseArray,
    TransformBlend,
    TransformBlendTable,
    TransformState,
)

from nightcat.scene.figures.figure import Figure
from nightcat_maze.space import cell_centre
from support.viewing import GREEN, frame, staged

pytestmark = pytest.mark.gl

ROOM = ("." * 9, "." * 9, "...." + "S" + "....", "." * 9, "G" + "." * 7 + "C")
TILE = ((0, 0, 0), (0.5, 0, 0), (0, 0.5, 0))


def place_of(bone):
    return bone % 10 * 0.7 - 3.5, bone // 10 * 0.7, 3


def tiles(count, *, rigged):
    """A grid of triangles: modelled in place, or in one heap and each moved there by its bone."""
    layout = GeomVertexFormat(GeomVertexFormat.get_v3n3())
    layout.add_array(GeomVertexArrayFormat("transform_blend", 1, Geom.NT_uint16, Geom.C_index))
    motion = GeomVertexAnimationSpec()
    motion.set_panda()
    layout.set_animation(motion)
    layout = GeomVertexFormat.register_format(layout) if rigged else GeomVertexFormat.get_v3n3()
    mesh = GeomVertexData("tiles", layout, Geom.UH_static)
    mesh.set_num_rows(3 * count)
    vertex, normal, blend = (
        GeomVertexWriter(mesh, name) for name in ("vertex", "normal", "transform_blend")
    )
    character, table = Character("tiles"), TransformBlendTable()
    bundle = character.get_bundle(0)
    skeleton = PartGroup(bundle, "<skeleton>")
    for bone in range(count):
        joint = CharacterJoint(character, bundle, skeleton, str(bone), LMatrix4f.ident_mat())
        bundle.freeze_joint(str(bone), TransformState.make_pos(place_of(bone)))
        row = table.add_blend(TransformBlend(JointVertexTransform(joint), 1))
        for corner in TILE:
            vertex.set_data3(*(corner if rigged else np.add(corner, place_of(bone))))
            normal.set_data3(0, 0, 1)
            if rigged:
                blend.set_data1i(row)
    if rigged:
        table.set_rows(SparseArray.lower_on(3 * count))
        mesh.set_transform_blend_table(table)
    triangles = GeomTriangles(Geom.UH_static)
    triangles.add_next_vertices(3 * count)
    geom, node, model = Geom(mesh), GeomNode("tiles"), NodePath(character)
    geom.add_primitive(triangles)
    node.add_geom(geom)
    model.attach_new_node(node)
    character.force_update()
    return model


@pytest.mark.parametrize("bones", [48, 49, 100])
def test_every_bone_moves_its_part(context, bones, monkeypatch):
    _, view = staged(context, *ROOM)
    empty = frame(view.world)
    file, pictures = context.model("cat").file, []
    for rigged in (False, True):
        monkeypatch.setitem(context.renderer._loaded, file, tiles(bones, rigged=rigged))
        figure = Figure(view.world, "cat", solid=False)
        figure.model.clips = {} if rigged else None
        figure.place(*cell_centre((4, 2)))
        figure.model.flash = GREEN
        pictures.append(frame(view.world))
        figure.destroy()
    assert (pictures[0] != empty).any(axis=2).sum() > 10 * bones
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 8).sum() <= 3
