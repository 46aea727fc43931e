"""Whole-body movements for the clips that an override lacks."""

from collections.abc import Callable
from math import pi, sin, tau
from typing import Any

import numpy as np
from mathutils import Matrix

from nightcat_blend.modelling.clips import wave, wobble
from nightcat_blend.modelling.mesh import Array
from nightcat_blend.modelling.pose import rotation
from nightcat_blend.scene import FRAMES_PER_SECOND


def fallback_clip(clip: str, size: float) -> Array:
    """A 4 x 4 matrix for each frame, which moves a model of that size about its origin."""
    seconds, move = _MOVES.get(clip, _MOVES["idle"])
    phases = np.linspace(0, 1, round(seconds * FRAMES_PER_SECOND) + 1)
    matrices = np.array([move(phase) for phase in phases])
    matrices[:, :3, 3] *= size
    return matrices


def _body(turn: Any, stretch: float, *, up: float = 0, forward: float = 0) -> Any:
    return Matrix.LocRotScale((0, -forward, up), turn, (stretch**-0.5, stretch**-0.5, stretch))


def _breathe(phase: float) -> Any:
    return _body(rotation(y=1.5 * wave(phase, lag=0.25)), 1 + 0.03 * wave(phase))


def _waddle(phase: float) -> Any:
    hop = abs(wave(phase))
    return _body(rotation(x=5, y=7 * wave(phase)), 0.96 + 0.08 * hop, up=0.06 * hop)


def _flinch(phase: float) -> Any:
    return _body(rotation(x=-22 * wobble(phase, 1.5)), 1 - 0.2 * wobble(phase, 2))


def _twirl(phase: float) -> Any:
    leap = sin(pi * phase)
    spin = 360 * (phase - sin(tau * phase) / tau)
    return _body(rotation(z=spin), 1 + 0.1 * leap, up=0.25 * leap)


def _lunge(phase: float) -> Any:
    leap = sin(pi * phase)
    return _body(rotation(x=-16 * wave(phase) * leap), 1, up=0.15 * leap, forward=0.2 * leap)


_MOVES: dict[str, tuple[float, Callable[[float], Any]]] = {
    "idle": (2.0, _breathe),
    "walk": (0.6, _waddle),
    "hurt": (0.6, _flinch),
    "cheer": (1.0, _twirl),
    "pounce": (0.6, _lunge),
}
