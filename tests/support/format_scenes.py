"""Downloads and cluttered scenes, made and converted in one Blender: `python -m ... FOLDER`.

Unless it says otherwise, each holds a slab 2 wide, 1 deep and 1 high, and is a grave.
"""

import json
import os
import shutil
import struct
import sys
from pathlib import Path

import bpy
from PIL import Image

from nightcat_blend.job import Work
from nightcat_blend.overrides import copy_blend
from nightcat_blend.scene import reset_scene
from support.override_child import convert

COMPRESSED = Path(__file__).with_name("compressed")
ORANGE = (255, 128, 0)
MAKERS = {}


def maker(function):
    MAKERS[function.__name__] = function
    return function


def block(name="Slab", scale=(2, 1, 1), place=(0, 0, 0.5), group=None, **settings):
    bpy.ops.mesh.primitive_cube_add(size=1)
    thing = bpy.context.object
    thing.name, thing.location = name, place
    for point in thing.data.vertices:
        point.co = [along * by for along, by in zip(point.co, scale, strict=True)]
    if group is not None:
        thing.users_collection[0].objects.unlink(thing)
        group.objects.link(thing)
    for key, value in settings.items():
        setattr(thing, key, value)
    return thing


def clutter(name, group=None, **settings):
    """So tall that the model has other proportions if it is kept."""
    return block(name, (1, 1, 30), group=group, **settings)


def collection(name, parent=None, **settings):
    group = bpy.data.collections.new(name)
    if parent is not None:
        parent.children.link(group)
    for key, value in settings.items():
        setattr(group, key, value)
    return group


def place(name, data=None, instancing=None, group=None):
    thing = bpy.data.objects.new(name, data)
    if instancing is not None:
        thing.instance_type, thing.instance_collection = "COLLECTION", instancing
    (group or bpy.context.scene.collection).objects.link(thing)
    return thing


def picture(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (4, 4), ORANGE).save(path)
    return path


def material(thing, **pictures):
    made = bpy.data.materials.new("Stone")
    if made.node_tree is None:
        made.use_nodes = True
    thing.data.materials.append(made)
    tree = made.node_tree
    for name, path in pictures.items():
        node = tree.nodes.new("ShaderNodeTexImage")
        node.image = bpy.data.images.load(str(picture(path)))
        socket = tree.nodes["Principled BSDF"].inputs[name.replace("_", " ")]
        tree.links.new(node.outputs["Color"], socket)
    return made


def save(folder):
    bpy.ops.wm.save_as_mainfile(filepath=str(folder / "grave_1.blend"))


def fbx(folder, name="grave_1", **options):
    bpy.ops.export_scene.fbx(filepath=str(folder / f"{name}.fbx"), **options)
    return folder / f"{name}.fbx"


# FBX


@maker
def fbx_embedded(folder):
    material(block(), Base_Color=folder / "gone" / "skin.png")
    fbx(folder, path_mode="COPY", embed_textures=True)
    shutil.rmtree(folder / "gone")


@maker
def fbx_missing_texture(folder):
    """Its paths are a Windows computer's, of the same length so that the file stays whole."""
    old = folder / "gone"
    material(block(), Base_Color=old / "skin.png", Roughness=old / "rough.png")
    file = fbx(folder, path_mode="ABSOLUTE")
    shutil.rmtree(old)
    here = os.fsencode(old) + b"/"
    there = b"C:\\Users\\".ljust(len(here) - 1, b"x") + b"\\"
    file.write_bytes(file.read_bytes().replace(here, there))


@maker
def fbx_from_windows(folder):
    fbx_missing_texture(folder)
    picture(folder / "Textures" / "Skin.PNG")


@maker
def fbx_painted(folder):
    slab = block()
    material(slab)
    for corner in slab.data.color_attributes.new("Paint", "BYTE_COLOR", "CORNER").data:
        corner.color = (0, 1, 0, 1)
    fbx(folder)


def _take(thing, name, target, channel, value):
    thing.animation_data_create().action = bpy.data.actions.new(name)
    thing.animation_data.action.use_fake_user = True
    for frame, now in [(1, (0, 0, 0)), (9, value), (13, value), (21, (0, 0, 0))]:
        setattr(target, channel, now)
        target.keyframe_insert(channel, frame=frame)


@maker
def fbx_rigged(folder):
    """A cat whose one bone rises by 0.25 in one take and by 0.5 in another."""
    slab, rig = block(), place("Rig", bpy.data.armatures.new("Rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    rig.data.edit_bones.new("spine").tail = (0, 0, 1)
    bpy.ops.object.mode_set(mode="OBJECT")
    slab.parent = slab.modifiers.new("Rig", "ARMATURE").object = rig
    slab.vertex_groups.new(name="spine").add(range(8), 1, "REPLACE")
    for name, rise in [("Idle", 0.25), ("Walk", 0.5)]:
        _take(rig, name, rig.pose.bones["spine"], "location", (0, rise, 0))
    fbx(folder, "cat")


@maker
def fbx_opened(folder):
    """The rigged cat, by way of the .blend that `open` makes of it."""
    fbx_rigged(folder)
    copy_blend.run(Work(None, None, folder, override=folder / "cat.fbx"))
    (folder / "opened.blend").rename(folder / "cat.blend")


@maker
def fbx_jointed(folder):
    """A cat of two unrigged halves, which rise together."""
    halves = [block(name, (1, 1, 1), (0, 0, 0)) for name in ("Left", "Right")]
    for half, side in zip(halves, (-0.5, 0.5), strict=True):
        for point in half.data.vertices:
            point.co.x += side
    _take(halves[0], "Walk", halves[0], "location", (0, 0, 0.5))
    other = halves[1].animation_data_create()
    other.action, other.action_slot = bpy.data.actions[0], bpy.data.actions[0].slots[0]
    fbx(folder, "cat")


@maker
def fbx_keyed_on_the_timeline(folder, **options):
    """A cat of two halves, of which one rises by 0.25 and the other by 0.5."""
    for name, side, rise in [("Left", -0.5, 0.25), ("Right", 0.5, 0.5)]:
        half = block(name, (1, 1, 1), (0, 0, 0))
        for point in half.data.vertices:
            point.co.x += side
        _take(half, f"{name}Action", half, "location", (0, 0, rise))
    fbx(folder, "cat", **options)


@maker
def fbx_of_one_take(folder):
    bpy.context.scene.frame_start, bpy.context.scene.frame_end = 1, 21
    fbx_keyed_on_the_timeline(
        folder, bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False
    )


ASCII_FBX = """\
; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",1
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",2
        P: "FrontAxisSign", "int", "Integer", "",1
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects:  {
    Geometry: 1, "Geometry::Wedge", "Mesh" {
        Vertices: *12 {
            a: 0,0,0,200,0,0,0,100,0,0,0,50
        }
        PolygonVertexIndex: *12 {
            a: 0,2,-2,0,1,-4,0,3,-3,1,2,-4
        }
    }
    Model: 2, "Model::Wedge", "Mesh" {
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
}
"""


@maker
def fbx_ascii(folder):
    """In centimetres with Y up: 2 metres wide, 1 high and 0.5 deep."""
    (folder / "grave_1.fbx").write_text(ASCII_FBX)


@maker
def fbx_ascii_cut(folder):
    (folder / "grave_1.fbx").write_text(ASCII_FBX.partition("0,100")[0])


@maker
def fbx_cut(folder):
    block()
    file = fbx(folder)
    file.write_bytes(file.read_bytes()[:3000])


@maker
def fbx_web_page(folder):
    (folder / "grave_1.fbx").write_text("<html>Sign in to download</html>")


@maker
def fbx_misnamed(folder):
    shutil.copy(COMPRESSED / "plain.glb", folder / "grave_1.fbx")


@maker
def fbx_for_an_engine(folder):
    block("Slab_LOD0")
    clutter("Slab_LOD1")
    clutter("UCX_Slab_01")
    clutter("Box").parent = place("Slab-colonly")
    fbx(folder)


# OBJ

WEDGE = """\
mtllib {library}
v 0 0 0{colour}
v 2 0 0{colour}
v 0 1 0{colour}
v 0 0 1{colour}
vt 0.5 0.5
usemtl Old stone
f 1/1 3/1 2/1
f 1/1 2/1 4/1
f 1/1 4/1 3/1
f 2/1 3/1 4/1
"""


def obj(folder, library="old stone.mtl", colour="", encoding="utf-8"):
    text = WEDGE.format(library=library, colour=colour)
    (folder / "grave_1.obj").write_text(text, encoding, newline="\r\n")


def mtl(path, *lines):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(["newmtl Old stone", *lines]), "utf-8-sig")


@maker
def obj_from_windows(folder):
    obj(folder, r".\materials\Old Stone.mtl", encoding="utf-16")
    maps = [r"map_Kd -s 1 1 1 D:\art\my skin.psd", "map_Bump -bm 0.5 bumps.png"]
    mtl(folder / "materials" / "old stone.mtl", *maps)
    picture(folder / "Textures" / "my skin.png")


@maker
def obj_renamed(folder):
    obj(folder)
    mtl(folder / "grave_1.mtl", "Kd 0 1 0", "illum 4", "Tf 1.00 1.00 1.00")


@maker
def obj_painted(folder):
    obj(folder, colour=" 0 1 1")
    mtl(folder / "old stone.mtl", "Kd 1 1 0")


@maker
def obj_with_no_material(folder):
    text = WEDGE.format(library="never written.mtl", colour=" 0 1 0")
    (folder / "grave_1.obj").write_text(text.replace("Old stone", "None"))


@maker
def obj_missing_library(folder):
    obj(folder)


@maker
def obj_missing_texture(folder):
    obj(folder)
    mtl(folder / "old stone.mtl", r"map_Kd maps\skin.png")


@maker
def obj_cut(folder):
    (folder / "grave_1.obj").write_text(WEDGE.format(library="", colour="")[:-8])


@maker
def obj_from_a_compiler(folder):
    (folder / "grave_1.obj").write_bytes(b"\x64\x86\x05\x00" + bytes(range(256)))


# Compressed glTF


def _compressed(name, spoil=None):
    def make(folder):
        data = (COMPRESSED / f"{name}.glb").read_bytes()
        (folder / "cat.glb").write_bytes(spoil(data) if spoil else data)

    return make


def _scrambled(data):
    """The same JSON, and other data."""
    start = 28 + struct.unpack_from("<I", data, 12)[0]
    return data[:start] + b"\x07" * (len(data) - start)


def _requiring(extension):
    def make(folder):
        lists = dict.fromkeys(["extensionsUsed", "extensionsRequired"], (extension,))
        (folder / "cat.gltf").write_text(json.dumps({"asset": {"version": "2.0"}, **lists}))

    return make


MAKERS |= {name: _compressed(name) for name in ("plain", "quantized", "meshopt", "draco")}
MAKERS |= {f"{name}_damaged": _compressed(name, _scrambled) for name in ("meshopt", "draco")}
MAKERS |= {"ktx2": _requiring("KHR_texture_basisu"), "splats": _requiring("EXT_made_up")}


# What a render shows


@maker
def unrendered(folder):
    scene = bpy.context.scene.collection
    slab = block()
    clutter("Floor", is_shadow_catcher=True)
    clutter("Mask", is_holdout=True)
    clutter("Reflector", visible_camera=False)
    clutter("Nested", collection("Inner", collection("Outer", scene, hide_render=True)))
    for switch in ("exclude", "holdout", "indirect_only"):
        clutter(switch, collection("In " + switch, collection(switch, scene)))
        setattr(bpy.context.view_layer.layer_collection.children[switch], switch, True)
    cutter = block("Cutter", (0.2, 0.2, 30), display_type="WIRE")
    slab.modifiers.new("Hole", "BOOLEAN").object = cutter
    fog = material(clutter("Fog")).node_tree
    fog.links.clear()
    mist = fog.nodes.new("ShaderNodeVolumeScatter").outputs[0]
    fog.links.new(mist, fog.nodes["Material Output"].inputs["Volume"])
    save(folder)


@maker
def instanced(folder):
    """The slab is two instances deep, in a collection that the scene excludes."""
    inner, outer = collection("Inner", bpy.context.scene.collection), collection("Outer")
    block(group=inner)
    clutter("Proxy", inner, hide_render=True)
    clutter("Catcher", outer, is_shadow_catcher=True)
    clutter("Draft", collection("Drafts", inner, hide_render=True))
    spares = collection("Spares")
    clutter("Spare", spares)
    place("Unwanted", instancing=spares, group=outer).hide_render = True
    place("Middle", instancing=inner, group=outer)
    place("Top", instancing=outer)
    bpy.context.view_layer.layer_collection.children["Inner"].exclude = True
    save(folder)


@maker
def scattered(folder):
    """Geometry nodes place a slab whose original is hidden, which a render shows."""
    source = block(hide_render=True)
    tree = bpy.data.node_groups.new("Scatter", "GeometryNodeTree")
    tree.interface.new_socket("Geometry", in_out="OUTPUT", socket_type="NodeSocketGeometry")
    info = tree.nodes.new("GeometryNodeObjectInfo")
    info.inputs["Object"].default_value, info.inputs["As Instance"].default_value = source, True
    tree.links.new(info.outputs["Geometry"], tree.nodes.new("NodeGroupOutput").inputs[0])
    clutter("Host").modifiers.new("Scatter", "NODES").node_group = tree
    save(folder)


@maker
def switched(folder):
    half = block("Half", (1, 1, 1))
    half.modifiers.new("Double", "ARRAY").show_viewport = False
    draft = half.modifiers.new("Draft", "ARRAY")
    draft.count, draft.show_render = 9, False
    save(folder)


@maker
def only_a_collider(folder):
    block("UCX_Slab_LOD2")
    save(folder)


@maker
def undrawn(folder):
    block().modifiers.new("Fur", "PARTICLE_SYSTEM").particle_system.settings.type = "HAIR"
    place("Lamp", bpy.data.lights.new("Lamp", "POINT"))
    place("Camera", bpy.data.cameras.new("Camera"))
    place("Smoke", bpy.data.volumes.new("Smoke"))
    place("Mane", bpy.data.hair_curves.new("Mane")).data.add_curves([2])
    place("Dust", bpy.data.meshes.new("Dust")).data.vertices.add(3)
    bpy.ops.object.grease_pencil_add(type="STROKE")
    bpy.context.object.name = "Sketch"
    bpy.ops.curve.primitive_bezier_circle_add()
    clutter("Older", bpy.data.scenes.new("Attic").collection)
    save(folder)


# Libraries


def _lost(folder, kind, block_of_data, keep_file=False):
    """Links it from a library, and then takes away the library or what it held."""
    library, name = str(folder / "_parts.blend"), block_of_data.name
    bpy.data.libraries.write(library, {block_of_data})
    reset_scene()
    with bpy.data.libraries.load(library, link=True) as (_, wanted):
        setattr(wanted, kind, [name])
    Path(library).unlink()
    if keep_file:
        bpy.data.libraries.write(str(folder / "_other.blend"), {bpy.data.worlds[0]})
        (folder / "_other.blend").rename(library)
    return getattr(wanted, kind)[0]


@maker
def library_of_a_hidden_object(folder):
    place("Spare", _lost(folder, "meshes", block().data)).hide_render = True
    block()
    save(folder)


@maker
def library_of_the_world(folder):
    world = _lost(folder, "worlds", bpy.data.worlds.new("Sky"))
    bpy.context.scene.world = world
    block()
    save(folder)


@maker
def library_of_a_material(folder, keep_file=False):
    stone = _lost(folder, "materials", material(block()), keep_file)
    block().data.materials.append(stone)
    save(folder)


@maker
def library_without_its_material(folder):
    library_of_a_material(folder, keep_file=True)


@maker
def library_of_an_instance(folder):
    place("Prop", instancing=_lost(folder, "collections", collection("Prop")))
    block()
    save(folder)


@maker
def library_of_a_cutter(folder):
    cutter = place("Cutter", _lost(folder, "meshes", block().data))
    cutter.hide_render = True
    block().modifiers.new("Hole", "BOOLEAN").object = cutter
    save(folder)


if __name__ == "__main__":
    root, results = Path(sys.argv[1]), {}
    for case, make in MAKERS.items():
        (root / case).mkdir(parents=True)
        reset_scene()
        make(root / case)
        results[case] = convert(root / case)
    (root / "results.json").write_text(json.dumps(results))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
