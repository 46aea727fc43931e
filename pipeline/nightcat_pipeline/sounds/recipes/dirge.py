"""Ghost Maze's music: eight very slow bars, mostly silence, as three stems.

All mono, which leaves the sides to Blinky and Inky.
"""

import numpy as np

from nightcat_blend.style.sound import Dirge
from nightcat_pipeline.sounds.instruments.bells import church_bell, glass, music_box
from nightcat_pipeline.sounds.instruments.drums import thump
from nightcat_pipeline.sounds.instruments.voices import OO, throat, vibrato
from nightcat_pipeline.sounds.score import Conductor, notes
from nightcat_pipeline.sounds.signals import (
    Signal,
    around,
    clock,
    curve,
    noise,
    phase,
    soft_edges,
)
from nightcat_pipeline.sounds.studio import Studio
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


def dirge_tune(studio: Studio) -> Signal:
    """A music box with bent teeth, and a finger on a glass."""
    conductor = _conductor(studio)
    sourness = studio.style.of(Dirge).sourness
    track = Track(conductor.seconds)
    for note in notes(TUNE, BEATS_PER_BAR):
        hertz, at = studio.pitch(note.name), conductor.loosely(note.beat)
        flat = 1 - 0.02 * sourness * studio.rng.uniform(0.4, 1)
        track.add(at, music_box(hertz, 3.2), conductor.force(0.8))
        track.add(at + 0.012, music_box(hertz * flat / 2, 3.2), 0.4)
    for note in notes(GLASS, BEATS_PER_BAR):
        seconds = conductor.time(note.beats + 2)
        rubbed = glass(studio.pitch(note.name), seconds, attack=0.4 * seconds)
        track.add(conductor.time(note.beat), rubbed, 0.3)
    return track.signal


def dirge_chant(studio: Studio) -> Signal:
    """Two basses hum under the floor, a bar to a breath. A bell tolls once."""
    conductor = _conductor(studio)
    track = Track(conductor.seconds)
    for line in CHANT:
        for note in notes(line, BEATS_PER_BAR):
            seconds = conductor.time(note.beats + 1)
            t = clock(seconds)
            hertz = studio.pitch(note.name) * vibrato(t, 0.004, studio.rng.uniform(3, 4.5))
            hum = throat(hertz, [CHEST, *OO]) * soft_edges(t, 0.45 * seconds, 0.5 * seconds)
            track.add(conductor.time(note.beat), hum, 0.5)
    track.add(conductor.time(5 * BEATS_PER_BAR), church_bell(studio.pitch("D3"), 5), 0.6)
    return track.signal


def dirge_dread(studio: Studio) -> Signal:
    """Shivering strings in a cluster, each creeping in pitch, and a muffled drum."""
    conductor, rng = _conductor(studio), studio.rng
    seconds = conductor.seconds
    t = clock(seconds)
    track = Track(seconds)
    # Each player has the same wandering hand, but starts from another place in it.
    creep, swell = (noise(rng, seconds, around(hertz, 0.6)) for hertz in (0.1, 0.2))
    for name in CLUSTER:
        turn = phase(studio.pitch(name) * (1 + 0.025 * creep), loop=True)
        string = sum(np.sin(n * turn) / n**1.5 for n in range(1, STRING_HARMONICS + 1))
        shiver = 0.65 + 0.35 * np.sin(phase(rng.uniform(9, 13) + creep, loop=True))
        track.add(rng.uniform(0, seconds), string * shiver * (0.6 + 0.4 * swell), 0.25)
    track.signal *= curve(t % conductor.time(BEATS_PER_BAR) / conductor.time(1), SURGE)
    for beat in range(0, BEATS, BEATS_PER_BAR):
        track.add(conductor.time(beat), thump(studio.pitch("D2"), 0.22, attack=0.02), 0.35)
    return track.signal


def _conductor(studio: Studio) -> Conductor:
    return Conductor(studio, BEATS, studio.style.of(Dirge).tempo)
