"""Objects that are in a file to serve its model, and are no part of how that looks."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import bpy

from nightcat_blend.overrides.materials.nodes import is_volume

HIDDEN = "what is hidden"
HOLDOUTS = "holdouts"
UNSEEN = "what the camera does not see"
_COLLIDER = re.compile(
    r"^(UCX|UBX|USP|UCP|MCDCX)_"  # Unreal's.
    r"|(?i:[-_$](colonly|convcolonly|navmesh|occonly|noimp)"  # Godot's.
    r"|(^|[-_ .])(collider|collision))([-_. ]?\d+)*$"
)
_LEVEL_OF_DETAIL = re.compile(r"(?i)(|.*?[-_ .]|.*?(?-i:(?=LOD)))LOD[-_ ]?(\d+)(.*?)(?:\.\d{3})?")


def own_reason(thing: Any) -> str | None:
    """Why its own settings keep it out, wherever it is placed."""
    if thing.hide_render or thing.hide_viewport:
        return HIDDEN
    if thing.type == "LIGHT":  # On a light, the other switches mean something else.
        return None
    if thing.is_shadow_catcher:
        return "shadow catchers"
    if thing.is_holdout:
        return HOLDOUTS
    if not thing.visible_camera:
        return UNSEEN
    return None


def _is_fog(thing: Any) -> bool:
    slots = thing.material_slots
    return bool(slots) and all(is_volume(slot.material) for slot in slots)


def find_helpers(shown: set[Any]) -> dict[Any, str]:
    """Those that a render would show, each with what it is. They are never all of a model."""
    meshes = {thing for thing in shown if thing.type == "MESH"}
    colliders = [thing for thing in shown if _COLLIDER.search(thing.name)]
    helpers: dict[Any, str] = {}
    for kind, found in [
        ("volumes", set(filter(_is_fog, shown))),
        ("what only shapes another object", set(_tools())),
        ("what is named as a collider", _with_members(colliders)),
        ("the coarser levels of detail", _with_members(_coarser(shown))),
    ]:
        if meshes - found - helpers.keys():
            helpers = dict.fromkeys(found & shown, kind) | helpers
    return helpers


def _tools() -> Iterator[Any]:
    """Cutters and cages. One that is drawn solid may be a part too, like a peg in its hole."""
    for modifier in (each for thing in bpy.data.objects for each in thing.modifiers):
        if modifier.type == "BOOLEAN" and modifier.operand_type == "COLLECTION":
            used = modifier.collection.all_objects if modifier.collection else []
        else:
            used = [modifier.object] if modifier.type in ("BOOLEAN", "MESH_DEFORM") else []
        yield from (tool for tool in used if tool and tool.display_type in ("WIRE", "BOUNDS"))


def _coarser(things: set[Any]) -> Iterator[Any]:
    """`rock_LOD1`, where there is a `rock_LOD0` or a `rock`."""
    levels = defaultdict(list)
    for thing in things:
        if found := _LEVEL_OF_DETAIL.fullmatch(thing.name):
            levels[found[1].rstrip("-_ .") + found[3]].append((int(found[2]), thing))
        elif thing.type == "MESH":
            levels[thing.name].append((0, thing))
    for copies in levels.values():
        finest = min(level for level, _ in copies)
        yield from (thing for level, thing in copies if level > finest)


def _with_members(things: Iterable[Any]) -> set[Any]:
    """An empty's name speaks for what is under it."""
    return {
        member
        for thing in things
        for member in [thing, *(thing.children_recursive if thing.type == "EMPTY" else [])]
    }
