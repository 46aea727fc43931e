"""Imports an .fbx, binary or ASCII."""

import os
from collections import defaultdict
from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.overrides.formats.fbx_opacity import note_opacity_maps
from nightcat_blend.overrides.formats.imported_materials import (
    link_textures,
    show_vertex_colours,
    surface_input,
)
from nightcat_blend.overrides.formats.nearby import PICTURE_SUFFIXES, find_near
from nightcat_blend.overrides.inspection import AGAIN, BINARY_FBX
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.scene import reset_scene


def read_fbx(path: Path, data: bytes, notes: list[str], linked: list[Path]) -> None:
    def find(written: str) -> Path | str:
        found = find_near(written, path, path.parent, PICTURE_SUFFIXES)
        return found or written.removeprefix(f"{path.parent}{os.sep}")

    try:
        bpy.ops.wm.fbx_import(filepath=str(path))
    except RuntimeError as error:
        raise OverrideError(_fault(data)) from error
    if bpy.app.version < (5,) and b"AnimationCurve" in data:
        _mend_motion(path, notes)
    link_textures(find, notes, linked)
    note_opacity_maps(path, notes)
    show_vertex_colours(notes)
    _join_takes(notes)


def _mend_motion(path: Path, notes: list[str]) -> None:
    """Blender 4.5's importer takes keys only where an X channel has them. Its add-on takes all."""
    alphas = {each.name: surface_input(each, "Alpha").default_value for each in bpy.data.materials}
    reset_scene()
    try:
        bpy.ops.import_scene.fbx(filepath=str(path), use_image_search=False)
    except RuntimeError:  # It reads no ASCII, for one thing.
        reset_scene()
        bpy.ops.wm.fbx_import(filepath=str(path))
        notes.append("Blender 4.5 may lose some of this FBX's motion. If so, export it as a .glb.")
        return
    for material in bpy.data.materials:  # The add-on takes many opaque ones for clear.
        surface_input(material, "Alpha").default_value = alphas.get(material.name, 1)
    _name_by_take()


def _name_by_take() -> None:
    """The add-on makes an action called OWNER|TAKE for each thing that moves in a take."""
    movers = [*bpy.data.shape_keys, *bpy.data.objects]
    takes: dict[str, dict[Any, Any]] = defaultdict(dict)
    for action in bpy.data.actions:
        [slot] = action.slots
        named = [each for each in movers if action.name.startswith(f"{each.name}|")]
        if owners := [each for each in named if each.id_type == slot.target_id_type]:
            owner = max(owners, key=lambda each: len(each.name))
            slot.name_display = owner.name
            takes[action.name.removeprefix(f"{owner.name}|")][owner] = action
    for name, actions in takes.items():
        if len(actions) > 1:
            _play_together(name, actions)
        for action in actions.values():
            action.name, action.use_fake_user = name, True


def _fault(data: bytes) -> str:
    if BINARY_FBX.startswith(data[: len(BINARY_FBX)]):
        return f"it is cut short or damaged. {AGAIN}"
    if b"FBXHeaderExtension" in data or data.lstrip().startswith(b"; FBX"):
        return "it is an ASCII FBX that is cut short or damaged. Export it again, as binary FBX."
    return "it is not an FBX file. Export it as binary FBX, or as a .glb."


def _join_takes(notes: list[str]) -> None:
    """Blender exports each action once for each moving object, as a take like `leg|walk`."""
    takes: dict[str, dict[Any, Any]] = defaultdict(dict)
    for action in bpy.data.actions:
        owner, _, name = action.name.partition("|")
        if name and [slot.identifier for slot in action.slots] == [f"OB{owner}"]:
            takes[name] |= {thing: action for thing in bpy.data.objects if thing.name == owner}
    copied = []
    for name, actions in (each for each in takes.items() if len(each[1]) > 1):
        # An action that nobody named is called after its one true object.
        if keyed := [thing for thing in actions if name.partition(".")[0] == f"{thing.name}Action"]:
            animation, action = keyed[0].animation_data_create(), actions.pop(keyed[0])
            animation.action, animation.action_slot = action, action.slots[0]
            bpy.data.batch_remove(actions.values())
            continue
        copied.append(name)
        _play_together(name, actions)
    if copied:
        notes.append(
            f"Blender's FBX export gave every moving object the same motion in {listed(copied)}. "
            "If that looks wrong, export a .glb instead."
        )


def _play_together(name: str, actions: dict[Any, Any]) -> None:
    """Tracks of one name make one clip."""
    for owner, action in actions.items():
        track = owner.animation_data_create().nla_tracks.new()
        track.name, track.mute = name, True
        strip = track.strips.new(name, int(action.frame_range[0]), action)
        strip.action_slot = action.slots[0]
