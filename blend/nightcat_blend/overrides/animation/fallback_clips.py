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


def _bound(phase: float) -> Any:
    leap = sin(pi * phase)
    return _body(rotation(x=-7 * wave(phase) * leap), 0.8 + 0.08 * leap, up=0.1 * leap)


def _stand_tall(phase: float) -> Any:
    return _body(rotation(y=3 * wave(phase)), 1.22 + 0.02 * wave(phase, 2))


def _cast_about(phase: float) -> Any:
    return _body(rotation(x=12, z=28 * wave(phase)), 0.92, up=0.08)


def _reel(phase: float) -> Any:
    return _body(rotation(x=12 * wave(phase, lag=0.25), y=18 * wave(phase)), 1, up=0.08)


def _chase_tail(phase: float) -> Any:
    return _body(rotation(z=360 * phase), 1, up=0.1 * abs(wave(phase)))


def _sit_back(phase: float) -> Any:
    return _body(rotation(x=-20 + 3 * wave(phase, 2), z=6 * wave(phase)), 1, up=0.12)


def _slumber(phase: float) -> Any:
    return _body(rotation(), 0.62 + 0.04 * wave(phase))


def _lie_low(phase: float) -> Any:
    return _body(rotation(z=6 * wave(phase, 2)), 0.7)


def _rear(phase: float) -> Any:
    rise = min(1, 2 * sin(pi * phase))
    return _body(rotation(x=-35 * rise, y=4 * rise * wave(phase, 4)), 1, up=0.22 * rise)


_MOVES: dict[str, tuple[float, Callable[[float], Any]]] = {
    "idle": (2.0, _breathe),
    "walk": (0.6, _waddle),
    "hurt": (0.6, _flinch),
    "cheer": (1.0, _twirl),
    "pounce": (0.6, _lunge),
    "run": (0.5, _bound),
    "alert": (0.8, _stand_tall),
    "search": (1.4, _cast_about),
    "dazzled": (1.0, _reel),
    "play": (1.2, _chase_tail),
    "gloat": (1.0, _sit_back),
    "sleep": (2.4, _slumber),
    "crouch": (0.8, _lie_low),
    "roar": (1.4, _rear),
}
