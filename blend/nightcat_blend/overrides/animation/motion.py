"""Records how an override moves. Bones and plain objects alike become joints.

Recording where things end up bakes in constraints and inverse kinematics. It also gives the game
a skin for animated objects, whose own animation panda3d-gltf drops.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.actions import ActionPlayer, ActionSet
from nightcat_blend.overrides.animation.fallback_clips import fallback_clip
from nightcat_blend.overrides.animation.weights import JointKey
from nightcat_blend.overrides.problems import listed
from nightcat_maze.problems import quoted

ROOT: JointKey = ("", "")
LOOPS = ("idle", "walk")
MOST_DRIFT = 0.1
"""Of its size. A loop that ends further from its start is walking away."""


@dataclass
class Motion:
    """In the fitted model's space."""

    parents: dict[JointKey, JointKey]
    """Every joint but `ROOT`, parents first."""
    rests: dict[JointKey, Array]
    clips: dict[str, dict[JointKey, Array]]
    """For each joint and frame, the matrix that carries a point from rest to there."""


def record(
    player: ActionPlayer,
    actions: Mapping[str, ActionSet],
    wanted: Sequence[str],
    matches: Mapping[str, str],
    fit: Array,
    size: float,
    notes: list[str],
) -> Motion:
    """`matches` names the action of each clip that has one. The scene must be at rest."""
    parents = _hierarchy()
    at_rest = fit @ _matrices(parents)
    joints = [ROOT, *parents]
    _report(matches, wanted, list(actions), notes)
    recorded = {}
    for clip, name in matches.items():
        frames = actions[name].frames(notes)
        posed = np.array([_matrices(parents) for _ in player.play(actions[name], frames)])
        recorded[clip] = np.insert(fit @ posed @ np.linalg.pinv(at_rest), 0, np.eye(4), axis=1)
    still = recorded["idle"][0] if "idle" in recorded else np.tile(np.eye(4), (len(joints), 1, 1))
    clips = {}
    for clip in wanted:
        moves = recorded[clip] if clip in recorded else fallback_clip(clip, size)[:, None] @ still
        clips[clip] = dict(zip(joints, moves.swapaxes(0, 1), strict=True))
    return Motion(parents, {ROOT: np.eye(4), **dict(zip(parents, at_rest, strict=True))}, clips)


def keep_in_place(
    motion: Motion, influence: Mapping[JointKey, float], size: float, notes: list[str]
) -> None:
    """The game moves a character itself, so a loop that travels would snap back each time."""
    for name in (name for name in LOOPS if name in motion.clips):
        clip = motion.clips[name]
        places = [clip[joint] @ motion.rests[joint][:, 3] for joint in influence]
        track = np.average(places, axis=0, weights=list(influence.values()))[:, :2]
        track -= track[0]
        if (distance := np.linalg.norm(track[-1])) > MOST_DRIFT * size:
            # Only along the way that it goes, which keeps its sway from side to side.
            way = track[-1] / distance
            for joint in motion.parents:
                clip[joint][:, :2, 3] -= np.outer(track @ way, way)
            notes.append(f"Made the {name} clip stay in place, as the game moves the character.")


def _report(
    matches: Mapping[str, str], wanted: Sequence[str], offered: Sequence[str], notes: list[str]
) -> None:
    if renamed := [f"{quoted(name)} as {clip}" for clip, name in matches.items() if name != clip]:
        notes.append(f"Plays {', '.join(renamed)}.")
    if missing := [clip for clip in wanted if clip not in matches]:
        cure = "Add actions with those names" + (", or choose some with clips" if offered else "")
        notes.append(f"Made simple clips for {', '.join(missing)}. {cure}.")
    if unused := [name for name in offered if name not in matches.values()]:
        notes.append(f"Left out clips that the game does not play: {listed(unused)}.")


def _hierarchy() -> dict[JointKey, JointKey]:
    parents: dict[JointKey, JointKey] = {}

    def visit(thing: Any, parent: JointKey) -> None:
        name = thing.name_full
        parents[name, ""] = parent
        bones = thing.data.bones if thing.type == "ARMATURE" else []
        for bone in sorted(bones, key=lambda bone: len(bone.parent_recursive)):
            parents[name, bone.name] = (name, bone.parent.name if bone.parent else "")
        for child in (child for child in thing.children if child in objects):
            on_bone = child.parent_type == "BONE" and (name, child.parent_bone) in parents
            visit(child, (name, child.parent_bone if on_bone else ""))

    objects = set(bpy.context.scene.objects)
    for thing in bpy.context.scene.objects:
        if thing.parent not in objects:
            visit(thing, ROOT)
    return parents


def _matrices(joints: Mapping[JointKey, JointKey]) -> Array:
    graph = bpy.context.evaluated_depsgraph_get()
    shown = {each.name_full: each.evaluated_get(graph) for each in bpy.context.scene.objects}
    return np.array(
        [
            shown[name].matrix_world @ shown[name].pose.bones[bone].matrix
            if bone
            else shown[name].matrix_world
            for name, bone in joints
        ]
    )
