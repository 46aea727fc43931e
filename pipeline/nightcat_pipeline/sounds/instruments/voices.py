"""Things that sing, and slide between notes."""

from collections.abc import Sequence

import numpy as np

from nightcat_pipeline.sounds.signals import (
    TAU,
    Signal,
    bandpass,
    curve,
    envelope,
    normalised,
    phase,
    timeline,
)

HIGHEST = 6000
Formant = tuple[float | Signal, float, float]
"""A resonance of the mouth: (hertz, width in octaves, height)."""
AH = ((720.0, 0.35, 1.0), (1150.0, 0.25, 0.6), (2700.0, 0.15, 0.15))
OO = ((340.0, 0.45, 1.0), (820.0, 0.3, 0.35))


def vibrato(t: Signal, depth: float | Signal, hertz: float = 5.8) -> Signal:
    """Multiply a pitch by this."""
    return 1 + depth * np.sin(TAU * hertz * t)


def theremin(hertz: Signal) -> Signal:
    turn = phase(hertz)
    return normalised(np.sin(turn) + 0.25 * np.sin(2 * turn) + 0.09 * np.sin(3 * turn))


def slide(t: Signal, start: float, end: float, wobble: float = 0.0) -> Signal:
    """A swanee whistle."""
    hertz = curve(t, [(0, start), (t[-1], end)]) * vibrato(t, wobble, 9)
    return theremin(hertz) * envelope(t, 0.12 * t[-1], 0.5 * t[-1])


def throat(hertz: Signal, formants: Sequence[Formant], *, loop: bool = False) -> Signal:
    """A buzz at a gliding pitch, through a mouth that may change shape."""
    turn = phase(hertz, loop=loop)
    top = min(HIGHEST, max(float(np.max(at)) * 4**width for at, width, _ in formants))
    total = np.zeros_like(hertz)
    for n in range(1, int(top / hertz.mean()) + 1):
        for at, width, height in formants:
            total += height * bandpass(at, width)(hertz * n) * np.sin(n * turn) / n**0.5
    return normalised(total)


def drone(
    rng: np.random.Generator, hertz: float, partials: Sequence[tuple[float, float]], seconds: float
) -> Signal:
    """A loop of (harmonic, height). Each partial is a pair that beats, so it slowly turns."""
    t = timeline(seconds)
    hum = np.zeros_like(t)
    for beats, (harmonic, height) in enumerate(partials, start=2):
        cycles = round(hertz * harmonic * seconds)
        for count, share in ((cycles, 1.0), (cycles + beats, 0.5)):
            hum += height * share * np.sin(TAU * (count * t / seconds + rng.uniform()))
    return hum
