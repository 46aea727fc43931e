"""Plucked and bowed strings."""

from functools import cache

import numpy as np

from nightcat_pipeline.sounds.signals import TAU, Signal, curve, modal, normalised, timeline

BRIGHTEST = 3500
PLUCKED_AT = 0.21
"""How far along the string. Harmonics with a node there are missing."""
SECTION = (0.996, 1.0, 1.005)
"""Three players, not quite in tune."""


@cache
def pizzicato(hertz: float, longest: float = 1.0) -> Signal:
    """A finger damps it by `longest` seconds: bass notes that overlap turn to mud."""
    decay = 0.2 * (110 / hertz) ** 0.5
    modes = [
        (n, abs(np.sin(np.pi * n * PLUCKED_AT)) / n**1.15, decay / n**0.7)
        for n in range(1, int(BRIGHTEST / hertz) + 1)
    ]
    return modal(hertz, modes, min(5 * decay, longest), attack=0.005)


@cache
def bowed(hertz: float, seconds: float) -> Signal:
    """A short, hard stroke: bright as the bow bites, then duller."""
    t = timeline(seconds)
    force = curve(t, [(0, 0), (0.014, 1), (seconds * 0.4, 0.55), (t[-1], 0)])
    brightness = 400 + 1100 * force
    total = np.zeros_like(t)
    for player, tuning in enumerate(SECTION):
        for n in range(1, int(BRIGHTEST / hertz) + 1):
            wave = np.sin(TAU * hertz * tuning * n * t + player * n * n)
            total += wave * np.exp(-hertz * n / brightness) / n**0.8
    return normalised(total * force)
