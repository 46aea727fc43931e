"""The grey stand-ins that light is baked on and blocked by.

Walls are plain boxes here. The game projects this light onto the kit's blocks, whose own
occlusion is in their vertex colours.
"""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Mesh, join
from nightcat_blend.modelling.objects import add_object, node_tree
from nightcat_blend.modelling.shapes import loft
from nightcat_maze.scenery.lightmap import Patch, image_point
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import Cover
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_centre, to_z_up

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


def add_walls(around: Neighbourhood, surface: Any) -> None:
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])

    def box(half: float, top: float) -> Mesh:
        return loft([np.column_stack([square * half, [z] * 4]) for z in (-1, top)])

    block = box(CELL_SIZE / 2, WALL_HEIGHT)
    walls = [block.moved(*to_z_up(*cell_centre(cell))) for cell in around.cells(Cover.WALL)]
    add_object("Walls", join([box(HORIZON, 0), *walls]), surface, smooth=False)


def add_receiver(patches: Sequence[Patch], image: Any, albedo: float) -> Any:
    quads, uvs = [], []
    for patch in patches:
        corners = [
            *[(patch.left, patch.bottom), (patch.right, patch.bottom)],
            *[(patch.right, patch.top), (patch.left, patch.top)],
        ]
        quad = Mesh.of([to_z_up(*patch.point(*corner)) for corner in corners], [range(4)])
        quads.append(quad.moved(*np.multiply(to_z_up(*patch.panel.normal), CLEARANCE)))
        uvs += [image_point(patch.panel, *corner) for corner in corners]
    # A black surface would bake no light at all.
    surface = grey(max(albedo, 0.01))
    nodes = surface.node_tree.nodes
    nodes.active = nodes.new("ShaderNodeTexImage")
    nodes.active.image = image
    nodes.active.select = True
    receiver = add_object("Receiver", join(quads), surface, smooth=False)
    flipped = np.array(uvs) * (1, -1) + (0, 1)
    receiver.data.uv_layers.new().data.foreach_set("uv", flipped.ravel())
    return receiver
