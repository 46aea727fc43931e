"""The morning after the ninth night: the tiptoe's tune, at ease in D major, and the birds."""

import numpy as np

from nightcat_blend.style.sound import NineLivesMusic
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import celesta, music_box
from nightcat_pipeline.sounds.instruments.strings import pizzicato
from nightcat_pipeline.sounds.instruments.voices import OO, throat, vibrato
from nightcat_pipeline.sounds.instruments.winds import clarinet
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, phase, timeline
from nightcat_pipeline.sounds.track import Track

BEATS_PER_BAR = 4
MAJOR_CHORDS = {
    "D": "D3 A3 D4 F#4",
    "Em": "E3 B3 E4 G4",
    "F#m": "F#2 A3 C#4 F#4",
    "G": "G2 B3 D4 G4",
    "Gm": "G2 Bb3 D4 G4",
    "A": "A2 A3 C#4 E4",
    "Bm": "B2 B3 D4 F#4",
}
"""From the bass up."""
# The G minor near the end is a last look back at the night.
HARMONY = "D D G D  Bm Em A A  D F#m G D  Em Gm A D"
MELODY = """
    D4 F#4 G4:.5 A4:1.5 | -:.5 A4:.5 G4:.5 A4:.5 D5 A4 | B4 G4 E4:.5 D4:1.5 | F#4:.5 E4:.5 D4:2 - |
    D4 F#4 A4:.5 B4:1.5 | B4 G4 E4 D5 | C#5:1.5 B4:.5 A4 G4 | E4:3 - |
    D4 F#4 G4:.5 A4:1.5 | -:.5 A4:.5 B4:.5 C#5:.5 F#5 C#5 |
    D5 B4 A4:.5 G4:1.5 | A4:.5 G4:.5 F#4:2 - |
    G4 B4 D5:.5 E5:1.5 | D5:2 Bb4 G4 | A4:2 E4 C#4 | D4:3 -
"""
SECOND_VERSE = 8 * BEATS_PER_BAR
BIRDS_SECONDS = 13.0
BLACKBIRD = ((0.6, 6), (4.9, 8), (9.4, 5))
"""(start, syllables)"""
GREAT_TIT, WREN = (2.6, 7.6, 11.3), (3.7, 10.2)
"""When each sings."""


def dawn_tune(context: Context) -> Signal:
    """The clarinet sings out over a harp and humming voices. A music box joins the second verse."""
    chords = [MAJOR_CHORDS[name].split() for name in HARMONY.split()]
    tempo = context.style.of(NineLivesMusic).dawn_tempo
    clock = BeatClock(context, len(chords) * BEATS_PER_BAR, tempo)
    track = Track(clock.seconds)
    for note in notes(MELODY, BEATS_PER_BAR):
        hertz, at = context.pitch(note.name), clock.humanised(note.beat)
        track.add(at, clarinet(hertz, clock.time(note.beats + 0.1)), clock.velocity(0.7))
        chime = music_box if note.beat >= SECOND_VERSE else celesta
        track.add(at, chime(2 * hertz), clock.velocity(0.35))
    t = timeline(clock.time(BEATS_PER_BAR + 0.6))
    for bar, names in enumerate(chords):
        first, chord = bar * BEATS_PER_BAR, [context.pitch(name) for name in names]
        for quaver, string in enumerate((0, 1, 2, 3, 0, 3, 2, 1)):
            force = clock.velocity(0.35 if string else 0.6)
            track.add(clock.humanised(first + quaver / 2), pizzicato(chord[string]), force)
        for hertz in chord[1:]:
            voice = throat(hertz * vibrato(t, 0.005, context.rng.uniform(4.5, 5.5)), OO)
            track.add(clock.time(first - 0.2), voice * envelope(t, 0.6, 0.6), 0.08)
    return track.signal


def dawn_birds(context: Context) -> Signal:
    """A blackbird that never repeats itself, a great tit's see-saw, and a wren's trill."""
    rng = context.rng
    track = Track(BIRDS_SECONDS, stereo=True)
    for at, syllables in BLACKBIRD:
        for _ in range(syllables):
            seconds = rng.uniform(0.08, 0.22)
            track.add(at, _chirp(seconds, *rng.uniform(1600, 2900, 3)), rng.uniform(0.6, 1), -0.5)
            at += seconds + rng.uniform(0.02, 0.07)
    for at in GREAT_TIT:
        for n in range(3):
            track.add(at + 0.36 * n, _chirp(0.08, 4500, 4700, 4400), 0.35, 0.7)
            track.add(at + 0.36 * n + 0.13, _chirp(0.14, 3500, 3350, 3300), 0.45, 0.7)
    for at in WREN:
        for n in range(14):
            swell = 0.3 * np.sin(np.pi * (n + 1) / 15)
            track.add(at + 0.055 * n, _chirp(0.04, 5000, 4300, 3500), swell, 0.2)
    return track.signal


def _chirp(seconds: float, first: float, middle: float, last: float) -> Signal:
    t = timeline(seconds)
    hertz = curve(t, [(0, first), (seconds / 2, middle), (seconds, last)])
    return np.sin(phase(hertz * vibrato(t, 0.012, 45))) * envelope(t, seconds / 4, seconds / 2)
