"""Poses an artist's scene by its actions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from nightcat_blend.overrides.animation.actions import ActionSet, curves_of, keyed_bones
from nightcat_blend.overrides.animation.motion import NO_SIZE

MOST_HIDDEN_BONES = 0.75
"""Of a rig. If more are scaled to nothing, that is an entrance and not a hidden part."""
_GLTF = (".glb", ".gltf")
_CHANNELS = ("location", "rotation_euler", "rotation_quaternion", "rotation_axis_angle", "scale")
_PATH = re.compile(r'(?P<owner>.*?)(\["(?P<custom>[^"]*)"\]|\.?(?P<name>\w+))')


@contextmanager
def unposed(path: Path) -> Iterator[None]:
    """While a file loads. The glTF importer starts its first clip, whose pose would overwrite the
    rest pose of plain nodes, and so show in every clip that does not key them."""

    @bpy.app.handlers.persistent  # type: ignore[untyped-decorator]
    def stop_clips(*_: Any) -> None:
        for target in [*bpy.data.objects, *bpy.data.shape_keys]:
            # The importer keeps each clip on a track too.
            if (animation := target.animation_data) and animation.action and animation.nla_tracks:
                animation.action = None

    handlers = bpy.app.handlers.depsgraph_update_pre if path.suffix.lower() in _GLTF else []
    handlers.append(stop_clips)
    try:
        yield
    finally:
        handlers.remove(stop_clips)


class ActionPlayer:
    """Poses the scene by one set of actions at a time, with nothing left over from the last."""

    def __init__(self, actions: Mapping[str, ActionSet]) -> None:
        self._animated = list(dict.fromkeys(t for each in actions.values() for t in each.by_object))
        keyed: dict[tuple[Any, str], list[Any]] = defaultdict(list)
        for target, curve in (pair for each in actions.values() for pair in each.curves()):
            keyed[target, curve.data_path].append(curve)
        settings = {_Setting(*place): curves for place, curves in keyed.items() if _exists(*place)}
        for target in self._animated:
            _rewind(target)
        scales = {key.owner: curves for key, curves in settings.items() if key.name == "scale"}
        scales = {owner: curves for owner, curves in scales.items() if hasattr(owner, "parent")}
        self._full_scales = {owner: _full_scale(owner, curves) for owner, curves in scales.items()}
        hidden = _hidden(scales, self._full_scales)
        # The file is saved in the pose of whichever clip was showing, which others must not get.
        for target in self._animated:
            for bone in keyed_bones(target, {path for each, path in keyed if each == target}):
                bone.matrix_basis.identity()
        for setting, curves in settings.items():
            if setting.owner.id_data.id_type == "KEY" and setting.name in ("value", "eval_time"):
                setting.set(min((curve.keyframe_points[0].co.y for curve in curves), key=abs))
        for owner, full in self._full_scales.items():
            if owner in hidden:
                owner.scale = hidden[owner]
            elif _is_nothing(owner.scale, full).any():
                owner.scale = full
        posed = [t for t in self._animated if t.id_type == "OBJECT"]
        posed += [bone for target in posed if target.pose for bone in target.pose.bones]
        channels = [_Setting(o.id_data, o.path_from_id(name)) for o in posed for name in _CHANNELS]
        self._saved = [(setting, setting.get()) for setting in [*channels, *settings]]
        self._muted: list[Any] = []

    def rest(self) -> None:
        """A part that is scaled to nothing gets its full size, so that its shape can be read."""
        self._start(ActionSet(""), "REST")
        bpy.context.view_layer.update()
        for thing in bpy.context.scene.objects:
            drivers = thing.animation_data.drivers if thing.animation_data else []
            driven = [curve for curve in drivers if curve.data_path == "scale" and not curve.mute]
            full = self._full_scales.get(thing, np.ones(3))
            if thing in self._full_scales and _is_nothing(thing.scale, full).any():
                thing.scale = full
            elif driven and not all(thing.scale):
                self._muted += driven
                for curve in driven:
                    curve.mute = True
                thing.scale = full
        bpy.context.view_layer.update()

    def play(self, chosen: ActionSet, frames: list[float]) -> Iterator[None]:
        self._start(chosen, "POSE")
        for frame in frames:
            bpy.context.scene.frame_set(int(frame // 1), subframe=frame % 1)
            yield

    def _start(self, chosen: ActionSet, position: str) -> None:
        for armature in bpy.data.armatures:
            armature.pose_position = position
        while self._muted:
            self._muted.pop().mute = False
        for target in self._animated:
            animation = target.animation_data_create()
            animation.use_tweak_mode = False
            animation.use_nla = False
            animation.action = None
            if target in chosen.by_object:
                animation.action, animation.action_slot = chosen.by_object[target]
        for setting, value in self._saved:
            setting.set(value)


class _Setting:
    """The property that a curve's path names."""

    def __init__(self, target: Any, path: str) -> None:
        found = _PATH.fullmatch(path)
        assert found
        self.owner = target.path_resolve(found["owner"]) if found["owner"] else target
        self.name, self._custom = found["name"], found["custom"]

    def get(self) -> Any:
        value = getattr(self.owner, self.name) if self.name else self.owner[self._custom]
        return value if isinstance(value, str | int | float) else tuple(value)

    def set(self, value: Any) -> None:
        if self.get() == value:
            return
        if self.name:
            setattr(self.owner, self.name, value)
        else:
            self.owner[self._custom] = value
            self.owner.id_data.update_tag()


def _rewind(target: Any) -> None:
    """Put an object where its clip begins, and not wherever the playhead was left."""
    animation = target.animation_data
    if animation and animation.action and animation.action_slot:
        for curve in curves_of(animation.action, animation.action_slot):
            if curve.data_path in _CHANNELS:
                getattr(target, curve.data_path)[curve.array_index] = curve.keyframe_points[0].co.y


def _exists(target: Any, path: str) -> bool:
    """An action keeps the curves of bones that were since deleted."""
    try:
        return bool(_PATH.fullmatch(path)) and _Setting(target, path).get() is not None
    except (ValueError, AttributeError, KeyError, TypeError):
        return False


def _full_scale(owner: Any, curves: list[Any]) -> Any:
    """The largest that it is saved or keyed with, on each axis."""
    full = np.array(owner.scale)
    for curve in curves:
        keys = [key.co.y for key in curve.keyframe_points]
        full[curve.array_index] = max(full[curve.array_index], *keys, key=abs)
    return np.where(full == 0, 1, full)


def _is_nothing(scale: Any, full: Any) -> Any:
    return np.abs(scale) < NO_SIZE * np.abs(full)


def _hidden(scales: Mapping[Any, list[Any]], full_scales: Mapping[Any, Any]) -> dict[Any, Any]:
    """The objects and bones that show only in clips which scale them up, and their scale else."""
    hidden = {}
    for owner, curves in scales.items():
        full = full_scales[owner]
        axes = [curve.array_index for curve in curves]
        starts, ends = (
            _is_nothing([curve.keyframe_points[end].co.y for curve in curves], full[axes])
            for end in (0, -1)
        )
        saved = _is_nothing(owner.scale, full)
        is_exit = ends.any() and not starts.any()
        if saved.any() and not is_exit:
            hidden[owner] = np.where(saved, 0, owner.scale)
        elif (starts & ends).all():
            hidden[owner] = np.where(np.isin(range(3), axes), 0, owner.scale)
    gone = {below for owner in hidden for below in [owner, *owner.children_recursive]}
    objects = bpy.context.scene.objects
    is_all = all(each in gone for each in objects if each.type == "MESH") or any(
        sum(bone in gone for bone in each.pose.bones) > MOST_HIDDEN_BONES * len(each.pose.bones)
        for each in objects
        if each.pose
    )
    return {} if is_all else hidden
