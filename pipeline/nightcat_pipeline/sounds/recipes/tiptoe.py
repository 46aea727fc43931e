"""Nine Lives' theme: 24 bars on tiptoe in D minor, as five stems that fit in any mixture.

All mono, which leaves the sides to the cats. The tune is full of rests, to listen for them in.
"""

import numpy as np

from nightcat_blend.style.sound import NineLivesMusic
from nightcat_pipeline.sounds.chords import CHORDS
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, celesta, music_box
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.strings import bowed, pizzicato
from nightcat_pipeline.sounds.instruments.winds import clarinet, horn
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import Signal, saturated
from nightcat_pipeline.sounds.track import Track

QUAVERS_PER_BAR = 8
SEMITONE = 2 ** (1 / 12)
STACCATO = 0.4
"""Of a quaver, cut from the end of every note."""

# Two steps, a stumble and a freeze; the same again by way of E flat; then a bolder stretch.
HARMONY = """
    Dm Dm Gm Dm  Bb E7   A7 A7
    Dm Dm Gm Dm  Eb A7   Dm D7
    Gm C7 F  Bb  Gm Dm/A E7 A7
"""
MELODY = """
    D4 - F4 - G#4 A4 -:2 | - A4 G#4 A4 D5 - A4 - | Bb4 - G4 - C#4 D4 -:2 | F4 E4 D4 -:5 |
    D4 - F4 - A4 Bb4 -:2 | B4 - G#4 - E4 - D5 - | C#5:3 Bb4 A4 - G4 - | E4 - A3 -:5 |
    D4 - F4 - G#4 A4 -:2 | - A4 G#4 A4 F5 - D5 - | D5 - Bb4 - F#4 G4 -:2 | A4 G4 F4 -:5 |
    Eb4 - G4 - A4 Bb4 -:2 | A4 - G4 - E4 - C#4 - | D4:3 F4 D4 - A3 - | -:4 F#4 A4 C5 - |
    Bb4:3 A4 Bb4 - D5 - | C5:3 Bb4 G4 - E4 - | A4:3 G#4 A4 - C5 - | Bb4:3 A4 F4 - D4 - |
    G4 - Bb4 - C#5 D5 -:2 | F4 - A4 - C#5 D5 -:2 | E5 - D5 - B4 - G#4 - | A4 -:3 A3 -:3
"""
PEEPS = {3: "G#5 A5 D6", 7: "G#5 A5 E6", 11: "C#6 D6 A5"}
"""By bar: the celesta looks round the corner while the tune stands still."""
BARS = [(bar, bar * QUAVERS_PER_BAR, CHORDS[name]) for bar, name in enumerate(HARMONY.split())]
"""Each bar's number, first quaver and chord."""


def tiptoe_tune(context: Context) -> Signal:
    """A clarinet, with a pluck to point each note."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for note in notes(MELODY, QUAVERS_PER_BAR):
        hertz, at = context.pitch(note.name), clock.humanised(note.beat)
        force = clock.velocity(0.8 if note.beat % 2 else 1.0)
        track.add(at, clarinet(hertz, clock.time(note.beats - STACCATO)), force)
        track.add(at, pizzicato(hertz), 0.35 * force)
    for bar, names in PEEPS.items():
        for quaver, name in enumerate(names.split(), start=bar * QUAVERS_PER_BAR + 4):
            track.add(clock.humanised(quaver), celesta(context.pitch(name)), clock.velocity(0.4))
    return track.signal


def tiptoe_steps(context: Context) -> Signal:
    """A plucked bass that creeps up on each bar from below, and chords between its steps."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for bar, first, chord in BARS:
        target = context.pitch(BARS[(bar + 1) % len(BARS)][2].bass)
        steps = [(0, context.pitch(chord.bass), 1.0), (4, context.pitch(chord.answer), 0.8)]
        steps += [(7, target / SEMITONE, 0.55)] * (bar % 2)
        for name in (chord.low, chord.middle, chord.high):
            steps += [(2, context.pitch(name), 0.27), (6, context.pitch(name), 0.22)]
        for quaver, hertz, force in steps:
            note = pizzicato(hertz, clock.time(1.4))
            track.add(clock.humanised(first + quaver), note, clock.velocity(force))
    return track.signal


def tiptoe_doubt(context: Context) -> Signal:
    """Trembling strings that swell through each bar, and a clock."""
    clock = _clock(context)
    track = Track(clock.seconds)
    stroke = clock.time(0.4)
    for _, first, chord in BARS:
        for quaver in np.arange(0, QUAVERS_PER_BAR, 1 / 3):
            swell = 0.45 + 0.55 * np.sin(np.pi * quaver / QUAVERS_PER_BAR) ** 2
            for name in (chord.middle, chord.high):
                shiver = bowed(2 * context.pitch(name), stroke)
                track.add(clock.humanised(first + quaver), shiver, clock.velocity(0.4 * swell))
        for beat, name in enumerate(("D6", "A5") * 2):
            track.add(clock.time(first + 2 * beat + 1), bones(context.pitch(name)), 0.55)
    return track.signal


def tiptoe_hunt(context: Context) -> Signal:
    """The tiptoe breaks into a run: semiquavers, drums, and horns in three, three and two."""
    clock = _clock(context)
    track = Track(clock.seconds)
    stroke, drum = clock.time(0.55), thump(context.pitch("D2"), 0.06)
    snare = puff(context.rng, 1700, 0.03)
    for bar, first, chord in BARS:
        bass = context.pitch(chord.bass)
        upper = [context.pitch(name) for name in (chord.low, chord.middle, chord.high)]
        for n in range(2 * QUAVERS_PER_BAR):
            at, accented = clock.humanised(first + n / 2), n % QUAVERS_PER_BAR % 3 == 0
            force = clock.velocity(1.0 if accented else 0.6)
            track.add(at, bowed(bass, stroke), 0.6 * force)
            track.add(at, bowed(upper[(0, 1, 2, 1)[n % 4]], stroke), 0.55 * force)
            if accented:
                track.add(at, drum, 0.35)
                for hertz in upper[1:] if n < QUAVERS_PER_BAR else ():
                    track.add(at, horn(hertz, clock.time(0.9)), 0.4)
            if n % QUAVERS_PER_BAR == 4 or (bar % 4 == 3 and n > 12):
                track.add(at, snare, 0.55)
    return saturated(track.signal, 1.8)


def tiptoe_gate(context: Context) -> Signal:
    """A music box beckons, up each chord and down again."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for bar, first, chord in BARS:
        rising = [4 * context.pitch(name) for name in (chord.low, chord.middle, chord.high)]
        for quaver, hertz in zip((0, 3, 6), rising[:: -1 if bar % 2 else 1], strict=True):
            track.add(clock.humanised(first + quaver), music_box(hertz), clock.velocity(1.0))
            track.add(clock.humanised(first + quaver + 1), celesta(hertz / 2), 0.4)
    return track.signal


def _clock(context: Context) -> BeatClock:
    quavers_a_minute = 2 * context.style.of(NineLivesMusic).tempo
    return BeatClock(context, len(BARS) * QUAVERS_PER_BAR, quavers_a_minute)
