"""Imports an .fbx, binary or ASCII."""

import os
from collections import defaultdict
from pathlib import Path
from typing import Any

import bpy

from nightcat_blend.overrides.formats.imported_materials import link_textures, show_vertex_colours
from nightcat_blend.overrides.formats.nearby import PICTURE_SUFFIXES, find_near
from nightcat_blend.overrides.inspection import AGAIN, BINARY_FBX
from nightcat_blend.overrides.problems import OverrideError


def read_fbx(path: Path, data: bytes, notes: list[str], linked: list[Path]) -> None:
    def find(written: str) -> Path | str:
        found = find_near(written, path, path.parent, PICTURE_SUFFIXES)
        return found or written.removeprefix(f"{path.parent}{os.sep}")

    try:
        bpy.ops.wm.fbx_import(filepath=str(path))
    except RuntimeError as error:
        raise OverrideError(_fault(data)) from error
    link_textures(find, notes, linked)
    show_vertex_colours(notes)
    _join_takes()


def _fault(data: bytes) -> str:
    if BINARY_FBX.startswith(data[: len(BINARY_FBX)]):
        return f"it is cut short or damaged. {AGAIN}"
    if b"FBXHeaderExtension" in data or data.lstrip().startswith(b"; FBX"):
        return "it is an ASCII FBX that is cut short or damaged. Export it again, as binary FBX."
    return "it is not an FBX file. Export it as binary FBX, or as a .glb."


def _join_takes() -> None:
    """Blender exports a take for each moving object, as `leg|walk`. One track name joins them."""
    takes: dict[str, list[tuple[Any, Any]]] = defaultdict(list)
    for action in bpy.data.actions:
        owner, _, name = action.name.partition("|")
        if name and [slot.name_display for slot in action.slots] == [owner]:
            takes[name] += [(thing, action) for thing in bpy.data.objects if thing.name == owner]
    for name, parts in takes.items():
        for thing, action in parts if len(parts) > 1 else ():
            track = thing.animation_data_create().nla_tracks.new()
            track.name, track.mute = name, True
            strip = track.strips.new(name, int(action.frame_range[0]), action)
            strip.action_slot = action.slots[0]
