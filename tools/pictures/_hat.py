"""Does to an opened cat.blend what the artist's guide asks: `python _hat.py FILE`."""

import os
import sys

import bpy
from mathutils import Matrix

from nightcat_blend.modelling.objects import node_tree

FELT = (0.2, 0.05, 0.5, 1)
CONES = [(0.42, 0.08, 0.56), (0.25, 0.8, 0.94)]
"""The brim and the crown: radius, depth, and height above the head's bone."""


def main() -> None:
    bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
    [rig] = [each for each in bpy.context.scene.objects if each.type == "ARMATURE"]
    felt = bpy.data.materials.new("Felt")
    node_tree(felt).nodes["Principled BSDF"].inputs["Base Color"].default_value = FELT
    for radius, depth, height in CONES:
        bpy.ops.mesh.primitive_cone_add(radius1=radius, depth=depth)
        cone = bpy.context.object
        cone.data.materials.append(felt)
        cone.parent, cone.parent_type, cone.parent_bone = rig, "BONE", "head"
        bpy.context.view_layer.update()
        head = rig.matrix_world @ rig.pose.bones["head"].head.lerp(rig.pose.bones["head"].tail, 0.4)
        cone.matrix_world = Matrix.Translation((head.x, head.y, head.z + height))
    bpy.ops.wm.save_mainfile()
    os._exit(0)  # Blender 4.5 can hang in a normal exit.


if __name__ == "__main__":
    main()
