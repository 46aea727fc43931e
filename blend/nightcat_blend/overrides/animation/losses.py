"""Names whatever moves in Blender and will not in the game."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

import bpy

from nightcat_blend.overrides.animation.actions import ActionSet, curves_of, shape_keys_of
from nightcat_blend.overrides.parts import Part
from nightcat_blend.overrides.problems import listed

SIMULATIONS = {"CLOTH", "SOFT_BODY", "DYNAMIC_PAINT", "FLUID"}
_TIMED = {"WAVE", "BUILD", "MESH_CACHE", "MESH_SEQUENCE_CACHE", "EXPLODE"}
_TIMED_NODES = {"INPUT_SCENE_TIME", "SIMULATION_OUTPUT"}
_FRAME = re.compile(r"\bframe\b")


def report_losses(
    parts: Sequence[Part],
    actions: Mapping[str, ActionSet],
    followed: Collection[str],
    notes: list[str],
) -> None:
    """`actions` are those that play, and `followed` the objects whose shapes were watched."""
    sources = {part.source for part in parts}
    # Playing takes an action off its target, so it would no longer be found there.
    played = defaultdict(list)
    for target, curve in (pair for each in actions.values() for pair in each.curves()):
        played[target].append(curve)
    lost = defaultdict(list)
    for thing in bpy.context.scene.objects:
        for loss in _losses(thing, thing.name_full in sources, thing.name_full in followed, played):
            lost[loss].append(thing.name)
    for (what, cure), names in lost.items():
        notes.append(f"Left out the {what} of {listed(names)}. {cure}.")


def _losses(
    thing: Any, is_drawn: bool, followed: bool, played: Mapping[Any, list[Any]]
) -> Iterator[tuple[str, str]]:
    with_bones = "Only a character's bones, objects and shape keys move"
    paths = _changing(thing, played.get(thing, []))
    if thing.type == "MESH" and paths & {"hide_render", "hide_viewport"}:
        yield "keyed visibility", "To hide a character's part, key its scale to 0"
    drivers = thing.animation_data.drivers if thing.animation_data else []
    if not played and any(_FRAME.search(curve.driver.expression) for curve in drivers):
        yield "drivers that count frames", "Bake them to keyframes"
    if not is_drawn:
        return
    kinds = {modifier.type for modifier in thing.modifiers if modifier.show_render}
    is_tumbling = thing.rigid_body and thing.rigid_body.type == "ACTIVE"
    emits = any(each.settings.type == "EMITTER" for each in thing.particle_systems)
    if kinds & SIMULATIONS or is_tumbling or emits:
        yield "cloth or other simulation", with_bones
    trees = [getattr(modifier, "node_group", None) for modifier in thing.modifiers]
    is_timed = kinds & _TIMED or any(map(_reads_time, trees))
    if not followed and (is_timed or any(path.startswith("modifiers") for path in paths)):
        yield "animated modifiers", with_bones
    keys = shape_keys_of(thing)
    if not followed and keys and _changing(keys, played.get(keys, [])):
        yield "movement in the shape keys", "They play only in a character's clips"
    if "color" in paths:
        yield "keyed colour", with_bones


def _reads_time(nodes: Any) -> bool:
    return nodes is not None and any(
        node.type in _TIMED_NODES or _reads_time(getattr(node, "node_tree", None))
        for node in nodes.nodes
    )


def _changing(block: Any, played: Sequence[Any]) -> set[str]:
    """The paths of what its actions change, or drivers that count frames."""
    animation = block and block.animation_data
    if not animation:
        return set()
    users = [animation, *(strip for track in animation.nla_tracks for strip in track.strips)]
    values: dict[tuple[str, int], set[float]] = {}
    held = [curves_of(u.action, u.action_slot) for u in users if u.action and u.action_slot]
    for curve in chain(played, *held):
        keyed = values.setdefault((curve.data_path, curve.array_index), set())
        keyed.update(key.co.y for key in curve.keyframe_points)
    timed = {each.data_path for each in animation.drivers if _FRAME.search(each.driver.expression)}
    return timed | {path for (path, _), keyed in values.items() if len(keyed) > 1}
