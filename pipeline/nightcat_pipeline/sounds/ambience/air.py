"""Winds and draughts, and what they stir."""

import numpy as np
from numpy.random import Generator

from nightcat_pipeline.sounds.ambience import SECONDS
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.signals import Signal, bandpass, lowpass, noise, phase
from nightcat_pipeline.sounds.track import Track

SIDES = ((0.0, -0.8), (0.6, 0.8))
"""(delay, pan): each gust reaches the west first."""
PIPES = ((147, 0.03, 0.2, -0.2), (294, 0.025, 0.3, 0.6), (441, 0.02, 0.45, -0.6))
"""(hertz, width in octaves, height, pan)"""
SIGHS = (
    (1.5, 2600, 1300, 2.2),
    (7.8, 1100, 2900, 1.7),
    (9.3, 3000, 1700, 1.4),
    (14.6, 1500, 900, 2.6),
)
"""(start, first hertz, last hertz, length)"""


def wind(rng: Generator) -> Signal:
    """The stronger a gust, the higher it moans."""
    track, gust = Track(SECONDS, stereo=True), _gusts(rng, 0.14)
    moan = np.sin(phase(330 + 260 * gust, loop=True))
    for delay, pan in SIDES:
        air = noise(rng, SECONDS, bandpass(230, 0.7)) * (0.15 + 0.5 * gust)
        air += noise(rng, SECONDS, bandpass(620, 0.6)) * 0.6 * gust**2
        air += noise(rng, SECONDS, lowpass(18)) * moan * 0.5 * gust**2
        track.add(delay, air, pan=pan)
    return track.signal


def thin_wind(rng: Generator) -> Signal:
    """No body, only hiss, and two whistles a sour interval apart."""
    track, gust = Track(SECONDS, stereo=True), _gusts(rng, 0.17)
    for (delay, pan), hertz in zip(SIDES, (780, 1090), strict=True):
        whistle = np.sin(phase(hertz * (1 + 0.55 * gust), loop=True))
        air = noise(rng, SECONDS, bandpass(1300, 0.6)) * (0.08 + 0.3 * gust**2)
        air += noise(rng, SECONDS, lowpass(22)) * whistle * 0.45 * gust**2
        track.add(delay, air, pan=pan)
    return track.signal


def leaves(rng: Generator) -> Signal:
    """A hush that comes in waves, and flutters."""
    track, gust = Track(SECONDS, stereo=True), _gusts(rng, 0.2)
    for delay, pan in SIDES:
        flutter = 0.3 + 2 * np.abs(noise(rng, SECONDS, bandpass(14, 0.8)))
        rustle = noise(rng, SECONDS, bandpass(2600, 0.55)) * flutter * 0.5 * gust**3
        track.add(delay, rustle + 0.16 * gust * noise(rng, SECONDS, bandpass(800, 0.8)), pan=pan)
    return track.signal


def draught(rng: Generator) -> Signal:
    """Air blown across the mouths of passages, each of which swells in its own time."""
    track = Track(SECONDS, stereo=True)
    track.add(0, noise(rng, SECONDS, bandpass(500, 0.6)) * _gusts(rng, 0.1), 0.2)
    for hertz, width, height, pan in PIPES:
        pipe = noise(rng, SECONDS, bandpass(hertz, width))
        pipe += 0.2 * noise(rng, SECONDS, bandpass(3 * hertz, width))
        track.add(0, pipe * _gusts(rng, 0.13) ** 1.5, height, pan)
    return track.signal


def whispers(rng: Generator) -> Signal:
    """They have no words and no rhythm, so that they are not taken for Blinky."""
    track = Track(SECONDS, stereo=True)
    for n, (at, first, last, seconds) in enumerate(SIGHS):
        for delay, pan in SIDES:
            track.add(at + delay, whoosh(rng, first, last, seconds), 0.2, pan * (-1) ** n)
    return track.signal


def _gusts(rng: Generator, hertz: float) -> Signal:
    """From 0 to 1."""
    return 0.5 + 0.5 * noise(rng, SECONDS, bandpass(hertz, 0.7))
