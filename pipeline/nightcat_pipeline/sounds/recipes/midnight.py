"""The Night Cat's music: the tiptoe grown huge and slow. Each of its phases adds a stem."""

from nightcat_blend.style.sound import NineLivesMusic
from nightcat_pipeline.sounds.chords import CHORDS
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, church_bell, iron, music_box
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.strings import bowed, pizzicato
from nightcat_pipeline.sounds.instruments.voices import AH, throat, vibrato
from nightcat_pipeline.sounds.instruments.winds import clarinet, horn
from nightcat_pipeline.sounds.score import BeatClock, notes
from nightcat_pipeline.sounds.signals import Signal, envelope, saturated, timeline
from nightcat_pipeline.sounds.track import Track

BEATS_PER_BAR = 4
HARMONY = "Dm Dm Eb Dm  Gm Eb A7 A7  Dm Dm Bb Gm  Eb G#dim A7 A7"
MELODY = """
    D3:2 F3:2 | G#3 A3:2 - | Bb3:2 G3 Eb3 | D3:3 - |
    G3:2 Bb3:2 | D4 Eb4:2 - | C#4:2 Bb3 G3 | A3:3 - |
    D3:2 F3:2 | G#3 A3 D4:2 | F4:2 D4 Bb3 | G3:3 - |
    Eb4:2 Bb3 G3 | G#3 B3 D4 F4 | E4:2 C#4 Bb3 | A3:2 A2 -
"""
TOLLS = {0: "D4", 4: "G3", 8: "D4", 11: "G3"}
"""By bar. A bell's own minor third suits only minor chords."""
BARS = [(bar, bar * BEATS_PER_BAR, CHORDS[name]) for bar, name in enumerate(HARMONY.split())]
"""Each bar's number, first beat and chord."""


def midnight_slumber(context: Context) -> Signal:
    """A bass clarinet breathes the tune, under a music box and a far bell."""
    clock = _clock(context)
    track = Track(clock.seconds)
    for note in notes(MELODY, BEATS_PER_BAR):
        reed = clarinet(context.pitch(note.name), clock.time(note.beats))
        track.add(clock.humanised(note.beat), reed, clock.velocity(0.7))
    for _, first, chord in BARS:
        for beat, name in ((1, chord.high), (3, chord.middle)):
            track.add(clock.humanised(first + beat), music_box(2 * context.pitch(name)), 0.3)
    for bar, name in TOLLS.items():
        track.add(clock.time(bar * BEATS_PER_BAR), church_bell(context.pitch(name)), 0.6)
    return track.signal


def midnight_prowl(context: Context) -> Signal:
    """It is up: a tuba and a great drum tread, and plucked strings scurry out of the way."""
    clock = _clock(context)
    track = Track(clock.seconds)
    drum = thump(context.pitch("D2"), 0.1)
    for _, first, chord in BARS:
        for beat, name in ((0, chord.bass), (2, chord.answer)):
            at = clock.humanised(first + beat)
            track.add(at, horn(context.pitch(name), clock.time(1.1)), clock.velocity(0.9))
            track.add(at, drum, 0.3)
            for n, step in enumerate((chord.low, chord.middle, chord.high), start=1):
                pluck = pizzicato(context.pitch(step))
                track.add(clock.humanised(first + beat + n / 2), pluck, clock.velocity(0.6))
    return track.signal


def midnight_fury(context: Context) -> Signal:
    """Horns take the tune an octave up, over a choir."""
    clock, rng = _clock(context), context.rng
    track = Track(clock.seconds)
    for note in notes(MELODY, BEATS_PER_BAR):
        for tuning in (2, 2.008):
            call = horn(tuning * context.pitch(note.name), clock.time(note.beats))
            track.add(clock.humanised(note.beat), call, 0.6)
    t = timeline(clock.time(BEATS_PER_BAR + 0.5))
    for _, first, chord in BARS:
        for name in (chord.low, chord.middle, chord.high):
            voice = throat(context.pitch(name) * vibrato(t, 0.009, rng.uniform(4.5, 6)), AH)
            track.add(clock.time(first - 0.25), voice * envelope(t, 0.25, 0.3), 0.4)
    return saturated(track.signal, 1.4)


def midnight_hunt(context: Context) -> Signal:
    """A gallop of bows and drums, with chains and rattling bones."""
    clock = _clock(context)
    track = Track(clock.seconds)
    toms = [thump(context.pitch(name), 0.06) for name in ("D2", "A2", "D3")]
    snare = puff(context.rng, 1500, 0.035)
    for bar, first, chord in BARS:
        for beat in range(BEATS_PER_BAR):
            for after, name, force in (
                (0, chord.high, 1),
                (0.5, chord.low, 0.6),
                (0.75, chord.middle, 0.7),
            ):
                at = clock.humanised(first + beat + after)
                for hertz in (context.pitch(chord.bass), context.pitch(name)):
                    track.add(at, bowed(hertz, clock.time(0.3)), clock.velocity(0.6 * force))
                track.add(at, toms[beat % 3 if bar % 4 == 3 else 0], 0.3 * force)
            track.add(clock.time(first + beat + 0.5), bones(4 * context.pitch(chord.low)), 0.4)
            track.add(clock.time(first + beat), snare if beat % 2 else iron(900, 0.06), 0.4)
    return saturated(track.signal, 1.8)


def _clock(context: Context) -> BeatClock:
    tempo = context.style.of(NineLivesMusic).midnight_tempo
    return BeatClock(context, len(BARS) * BEATS_PER_BAR, tempo)
