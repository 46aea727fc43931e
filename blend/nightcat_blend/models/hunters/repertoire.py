"""Rigs a cat, and gives it the clips that the catalogue lists for it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from nightcat_blend.modelling.clips import Clip, add_clips
from nightcat_blend.modelling.pose import Pose
from nightcat_blend.modelling.rig import add_character
from nightcat_blend.modelling.skinning import Piece, combined
from nightcat_blend.models.cat import clips
from nightcat_blend.models.cat.figure import Figure
from nightcat_blend.models.hunters import harmless, hunting
from nightcat_blend.models.hunters.posture import BELLY, Posture
from nightcat_blend.style.hunters import Hunter

DEEPEST = 0.012
"""How far into the floor the skin may go before the whole cat is lifted, in world units."""
IDLE_SECONDS = 2.0


def add_hunter(
    look: Hunter,
    figure: Figure,
    parts: Sequence[tuple[Piece, Any]],
    own: Sequence[str] = (),
    ruff: float = 0,
) -> None:
    """`own` names the clips that it has beyond those that every cat has. For `ruff`, see `play`."""
    bones = figure.bones()
    if "sleep" in own:
        back = next(bone for bone in bones if bone.name == "back")
        bones.append(replace(back, name=BELLY, parent=back.name))
        parts = [(_with_belly(piece), surface) for piece, surface in parts]
    rig = add_character(look.NAME, bones, parts, look.size)

    def posed(name: str, seconds: float, act: Callable[[Posture, float], None]) -> Clip:
        return Clip(name, seconds, lambda pose, t: act(Posture(pose, figure.body_shape), t))

    idle, *walk_and_pounce = clips.clips(stride=look.stride / rig.scale)
    extras = [
        posed("sleep", 2.0, harmless.sleep),
        posed("crouch", 0.8, hunting.crouch),
        posed("roar", 1.4, hunting.roar),
    ]
    played = [
        replace(idle, seconds=IDLE_SECONDS),
        *walk_and_pounce,
        posed("run", 16 / 30, partial(hunting.run, look.run_stride / rig.scale)),
        posed("alert", 0.8, hunting.alert),
        posed("search", 1.4, hunting.search),
        posed("dazzled", 1.0, harmless.dazzled),
        posed("play", 1.0, partial(harmless.play, ruff)),
        posed("gloat", 0.9, harmless.gloat),
        *(clip for clip in extras if clip.name in own),
    ]
    skin = combined([piece for piece, _ in parts]).changed(lambda mesh: mesh.scaled(rig.scale))
    add_clips(rig, [_above_floor(clip, skin, rig.scale) for clip in played])


def _with_belly(piece: Piece) -> Piece:
    weights = {BELLY if bone == "back" else bone: share for bone, share in piece.weights.items()}
    return replace(piece, weights=weights)


def _above_floor(clip: Clip, skin: Piece, scale: float) -> Clip:
    """One pose serves every shape and style of cat, so what would sink lifts the cat instead."""
    points = np.column_stack([skin.mesh.points, np.ones(len(skin.mesh.points))])
    weights = np.column_stack(list(skin.weights.values()))

    def act(pose: Pose, t: float) -> None:
        clip.act(pose, t)
        upward = np.array([pose.deformation(bone)[2] for bone in skin.weights])
        lowest = (points @ upward.T * weights).sum(axis=1).min()
        pose.move("root", z=max(0, -lowest - DEEPEST) / scale)

    return replace(clip, act=act)
