"""Saves a stone that is all nodes, with no image and no unwrapping, and renders it in Cycles.

Usage: `python _rune_stone.py BLEND PNG`
"""

import os
import random
import sys
from itertools import pairwise
from math import cos, radians, sin
from typing import Any

import bpy
from mathutils import Vector, noise

from nightcat_blend.modelling.objects import add_to_scene, node_tree
from nightcat_blend.overrides.materials.nodes import calculate, feed
from nightcat_blend.scene import reset_scene, use_cycles

SIDE = 520
CAT = [(0, 1.27), (-0.18, 1.38), (-0.17, 1.66), (-0.06, 1.55), (0.06, 1.55), (0.17, 1.66)]
FISH = [(0.2, 1.1), (-0.04, 0.9), (-0.2, 1), (-0.04, 1.1), (0.2, 0.9), (0.2, 1.1)]
MAZE = [(0.16, 0.42), (-0.16, 0.42), (-0.16, 0.74), (0.16, 0.74), (0.16, 0.55), (-0.02, 0.55)]
RUNES = ([*CAT, (0.18, 1.38), CAT[0]], FISH, MAZE)
"""Strokes across and up the stone's face."""


def node(tree: Any, kind: str, inputs: dict[Any, Any], out: Any = 0, **settings: Any) -> Any:
    made = tree.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(made, name, value)
    for name, value in inputs.items():
        feed(made.inputs[name], value)
    return made.outputs[out]


def between(tree: Any, value: Any, low: float, high: float) -> Any:
    return node(tree, "MapRange", {0: value, 1: low, 2: high})


def mix(tree: Any, amount: Any, first: Any, second: Any) -> Any:
    return node(tree, "MixRGB", {0: amount, 1: first, 2: second})


def distance(tree: Any, place: Any, start: Vector, end: Vector) -> Any:
    """From a stroke."""
    offset = node(tree, "VectorMath", {0: place, 1: start[:]}, operation="SUBTRACT")
    step = end - start
    along = {0: offset, 1: (step / step.length_squared)[:]}
    share = between(tree, node(tree, "VectorMath", along, 1, operation="DOT_PRODUCT"), 0, 1)
    nearest = node(tree, "VectorMath", {0: step[:], 3: share}, operation="SCALE")
    return node(tree, "VectorMath", {0: offset, 1: nearest}, 1, operation="DISTANCE")


def stone_material() -> Any:
    made = bpy.data.materials.new("Mossy stone")
    tree = node_tree(made)
    place = node(tree, "TexCoord", {}, "Object")
    height = node(tree, "SeparateXYZ", {0: place}, "Z")
    grain, clumps = (
        node(tree, "TexNoise", {"Vector": place, "Scale": scale, "Detail": 6, "Roughness": 0.7})
        for scale in (9, 2.6)
    )
    rock = mix(tree, between(tree, grain, 0.3, 0.7), (0.1, 0.1, 0.14, 1), (0.34, 0.33, 0.38, 1))
    cracks = node(tree, "TexVoronoi", {"Vector": place, "Scale": 1.9}, feature="DISTANCE_TO_EDGE")
    rock = mix(tree, between(tree, cracks, 0, 0.02), (0.04, 0.04, 0.06, 1), rock)
    moss = mix(tree, between(tree, grain, 0.35, 0.65), (0.03, 0.1, 0.01, 1), (0.24, 0.38, 0.04, 1))
    damp = calculate(tree, "ABSOLUTE", calculate(tree, "SUBTRACT", height, 1.05))
    damp = calculate(tree, "MULTIPLY_ADD", calculate(tree, "POWER", damp, 3), 0.2, clumps)
    colour = mix(tree, between(tree, damp, 0.56, 0.62), rock, moss)
    face = node(tree, "VectorMath", {0: place, 1: (1, 0, 1)}, operation="MULTIPLY")
    nearest: Any = 1
    for (x, z), (to_x, to_z) in (pair for stroke in RUNES for pair in pairwise(stroke)):
        stroke = distance(tree, face, Vector((x, 0, z)), Vector((to_x, 0, to_z)))
        nearest = calculate(tree, "MINIMUM", nearest, stroke)
    inputs = tree.nodes["Principled BSDF"].inputs
    groove = between(tree, nearest, 0.025, 0.055)
    feed(inputs["Base Color"], mix(tree, groove, (0.0, 0.02, 0.03, 1), colour))
    feed(inputs["Emission Color"], (0.08, 0.75, 0.9, 1))
    feed(inputs["Emission Strength"], between(tree, nearest, 0.028, 0.014))
    feed(inputs["Roughness"], 1)
    return made


def ivy_material() -> Any:
    """A leaf with five lobes, cut out of a square."""
    made = bpy.data.materials.new("Ivy")
    tree = node_tree(made)
    place = node(tree, "Mapping", {0: node(tree, "TexCoord", {}, "UV"), 1: (-0.5, -0.42, 0)})
    x, y = (node(tree, "SeparateXYZ", {0: place}, axis) for axis in "XY")
    angle = calculate(tree, "ABSOLUTE", calculate(tree, "ARCTAN2", x, y))
    off_vein = calculate(tree, "PINGPONG", angle, 0.55)
    reach = calculate(tree, "MULTIPLY_ADD", angle, -0.075, 0.56)
    reach = calculate(tree, "MULTIPLY_ADD", off_vein, -0.3, reach)
    radius = node(tree, "VectorMath", {0: place}, 1, operation="LENGTH")
    vein = between(tree, calculate(tree, "MULTIPLY", off_vein, radius), 0.005, 0.025)
    green = mix(tree, between(tree, radius, 0.1, 0.5), (0.01, 0.1, 0.03, 1), (0.07, 0.33, 0.07, 1))
    inputs = tree.nodes["Principled BSDF"].inputs
    feed(inputs["Base Color"], mix(tree, vein, (0.35, 0.55, 0.2, 1), green))
    feed(inputs["Alpha"], calculate(tree, "LESS_THAN", radius, reach))
    feed(inputs["Roughness"], 0.8)
    return made


def add_stone() -> Any:
    noise.seed_set(5)
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=4)
    stone = bpy.context.object
    for vertex in stone.data.vertices:
        x, y, z = vertex.co / sum(abs(axis) ** 4 for axis in vertex.co) ** 0.25
        place = Vector((x * (0.62 - 0.1 * z), y * 0.3, 0.85 + 1.15 * z + 0.1 * x * z))
        vertex.co = place + 0.06 * noise.noise_vector(place * 2, noise_basis="PERLIN_ORIGINAL")
        vertex.co.z = max(vertex.co.z, 0)
    stone.data.shade_smooth()
    stone.data.materials.append(stone_material())
    return stone


def add_ivy(stone: Any) -> None:
    bpy.context.view_layer.update()
    dice, material = random.Random(3), ivy_material()
    for side, top, leaves in ((-1, 1.6, 15), (1, 0.55, 6)):
        for number in range(leaves):
            z = 0.2 + top * number / leaves
            x = side * (0.5 - 0.06 * z + 0.08 * sin(5 * z) + dice.uniform(-0.1, 0.1))
            _, place, normal, _ = stone.closest_point_on_mesh((x, -0.4, z))
            size = dice.uniform(0.28, 0.38) - 0.05 * z
            bpy.ops.mesh.primitive_plane_add(size=size)
            leaf = bpy.context.object
            leaf.location = place + normal * dice.uniform(0.03, 0.09)
            leaf.rotation_euler = (normal + Vector((0, -1, 0.4))).to_track_quat("Z", "Y").to_euler()
            leaf.rotation_euler.rotate_axis("Z", radians(dice.uniform(120, 240)))
            leaf.data.materials.append(material)


def render(path: str) -> None:
    scene = bpy.context.scene
    scene.camera = add_to_scene("Camera", bpy.data.cameras.new("Camera"))
    pitch = radians(11)
    scene.camera.location = (0, -18 * cos(pitch), 1 + 18 * sin(pitch))
    scene.camera.rotation_euler.x = radians(90) - pitch
    scene.camera.data.angle = radians(8.1)
    sun = add_to_scene("Sun", bpy.data.lights.new("Sun", "SUN"))
    sun.data.energy, sun.rotation_euler = 2.5, (radians(55), 0, radians(35))
    node_tree(scene.world).nodes["Background"].inputs[0].default_value = (0.05, 0.05, 0.07, 1)
    use_cycles(24)
    scene.cycles.use_denoising = True
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x = scene.render.resolution_y = SIDE
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    reset_scene()
    add_ivy(add_stone())
    bpy.ops.wm.save_as_mainfile(filepath=sys.argv[1])
    render(sys.argv[2])
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
