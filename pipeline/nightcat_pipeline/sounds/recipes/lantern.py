"""The ghost in the crypt: its light, its heart, and how its run begins and ends."""

import numpy as np

from nightcat_pipeline.sounds.ambience.relics import grind
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import celesta, church_bell, glass, iron
from nightcat_pipeline.sounds.instruments.breath import whisper, whoosh
from nightcat_pipeline.sounds.instruments.drums import heart_thump, puff, thump
from nightcat_pipeline.sounds.instruments.voices import AH, OO, slide, throat, vibrato
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, saturated, timeline
from nightcat_pipeline.sounds.track import Track

DUB_AFTER = 0.17
DAWN = (("D3", "D3", 0.0), ("Bb3", "A3", -0.6), ("D4", "D4", 0.6), ("G4", "F#4", -0.3))
"""Each voice of an amen, from G minor to D major: (first note, last note, pan)."""


def blackout(context: Context) -> Signal:
    """The flame flutters and is blown out, and the floor seems to drop."""
    track = Track(1.4)
    t = timeline(0.45)
    flutter = 1 - 0.6 * np.sin(np.pi * 19 * t) ** 2
    track.add(0, whoosh(context.rng, 1800, 260, 0.45, 0.2) * flutter)
    track.add(0.05, slide(timeline(0.9), context.pitch("D4"), context.pitch("D2")), 0.4)
    return track.signal


def relight(context: Context) -> Signal:
    """Two sparks, and the wick catches."""
    track = Track(1.4)
    for at in (0.0, 0.06):
        track.add(at, puff(context.rng, 3000, 0.006), 0.45)
    track.add(0.04, whoosh(context.rng, 250, 1000, 0.45, 0.3))
    track.add(0.1, glass(context.pitch("A5"), 1.0, attack=0.1), 0.15)
    return track.signal


def wound(context: Context) -> Signal:
    """A thud, a small yelp, and a crack in the lantern's glass."""
    track = Track(1.0)
    track.add(0, thump(context.pitch("D2"), 0.08), 0.5)
    track.add(0, thump(context.pitch("G#3"), 0.03), 0.6)
    track.add(0, puff(context.rng, 1300, 0.035), 0.8)
    track.add(0.02, slide(timeline(0.26), context.pitch("Bb5"), context.pitch("D5"), 0.03), 0.55)
    for at, name in ((0.01, "Eb6"), (0.05, "A6")):
        track.add(at, glass(context.pitch(name), 0.6), 0.3)
    return saturated(track.signal, 2.2)


def pulse(_studio: Context) -> Signal:
    """One lub-dub. The game sets the pace."""
    track = Track(0.5)
    track.add(0, heart_thump(62))
    track.add(DUB_AFTER, heart_thump(78), 0.7)
    return track.signal


def descent(context: Context) -> Signal:
    """The slab closes overhead, and the light blooms."""
    track = Track(3.4)
    track.add(0, grind(context.rng, 0.7), 0.8)
    track.add(0.55, thump(context.pitch("D2"), 0.14), 0.35)
    track.add(0.55, iron(context.pitch("D4"), 0.12), 0.3)
    track.add(0.4, whoosh(context.rng, 250, 1400, 1.4, 0.6), 0.35)
    for at, name in ((0.8, "D5"), (1.05, "A5")):
        track.add(at, glass(context.pitch(name), 2.2, attack=0.4), 0.35)
    return track.signal


def daybreak(context: Context) -> Signal:
    """The door gives, air pours in, a choir sings amen, and a bird answers."""
    rng = context.rng
    track = Track(4.4, stereo=True)
    track.add(0, grind(rng, 0.6), 0.6)
    track.add(0.1, whoosh(rng, 300, 2200, 1.6, 0.6), 0.35)
    t = timeline(3.4)
    for first, last, pan in DAWN:
        hertz = curve(t, [(1.0, context.pitch(first)), (1.2, context.pitch(last))])
        voice = throat(hertz * vibrato(t, 0.007, rng.uniform(4.5, 6)), AH)
        track.add(0.2, voice * envelope(t, 0.6, 1.6), 0.35, pan)
    for n, name in enumerate(("D5", "F#5", "A5", "D6", "F#6")):
        track.add(1.35 + 0.13 * n, celesta(context.pitch(name)), 0.45, 0.3 * n - 0.6)
    for at, start, end in ((2.6, 2500, 3300), (2.74, 2500, 3400), (2.92, 3500, 2600)):
        track.add(at, slide(timeline(0.1), start, end), 0.14, 0.7)
    return track.signal


def requiem(context: Context) -> Signal:
    """Two last heartbeats. Then a deep bell, voices that sink, and Blinky has the last word."""
    track = Track(5.6, stereo=True)
    track.add(0.45, pulse(context), 0.7)
    track.add(1.2, heart_thump(56), 0.5)
    toll = 1.7
    track.add(toll, church_bell(context.pitch("D3"), 3.6))
    t = timeline(2.8)
    sag = curve(t, [(0.8, 1), (2.8, 0.84)]) * vibrato(t, 0.008, 4.5)
    for name, pan in (("D3", 0.0), ("G#3", -0.6), ("F4", 0.6)):
        track.add(toll, throat(context.pitch(name) * sag, OO) * envelope(t, 0.7, 1.6), 0.25, pan)
    track.add(toll + 1.2, whisper(context.rng, "h ah ah sh sh sh"), 0.35, -0.4)
    return track.signal
