"""Characters that move in awkward ways, made and converted in one Blender: `python -m ... DIR`."""

import json
import os
import random
import sys
from functools import partial
from math import cos, pi, sin, tau
from pathlib import Path

import bpy
from mathutils import Matrix

from nightcat_blend.scene import reset_scene
from support.override_child import convert
from support.override_scenes import cube, export, key, save, settings, skinned_column

MAKERS = {}
SIZE = "size = 2"


def maker(function):
    MAKERS[function.__name__] = function
    return function


def block(name, middle, sides, parent=None, pivot=None):
    """A box whose origin is its pivot, under a parent that is not turned."""
    made = cube(name, size=1)
    pivot = pivot or middle
    offset = Matrix.Translation([m - p for m, p in zip(middle, pivot, strict=True)])
    made.data.transform(offset @ Matrix.Diagonal((*sides, 1)))
    made.location, made.parent = pivot, parent
    if parent:
        bpy.context.view_layer.update()
        made.matrix_parent_inverse = parent.matrix_world.inverted()
    return made


def cycle(value):
    return {frame: value(tau * frame / 12) for frame in range(13)}


def stash(target, name):
    animation = target.animation_data
    track = animation.nla_tracks.new()
    track.name, track.mute = name, True
    track.strips.new(name, 0, animation.action)
    animation.action = None


def turned(thing, degrees):
    bpy.ops.object.empty_add(rotation=(0, 0, degrees * pi / 180))
    thing.parent = bpy.context.object


def boxes(clip="Walk", names=("left", "right"), lift=0.0):
    """A figure of boxes, 2 high, that rests in a T and walks with its arms down."""
    trunk = block("trunk", (0, 0, 1.4), (0.5, 0.3, 1.2))
    for name, side in zip(names, (1, -1), strict=True):
        hip = (side * 0.15, 0, 0.8)
        leg = block(f"{name}Leg", (hip[0], 0, 0.4), (0.2, 0.2, 0.8), trunk, hip)
        arm = block(
            f"{name}Arm", (side * 0.6, 0, 1.6), (0.6, 0.1, 0.1), trunk, (side * 0.3, 0, 1.6)
        )
        key(leg, "rotation_euler", cycle(lambda a, s=side: (s * 0.6 * cos(a), 0, 0)))
        key(leg, "location", cycle(lambda a, s=side, h=hip: (*h[:2], 0.8 + lift * s * sin(a))))
        key(arm, "rotation_euler", cycle(lambda a, s=side: (0, s * (1.5 + 0.05 * sin(a)), 0)))
        for limb in (leg, arm):
            stash(limb, clip)
            limb.rotation_euler = (0, 0, 0)
    return trunk


def finish(folder, *lines, glb=False):
    settings(folder, "cat", SIZE, *lines)
    if glb:
        path = str(folder / "cat.glb")
        bpy.ops.export_scene.gltf(filepath=path, export_animation_mode="NLA_TRACKS")
    else:
        save(folder, "cat")


@maker
def only_walks(folder):
    boxes()
    finish(folder)


@maker
def ghost_that_flees(folder):
    boxes()
    tail = block("tail", (0, 0.4, 1), (0.1, 0.5, 0.1))
    key(tail, "rotation_euler", cycle(lambda a: (0, 0, sin(a))))
    stash(tail, "Flee")
    save(folder, "ghost")


@maker
def sleeper_that_naps(folder):
    boxes()
    tail = block("tail", (0, 0.4, 1), (0.1, 0.5, 0.1))
    key(tail, "rotation_euler", cycle(lambda a: (0, 0, sin(a))))
    stash(tail, "Nap")
    save(folder, "sleeper")


@maker
def stalker_that_only_walks(folder):
    boxes()
    save(folder, "stalker")


def statue_of(model, folder):
    block("body", (0, 0, 0.5), (0.6, 2, 1))
    save(folder, model)


MAKERS |= {f"{model}_statue": partial(statue_of, model) for model in ("ambusher", "night_cat")}


@maker
def named_sideways(folder):
    turned(boxes(), 90)
    finish(folder, glb=True)


@maker
def wrongly_turned(folder):
    turned(boxes(), 90)
    finish(folder, "turn = 90")


@maker
def mended(folder):
    turned(boxes(), 90)
    finish(folder, "turn = -90")


@maker
def swings_sideways(folder):
    turned(boxes(names=("a", "b")), 90)
    finish(folder)


@maker
def steps_backwards(folder):
    turned(boxes(names=("a", "b"), lift=0.1), 180)
    finish(folder)


@maker
def travels_askew(folder):
    key(cube(), "location", {0: (0, 0, 0), 12: (-3, -3, 0)}, "Run")
    finish(folder)


@maker
def walks_back_on_purpose(folder):
    key(cube(), "location", {0: (0, 0, 0), 12: (0, 3, 0)}, "WalkBackwards")
    finish(folder)


@maker
def statue_sideways(folder):
    block("a", (0, 0, 0.4), (1.6, 0.4, 0.8))
    block("b", (-0.8, 0, 1), (0.5, 0.5, 0.5))
    finish(folder)


@maker
def winged(folder):
    block("a", (0, 0, 0.2), (0.3, 0.6, 0.4))
    block("b", (0, 0, 0.3), (3, 0.3, 0.05))
    finish(folder)


@maker
def curled_tail(folder):
    block("head", (0, 0, 1.8), (0.4, 0.4, 0.4), block("trunk", (0, 0, 0.8), (0.5, 0.3, 1.6)))
    block("tail", (0.6, 0.2, 0.5), (0.7, 0.1, 0.1))
    finish(folder)


@maker
def tail_first(folder):
    block("head", (0, 0.9, 0.5), (0.4, 0.4, 0.4), block("trunk", (0, 0, 0.3), (0.5, 1.4, 0.6)))
    block("tail", (0, -0.9, 0.5), (0.1, 0.4, 0.1))
    finish(folder)


@maker
def snake(folder):
    for n in range(4):
        coil = block(f"coil{n}", (0, n * 0.5, 0.1), (0.2, 0.5, 0.2))
        key(coil, "location", cycle(lambda a, n=n: (0.2 * sin(a + 2 * n), n * 0.5, 0.1)))
        key(coil, "rotation_euler", cycle(lambda a, n=n: (0, 0, 0.5 * cos(a + 2 * n))))
        stash(coil, "Crawl")
    finish(folder)


@maker
def lone_walk(folder):
    trunk = boxes(clip="Rig|mixamo.com|Layer0")
    key(trunk, "scale", {0: (1, 1, 1), 2: (1, 1, 1)}, "Rig|Take 001|BaseLayer")
    finish(folder)


@maker
def take_in_pieces(folder):
    for name, x in (("Hat", 0.5), ("Cap", -0.5)):
        bob = {0: (x, 0, 1), 6: (x, 0, 2), 12: (x, 0, 1)}
        key(block(name, (x, 0, 1), (1, 1, 2)), "location", bob, f"{name}|Take 001|BaseLayer")
    finish(folder)


@maker
def unmatched(folder):
    body = cube()
    key(body, "location", {0: (0, 0, 0), 6: (0, 0, 0.9), 12: (0, 0, 0)}, 'a "big" one\\')
    key(body, "location", {0: (0, 0, 0), 6: (0, 0, 0.1), 12: (0, 0, 0)}, "small")
    finish(folder)


def bowing_collection():
    """Its idle folds the upper half level, by a constraint. No object is using that action."""
    rig = skinned_column(2)
    high = rig.pose.bones[1]
    high.constraints.new("LIMIT_ROTATION")
    high.constraints[0].use_limit_x, high.constraints[0].owner_space = True, "LOCAL"
    high.constraints[0].max_x = pi / 2
    key(high, "rotation_euler", {0: (0, 0, 0), 6: (2, 0, 0), 12: (0, 0, 0)}, "Idle")
    group = bpy.data.collections.new("Figure")
    for each in list(bpy.context.scene.objects):
        each.users_collection[0].objects.unlink(each)
        group.objects.link(each)
    return group


def instance(group, location=(0, 0, 0)):
    holder = bpy.data.objects.new("Holder", None)
    holder.instance_type, holder.instance_collection = "COLLECTION", group
    holder.location = location
    bpy.context.scene.collection.objects.link(holder)
    return holder


def linked_collection(folder):
    library = str(folder / "_parts.blend")
    bpy.data.libraries.write(library, {bowing_collection(), *bpy.data.actions}, fake_user=True)
    reset_scene()
    with bpy.data.libraries.load(library, link=True) as (_, wanted):
        wanted.collections = ["Figure"]
    return wanted.collections[0]


@maker
def local_instances(folder):
    inner, outer = bowing_collection(), bpy.data.collections.new("Outer")
    inner.instance_offset = (0, 0, 5)
    holder = instance(inner, (0, 0, 5))
    bpy.context.scene.collection.objects.unlink(holder)
    outer.objects.link(holder)
    instance(outer)
    finish(folder)


@maker
def twin_instances(folder):
    group = bowing_collection()
    instance(group, (-0.3, 0, 0))
    instance(group, (0.3, 0, 0))
    finish(folder)


@maker
def linked_instance(folder):
    instance(linked_collection(folder))
    finish(folder)


@maker
def linked_directly(folder):
    group = linked_collection(folder)
    bpy.context.scene.collection.children.link(group)
    finish(folder)


@maker
def library_override(folder):
    group = linked_collection(folder)
    group.override_hierarchy_create(bpy.context.scene, bpy.context.view_layer)
    finish(folder)


@maker
def bones_travel(folder):
    rig = skinned_column(2)
    rig.scale = (0.01,) * 3
    low = rig.pose.bones[0]
    key(low, "location", {0: (0, 0, 0), 6: (0, 1, 2), 12: (0, 0, 4)}, "Attack")
    key(low, "location", {0: (0, 0, 0), 6: (0, 1, 5), 12: (0, 0, 0)}, "Idle")
    key(low, "location", {0: (0, 0, 9), 6: (0, 1, 11), 12: (0, 0, 13)}, "Walk")
    finish(folder)


@maker
def objects_travel(folder):
    for z in (0.5, 1.5):
        half = block("Half", (0, 0, z), (0.2, 0.01, 1))
        for clip, far in (("Attack", -4), ("Idle", 0), ("Walk", -6)):
            key(half, "location", {0: (0, 0, z), 6: (0, -3, z + 1), 12: (0, far, z)})
            stash(half, clip)
    finish(folder, glb=True)


@maker
def bows(folder):
    high = skinned_column(2).pose.bones[1]
    key(high, "rotation_euler", {0: (0, 0, 0), 12: (1.5, 0, 0)}, "Attack")
    finish(folder)


def with_spike(scales, saved):
    """Its spike, at full size, doubles its height."""
    body = block("Body", (0, 0, 0.5), (0.5, 0.5, 1))
    spike = block("Spike", (0, 0, 1.5), (0.1, 0.1, 1), body, (0, 0, 1))
    key(spike, "scale", {6 * n: (scale,) * 3 for n, scale in enumerate(scales)})
    stash(spike, "Attack")
    spike.scale = (saved,) * 3


@maker
def part_of_no_size(folder):
    with_spike((0, 1, 0), saved=0)
    finish(folder, glb=True)


@maker
def part_saved_showing(folder):
    with_spike((0.001, 1, 0.001), saved=1)
    finish(folder)


@maker
def part_shown_throughout(folder):
    with_spike((1, 1, 1), saved=0)
    finish(folder)


@maker
def bone_of_no_size(folder):
    top = skinned_column(4).pose.bones[3]
    key(top, "scale", {0: (0, 0, 0), 6: (1, 1, 1), 12: (0, 0, 0)}, "Attack")
    finish(folder)


@maker
def entrance(folder):
    body = cube()
    key(body, "scale", {0: (0, 0, 0), 12: (1, 1, 1)}, "Spawn")
    key(body, "location", {0: (0, 0, 0), 6: (0, 0, 0.1), 12: (0, 0, 0)}, "Idle")
    body.scale = (0, 0, 0)
    finish(folder)


def shape(thing, move):
    thing.shape_key_add()
    made = thing.shape_key_add(name="Change")
    made.value = 0
    for point in made.data:
        point.co = move(*point.co)
    return made


def ball(rings=8):
    bpy.ops.mesh.primitive_uv_sphere_add(segments=2 * rings, ring_count=rings)
    bpy.context.object.data.transform(Matrix.Translation((0, 0, 1)))
    return bpy.context.object


@maker
def squashes(folder):
    squash = shape(ball(), lambda x, y, z: (1.3 * x, 1.3 * y, z / 2))
    key(squash, "value", {0: 0, 6: 1, 12: 0})
    squash.id_data.animation_data.action.name = "Idle"
    settings(folder, "cat", SIZE)
    export(folder, "cat.glb")


@maker
def driven_bulge(folder):
    """Its top widens as it folds level."""
    rig = skinned_column(2)
    bulge = shape(bpy.context.object, lambda x, y, z: (x * (5 if z > 1.9 else 1), y, z))
    driver = bulge.driver_add("value").driver
    angle = driver.variables.new()
    angle.type, driver.expression = "TRANSFORMS", f"{angle.name} / {pi / 2}"
    source = angle.targets[0]
    source.id, source.bone_target = rig, "spine1"
    source.transform_type, source.transform_space = "ROT_X", "LOCAL_SPACE"
    fold = {0: (0, 0, 0), 6: (pi / 2, 0, 0), 12: (0, 0, 0)}
    key(rig.pose.bones[1], "rotation_euler", fold, "Idle")
    finish(folder)


@maker
def shapes_on_a_full_rig(folder):
    """More bones and more triangles than the game takes."""
    skinned_column(70)
    column = bpy.context.object
    flare = shape(column, lambda x, y, z: (x * (1 + 2 * z), y, z))
    key(flare, "value", {0: 0, 6: 1, 12: 0}, "Idle")
    finer = column.modifiers.new("Finer", "SUBSURF")
    finer.subdivision_type, finer.levels, finer.render_levels = "SIMPLE", 4, 4
    finish(folder)


@maker
def crumples(folder):
    """Every point goes its own way, which no few bones can follow."""
    thing, jolt = ball(10), partial(random.Random(1).uniform, -0.3, 0.3)
    for n in range(6):
        dent = shape(thing, lambda *place: [each + jolt() for each in place])
        key(dent, "value", {2 * n - 2: 0, 2 * n: 1, 2 * n + 2: 0})
    finish(folder)


@maker
def dropped(folder):
    key(cube("Blinker"), "hide_render", {0: False, 6: True, 12: False}, "Idle")
    cube("Cape", (0, 1, 0)).modifiers.new("Cloth", "CLOTH")
    cube("Scaffold", (0, 2, 0)).modifiers.new("Build", "BUILD").use_reverse = True
    bpy.data.objects["Scaffold"].modifiers[0].frame_duration = 12
    finish(folder)


if __name__ == "__main__":
    root, results = Path(sys.argv[1]), {}
    for case in sys.argv[2:] or MAKERS:
        (root / case).mkdir(parents=True)
        reset_scene()
        MAKERS[case](root / case)
        results[case] = convert(root / case)
    (root / "results.json").write_text(json.dumps(results))
    os._exit(0)  # Blender 4.5 can hang in a normal exit.
