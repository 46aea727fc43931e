"""Artists' files, good and bad, made inside Blender. Each maker fills one folder."""

import json
import struct
from pathlib import Path

import bpy
import numpy as np

from nightcat_blend.scene import reset_scene

MAKERS = {}


def maker(function):
    MAKERS[function.__name__] = function
    return function


def make(case, folder):
    folder.mkdir(parents=True)
    reset_scene()
    bpy.context.scene.render.fps = 24
    MAKERS[case](folder)


def save(folder, name="fish"):
    path = folder / f"{name}.blend"
    bpy.ops.wm.save_as_mainfile(filepath=str(path), compress=False)
    return path


def export(folder, name="fish.glb"):
    kind = "GLB" if name.endswith(".glb") else "GLTF_SEPARATE"
    bpy.ops.export_scene.gltf(filepath=str(folder / name), export_format=kind)
    return folder / name


def cube(name="Cube", location=(0, 0, 0), size=2):
    bpy.ops.mesh.primitive_cube_add(size=size, location=location)
    bpy.context.object.name = name
    return bpy.context.object


def shader(target, name="Paint"):
    material = bpy.data.materials.new(name)
    if material.node_tree is None:
        material.use_nodes = True
    target.data.materials.append(material)
    return material.node_tree.nodes["Principled BSDF"]


def feed(socket, kind):
    node = socket.id_data.nodes.new(kind)
    socket.id_data.links.new(node.outputs[0], socket)
    return node


def picture(socket, path, colour=(1, 0.2, 0, 1), size=(4, 4)):
    image = bpy.data.images.new("Unsaved", *size, alpha=True)
    image.pixels.foreach_set(np.tile(np.float32(colour), size[0] * size[1]))
    image.file_format = "WEBP" if path.suffix == ".webp" else "PNG"
    path.parent.mkdir(exist_ok=True)
    image.save(filepath=str(path), quality=100)
    node = feed(socket, "ShaderNodeTexImage")
    node.image = bpy.data.images.load(str(path))
    return node


def key(owner, channel, values, name=None):
    """`values` is by frame. A named action is stashed, as the Action Editor does."""
    for frame, value in values.items():
        setattr(owner, channel, value)
        owner.keyframe_insert(channel, frame=frame)
    animation = owner.id_data.animation_data
    if name:
        animation.action.name = name
        animation.action.use_fake_user = True
        animation.action = None


def skinned_column(bones):
    """A column 2 high on a chain of bones, with the rings of points shared among them."""
    bpy.ops.object.armature_add(enter_editmode=True)
    rig = bpy.context.object
    made = rig.data.edit_bones
    made.remove(made[0])
    for n in range(bones):
        bone = made.new(f"spine{n}")
        bone.head, bone.tail = (0, 0, 2 * n / bones), (0, 0, 2 * (n + 1) / bones)
        bone.parent = made.get(f"spine{n - 1}")
    flame = made.new("flame")
    flame.head, flame.tail, flame.parent = (0, 0, 2), (0, 0, 2.2), bone
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.mesh.primitive_grid_add(x_subdivisions=1, y_subdivisions=bones, size=2)
    column = bpy.context.object
    groups = [column.vertex_groups.new(name=f"spine{n}") for n in range(bones)]
    for vertex in column.data.vertices:
        vertex.co = (vertex.co.x / 10, 0, vertex.co.y + 1)
        groups[min(bones - 1, round(vertex.co.z / 2 * bones))].add([vertex.index], 1, "ADD")
    column.parent = rig
    column.modifiers.new("Armature", "ARMATURE").object = rig
    for bone in rig.pose.bones:
        bone.rotation_mode = "XYZ"
    return rig


@maker
def untidy(folder):
    """Huge, far from the origin, inside out, unapplied, and among things that are not for show."""
    body = cube("Body", (300, 40, -70), size=100)
    body.scale.x = -1
    body.modifiers.new("Twice", "ARRAY")
    cube("Cutter", (0, 0, 0)).hide_render = True
    bpy.ops.object.light_add()
    bpy.ops.object.camera_add()
    bpy.data.scenes.new("Other").collection.objects.link(body.copy())
    bpy.context.view_layer.objects.active = body
    bpy.ops.object.mode_set(mode="EDIT")
    save(folder, "grave_1")


@maker
def curves_and_instances(folder):
    bpy.ops.curve.primitive_bezier_circle_add()
    ring = bpy.context.object
    ring.data.bevel_depth, ring.data.bevel_resolution, ring.data.resolution_u = 0.1, 0, 2
    group = bpy.data.collections.new("Rings")
    group.objects.link(ring)
    bpy.ops.object.collection_instance_add(collection=group.name, location=(0, 0, 1))
    save(folder)


@maker
def dense(folder):
    bpy.ops.mesh.primitive_uv_sphere_add(segments=64, ring_count=32)
    export(folder)


@maker
def textured(folder):
    surface = shader(cube())
    picture(surface.inputs["Base Color"], folder / "skin.webp", size=(2048, 8))
    picture(surface.inputs["Roughness"], folder / "rough.png")
    picture(surface.inputs["Emission Color"], folder / "embers.png", colour=(0, 0, 1, 1))
    surface.inputs["Emission Strength"].default_value = 5
    surface.inputs["Transmission Weight"].default_value = 1
    save(folder)


@maker
def separate_gltf(folder):
    surface = shader(cube())
    image = picture(surface.inputs["Base Color"], folder / "é 猫.png", colour=(1, 0.2, 0, 0.6))
    surface.id_data.links.new(image.outputs["Alpha"], surface.inputs["Alpha"])
    export(folder, "fish.gltf")


@maker
def plain_colours(folder):
    shader(cube("Red"), "Red").inputs["Base Color"].default_value = (1, 0, 0, 1)
    shader(cube("Blue", (3, 0, 0)), "Blue").inputs["Base Color"].default_value = (0, 0, 1, 1)
    feed(shader(cube("Noisy", (6, 0, 0)), "Marble").inputs["Base Color"], "ShaderNodeTexNoise")
    lamp = shader(cube("Lamp", (9, 0, 0)), "Lamp").inputs
    lamp["Base Color"].default_value = (0.1, 0, 0, 1)
    lamp["Emission Color"].default_value = (0.2, 1, 0, 1)
    lamp["Emission Strength"].default_value = 8
    save(folder)


@maker
def moved_texture(folder):
    node = picture(shader(cube()).inputs["Base Color"], folder / "textures" / "skin.png")
    node.image.filepath = "C:\\Users\\artist\\skin.png"
    save(folder)


@maker
def linked_library(folder):
    library = folder / "parts" / "library.blend"
    library.parent.mkdir()
    bpy.data.libraries.write(str(library), {cube("Shared")})
    reset_scene()
    with bpy.data.libraries.load(str(library), link=True) as (_, wanted):
        wanted.objects = ["Shared"]
    bpy.context.scene.collection.objects.link(wanted.objects[0])
    save(folder)


@maker
def spinning(folder):
    hub = cube("Hub", (0, 0, 5))
    hub["spin"] = 90
    hub.rotation_euler.x = np.pi / 2
    cube("Blade", (3, 0, 0)).parent = hub
    cube("Base", (0, 0, 1))["spin"] = "fast"
    bpy.ops.object.empty_add(location=(0, 0, 3))
    bpy.context.object.name = "Glow"
    save(folder, "gate")


@maker
def named_parts(folder):
    cube("Stone", (0, 0, 1))
    arrow = cube("Arrow.001", (0, 0, 3))
    arrow.rotation_euler.z = 1
    cube("Tip", (0, -2, 0)).parent = arrow
    save(folder, "signpost")


@maker
def unnamed_parts(folder):
    cube()
    save(folder, "spikes")


@maker
def scripted(folder):
    mark = f"open({str(folder / 'ran')!r}, 'w')"
    script = bpy.data.texts.new("setup.py")
    script.write(mark)
    script.use_module = True
    body = cube()
    body.driver_add("location", 0).driver.expression = f"{mark} and 5"
    # Blender judges these two harmless, and would run them.
    body.driver_add("scale", 1).driver.expression = "1 ** 3"
    shader(body).inputs["Roughness"].driver_add("default_value").driver.expression = "1 ** 2"
    # Saving runs it too, so only now can it differ from the saved scale.
    path = save(folder)
    assert path.read_bytes().count(b"1 ** 3") == 1
    path.write_bytes(path.read_bytes().replace(b"1 ** 3", b"2 ** 3"))


@maker
def node_animation(folder):
    """A body 2 high, whose arm lifts by 1 halfway through a second."""
    body = cube("Body", (0, 0, 1))
    arm = cube("Arm", (0, -0.75, 0.75), size=0.5)
    arm.parent = body
    key(arm, "location", {1: arm.location[:], 13: (0, -0.75, 1.75), 25: arm.location[:]})
    arm.animation_data.action.name = "Robot|Running"
    export(folder, "ghost.glb")


@maker
def constrained_rig(folder):
    """The idle bends it only through a constraint; the walk travels; the attack only shrinks it."""
    rig = skinned_column(2)
    low, high, flame = rig.pose.bones
    bpy.ops.object.empty_add()
    handle = bpy.context.object
    high.constraints.new("COPY_ROTATION").target = handle
    key(handle, "rotation_euler", {0: (np.pi, 0, 0), 24: (np.pi, 0, 0)}, "Idle")
    handle.rotation_euler = (np.pi / 2, 0, 0)
    key(low, "location", {0: (0, 0, 0), 24: (0, 0, 6)}, "WalkCycle")
    key(flame, "scale", {0: (1, 1, 1), 9000: (2, 2, 2)}, "Attack")
    key(low, "scale", {0: (1, 1, 1), 24: (2, 2, 2)}, "Sleep")
    save(folder, "cat")


@maker
def many_bones(folder):
    rig = skinned_column(70)
    for bone in rig.pose.bones:
        key(bone, "rotation_euler", {0: (0.02, 0, 0), 4: (0.02, 0, 0)})
    save(folder, "ghost")


def settings(folder, name, *lines):
    (folder / "theme.toml").write_text("\n".join([f"[models.{name}]", *lines]), "utf-8")


@maker
def turned_rig(folder):
    constrained_rig(folder)
    settings(folder, "cat", "turn = 90")


@maker
def turned_spinning(folder):
    spinning(folder)
    hub = bpy.data.objects["Hub"]
    hub.location.y = bpy.data.objects["Glow"].location.y = -0.5
    save(folder, "gate")
    settings(folder, "gate", "turn = 90", "size = 6")


@maker
def turned_parts(folder):
    named_parts(folder)
    settings(folder, "signpost", "turn = 90")


LONG_NAME = "Armature|" + "a long take from the library of motions " * 2 + "|Layer0"


def _takes(folder):
    """Each action lifts a cube, 2 high, by another amount."""
    body = cube("Body", (0, 0, 1))
    for lift, name in enumerate(["Walk", "Armature|mixamo.com|Layer0", LONG_NAME], start=1):
        key(body, "location", {0: (0, 0, 1), 12: (0, 0, 1 + lift), 24: (0, 0, 1)})
        action = body.animation_data.action
        action.name = name
        body.animation_data.nla_tracks.new().strips.new("Take", 0, action)
        body.animation_data.action = None
    path = export(folder, "cat.gltf")
    # As another program would write it, whatever length this Blender cut it to.
    tree = json.loads(path.read_text())
    max(tree["animations"], key=lambda clip: len(clip["name"]))["name"] = LONG_NAME
    path.write_text(json.dumps(tree))


@maker
def chosen_clips(folder):
    _takes(folder)
    take = '"Armature|mixamo.com|Layer0"'
    clips = f'clips = {{ walk = {take}, idle = {take}, pounce = "{LONG_NAME}" }}'
    settings(folder, "cat", "size = 2", clips)


@maker
def unknown_clip(folder):
    _takes(folder)
    settings(folder, "cat", 'clips = { walk = "Armature|mixamo|Layer0" }')


@maker
def own_size(folder):
    cube(size=1.5)
    save(folder, "statue")


@maker
def centimetres(folder):
    cube(size=150)
    save(folder, "statue")


@maker
def slightly_newer(folder):
    cube()
    _claim_version(save(folder), needed=False)


@maker
def newer(folder):
    cube()
    _claim_version(save(folder), needed=True)


def _claim_version(path, *, needed):
    """Say that Blender 9.9 saved it, and perhaps that no older one can read it."""
    data = bytearray(path.read_bytes())
    digits = data.index(b"REND") - 3
    data[digits : digits + 3] = b"909"
    if needed:
        # The global block opens with the subversion as text, then as a number, then the minimum.
        start = data.index(b"%4d" % bpy.app.version_file[2], data.index(b"GLOB"))
        struct.pack_into("<h", data, start + 6, 909)
    path.write_bytes(data)


def _truncate(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@maker
def truncated_blend(folder):
    cube()
    _truncate(save(folder))


@maker
def truncated_glb(folder):
    cube()
    _truncate(export(folder))


@maker
def truncated_data(folder):
    cube()
    _truncate(export(folder, "fish.gltf").with_suffix(".bin"))


@maker
def empty(folder):
    (folder / "fish.blend").touch()


@maker
def not_a_blend(folder):
    (folder / "fish.blend").write_text("<html>Sign in to download</html>")


@maker
def lfs_pointer(folder):
    (folder / "fish.glb").write_text("version https://git-lfs.github.com/spec/v1\n")


@maker
def broken_json(folder):
    (folder / "fish.gltf").write_text('{"asset": {"vers')


@maker
def compressed(folder):
    tree = {"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_draco_mesh_compression"]}
    (folder / "fish.gltf").write_text(json.dumps(tree))


@maker
def no_mesh(folder):
    bpy.ops.object.light_add()
    save(folder)


@maker
def no_size(folder):
    cube().scale = (0, 0, 0)
    save(folder)


@maker
def missing_texture(folder):
    picture(shader(cube()).inputs["Base Color"], folder / "skin.png")
    save(folder)
    (folder / "skin.png").unlink()


@maker
def damaged_texture(folder):
    missing_texture(folder)
    (folder / "skin.png").write_text("not a picture")


@maker
def missing_gltf_texture(folder):
    separate_gltf(folder)
    for path in folder.glob("*.png"):
        path.unlink()


@maker
def missing_library(folder):
    linked_library(folder)
    Path(folder, "parts", "library.blend").unlink()
