"""Animation as functions of time, keyed so that it survives export and import."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, sin, tau
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import smoothstep
from nightcat_blend.modelling.pose import Pose
from nightcat_blend.modelling.rig import Rig
from nightcat_blend.scene import FRAMES_PER_SECOND

KEYS_EARLY = 1.0001
"""panda3d-gltf shows, for each frame, the first key that is not before it. With keys exactly on
the frames, rounding decides which that is, so poses are doubled and skipped and paws skate.
The exporter divides key times by `fps_base`: this puts every key just before its frame."""


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    act: Callable[[Pose, float], None]
    """Poses the character at a phase from 0 to 1. In a loop, 1 must look like 0."""


def add_clips(rig: Rig, clips: Sequence[Clip]) -> None:
    """Key every bone on every frame, so that no clip inherits anything from the one before."""
    bpy.context.scene.render.fps_base = KEYS_EARLY
    animation = rig.armature.animation_data_create()
    for clip in clips:
        frames = round(clip.seconds * FRAMES_PER_SECOND)
        action = animation.action = bpy.data.actions.new(clip.name)
        poses = [Pose(rig) for _ in range(frames + 1)]
        for frame, pose in enumerate(poses):
            clip.act(pose, frame / frames)
        for bone in rig.armature.pose.bones:
            _key_bone(action, bone, poses)
        track = animation.nla_tracks.new()
        track.name = clip.name
        track.strips.new(clip.name, 0, action)
        track.mute = True
    animation.action = None


def wave(phase: float, cycles: int = 1, lag: float = 0) -> float:
    """A sine that loops. `lag`, in cycles, is how far a part trails what drives it."""
    return sin(tau * (phase * cycles - lag))


def eased(phase: float, keys: Mapping[float, float]) -> float:
    """Values keyed by phase, easing out of each and into the next."""
    place = float(np.interp(phase, list(keys), range(len(keys))))
    between = int(place) + smoothstep(0, 1, place % 1)
    return float(np.interp(between, range(len(keys)), list(keys.values())))


def wobble(phase: float, cycles: float, start: float = 0) -> float:
    """A spring struck at `start`: it swings to about 1, and has died away by the clip's end."""
    since = max(phase - start, 0) / (1 - start)
    return 1.4 * sin(tau * cycles * since) * exp(-1.5 * since) * (1 - since)


def _key_bone(action: Any, bone: Any, poses: Sequence[Pose]) -> None:
    rotations = [pose.rotations[bone.name] for pose in poses]
    for frame in range(1, len(rotations)):
        rotations[frame].make_compatible(rotations[frame - 1])
    channels = {
        "location": [pose.locations[bone.name] for pose in poses],
        "rotation_quaternion": rotations,
        "scale": [pose.scales[bone.name] for pose in poses],
    }
    for channel, values in channels.items():
        for index, column in enumerate(np.array(values).round(5).T):
            # `Action.fcurves` is gone in Blender 5; this is in both lines.
            path = bone.path_from_id(channel)
            curve = action.fcurve_ensure_for_datablock(bone.id_data, path, index=index)
            curve.keyframe_points.add(len(column))
            curve.keyframe_points.foreach_set("co", np.ravel(list(enumerate(column))))
            curve.update()
