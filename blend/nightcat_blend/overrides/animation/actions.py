"""Finds the animations in an artist's file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import bpy
import numpy as np

from nightcat_blend.overrides.animation.clip_names import COPY_NUMBER
from nightcat_blend.scene import FRAMES_PER_SECOND
from nightcat_maze.problems import quoted

LONGEST_SECONDS = 20
TIMELINE = "Timeline"
COPY_OF = "nightcat_copy_of"
"""A custom property, which the copies of one instanced object share."""
_NOISE = 1e-3
_UNNAMED_TRACK = re.compile(r"(NlaTrack|\[Action Stash\])(\.\d+)?")
_UNNAMED_ACTION = re.compile(r".*Action(\.\d+)?")


@dataclass
class ActionSet:
    """Actions that play together: for each object or set of shape keys, an action and its slot."""

    name: str
    by_object: dict[Any, tuple[Any, Any]] = field(default_factory=dict)

    def action_names(self) -> list[str]:
        """The set may be named after a track instead, or be the unnamed timeline."""
        return [action.name for action, _ in self.by_object.values()]

    def curves(self) -> Iterator[tuple[Any, Any]]:
        """Each with its target."""
        for target, (action, slot) in self.by_object.items():
            yield from ((target, curve) for curve in curves_of(action, slot))

    def liveliness(self) -> float:
        """0 for a held pose. No curve counts for more than 1, as their units differ."""
        spans = [np.ptp([key.co.y for key in curve.keyframe_points]) for _, curve in self.curves()]
        return float(sum(min(span, 1) for span in spans if span > _NOISE))

    def frames(self, notes: list[str]) -> list[float]:
        """The file's own frame numbers at the game's rate, both ends included."""
        ranges = np.array([action.frame_range for action, _ in self.by_object.values()])
        start, end = ranges.min(), ranges.max()
        render = bpy.context.scene.render
        rate = render.fps / render.fps_base
        if end - start > LONGEST_SECONDS * rate:
            end = start + LONGEST_SECONDS * rate
            notes.append(f"Cut the clip {quoted(self.name)} to {LONGEST_SECONDS} seconds.")
        count = max(1, round((end - start) / rate * FRAMES_PER_SECOND))
        return [float(frame) for frame in np.linspace(start, end, count + 1)]


def find_actions() -> dict[str, ActionSet]:
    actions: dict[str, ActionSet] = {}
    for name, target, action, slot in _uses():
        if slot is not None and curves_of(action, slot):
            actions.setdefault(name, ActionSet(name)).by_object.setdefault(target, (action, slot))
    _join_timeline_shapes(actions)
    return _join_takes(actions)


def curves_of(action: Any, slot: Any) -> list[Any]:
    bags = [strip.channelbag(slot) for layer in action.layers for strip in layer.strips]
    return [curve for bag in bags if bag for curve in bag.fcurves if len(curve.keyframe_points)]


def shape_keys_of(thing: Any) -> Any:
    return getattr(thing.data, "shape_keys", None)


def keyed_bones(target: Any, paths: set[str]) -> list[Any]:
    owners = {path.rpartition(".")[0] for path in paths}
    bones = target.pose.bones if getattr(target, "pose", None) else []
    return [bone for bone in bones if bone.path_from_id() in owners]


def _uses() -> Iterator[tuple[str, Any, Any, Any]]:
    """The set's name, the object or its shape keys, the action and its slot."""
    objects = list(bpy.context.scene.objects)
    targets = objects + list(dict.fromkeys(filter(None, map(shape_keys_of, objects))))
    seen = set()
    for target in (each for each in targets if each.animation_data):
        animation = target.animation_data
        for track in animation.nla_tracks:
            is_named = len(track.strips) == 1 and not _UNNAMED_TRACK.fullmatch(track.name)
            for strip in (strip for strip in track.strips if strip.action):
                seen.add((target, strip.action))
                name = track.name if is_named else strip.action.name
                yield name, target, strip.action, strip.action_slot
        if (action := animation.action) and (target, action) not in seen:
            seen.add((target, action))
            # Keying several objects on the timeline gives each an action that nobody named.
            name = TIMELINE if _UNNAMED_ACTION.fullmatch(action.name) else action.name
            yield name, target, action, animation.action_slot
    for action in bpy.data.actions:
        for slot in action.slots:
            for target in _meant_for(action, slot, targets):
                if (target, action) not in seen:
                    yield action.name, target, action, slot


def _meant_for(action: Any, slot: Any, targets: list[Any]) -> list[Any]:
    """The target of an action that is kept in the file but not in use, and its twins."""
    kind = "OBJECT" if slot.target_id_type == "UNSPECIFIED" else slot.target_id_type
    targets = [each for each in targets if each.id_type == kind]
    named = [each for each in targets if each.name == slot.name_display]
    paths = {curve.data_path for curve in curves_of(action, slot)}

    def fits(target: Any) -> bool:
        if kind == "KEY":
            return any(key.path_from_id("value") in paths for key in target.key_blocks)
        return bool(keyed_bones(target, paths))

    first = next(iter(named or filter(fits, targets)), None)
    twin = first and first.get(COPY_OF)
    return [each for each in targets if each == first or (twin and each.get(COPY_OF) == twin)]


def _join_timeline_shapes(actions: dict[str, ActionSet]) -> None:
    """Shape keys that were keyed while a named action was showing belong with it."""
    timeline = actions.get(TIMELINE)
    if timeline is None or any(target.id_type != "KEY" for target in timeline.by_object):
        return
    for each in actions.values():
        if each is not timeline and any(
            target.animation_data and target.animation_data.action == action
            for target, (action, _) in each.by_object.items()
        ):
            each.by_object = actions.pop(TIMELINE).by_object | each.by_object
            return


def _join_takes(actions: dict[str, ActionSet]) -> dict[str, ActionSet]:
    """One take can arrive as an action for each target: `Arm|Walk` and `Leg|Walk` from FBX, or
    `Walk` and `Walk.001` where the artist gave two the same name."""
    takes: dict[str, list[ActionSet]] = defaultdict(list)
    for name, each in actions.items():
        owner, _, rest = name.partition("|")
        is_owned = rest and any(target.name == owner for target in each.by_object)
        takes[COPY_NUMBER.sub("", rest if is_owned else name)].append(each)
    joined = {}
    for take, members in takes.items():
        uses = [use for each in members for use in each.by_object.items()]
        if len(members) > 1 and len(dict(uses)) == len(uses):
            joined[take] = ActionSet(take, dict(uses))
        else:
            joined |= {each.name: each for each in members}
    return joined
