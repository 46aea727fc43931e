"""Gives a character every clip that the game plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import bpy
import numpy as np

from nightcat_blend.modelling.mesh import Array
from nightcat_blend.overrides.animation.actions import ActionSet
from nightcat_blend.overrides.animation.facing import report_facing, walk_clues
from nightcat_blend.overrides.animation.fallback_clips import fallback_clip
from nightcat_blend.overrides.animation.in_place import keep_in_place
from nightcat_blend.overrides.animation.losses import report_losses
from nightcat_blend.overrides.animation.motion import Motion, Skeleton, is_collapsed
from nightcat_blend.overrides.animation.player import ActionPlayer
from nightcat_blend.overrides.animation.repertoire import Repertoire
from nightcat_blend.overrides.animation.shapes import Shapes
from nightcat_blend.overrides.animation.skin import Skin
from nightcat_blend.overrides.animation.stance import stance_of
from nightcat_blend.overrides.fitting import fit, seen_points
from nightcat_blend.overrides.parts import Part
from nightcat_blend.specs import OverrideSpec


@dataclass(frozen=True)
class Character:
    parts: Sequence[Part]
    fit: Array
    motion: Motion


def animate(
    parts: Sequence[Part],
    player: ActionPlayer,
    actions: Mapping[str, ActionSet],
    chosen: Mapping[str, str],
    spec: OverrideSpec,
    notes: list[str],
) -> Character:
    """`chosen` names the action that the artist chose for some clips. The scene must be at rest."""
    repertoire = Repertoire(actions, chosen, spec)
    frames = {name: actions[name].frames(notes) for name in repertoire.needed}
    skeleton, shapes = Skeleton.read(), Shapes(parts, sum(map(len, frames.values())))
    takes: dict[str, list[Array]] = {name: [] for name in frames}
    for name, take in takes.items():
        for _ in player.play(actions[name], frames[name]):
            take.append(skeleton.moves_now())
            shapes.record()
    hidden, unshown = set(), np.zeros(0, dtype=bool)
    if repertoire.source:
        now = [bpy.context.scene.frame_current]
        [unkeyed] = [skeleton.moves_now() for _ in player.play(ActionSet(""), now)]
        unshown = is_collapsed(unkeyed)
        is_hidden = unshown | is_collapsed(takes[repertoire.source][0])
        hidden = {joint for joint, gone in zip(skeleton.joints, is_hidden, strict=True) if gone}
    matrix, size = fit(seen_points(parts, hidden), spec, notes)
    report_losses(parts, actions, shapes.followed, notes)
    moves = np.array([each for take in takes.values() for each in take])
    if takes:
        own_size = size / float(np.linalg.norm(matrix[:3, 0]))
        parts, skeleton, moves = shapes.as_bones(skeleton, moves, own_size, spec.bones, notes)
        moves = matrix @ moves @ np.linalg.inv(matrix)
    ends = np.cumsum([len(take) for take in takes.values()], dtype=int)
    recorded = dict(zip(takes, np.split(moves, ends), strict=False))
    skeleton, skin = skeleton.fitted(matrix), Skin.of(parts, skeleton.joints, hidden, matrix)
    clips, still = _own_clips(recorded, repertoire, skeleton, skin, size, spec, notes)
    # What only some clips bring out stays away from the stand-ins, unless the idle shows it.
    for joint in np.flatnonzero(unshown & ("idle" not in clips)):
        still[joint, :3, 3] = (still[joint] @ skeleton.rests[joint])[:3, 3]
        still[joint, :3, :3] = 0
    clips = {
        clip: clips[clip] if clip in clips else fallback_clip(clip, size)[:, None] @ still
        for clip in (*spec.clips, *repertoire.optional)
    }
    return Character(parts, matrix, skeleton.motion(clips))


def _own_clips(
    recorded: Mapping[str, Array],
    repertoire: Repertoire,
    skeleton: Skeleton,
    skin: Skin,
    size: float,
    spec: OverrideSpec,
    notes: list[str],
) -> tuple[dict[str, Array], Array]:
    """The clips that the artist made, kept in place, and the pose for those that are missing."""
    matches, walk, source = repertoire.matches, repertoire.walk, repertoire.source
    kept, travels = {}, {}
    for name, moves in recorded.items():
        loops = name in (walk, *map(matches.get, ("idle", "run")), *repertoire.optional.values())
        kept[name], travels[name] = keep_in_place(moves, skeleton, skin, size, loops=loops)
    still = kept[source][0] if source else np.tile(np.eye(4), (len(skeleton.joints), 1, 1))
    clues, upright = [], still
    if walk:
        clues = walk_clues(kept[walk], travels[walk], skeleton, skin, size)
        if clues:
            repertoire.lone_is_a_walk()
        upright = stance_of(kept[walk], skeleton, skin)
        if "idle" not in matches:
            still = upright
    repertoire.report(notes)
    for clip, name in matches.items():
        if not np.array_equal(kept[name], recorded[name]):
            notes.append(f"Made the {clip} clip stay in place, as the game moves the character.")
    clues = clues if repertoire.walks_forward else []
    report_facing(clues, upright, skeleton, skin, size, spec, notes)
    return {clip: kept[name] for clip, name in matches.items()}, still.copy()
