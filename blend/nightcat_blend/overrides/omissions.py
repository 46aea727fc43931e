"""Tells the artist what of their scene does not reach the game."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import bpy

from nightcat_blend.overrides.problems import listed
from nightcat_blend.overrides.visibility import Survey, has_shape, shown_instances

_PREVIEW_ONLY = "Preview only"
"""The collection in which `open` puts lights of its own."""
_LIGHTS, _PARTICLES, _FACELESS = "its lights", "the hair or particles of", "loose points and edges"
_UNDRAWN = {
    "LIGHT": _LIGHTS,
    "CURVES": "hair",
    "POINTCLOUD": "point clouds",
    "VOLUME": "volumes",
    "GREASEPENCIL": "grease pencil",
}
_TO_MESH = " Convert it to a mesh with faces to keep it."
_CURES = {
    _LIGHTS: " To make a part glow, give its material an emission.",
    **dict.fromkeys(["hair", "point clouds", "grease pencil", _PARTICLES, _FACELESS], _TO_MESH),
}


def note_omissions(found: Survey, notes: list[str]) -> None:
    names = defaultdict(list)
    instanced = set()
    for instance, _ in shown_instances():
        instanced.add(source := instance.object.original)
        for kind in _undrawn(instance, source):
            names[kind].append(source.name)
    for thing, kind in found.left_out.items():
        is_handle = thing.type == "MESH" and not thing.data.polygons and not thing.modifiers
        if has_shape(thing) and not is_handle and thing not in instanced:
            names[kind].append(thing.name)
    known = found.shown | found.left_out.keys() | instanced
    for scene in bpy.data.scenes:
        if scene != bpy.context.scene and any(map(has_shape, set(scene.objects) - known)):
            names["its other scenes"].append(scene.name)
    for kind in sorted(names):
        colon = "" if kind == _PARTICLES else ":"
        notes.append(f"Left out {kind}{colon} {listed(names[kind])}.{_CURES.get(kind, '')}")


def _undrawn(instance: Any, source: Any) -> Iterator[str]:
    thing = instance.object
    if any(group.name == _PREVIEW_ONLY for group in source.users_collection):
        return
    # A render shows nothing of a curve that is only a path, whatever holds it.
    is_path = thing.type == "CURVES" and source.type != "CURVES"
    if thing.type in _UNDRAWN and not is_path and not source.hide_render:
        yield _UNDRAWN[thing.type]
    if thing.type == source.type == "MESH":
        if thing.data.vertices and not thing.data.polygons and not source.is_instancer:
            yield _FACELESS
        if any(map(_has_strands, source.modifiers)):
            yield _PARTICLES


def _has_strands(modifier: Any) -> bool:
    """Particles that the viewport draws as objects are kept, like any other instance."""
    if modifier.type != "PARTICLE_SYSTEM" or not modifier.show_render:
        return False
    settings = modifier.particle_system.settings
    is_kept = (
        settings.render_type in ("OBJECT", "COLLECTION") and settings.display_method == "RENDER"
    )
    return settings.render_type != "NONE" and not is_kept
