"""The graveyard at midnight: wind, crickets and a far owl."""

import numpy as np

from nightcat_blend.style.sound import Ambience
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.signals import (
    TAU,
    Signal,
    bandpass,
    curve,
    envelope,
    lowpass,
    noise,
    phase,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

SECONDS = 19.0
"""Unlike the music's length, so that the owl never calls at the same bar twice."""
CRICKETS = ((4300, 31, -0.7, 0.13), (3850, 24, 0.75, 0.1), (4700, 38, 0.15, 0.06))
"""(hertz, chirps in the loop, pan, height)"""
PULSE_SECONDS = 0.032
HOOTS = ((0.0, 0.6, 1.0), (1.5, 0.14, 0.6), (1.85, 0.16, 0.7), (2.1, 0.95, 0.9))
"""A tawny owl's (start, length, height): one call, a pause, and a long quaver."""
OWL_AT = 13.0


def night(context: Context) -> Signal:
    ambience = context.style.of(Ambience)
    track = Track(SECONDS, stereo=True)
    _blow(track, context.rng)
    for hertz, chirps, pan, height in CRICKETS:
        song = _cricket(context.rng, hertz, chirps)
        track.add(context.rng.uniform(0, SECONDS), song, height * ambience.crickets, pan)
    for start, seconds, height in HOOTS:
        track.add(OWL_AT + start, _hoot(seconds), 0.3 * height * ambience.owl, -0.5)
    return track.signal


def _blow(track: Track, rng: np.random.Generator) -> None:
    """The stronger a gust, the higher it moans. Each reaches the west first."""
    gust = 0.5 + 0.5 * noise(rng, SECONDS, bandpass(0.14, 0.7))
    moan = np.sin(phase(330 + 260 * gust, loop=True))
    for delay, pan in ((0.0, -0.8), (0.6, 0.8)):
        air = noise(rng, SECONDS, bandpass(230, 0.7)) * (0.15 + 0.5 * gust)
        air += noise(rng, SECONDS, bandpass(620, 0.6)) * 0.6 * gust**2
        air += noise(rng, SECONDS, lowpass(18)) * moan * 0.5 * gust**2
        track.add(delay, air, pan=pan)


def _cricket(rng: np.random.Generator, hertz: float, chirps: int) -> Signal:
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
