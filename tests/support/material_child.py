"""Makes a model for each kind of material, converts it, and has Cycles render it before and after.

`python -m support.material_child FOLDER [CASE]...`
"""

import json
import os
import sys
from pathlib import Path

import bpy
import numpy as np

from nightcat_blend.job import Work
from nightcat_blend.kit.handmade.job import run as run_part
from nightcat_blend.kit.handmade.spec import PartSpec
from nightcat_blend.modelling.objects import node_tree
from nightcat_blend.overrides.materials.nodes import feed
from nightcat_blend.scene import reset_scene, use_cycles
from support.override_child import convert

CASES = {}
SIDE = 48
ORANGE, TEAL = (0.9, 0.3, 0.02, 1.0), (0.02, 0.4, 0.5, 1.0)


def case(make):
    CASES[make.__name__] = make


class Nodes:
    def __init__(self, name="Stuff", tree=None):
        if tree is None:
            self.material = bpy.data.materials.new(name)
            tree = node_tree(self.material)
            tree.nodes.remove(tree.nodes["Principled BSDF"])
        self.tree = tree

    def __call__(self, kind, inputs=(), out=0, **settings):
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for key, value in settings.items():
            setattr(node, key, value)
        for key, value in dict(inputs).items():
            feed(node.inputs[key], value)
        return node.outputs[out]

    def end(self, shader):
        feed(self.tree.nodes["Material Output"].inputs[0], shader)
        return self.material

    def matt(self, colour, **more):
        return self.end(self("BsdfPrincipled", {"Base Color": colour, IOR: 0, **more}))

    def stripes(self, vector=None):
        wave = self("TexWave", {"Scale": 0.6, **({"Vector": vector} if vector else {})}, 1)
        return self("MixRGB", {0: wave, 1: ORANGE, 2: TEAL})

    def image(self, pixels, out=0, inputs=(), **settings):
        image = bpy.data.images.new("Picture", *pixels.shape[1::-1], alpha=True)
        image.pixels.foreach_set(np.float32(pixels).ravel())
        image.pack()
        return self("TexImage", inputs, out, image=image, **settings)


IOR = "Specular IOR Level"
U, V = np.meshgrid(*[(np.arange(64) + 0.5) / 64] * 2)
DIAMOND = abs(U - 0.5) + abs(V - 0.4) < 0.35


def painted(alpha=1):
    return np.dstack([U, V, 0.5 + 0 * U, alpha + 0 * U])


def card(material, x=0.0, size=2):
    bpy.ops.mesh.primitive_plane_add(size=size, location=(x, 0, 1), rotation=(np.pi / 2, 0, 0))
    bpy.context.object.data.materials.append(material)
    return bpy.context.object


def masked(alpha, clip):
    n = Nodes()
    colour = n.image(painted(alpha))
    card(n.matt(colour, Alpha=clip(n, colour.node.outputs["Alpha"])))


@case
def high_cutoff(_):
    masked(0.7 + 0.2 * DIAMOND, lambda n, a: n("Math", {0: a, 1: 0.8}, operation="GREATER_THAN"))


@case
def inverted_cutoff(_):
    masked(0.9 - 0.6 * DIAMOND, lambda n, a: n("Math", {0: a, 1: 0.5}, operation="LESS_THAN"))


@case
def blended_foliage(_):
    n = Nodes()
    colour = n.image(painted() * DIAMOND[..., None])
    card(n.matt(colour, Alpha=colour.node.outputs["Alpha"]))


@case
def fade(_):
    masked(V, lambda n, a: a)


@case
def opacity_map(_):
    n = Nodes()
    holes = n.image(np.dstack([DIAMOND] * 3 + [1 + 0 * U]))
    shader = n("BsdfDiffuse", {0: n.image(painted())})
    card(n.end(n("MixShader", {0: holes, 1: n("BsdfTransparent"), 2: shader})))


@case
def vertex_alpha_beside_solid(_):
    card(Nodes("Solid").matt(TEAL), -2)
    n = Nodes()
    colour = n("VertexColor", layer_name="Mist")
    mesh = card(n.matt(colour, Alpha=colour.node.outputs["Alpha"])).data
    layer = mesh.color_attributes.new("Mist", "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", [*ORANGE * 2, *(*ORANGE[:3], 0) * 2])


@case
def linked_group_of_tiled_pixel_art(folder):
    group = bpy.data.node_groups.new("Inner", "ShaderNodeTree")
    group.interface.new_socket("Shader", in_out="OUTPUT", socket_type="NodeSocketShader")
    g = Nodes(tree=group)
    tiled = g("Mapping", {0: g("TexCoord", out="UV"), "Scale": (2, 2, 1)})
    art = g.image(painted()[::16, ::16], inputs={0: tiled}, interpolation="Closest")
    feed(group.nodes.new("NodeGroupOutput").inputs[0], g("BsdfDiffuse", {0: art}))
    n = Nodes()
    bpy.data.libraries.write(str(folder / "_shared.blend"), {n.end(n("Group", node_tree=group))})
    reset_scene()
    with bpy.data.libraries.load(str(folder / "_shared.blend"), link=True) as (_, wanted):
        wanted.materials = ["Stuff"]
    card(wanted.materials[0])


@case
def generated_with_modifier_and_no_uvs(_):
    n = Nodes()
    thing = card(n.matt(n.stripes()))
    thing.data.uv_layers.remove(thing.data.uv_layers[0])
    thing.modifiers.new("Row", "ARRAY")


@case
def box_projection(_):
    n = Nodes()
    card(n.matt(n.image(painted(), inputs={0: n("TexCoord", out="Generated")}, projection="BOX")))


@case
def one_material_on_many(_):
    n = Nodes()
    own = n("MixRGB", {1: n.stripes(n("NewGeometry")), 2: n("ObjectInfo", out="Random")})
    material = n.matt(own)
    for x in (-2, 0, 2):
        card(material, x)


@case
def instances(_):
    n = Nodes()
    leaf = card(n.matt(n.stripes(n("TexCoord", out="Object"))), size=1)
    group = bpy.data.collections.new("Leaf")
    leaf.users_collection[0].objects.unlink(leaf)
    group.objects.link(leaf)
    for x in range(3):
        bpy.ops.object.collection_instance_add(collection="Leaf", location=(x, 0, 0))


@case
def random_scatter(_):
    n = Nodes()
    shade = n("MixRGB", {0: n("ObjectInfo", out="Random"), 1: ORANGE, 2: TEAL})
    leaf = card(n.matt(shade), size=0.2)
    bpy.ops.mesh.primitive_ico_sphere_add(subdivisions=2)
    leaf.parent = bpy.context.object
    leaf.parent.instance_type = "VERTS"


@case
def two_materials_on_a_dense_mesh(_):
    bpy.ops.mesh.primitive_uv_sphere_add(segments=128, ring_count=64)
    mesh = bpy.context.object.data
    n = Nodes()
    mesh.materials.append(n.matt(n.stripes()))
    mesh.materials.append(Nodes("Cap").matt((0.5, 0.1, 0.6, 1.0)))
    for face in mesh.polygons:
        face.material_index = face.center.z > 0.6


@case
def posed_rig(_):
    bpy.ops.object.armature_add()
    rig = bpy.context.object
    n = Nodes()
    skin = card(n.matt(n.stripes()))
    skin.vertex_groups.new(name="Bone").add(range(4), 1, "REPLACE")
    skin.modifiers.new("Rig", "ARMATURE").object = rig
    rig.pose.bones[0].location.x = 0.7


@case
def geometry_nodes(_):
    n = Nodes()
    thing = card(n.matt(n("MixRGB", {0: n("Attribute", out=2, attribute_name="wear"), 1: ORANGE})))
    tree = bpy.data.node_groups.new("Wear", "GeometryNodeTree")
    for way in ("INPUT", "OUTPUT"):
        tree.interface.new_socket("Geometry", in_out=way, socket_type="NodeSocketGeometry")
    store = tree.nodes.new("GeometryNodeStoreNamedAttribute")
    store.inputs["Name"].default_value = "wear"
    feed(store.inputs["Value"], tree.nodes.new("GeometryNodeInputIndex").outputs[0])
    feed(store.inputs[0], tree.nodes.new("NodeGroupInput").outputs[0])
    feed(tree.nodes.new("NodeGroupOutput").inputs[0], store.outputs[0])
    thing.modifiers.new("Wear", "NODES").node_group = tree


@case
def glow_on_other_uvs(_):
    n = Nodes()
    glow = n.image(painted() * (0.5, 0, 0, 1), inputs={0: n("UVMap", uv_map="Other")})
    colour = n.image(painted() * (0, 1, 1, 1))
    mesh = card(n.matt(colour, **{"Emission Color": glow, "Emission Strength": 1})).data
    mesh.uv_layers.new(name="Other").uv.foreach_set("vector", [1, 0, 1, 1, 0, 1, 0, 0])


@case
def udim(folder):
    for tile, colour in ((1001, ORANGE), (1002, TEAL)):
        image = bpy.data.images.new("Tile", 4, 4)
        image.pixels = colour * 16
        image.save(filepath=str(folder / f"hide.{tile}.png"))
    image = bpy.data.images.load(str(folder / "hide.1001.png"))
    image.source = "TILED"
    if len(image.tiles) < 2:
        image.tiles.new(1002)
    n = Nodes()
    for uv in card(n.matt(n("TexImage", image=image))).data.uv_layers[0].uv:
        uv.vector.x *= 2


@case
def missing_tile(folder):
    CASES["udim"](folder)
    (folder / "hide.1002.png").unlink()


@case
def missing_but_unconnected(_):
    n = Nodes()
    lost = bpy.data.images.new("Lost", 4, 4)
    lost.source, lost.filepath = "FILE", "//lost.png"
    n("TexImage", image=lost)
    card(n.matt(n("Invert", {1: TEAL}), Normal=n("NormalMap")))


@case
def unshowable(_):
    n = Nodes("Brass")
    card(n.matt(n("Gamma", {0: ORANGE}), Metallic=1, Normal=n("Bump", {"Height": n("TexNoise")})))
    n = Nodes("Pane")
    card(n.end(n("BsdfGlass", {0: TEAL})), 2)
    n = Nodes("Toon")
    lit = n("ShaderToRGB", {0: n("BsdfDiffuse", {0: (1.0, 1.0, 1.0, 1.0)})})
    card(n.end(n("MixRGB", {0: lit, 1: ORANGE, 2: TEAL})), 4)
    n = Nodes("Neon")
    card(n.end(n("Emission", {0: n("Gamma", {0: ORANGE}), 1: 9})), 6)


@case
def wall(_):
    """A part of a kit, and no prop."""
    n = Nodes("Misty")
    card(n.matt(n.stripes(), Alpha=0.5), size=1)
    CASES["opacity_map"](_)


def convert_wall(folder):
    (folder / "out").mkdir()
    work = Work(PartSpec(part="wall"), None, folder / "out", override=folder / "grave_1.blend")
    run_part(work)
    (work.out / "part.glb").rename(work.out / "model.glb")
    return {"file": str(work.override), "error": None, "notes": work.notes, "linked": []}


def photograph(path):
    """From the front, filling the frame, in even white light."""
    scene = bpy.context.scene
    shown = bpy.context.evaluated_depsgraph_get().object_instances
    points = np.array(
        [
            each.matrix_world @ vertex.co
            for each in shown
            if each.object.type == "MESH"
            for vertex in each.object.data.vertices
        ]
    )
    x, y, z = (points.min(axis=0) + points.max(axis=0)) / 2
    bpy.ops.object.camera_add(location=(x, y - 20, z), rotation=(np.pi / 2, 0, 0))
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", np.ptp(points, axis=0).max()
    node_tree(scene.world).nodes["Background"].inputs[0].default_value = (1, 1, 1, 1)
    for material in bpy.data.materials:
        for node in material.node_tree.nodes:
            if node.type == "BSDF_PRINCIPLED":
                node.inputs[IOR].default_value = 0
    use_cycles(16)
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x = scene.render.resolution_y = SIDE
    scene.render.film_transparent, scene.render.filepath = True, str(path)
    bpy.ops.render.render(write_still=True)


if __name__ == "__main__":
    root, results = Path(sys.argv[1]), {}
    CASES["again"] = CASES["one_material_on_many"]
    for name in sys.argv[2:] or CASES:
        (folder := root / name).mkdir(parents=True)
        reset_scene()
        CASES[name](folder)
        bpy.ops.wm.save_as_mainfile(filepath=str(folder / "grave_1.blend"))
        photograph(folder / "_before.png")
        results[name] = (convert_wall if name == "wall" else convert)(folder)
        if not results[name]["error"]:
            reset_scene()
            bpy.ops.import_scene.gltf(filepath=str(folder / "out" / "model.glb"))
            photograph(folder / "_after.png")
    (root / "results.json").write_text(json.dumps(results))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
