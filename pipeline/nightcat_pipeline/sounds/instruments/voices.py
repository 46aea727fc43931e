"""Things that sing, and slide between notes."""

from collections.abc import Sequence

import numpy as np

from nightcat_pipeline.sounds.signals import TAU, Signal, around, normalised, phase

HIGHEST = 6000
Formant = tuple[float | Signal, float, float]
"""A resonance of the mouth: (hertz, width in octaves, height)."""


def vibrato(t: Signal, depth: float | Signal, hertz: float = 5.8) -> Signal:
    """Multiply a pitch by this."""
    return 1 + depth * np.sin(TAU * hertz * t)


def theremin(hertz: Signal) -> Signal:
    turn = phase(hertz)
    return normalised(np.sin(turn) + 0.25 * np.sin(2 * turn) + 0.09 * np.sin(3 * turn))


def throat(hertz: Signal, formants: Sequence[Formant], *, loop: bool = False) -> Signal:
    """A buzz at a gliding pitch, through a mouth that may change shape."""
    turn = phase(hertz, loop=loop)
    top = min(HIGHEST, max(float(np.max(at)) * 4**width for at, width, _ in formants))
    total = np.zeros_like(hertz)
    for n in range(1, int(top / hertz.mean()) + 1):
        for at, width, height in formants:
            total += height * around(at, width)(hertz * n) * np.sin(n * turn) / n**0.5
    return normalised(total)
