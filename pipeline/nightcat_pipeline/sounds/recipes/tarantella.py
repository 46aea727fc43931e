"""Maze Escape's music: a 32-bar tarantella in D minor, as three stems that fit in any mixture.

All mono, which leaves the sides to tell where on the screen a thing has happened.
"""

from nightcat_blend.style.sound import Tarantella
from nightcat_pipeline.sounds.chords import CHORDS
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, iron, marimba
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.strings import bowed, pizzicato
from nightcat_pipeline.sounds.instruments.winds import calliope, horn
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import Signal, saturated
from nightcat_pipeline.sounds.track import Track

QUAVERS_PER_STEP = 3
QUAVERS_PER_BAR = 6
BARS_PER_PHRASE = 8

# A tumbling theme, its answer, a broad strain in the major, and a scramble back to the top.
HARMONY = """
    Dm Dm Gm Dm  A7 Dm   E7 A7
    Dm Dm Gm Dm  Gm Dm/A A7 Dm
    F  C7 C7 F   Gm Dm   E7 A7
    Bb F  Gm Dm  Eb Dm/A A7 A7
"""
MELODY = """
    D5:2 A4 D5:2 E5 | F5 E5 D5 A5:2 A5 | Bb5 A5 G5 D5:2 G5 | A5 G5 F5 D5:2 F5 |
    G5 F5 E5 C#5:2 E5 | F5 E5 D5 A4:2 D5 | E5 F5 E5 D5 B4 G#4 | A4:2 A5 A4:2 - |
    D5:2 A4 D5:2 E5 | F5 G5 A5 D6:2 A5 | Bb5 A5 G5 D5:2 G5 | A5 G5 F5 D5:2 F5 |
    G5 A5 Bb5 D6:2 Bb5 | A5 G#5 A5 F5:2 D5 | E5 F5 G5 A5 E5 C#5 | D5:2 A4 D5:2 - |
    A5:3 F5:2 A5 | G5:3 E5:2 C5 | Bb5 A5 G5 E5 F5 G5 | A5:2 F5 C5:3 |
    Bb5:3 G5:2 Bb5 | A5:3 F5:2 D5 | G#5 A5 B5 E5 F#5 G#5 | A5:2 E5 A4:2 - |
    D5 F5 Bb5 D6:2 Bb5 | C5 F5 A5 C6:2 A5 | Bb4 D5 G5 Bb5:2 G5 | A4 D5 F5 A5:2 F5 |
    G5 Bb5 G5 Eb5 G5 Eb5 | F5 A5 F5 D5 F5 D5 | E5 F5 G5 A5 Bb5 G5 | E5 C#5 Bb4 A4:2 -
"""
SCORING = ((1.0, 0.0), (0.75, 0.2), (0.0, 0.5), (0.75, 0.25))
"""For each phrase, how loud the marimba and the calliope play the tune."""
BARS = [(bar, bar * QUAVERS_PER_BAR, CHORDS[name]) for bar, name in enumerate(HARMONY.split())]
"""Each bar's number, first quaver and chord."""


def tarantella_tune(context: Context) -> Signal:
    """A marimba and a calliope, by turns and together."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for note in notes(MELODY, QUAVERS_PER_BAR):
        wood, steam = SCORING[int(note.beat) // (QUAVERS_PER_BAR * BARS_PER_PHRASE)]
        hertz, at = context.pitch(note.name), clock.humanised(note.beat)
        force = clock.velocity(1.0 if note.beat % QUAVERS_PER_STEP == 0 else 0.72)
        track.add(at, marimba(hertz), wood * force)
        track.add(at, calliope(hertz, clock.time(0.9 * note.beats)), steam * force)
    for _, first, chord in BARS:
        for quaver, name in ((0, chord.low), (QUAVERS_PER_STEP, chord.high)):
            at = clock.humanised(first + quaver)
            track.add(at, marimba(context.pitch(name)), clock.velocity(0.4))
    return track.signal


def tarantella_band(context: Context) -> Signal:
    """A tuba on each step, strings that skip after it, and a woodblock."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for bar, first, chord in BARS:
        for quaver, bass in ((first, chord.bass), (first + QUAVERS_PER_STEP, chord.answer)):
            tuba = horn(context.pitch(bass), clock.time(1.7))
            track.add(clock.humanised(quaver), tuba, clock.velocity(0.75))
            for name in (chord.low, chord.middle, chord.high):
                skip = pizzicato(context.pitch(name), clock.time(1.5))
                track.add(clock.humanised(quaver + 2), skip, clock.velocity(0.36))
        for quaver in (3, 4, 5) if bar % 4 == 3 else (3,):
            track.add(clock.humanised(first + quaver), bones(context.pitch("A5")), 0.25)
    return track.signal


def tarantella_danger(context: Context) -> Signal:
    """Sawing quavers, toms and a tambourine, with horns that stab in three against the two."""
    clock, rng = _clock(context), context.rng
    track = Track(clock.seconds)
    stroke = clock.time(1.05)
    toms = [thump(context.pitch(name), 0.06) for name in ("D2", "A2", "D3")]
    shakes = [puff(rng, 2700, 0.016) for _ in range(QUAVERS_PER_BAR)]
    for bar, first, chord in BARS:
        upper = [context.pitch(name) for name in (chord.high, chord.middle, chord.low)]
        for quaver in range(QUAVERS_PER_BAR):
            at, on_step = clock.humanised(first + quaver), quaver % QUAVERS_PER_STEP == 0
            accent = clock.velocity(1.0 if on_step else 0.6)
            track.add(at, bowed(upper[quaver % 3], stroke), 0.8 * accent)
            track.add(at, shakes[quaver], 0.28 * accent)
            if on_step:
                track.add(at, toms[0], 0.3)
                track.add(at, iron(2300, 0.035), 0.16)
            elif bar % 4 == 3:
                track.add(at, toms[2 - quaver // 3], 0.28)
            if bar % 2 == 1 and quaver % 2 == 0:
                for hertz in upper[:2]:
                    track.add(at, horn(hertz, stroke), 0.4)
    return saturated(track.signal, 1.8)


def _clock(context: Context) -> BeatClock:
    quavers_a_minute = context.style.of(Tarantella).tempo * QUAVERS_PER_STEP
    return BeatClock(context, len(BARS) * QUAVERS_PER_BAR, quavers_a_minute)
