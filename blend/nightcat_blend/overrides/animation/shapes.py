"""Follows meshes that change shape, and gives them bones that do the same.

Panda3D cannot morph a mesh that the GPU skins, and bones play wherever the model is drawn.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.actions import shape_keys_of
from nightcat_blend.overrides.animation.bone_fitting import fit_bones
from nightcat_blend.overrides.animation.losses import SIMULATIONS
from nightcat_blend.overrides.animation.motion import Skeleton, shape_joint
from nightcat_blend.overrides.animation.skin import skinned
from nightcat_blend.overrides.parts import Part
from nightcat_blend.overrides.problems import listed

UNSEEN, VISIBLE = 0.002, 0.02
"""Of its size: how far a point may be from where Blender has it."""
FEWEST_BONES, MOST_BONES = 12, 40
"""What shapes may take: the first even from a rig that has none to spare."""
MOST_PLACES = 30_000_000
"""Points times frames, which bounds the memory."""
_STEADY = {"ARMATURE", "SUBSURF", "MULTIRES", "MIRROR", "SOLIDIFY", "BEVEL", "TRIANGULATE"}
_STEADY |= {"EDGE_SPLIT", "WEIGHTED_NORMAL", "CORRECTIVE_SMOOTH", *SIMULATIONS}


class Shapes:
    def __init__(self, parts: Sequence[Part], frames: int) -> None:
        """The scene must be at rest. `frames` is how many will be recorded."""
        self._parts = parts
        self._objects: dict[int, Any] = {}
        self._places: dict[int, list[Array]] = {}
        self._keyed: set[int] = set()
        self._lost: list[str] = []
        objects = {each.name_full: each for each in bpy.context.scene.objects}
        room = MOST_PLACES // max(frames, 1)
        for number, part in enumerate(parts):
            thing = objects[part.source]
            if not _may_change(thing) or len(points := _points(thing)) != len(part.points):
                continue
            if len(points) > room:
                self._lost.append(part.source)
            elif np.allclose(points, part.points, atol=UNSEEN * np.ptp(points) + 1e-6):
                room -= len(points)
                self._objects[number], self._places[number] = thing, []
        for modifier in (modifier for each in objects.values() for modifier in each.modifiers):
            modifier.show_viewport &= modifier.type not in SIMULATIONS
        # What a simulation had done when the file was saved stays.
        self._drapes = {n: parts[n].points - _points(thing) for n, thing in self._objects.items()}
        self._values = {n: _key_values(thing) for n, thing in self._objects.items()}

    def record(self) -> None:
        for number, thing in list(self._objects.items()):
            if len(points := _points(thing)) != len(self._drapes[number]):
                self._lost.append(self._objects.pop(number).name_full)
                continue
            self._places[number].append((points + self._drapes[number]).astype(np.float32))
            if _key_values(thing) != self._values[number]:
                self._keyed.add(number)

    @property
    def followed(self) -> set[str]:
        """The objects that `as_bones` either moves or names."""
        return {*self._lost, *(self._parts[n].source for n in self._objects if self._places[n])}

    def as_bones(
        self, skeleton: Skeleton, moves: Array, size: float, budget: int, notes: list[str]
    ) -> tuple[list[Part], Skeleton, Array]:
        """`moves` has every recorded frame. All is in the artist's space."""
        if self._lost:
            notes.append(
                f"Left out the changes of shape of {listed(self._lost)}: the number of points "
                "changes, or is too great to follow. Animate with bones."
            )
        parts, joints = list(self._parts), skeleton.joints
        changed = {
            n: found for n in self._objects if len(found := self._off(n, joints, moves, size))
        }
        if not changed:
            return parts, skeleton, moves
        points = np.concatenate([parts[n].points[at] for n, at in changed.items()])
        weights = np.concatenate([_dense(parts[n], joints, at) for n, at in changed.items()])
        targets = np.hstack(
            [np.array([p[at] for p in self._places[n]]) for n, at in changed.items()]
        )
        # Points that are split along a seam are fitted as one, so that it cannot open.
        marks = np.hstack([points, targets.mean(axis=0), targets.std(axis=0)]) / size
        _, kept, twins = np.unique(marks.round(5), axis=0, return_index=True, return_inverse=True)
        spare = budget - 1 - len({joint for part in parts for joint in part.weights})
        most = min(max(spare, FEWEST_BONES), MOST_BONES)
        fitted = fit_bones(
            points[kept], targets[:, kept], moves, weights[kept], most, UNSEEN * size
        )
        added = {shape_joint(n): joints[parent] for n, parent in enumerate(fitted.parents)}
        rests = np.tile(np.eye(4), (len(added), 1, 1))
        shares = fitted.weights[:, len(joints) :] + 1e-12
        rests[:, :3, 3] = shares.T @ fitted.points / shares.sum(axis=0)[:, None]
        skeleton = Skeleton(skeleton.parents | added, np.concatenate([skeleton.rests, rests]))
        rows = np.split(twins.ravel(), np.cumsum([len(at) for at in changed.values()])[:-1])
        for (number, at), own in zip(changed.items(), rows, strict=True):
            parts[number] = _reweighted(parts[number], skeleton.joints, at, fitted.weights[own])
        error = np.linalg.norm(fitted.misses(), axis=2).max() / size
        causes = {"shape keys" if number in self._keyed else "modifiers" for number in changed}
        names = listed(self._objects[number].name for number in changed)
        cost = f" Some points stray by {error:.0%} of its size. To be exact, animate with bones."
        notes.append(
            f"Added {len(added)} bone{'s' * (len(added) != 1)} to play the "
            f"{' and '.join(sorted(causes))} of {names}.{cost * bool(error > VISIBLE)}"
        )
        return parts, skeleton, fitted.moves

    def _off(self, number: int, joints: list[Any], moves: Array, size: float) -> Any:
        """The points of a part that its bones do not carry to their places."""
        part = self._parts[number]
        weights = _dense(part, joints, np.arange(len(part.points)))
        worst = np.zeros(len(part.points))
        for places, move in zip(self._places[number], moves, strict=True):
            misses = places - skinned(part.points, weights, move[None])[0]
            worst = np.maximum(worst, np.linalg.norm(misses, axis=1) / size)
        matters = worst.max() > (UNSEEN if number in self._keyed else VISIBLE)
        return np.flatnonzero((worst > UNSEEN / 2) & matters)


def _may_change(thing: Any) -> bool:
    if thing.type not in ("MESH", "CURVE", "SURFACE", "FONT"):
        return False
    keys = shape_keys_of(thing)
    return bool(keys and keys.animation_data) or any(m.type not in _STEADY for m in thing.modifiers)


def _key_values(thing: Any) -> list[float]:
    keys = shape_keys_of(thing)
    if keys is None:
        return []
    keys = keys.evaluated_get(bpy.context.evaluated_depsgraph_get())
    return [keys.eval_time, *(key.value for key in keys.key_blocks)]


def _points(thing: Any) -> Array:
    shown = thing.evaluated_get(bpy.context.evaluated_depsgraph_get())
    mesh = shown.to_mesh()
    values = np.empty(3 * len(mesh.vertices) if mesh else 0, dtype=np.float32)
    if mesh:
        mesh.vertices.foreach_get("co", values)
    shown.to_mesh_clear()
    matrix = np.array(shown.matrix_world)
    return np.asarray(values.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3])


def _dense(part: Part, joints: list[Any], at: Any) -> Array:
    weights = np.zeros((len(at), len(joints)))
    for joint, shares in part.weights.items():
        weights[:, joints.index(joint)] = shares[at]
    return weights


def _reweighted(part: Part, joints: list[Any], at: Any, fitted: Array) -> Part:
    weights = _dense(part, joints, np.arange(len(part.points)))
    weights[at] = fitted
    used = {joint: each for joint, each in zip(joints, weights.T, strict=True) if each.any()}
    return replace(part, weights=used)
