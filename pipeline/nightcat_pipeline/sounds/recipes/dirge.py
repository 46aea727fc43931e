"""Ghost Maze's music: eight very slow bars, mostly silence, as three stems.

All mono, which leaves the sides to Blinky and Inky.
"""

import numpy as np

from nightcat_blend.style.sound import Dirge
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import church_bell, glass, music_box
from nightcat_pipeline.sounds.instruments.drums import thump
from nightcat_pipeline.sounds.instruments.voices import OO, throat, vibrato
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    curve,
    envelope,
    noise,
    phase,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

BEATS_PER_BAR = 4
BEATS = 8 * BEATS_PER_BAR

# The waltz's opening, half remembered. It breaks off, and never finds its last note.
TUNE = """
    A5:1.5 G#5:.5 A5:2 | F5 D5 -:2 | -:4 | Bb5:1.5 A5:.5 Eb5:2 |
    -:4 | A5:1.5 G#5:2.5 | -:2 F5 E5 | C#5 -:3
"""
GLASS = "-:4 | -:4 | G#4:4 | -:4 | D5:2 Eb5:2 | -:4 | -:4 | -:2 A4:2"
CHANT = (
    "D2:4 | D2:4 | -:4 | Eb2:4 | D2:4 | -:4 | Bb1:4 | A1:4",
    "A2:4 | Bb2:4 | -:4 | G2:4 | G#2:4 | -:4 | F2:4 | E2:4",
)
CHEST = (110.0, 0.6, 0.45)
CLUSTER = ("D4", "Eb4", "G#4", "A4", "D5", "Eb5")
SURGE = ((0, 0.55), (3.7, 1.0), (BEATS_PER_BAR, 0.55))
"""(beat, force): the strings lean into each stroke of the drum."""
STRING_HARMONICS = 3
"""Few, to leave the top of the spectrum to the whisper, which is what the player steers by."""


def dirge_tune(context: Context) -> Signal:
    """A music box with bent teeth, and a finger on a glass."""
    clock = _clock(context)
    sourness = context.style.of(Dirge).sourness
    track = Track(clock.seconds)
    for note in notes(TUNE, BEATS_PER_BAR):
        hertz, at = context.pitch(note.name), clock.humanised(note.beat)
        flat = 1 - 0.02 * sourness * context.rng.uniform(0.4, 1)
        track.add(at, music_box(hertz, 3.2), clock.velocity(0.8))
        track.add(at + 0.012, music_box(hertz * flat / 2, 3.2), 0.4)
    for note in notes(GLASS, BEATS_PER_BAR):
        seconds = clock.time(note.beats + 2)
        rubbed = glass(context.pitch(note.name), seconds, attack=0.4 * seconds)
        track.add(clock.time(note.beat), rubbed, 0.3)
    return track.signal


def dirge_chant(context: Context) -> Signal:
    """Two basses hum under the floor, a bar to a breath. A bell tolls once."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for line in CHANT:
        for note in notes(line, BEATS_PER_BAR):
            seconds = clock.time(note.beats + 1)
            t = timeline(seconds)
            hertz = context.pitch(note.name) * vibrato(t, 0.004, context.rng.uniform(3, 4.5))
            hum = throat(hertz, [CHEST, *OO]) * envelope(t, 0.45 * seconds, 0.5 * seconds)
            track.add(clock.time(note.beat), hum, 0.5)
    track.add(clock.time(5 * BEATS_PER_BAR), church_bell(context.pitch("D3"), 5), 0.6)
    return track.signal


def dirge_dread(context: Context) -> Signal:
    """Shivering strings in a cluster, each creeping in pitch, and a muffled drum."""
    clock, rng = _clock(context), context.rng
    seconds = clock.seconds
    t = timeline(seconds)
    track = Track(seconds)
    # Each player has the same wandering hand, but starts from another place in it.
    creep, swell = (noise(rng, seconds, bandpass(hertz, 0.6)) for hertz in (0.1, 0.2))
    for name in CLUSTER:
        turn = phase(context.pitch(name) * (1 + 0.025 * creep), loop=True)
        string = sum(np.sin(n * turn) / n**1.5 for n in range(1, STRING_HARMONICS + 1))
        shiver = 0.65 + 0.35 * np.sin(phase(rng.uniform(9, 13) + creep, loop=True))
        track.add(rng.uniform(0, seconds), string * shiver * (0.6 + 0.4 * swell), 0.25)
    track.signal *= curve(t % clock.time(BEATS_PER_BAR) / clock.time(1), SURGE)
    for beat in range(0, BEATS, BEATS_PER_BAR):
        track.add(clock.time(beat), thump(context.pitch("D2"), 0.22, attack=0.02), 0.35)
    return track.signal


def _clock(context: Context) -> BeatClock:
    return BeatClock(context, BEATS, context.style.of(Dirge).tempo)
