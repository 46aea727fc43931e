"""The Night Cat waltz: 32 bars in D minor, as four stems that fit together in any mixture."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from nightcat_blend.style.sound import Music
from nightcat_pipeline.sounds.chords import CHORDS, Chord
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, celesta, church_bell, music_box
from nightcat_pipeline.sounds.instruments.drums import thump
from nightcat_pipeline.sounds.instruments.strings import bowed, pizzicato
from nightcat_pipeline.sounds.instruments.voices import theremin, vibrato
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, saturated, timeline
from nightcat_pipeline.sounds.track import Track

BEATS_PER_BAR = 3
BARS_PER_PHRASE = 8

# A theme, its answer by way of the Neapolitan E flat, a falling sequence that glimpses the major,
# and the theme again, climbing over a chromatic bass.
HARMONY = """
    Dm  Dm/A Gm  Dm    Bb   Gm  E7  A7
    Dm  Dm/A Gm  Dm    Eb   A7  Dm  D7
    Gm  C7   F   Bb    Em7b5 A7 Dm  A7
    Dm  D7   Gm  G#dim Dm/A Eb  A7  A7
"""
MELODY = """
    A5:1.5 G#5:.5 A5 | F5 D5 A4 | Bb5:1.5 A5:.5 G5 | A5 F5 - |
    F5:1.5 E5:.5 F5 | D5 G5 Bb5 | G#5 B5 D6 | C#6 A5 E5:.5 G5:.5 |
    A5:1.5 G#5:.5 A5 | D6 A5 F5 | Bb5:1.5 A5:.5 G5 | F5 A5 D6 |
    Eb6:1.5 Bb5:.5 G5 | A5:.5 G5:.5 E5 C#5 | D5 F5:.5 E5:.5 D5 | - F#5 A5 |
    Bb5:2 D6 | C6 Bb5:.5 A5:.5 G5 | A5:2 C6 | Bb5 A5:.5 G5:.5 F5 |
    G5:2 Bb5 | A5 G5:.5 F5:.5 E5 | F5 A5 G#5 | A5 - E5:.5 G5:.5 |
    A5:1.5 G#5:.5 A5 | C6 A5 F#5 | Bb5:1.5 A5:.5 G5 | B5 D6 F6 |
    F6 D6 A5 | G5 Bb5 Eb6 | C#6 Bb5:.5 A5:.5 G5 | E5 C#5 -
"""
DESCANT = """
    D5:3 | A4:2 D5 | D5:2 Bb4 | A4:3 | Bb4:2 D5 | G5:2 D5 | E5:2 B4 | C#5:2 - |
    D5:3 | F5:2 D5 | G5:2 D5 | A4:3 | Bb4:2 Eb5 | C#5:2 A4 | F4:2 A4 | C5:2 - |
    D5:2 G5 | E5:3 | C5:2 F5 | D5:3 | Bb4:2 E5 | C#5:3 | D5:3 | E5:2 - |
    F5:2 D5 | F#5:2 C5 | D5:3 | F5:2 B4 | A4:2 D5 | Eb5:2 G5 | E5:3 | A4:2 -
"""
TOLLS = {0: "D4", 3: "D4", 8: "D4", 11: "D4", 16: "G3", 22: "D4", 24: "D4", 28: "D4"}
"""By bar. A bell's own minor third suits only minor chords."""
GLIDE_SECONDS = 0.07
BARS = [CHORDS[name] for name in HARMONY.split()]


def music_lullaby(context: Context) -> Signal:
    """The tune on a music box, over a rocking celesta."""
    clock = waltz_clock(context)
    track = Track(clock.seconds, stereo=True)
    for note in notes(MELODY, BEATS_PER_BAR):
        force = clock.velocity(1.0 if note.beat % BEATS_PER_BAR == 0 else 0.78)
        hertz = context.pitch(note.name)
        # High teeth lie to the right of the comb.
        pan = 0.4 * float(np.log2(hertz / context.pitch("G5")))
        track.add(clock.humanised(note.beat), music_box(hertz), force, pan)
    for _, first, chord in _bars():
        strokes = [
            (0, 2 * context.pitch(chord.bass), 0.42, -0.2),
            (1, context.pitch(chord.low), 0.16, -0.5),
            (1, context.pitch(chord.high), 0.22, -0.3),
            (2, context.pitch(chord.middle), 0.24, 0.4),
        ]
        for beat, hertz, force, pan in strokes:
            track.add(clock.humanised(first + beat), celesta(hertz), clock.velocity(force), pan)
    return track.signal


def music_prowl(context: Context) -> Signal:
    """Oom-pah-pah on tiptoe."""
    clock = waltz_clock(context)
    track = Track(clock.seconds)

    def pluck(beat: float, hertz: float, force: float, beats: float = 1.0) -> None:
        note = pizzicato(hertz, clock.time(beats))
        track.add(clock.humanised(beat), note, clock.velocity(force))

    for bar, first, chord in _bars():
        pluck(first, context.pitch(chord.bass), 1.0, beats=2)
        for beat, force in ((1, 0.36), (2, 0.26)):
            for name in (chord.low, chord.middle, chord.high):
                pluck(first + beat, context.pitch(name), force)
        if bar % 2 == 1:
            pluck(first + 2, context.pitch(chord.answer), 0.6, beats=0.6)
        if bar % 4 == 3:
            # It creeps up on the next bar from a semitone below.
            target = context.pitch(BARS[(bar + 1) % len(BARS)].bass)
            pluck(first + 2.5, target * 2 ** (-1 / 12), 0.55, beats=0.5)
    return track.signal


def music_chase(context: Context) -> Signal:
    """Quavers accented in two against the waltz's three, with a drum and rattling bones."""
    clock = waltz_clock(context)
    track = Track(clock.seconds)
    stroke = clock.time(0.55)
    drum = thump(context.pitch("D2"), 0.07)
    for bar, first, chord in _bars():
        bass = context.pitch(chord.bass)
        upper = [context.pitch(name) for name in (chord.high, chord.middle, chord.low)]
        for quaver in range(2 * BEATS_PER_BAR):
            at = clock.humanised(first + quaver / 2)
            accent = clock.velocity(1.0 if quaver % 3 == 0 else 0.62)
            track.add(at, bowed(bass, stroke), 0.7 * accent)
            track.add(at, bowed(upper[quaver % 3], stroke), 0.5 * accent)
        for beat, force in ((0, 0.45), (1.5, 0.35), (2.5, 0.2)):
            track.add(clock.time(first + beat), drum, force)
        # Off the beat, then a run of semiquavers into every fourth bar.
        rattles = [0.5, 1, 1.5, 1.75, 2, 2.25, 2.5, 2.75] if bar % 4 == 3 else [0.5, 1, 2, 2.5]
        for n, beat in enumerate(rattles):
            knock = bones(4 * upper[-1 - n % 3])
            track.add(clock.humanised(first + beat), knock, clock.velocity(0.45))
    return saturated(track.signal, 2.2)


def music_escape(context: Context) -> Signal:
    """A theremin's descant, and the midnight bell."""
    clock = waltz_clock(context)
    track = Track(clock.seconds)
    descant = notes(DESCANT, BEATS_PER_BAR)
    for _, group in groupby(descant, lambda note: note.beat // (BEATS_PER_BAR * BARS_PER_PHRASE)):
        phrase = list(group)
        start = phrase[0].beat
        t = timeline(clock.time(phrase[-1].beat + phrase[-1].beats - start + 0.5))
        pitches, swells = [], []
        for note in phrase:
            begins, lasts = clock.time(note.beat - start), clock.time(note.beats)
            hertz = context.pitch(note.name)
            pitches += [(begins + GLIDE_SECONDS, hertz), (begins + lasts - GLIDE_SECONDS, hertz)]
            swells += [(begins, 0.55), (begins + 0.55 * lasts, 1.0)]
        swell = curve(t, swells)
        song = theremin(curve(t, pitches) * vibrato(t, 0.016 * swell**2))
        track.add(clock.time(start), song * swell * envelope(t, 0.2, 0.5), 0.55)
    for bar, name in TOLLS.items():
        track.add(clock.time(bar * BEATS_PER_BAR), church_bell(context.pitch(name)))
    return track.signal


def waltz_clock(context: Context) -> BeatClock:
    return BeatClock(context, len(BARS) * BEATS_PER_BAR, context.style.of(Music).tempo)


def _bars() -> Iterator[tuple[int, int, Chord]]:
    """Each bar's number, first beat and chord."""
    return ((bar, bar * BEATS_PER_BAR, chord) for bar, chord in enumerate(BARS))
