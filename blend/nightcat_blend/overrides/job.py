"""The job that makes a model from an artist's file."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from nightcat_blend.job import Work
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.objects import add_empty
from nightcat_blend.overrides.animation.actions import find_actions
from nightcat_blend.overrides.animation.character import animate
from nightcat_blend.overrides.animation.clip_names import find_chosen
from nightcat_blend.overrides.animation.instances import open_instances
from nightcat_blend.overrides.animation.losses import report_losses
from nightcat_blend.overrides.animation.motion import Motion
from nightcat_blend.overrides.animation.player import ActionPlayer, unposed
from nightcat_blend.overrides.animation.rigging import add_armature, add_weights, prune
from nightcat_blend.overrides.animation.weights import JointKey
from nightcat_blend.overrides.assembly import add_joined, simplify
from nightcat_blend.overrides.fitting import fit, seen_points
from nightcat_blend.overrides.loading import load
from nightcat_blend.overrides.markers import Pivot, add_glows, read_glows, read_named, read_pivots
from nightcat_blend.overrides.materials.reader import MaterialReader
from nightcat_blend.overrides.materials.surfaces import Surface
from nightcat_blend.overrides.materials.textures import TextureReader
from nightcat_blend.overrides.parts import Part, read_parts
from nightcat_blend.overrides.problems import OverrideError, listed
from nightcat_blend.scene import export_glb, reset_scene
from nightcat_blend.specs import OverrideSpec
from nightcat_maze.errors import UserError
from nightcat_maze.problems import printable


def run(work: Work[OverrideSpec]) -> None:
    assert work.override is not None
    try:
        _convert(work.override, work)
    except OverrideError as error:
        raise UserError(f"Cannot use {printable(str(work.override))}: {error}") from error
    export_glb(work.out / "model.glb")


def _convert(path: Path, work: Work[OverrideSpec]) -> None:
    """Measure the artist's scene, then build anew, so that nothing else in it reaches the game."""
    spec, notes = work.spec, work.notes
    notes.append(f"Made from {printable(path.name)}.")
    with unposed(path):
        load(path, notes, work.linked)
    open_instances()
    actions = find_actions()
    if actions and not spec.clips:
        notes.append(f"Left out its animation, {listed(actions)}: a prop can only spin.")
        actions = {}
    aliases = {name: each.action_names() for name, each in actions.items()}
    chosen = find_chosen(spec.actions, aliases, spec.table)
    player = ActionPlayer(actions)
    if actions:
        player.rest()
    parts = read_parts(MaterialReader(TextureReader(path.parent, notes, work.linked)), notes)
    glows = read_glows()
    if spec.clips:
        character = animate(parts, player, actions, chosen, spec, notes)
        matrix = character.fit
        _add_character(work, character.parts, matrix, character.motion)
    else:
        report_losses(parts, {}, (), notes)
        matrix, _ = fit(seen_points(parts), spec, notes)
        named = read_named(spec.parts, {part.source for part in parts}, notes)
        _add_prop(work, parts, matrix, read_pivots(notes) | named)
    add_glows(glows, matrix)


def _add_character(
    work: Work[OverrideSpec], parts: Sequence[Part], matrix: Array, motion: Motion
) -> None:
    influence: dict[JointKey, float] = defaultdict(float)
    for part in parts:
        for joint, weights in part.weights.items():
            influence[joint] += weights.sum()
    heirs = prune(motion, influence, work.spec.bones, work.notes)
    reset_scene()
    armature, bones = add_armature(work.spec.name, motion)
    skin = add_joined(work.spec.name, parts, matrix, _materials(parts))
    add_weights(skin, parts, {joint: bones[heirs[joint]] for joint in influence})
    simplify([skin], work.spec.triangles, work.notes)
    # Unless the mesh is the armature's child, Panda3D plays the clips on nothing.
    skin.parent = armature
    skin.modifiers.new("Armature", "ARMATURE").object = armature


def _add_prop(
    work: Work[OverrideSpec], parts: Sequence[Part], matrix: Array, pivots: dict[str, Pivot]
) -> None:
    reset_scene()
    materials = _materials(parts)
    groups: dict[Pivot | None, list[Part]] = defaultdict(list)
    for part in parts:
        groups[pivots.get(part.source)].append(part)
    objects = []
    for pivot, members in groups.items():
        if pivot is None:
            objects.append(add_joined(work.spec.name, members, matrix, materials))
        else:
            place = pivot.placed(matrix)
            turning = add_joined(
                pivot.name, members, np.array(place.inverted()) @ matrix, materials
            )
            turning.matrix_world = place
            if pivot.spin is not None:
                turning["spin"] = pivot.spin
            objects.append(turning)
    for name in work.spec.parts:
        if name not in bpy.data.objects:
            add_empty(name)
    simplify(objects, work.spec.triangles, work.notes)


def _materials(parts: Sequence[Part]) -> dict[Surface, Any]:
    surfaces = dict.fromkeys(surface for part in parts for surface in part.surfaces)
    return {surface: surface.as_material() for surface in surfaces}
