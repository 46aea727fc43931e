"""What sings at night."""

import numpy as np
from numpy.random import Generator

from nightcat_pipeline.sounds.ambience import SECONDS
from nightcat_pipeline.sounds.signals import (
    TAU,
    Signal,
    curve,
    envelope,
    modal,
    normalised,
    phase,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

CRICKETS = ((4300, 31, -0.7, 0.13), (3850, 24, 0.75, 0.1), (4700, 38, 0.15, 0.06))
"""(hertz, chirps in the loop, pan, height)"""
PULSE_SECONDS = 0.032
HOOTS = ((0.0, 0.6, 1.0), (1.5, 0.14, 0.6), (1.85, 0.16, 0.7), (2.1, 0.95, 0.9))
"""A tawny owl's (start, length, height): one call, a pause, and a long quaver."""
OWL_AT = 13.0
FROGS = (
    (1150, 62, -0.65, 0.42, (0.8, 1.7, 2.7, 10.2, 11.1, 16.9)),
    (1500, 78, 0.7, 0.3, (2.2, 3.1, 7.4, 8.2, 11.6, 12.4)),
    (430, 44, 0.1, 0.36, (5.4, 14.6)),
)
"""(hertz of its throat, pulses a second, pan, height, when it calls)"""
RIBBIT = ((0.0, 8, 0.92), (0.06, 6, 1.12))
"""Each syllable's (pause before it, pulses, share of the throat's pitch)."""


def crickets(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for hertz, chirps, pan, height in CRICKETS:
        song = _cricket(rng, hertz, chirps)
        track.add(rng.uniform(0, SECONDS), song, height, pan)
    return track.signal


def owl(_: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for start, seconds, height in HOOTS:
        track.add(OWL_AT + start, _hoot(seconds), 0.3 * height, -0.5)
    return track.signal


def frogs(rng: Generator) -> Signal:
    track = Track(SECONDS, stereo=True)
    for hertz, pace, pan, height, calls in FROGS:
        for at in calls:
            call = _ribbit(hertz * rng.uniform(0.97, 1.03), pace)
            track.add(at, call, height * rng.uniform(0.75, 1), pan)
    return track.signal


def _ribbit(hertz: float, pace: float) -> Signal:
    """A rattle of pulses, each of which rings in the throat a little higher."""
    track, at = Track(0.6), 0.0
    for pause, pulses, share in RIBBIT:
        at += pause
        for n in range(pulses):
            ring = modal(hertz * share * (1 + 0.012 * n), [(1, 1, 0.006), (2.1, 0.4, 0.004)], 0.04)
            track.add(at, ring, np.sin(np.pi * (n + 1) / (pulses + 1)))
            at += 1 / pace
    return normalised(track.signal)


def _cricket(rng: Generator, hertz: float, chirps: int) -> Signal:
    """Each chirp is three strokes of the wing. For the last quarter of the loop it rests."""
    track = Track(SECONDS)
    t = timeline(PULSE_SECONDS)
    pulse = np.sin(phase(hertz * (1.01 - t))) * np.sin(np.pi * t / PULSE_SECONDS) ** 2
    singing = chirps * 3 // 4
    for chirp in range(singing):
        at = chirp * SECONDS / chirps + rng.uniform(0, 0.04)
        strength = np.sin(np.pi * (chirp + 1) / (singing + 1)) ** 0.5
        for stroke, height in enumerate((0.7, 1.0, 0.85)):
            track.add(at + 1.25 * stroke * PULSE_SECONDS, pulse, height * strength)
    return track.signal


def _hoot(seconds: float) -> Signal:
    t = timeline(seconds)
    hertz = curve(t, [(0, 560), (0.25 * seconds, 660), (seconds, 590)])
    quaver = 1 - 0.35 * np.sin(TAU * 6 * t) ** 2 * np.exp(-2 * t)
    turn = phase(hertz)
    tone: Signal = (np.sin(turn) + 0.06 * np.sin(2 * turn)) * quaver
    return tone * envelope(t, 0.3 * seconds, 0.5 * seconds)
