"""Bones, chains and slabs that will not lie still."""

import numpy as np
from numpy.random import Generator

from nightcat_pipeline.sounds.ambience import SECONDS
from nightcat_pipeline.sounds.instruments.bells import bones, iron
from nightcat_pipeline.sounds.instruments.drums import thump
from nightcat_pipeline.sounds.signals import Signal, bandpass, noise, normalised, timeline
from nightcat_pipeline.sounds.track import Track

CHAIN_AT, SLAB_AT = 5.5, 13.5
CHIMES = (520, 610, 745, 880, 1030, 1270)
"""In no scale: they were never tuned."""
SWINGS = ((0.4, 7, -0.6), (4.6, 4, 0.7), (8.9, 9, 0.5), (12.6, 3, -0.7), (16.2, 6, -0.3))
"""(start, knocks, pan)"""


def clacks(rng: Generator) -> Signal:
    """A puff of air sets the chimes knocking, and they slow as they settle."""
    track = Track(SECONDS, stereo=True)
    for at, knocks, pan in SWINGS:
        for n in range(knocks):
            at += rng.uniform(0.05, 0.16) * 1.2**n
            height = 0.55 * 0.87**n * rng.uniform(0.6, 1)
            track.add(at, bones(float(rng.choice(CHIMES))), height, pan + rng.uniform(-0.2, 0.2))
    return track.signal


def stirrings(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for at in np.cumsum(rng.uniform(0.04, 0.2, 9)):
        link = iron(rng.uniform(900, 1500), 0.04)
        track.add(CHAIN_AT + at, link, rng.uniform(0.1, 0.25), 0.8)
    track.add(SLAB_AT, grind(rng, 1.6), 0.5, -0.7)
    track.add(SLAB_AT + 1.4, thump(62, 0.1), 0.25, -0.7)
    return track.signal


def grind(rng: Generator, seconds: float) -> Signal:
    """Stone dragged over stone: it sticks and slips."""
    slips = np.abs(noise(rng, seconds, bandpass(24, 0.7))) ** 1.5
    rough = noise(rng, seconds, bandpass(210, 0.5)) + 0.5 * noise(rng, seconds, bandpass(640, 0.6))
    return normalised(rough * slips * np.sin(np.pi * timeline(seconds) / seconds))
