"""Water, running and frozen."""

import numpy as np
from numpy.random import Generator

from nightcat_pipeline.sounds.ambience import SECONDS
from nightcat_pipeline.sounds.instruments.bells import glass
from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    exp_decay,
    modal,
    noise,
    normalised,
    phase,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

LEAKS = ((1250, 5, -0.7, 0.8), (1750, 4, 0.6, 0.55), (880, 3, 0.1, 0.5))
"""(hertz, drips in the loop, pan, height)"""
BUBBLES = 900
STRAINS = ((3.2, 1.3, 310, -0.6), (10.4, 0.7, 520, 0.7), (15.1, 1.7, 230, 0.3))
"""(start, length, hertz, pan)"""
ICICLES = (2350, 2790, 3140, 3520, 4190, 4700)
SHIVERS = ((0.9, 5, 0.6), (6.3, 7, -0.7), (11.3, 3, 0.7), (13.2, 6, -0.2))
"""(start, icicles struck, pan)"""


def drips(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for hertz, count, pan, height in LEAKS:
        for drip in range(count):
            at = (drip + rng.uniform(0, 0.6)) * SECONDS / count
            track.add(at, _bubble(hertz * rng.uniform(0.92, 1.08)), height, pan)
    return track.signal


def fountain(rng: Generator) -> Signal:
    """A crowd of bubbles, most of them faint, over the patter of the stream."""
    track = Track(SECONDS, stereo=True)
    track.add(0, noise(rng, SECONDS, bandpass(1900, 0.7)), 0.06, 0.35)
    for at in rng.uniform(0, SECONDS, BUBBLES):
        bubble = _bubble(600 * 2 ** rng.uniform(0, 2), decay=rng.uniform(0.005, 0.014))
        track.add(at, bubble, 0.03 + 0.16 * rng.random() ** 3, rng.uniform(0.1, 0.6))
    return track.signal


def creaks(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for at, seconds, hertz, pan in STRAINS:
        track.add(at, _creak(rng, hertz, seconds), 0.5, pan)
    return track.signal


def tinkles(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for start, count, pan in SHIVERS:
        for n, at in enumerate(np.cumsum(rng.uniform(0.06, 0.24, count))):
            icicle = glass(float(rng.choice(ICICLES)), 0.7)
            track.add(start + at, icicle, 0.26 * 0.84**n, pan + rng.uniform(-0.2, 0.2))
    return track.signal


def _creak(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Ice sticks and slips, fastest when the strain is greatest."""
    track, at = Track(seconds + 0.1), 0.0
    while at < seconds:
        strain = np.sin(np.pi * at / seconds)
        modes = [(1, 1, 0.012), (2.3, 0.7, 0.008), (4.1, 0.4, 0.005)]
        track.add(at, modal(hertz * (1 + 0.3 * at / seconds), modes, 0.06), strain)
        at += rng.uniform(0.85, 1.15) / (14 + 50 * strain**2)
    return normalised(track.signal)


def _bubble(hertz: float, decay: float = 0.018) -> Signal:
    """The bubble that a drop leaves rises in pitch as it surfaces."""
    t = timeline(0.12)
    return np.sin(phase(hertz * (1 + 7 * t))) * exp_decay(t, decay, attack=0.002)
