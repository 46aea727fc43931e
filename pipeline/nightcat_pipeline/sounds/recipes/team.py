"""Maze Escape's players: what befalls each, and how their run begins and ends."""

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import celesta, iron, marimba, music_box
from nightcat_pipeline.sounds.instruments.breath import whisper, whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import Formant, drone, slide, throat, vibrato
from nightcat_pipeline.sounds.instruments.winds import brass, calliope, horn
from nightcat_pipeline.sounds.score import notes
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, timeline
from nightcat_pipeline.sounds.track import Track

PORTAL_PARTIALS = ((1, 0.6), (1.5, 0.5), (2, 0.8), (3, 0.5), (4, 0.35))
PORTAL_SECONDS = 2.0
FANFARE = "A4 B4 C#5 D5:2 A4 | D5 E5 F#5 A5:2 F#5 | G5 F#5 E5 A5:2 C#6 | D6:6"
FANFARE_BASS = "A2:3 D3:3 | F#2:3 D3:3 | G2:3 A2:3 | D2:6"
QUAVER = 0.125
LAMENT = (("F3", 0.4), ("E3", 0.4), ("Eb3", 0.4), ("D3", 1.3))
"""(note, seconds)"""


def fall(context: Context) -> Signal:
    """A gulp, a cry that spirals down, and a far bump."""
    track = Track(1.4)
    track.add(0, thump(context.pitch("A2"), 0.05), 0.7)
    track.add(0, whoosh(context.rng, 2500, 250, 0.8, 0.1), 0.6)
    track.add(0.02, slide(timeline(0.9), context.pitch("D6"), context.pitch("D4"), 0.05), 0.8)
    track.add(0.85, thump(context.pitch("D3"), 0.05), 0.5)
    return track.signal


def call_for_help(context: Context) -> Signal:
    """A small "he-elp", on the falling third with which children call each other."""
    t = timeline(0.62)
    high, low = context.pitch("F5"), context.pitch("D5")
    hertz = curve(t, [(0, 0.85 * high), (0.06, high), (0.24, high), (0.32, low)])
    jaw = curve(t, [(0.35, 800), (0.6, 480)])
    tongue = curve(t, [(0.3, 2200), (0.55, 1150)])
    mouth: list[Formant] = [(jaw, 0.45, 1.0), (tongue, 0.25, 0.9), (3300.0, 0.2, 0.2)]
    force = curve(t, [(0, 0), (0.05, 1), (0.2, 0.9), (0.28, 0.45), (0.36, 0.9), (t[-1], 0)])
    track = Track(0.9)
    track.add(0, whisper(context.rng, "h eh h"), 0.25)
    track.add(0.07, throat(hertz * vibrato(t, 0.015, 7), mouth) * force)
    track.add(0.72, puff(context.rng, 900, 0.012), 0.3)
    return track.signal


def revival(context: Context) -> Signal:
    """The fall backwards: a cork is drawn, the cry climbs, and it lands on a bright chord."""
    track = Track(2.5)
    track.add(0, thump(context.pitch("D4"), 0.018), 0.7)
    track.add(0.02, slide(timeline(0.36), context.pitch("D4"), context.pitch("C6"), 0.04), 0.6)
    for n, name in enumerate(("F5", "A5", "C6", "F6")):
        track.add(0.3 + 0.055 * n, celesta(context.pitch(name)), 0.45)
    return track.signal


def portal_hum(context: Context) -> Signal:
    return drone(context.rng, context.pitch("D4"), PORTAL_PARTIALS, PORTAL_SECONDS)


def getaway(context: Context) -> Signal:
    """Swept up through the portal, in a run of sparks."""
    track = Track(1.8)
    track.add(0, whoosh(context.rng, 400, 4000, 0.6, 0.6), 0.6)
    for n, name in enumerate(("D5", "G5", "A5", "D6", "G6", "A6", "D7")):
        track.add(0.06 * n, music_box(context.pitch(name), 1.0), 0.5 + 0.04 * n)
    return track.signal


def ready_steady(context: Context) -> Signal:
    """Three taps, and the calliope's whistle."""
    track = Track(1.2)
    for n in range(3):
        track.add(0.13 * n, marimba(context.pitch("A4")), 0.7 + 0.1 * n)
    for name in ("D5", "A5", "D6"):
        track.add(0.39, calliope(context.pitch(name), 0.42), 0.3)
    track.add(0.39, horn(context.pitch("D3"), 0.3), 0.6)
    return track.signal


def victory(context: Context) -> Signal:
    """Once the last player is through, the whole band plays the theme in the major."""
    track = Track(4.2, stereo=True)
    begins = 0.45
    for note in notes(FANFARE, 6):
        at, hertz = begins + note.beat * QUAVER, context.pitch(note.name)
        track.add(at, marimba(hertz), 0.7, -0.4)
        track.add(at, calliope(hertz, note.beats * QUAVER), 0.35, 0.4)
        track.add(at, horn(hertz / 2, note.beats * QUAVER), 0.4)
    for note in notes(FANFARE_BASS, 6):
        at = begins + note.beat * QUAVER
        track.add(at, horn(context.pitch(note.name), 0.7 * note.beats * QUAVER), 0.7)
        track.add(at, iron(2700, 0.035), 0.2, 0.5)
    home = begins + 18 * QUAVER
    track.add(home, puff(context.rng, 3600, 0.2), 0.3)
    for name, pan in (("F#4", -0.5), ("A4", 0.5)):
        track.add(home, horn(context.pitch(name), 0.9), 0.4, pan)
    return track.signal


def defeat(context: Context) -> Signal:
    """Once the last player has fallen, a muted trombone says what it thinks."""
    track = Track(4.4)
    at = 0.9
    for name, seconds in LAMENT:
        t = timeline(seconds)
        quaver = vibrato(t, curve(t, [(0.3, 0), (0.7, 0.03)]), 6)
        force = curve(t, [(0, 0), (0.04, 0.5), (0.2, 1), (t[-1], 0)])
        track.add(at, brass(context.pitch(name) * quaver, force) * envelope(t, 0.02, 0.05))
        at += seconds
    track.add(at - 0.1, thump(context.pitch("D2"), 0.08), 0.3)
    track.add(at - 0.1, marimba(context.pitch("D4")), 0.5)
    return track.signal
