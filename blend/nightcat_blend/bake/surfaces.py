"""The grey stand-ins that light is baked on and blocked by.

Walls are plain boxes here. The game projects this light onto the kit's blocks, whose own
occlusion is in their vertex colours.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array, Mesh, join
from nightcat_blend.modelling.objects import add_object, node_tree
from nightcat_blend.modelling.shapes import loft
from nightcat_maze.scenery.lightmap import Patch, image_point
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, Cell, cell_centre, to_z_up

CLEARANCE = 0.01
"""Between a lit surface and the solid behind it."""
HORIZON = 200.0


def grey(albedo: float) -> Any:
    made = bpy.data.materials.new("Grey")
    tree = node_tree(made)
    diffuse = tree.nodes.new("ShaderNodeBsdfDiffuse")
    diffuse.inputs["Color"].default_value = (albedo, albedo, albedo, 1)
    tree.links.new(diffuse.outputs[0], tree.nodes["Material Output"].inputs["Surface"])
    return made


def add_walls(cells: Iterable[Cell], surface: Any) -> None:
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])

    def box(half: float, top: float) -> Mesh:
        return loft([np.column_stack([square * half, [z] * 4]) for z in (-1, top)])

    block = box(CELL_SIZE / 2, WALL_HEIGHT)
    walls = [block.moved(*to_z_up(*cell_centre(cell))) for cell in cells]
    add_object("Walls", join([box(HORIZON, 0), *walls]), surface, smooth=False)


def add_receiver(patches: Sequence[Patch], image: Any, albedo: float) -> Any:
    places = [image_point(patch.panel, *corner) for patch in patches for corner in _corners(patch)]
    return receiver_of([quad_of(patch) for patch in patches], np.array(places), image, albedo)


def quad_of(patch: Patch) -> Mesh:
    quad = Mesh.of([to_z_up(*patch.point(*corner)) for corner in _corners(patch)], [range(4)])
    return quad.moved(*np.multiply(to_z_up(*patch.panel.normal), CLEARANCE))


def receiver_of(quads: Sequence[Mesh], places: Array, image: Any, albedo: float) -> Any:
    """`places` has each corner's in the image, from the top left."""
    # A black surface would bake no light at all.
    surface = grey(max(albedo, 0.01))
    nodes = surface.node_tree.nodes
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = image
    nodes.active.select = True
    receiver = add_object("Receiver", join(quads), surface, smooth=False)
    flipped = places * (1, -1) + (0, 1)
    receiver.data.uv_layers.new().data.foreach_set("uv", flipped.ravel())
    return receiver


def _corners(patch: Patch) -> list[tuple[float, float]]:
    left, top, right, bottom = patch.left, patch.top, patch.right, patch.bottom
    return [(left, bottom), (right, bottom), (right, top), (left, top)]
