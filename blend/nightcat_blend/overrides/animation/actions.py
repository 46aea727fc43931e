"""Finds the animations in an artist's file, and plays them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import bpy
import numpy as np

from nightcat_blend.scene import FRAMES_PER_SECOND
from nightcat_maze.problems import quoted

LONGEST_SECONDS = 20
_UNNAMED_TRACK = re.compile(r"(NlaTrack|\[Action Stash\])(\.\d+)?")
_UNNAMED_ACTION = re.compile(r".*Action(\.\d+)?")
_CHANNELS = ("location", "rotation_euler", "rotation_quaternion", "rotation_axis_angle", "scale")


@dataclass
class ActionSet:
    """Actions that play together: for each object, an action and its slot."""

    name: str
    by_object: dict[Any, tuple[Any, Any]] = field(default_factory=dict)

    def action_names(self) -> list[str]:
        """The set may be named after a track instead, or be the unnamed timeline."""
        return [action.name for action, _ in self.by_object.values()]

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
        if slot is not None and _curves(action, slot):
            actions.setdefault(name, ActionSet(name)).by_object.setdefault(target, (action, slot))
    return actions


class ActionPlayer:
    """Poses the scene by one set of actions at a time, with nothing left over from the last."""

    def __init__(self, actions: dict[str, ActionSet]) -> None:
        self._animated = list(dict.fromkeys(t for each in actions.values() for t in each.by_object))
        for each in actions.values():
            for target, (action, slot) in each.by_object.items():
                _clear_keyed_bones(target, {curve.data_path for curve in _curves(action, slot)})
        self._saved = [
            (owner, channel, tuple(getattr(owner, channel)))
            for target in self._animated
            for owner in [target, *(target.pose.bones if target.pose else [])]
            for channel in _CHANNELS
        ]

    def rest(self) -> None:
        self._start(ActionSet(""), "REST")
        bpy.context.view_layer.update()

    def play(self, chosen: ActionSet, frames: list[float]) -> Iterator[None]:
        self._start(chosen, "POSE")
        for frame in frames:
            bpy.context.scene.frame_set(int(frame // 1), subframe=frame % 1)
            yield

    def _start(self, chosen: ActionSet, position: str) -> None:
        for armature in bpy.data.armatures:
            armature.pose_position = position
        for target in self._animated:
            animation = target.animation_data_create()
            animation.use_tweak_mode = False
            animation.use_nla = False
            animation.action = None
            if target in chosen.by_object:
                animation.action, animation.action_slot = chosen.by_object[target]
        for owner, channel, value in self._saved:
            setattr(owner, channel, value)


def _uses() -> Iterator[tuple[str, Any, Any, Any]]:
    """The set's name, the object, the action and its slot."""
    objects = list(bpy.context.scene.objects)
    seen = set()
    for target in (each for each in objects if each.animation_data):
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
            name = "Timeline" if _UNNAMED_ACTION.fullmatch(action.name) else action.name
            yield name, target, action, animation.action_slot
    for action in bpy.data.actions:
        for slot in action.slots:
            target = _meant_for(action, slot, objects)
            if target and (target, action) not in seen:
                yield action.name, target, action, slot


def _meant_for(action: Any, slot: Any, objects: list[Any]) -> Any:
    """The object of an action that is kept in the file but not in use."""
    if slot.target_id_type not in ("OBJECT", "UNSPECIFIED"):
        return None
    named = [each for each in objects if each.name == slot.name_display]
    paths = {curve.data_path for curve in _curves(action, slot)}
    return next(iter(named or [each for each in objects if _keyed_bones(each, paths)]), None)


def _curves(action: Any, slot: Any) -> list[Any]:
    bags = [strip.channelbag(slot) for layer in action.layers for strip in layer.strips]
    return [curve for bag in bags if bag for curve in bag.fcurves]


def _keyed_bones(target: Any, paths: set[str]) -> list[Any]:
    owners = {path.rpartition(".")[0] for path in paths}
    bones = target.pose.bones if target.pose else []
    return [bone for bone in bones if bone.path_from_id() in owners]


def _clear_keyed_bones(target: Any, paths: set[str]) -> None:
    """A bone is saved in the pose of whichever clip was showing, which the others must not get."""
    for bone in _keyed_bones(target, paths):
        bone.matrix_basis.identity()
