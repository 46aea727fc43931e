"""The ghost in the crypt: its light, its heart, and how its run begins and ends."""

import numpy as np

from nightcat_pipeline.sounds.instruments.bells import celesta, church_bell, glass, iron
from nightcat_pipeline.sounds.instruments.breath import whisper, whoosh
from nightcat_pipeline.sounds.instruments.drums import heart_thump, puff, thump
from nightcat_pipeline.sounds.instruments.voices import AH, OO, slide, throat, vibrato
from nightcat_pipeline.sounds.recipes.crypt import grind
from nightcat_pipeline.sounds.signals import Signal, clock, curve, soft_edges, squashed
from nightcat_pipeline.sounds.studio import Studio
from nightcat_pipeline.sounds.track import Track

DUB_AFTER = 0.17
DAWN = (("D3", "D3", 0.0), ("Bb3", "A3", -0.6), ("D4", "D4", 0.6), ("G4", "F#4", -0.3))
"""Each voice of an amen, from G minor to D major: (first note, last note, pan)."""


def blackout(studio: Studio) -> Signal:
    """The flame flutters and is blown out, and the floor seems to drop."""
    track = Track(1.4)
    t = clock(0.45)
    flutter = 1 - 0.6 * np.sin(np.pi * 19 * t) ** 2
    track.add(0, whoosh(studio.rng, 1800, 260, 0.45, 0.2) * flutter)
    track.add(0.05, slide(clock(0.9), studio.pitch("D4"), studio.pitch("D2")), 0.4)
    return track.signal


def relight(studio: Studio) -> Signal:
    """Two sparks, and the wick catches."""
    track = Track(1.4)
    for at in (0.0, 0.06):
        track.add(at, puff(studio.rng, 3000, 0.006), 0.45)
    track.add(0.04, whoosh(studio.rng, 250, 1000, 0.45, 0.3))
    track.add(0.1, glass(studio.pitch("A5"), 1.0, attack=0.1), 0.15)
    return track.signal


def wound(studio: Studio) -> Signal:
    """A thud, a small yelp, and a crack in the lantern's glass."""
    track = Track(1.0)
    track.add(0, thump(studio.pitch("D2"), 0.08), 0.5)
    track.add(0, thump(studio.pitch("G#3"), 0.03), 0.6)
    track.add(0, puff(studio.rng, 1300, 0.035), 0.8)
    track.add(0.02, slide(clock(0.26), studio.pitch("Bb5"), studio.pitch("D5"), 0.03), 0.55)
    for at, name in ((0.01, "Eb6"), (0.05, "A6")):
        track.add(at, glass(studio.pitch(name), 0.6), 0.3)
    return squashed(track.signal, 2.2)


def pulse(_studio: Studio) -> Signal:
    """One lub-dub. The game sets the pace."""
    track = Track(0.5)
    track.add(0, heart_thump(62))
    track.add(DUB_AFTER, heart_thump(78), 0.7)
    return track.signal


def descent(studio: Studio) -> Signal:
    """The slab closes overhead, and the light blooms."""
    track = Track(3.4)
    track.add(0, grind(studio.rng, 0.7), 0.8)
    track.add(0.55, thump(studio.pitch("D2"), 0.14), 0.35)
    track.add(0.55, iron(studio.pitch("D4"), 0.12), 0.3)
    track.add(0.4, whoosh(studio.rng, 250, 1400, 1.4, 0.6), 0.35)
    for at, name in ((0.8, "D5"), (1.05, "A5")):
        track.add(at, glass(studio.pitch(name), 2.2, attack=0.4), 0.35)
    return track.signal


def daybreak(studio: Studio) -> Signal:
    """The door gives, air pours in, a choir sings amen, and a bird answers."""
    rng = studio.rng
    track = Track(4.4, stereo=True)
    track.add(0, grind(rng, 0.6), 0.6)
    track.add(0.1, whoosh(rng, 300, 2200, 1.6, 0.6), 0.35)
    t = clock(3.4)
    for first, last, pan in DAWN:
        hertz = curve(t, [(1.0, studio.pitch(first)), (1.2, studio.pitch(last))])
        voice = throat(hertz * vibrato(t, 0.007, rng.uniform(4.5, 6)), AH)
        track.add(0.2, voice * soft_edges(t, 0.6, 1.6), 0.35, pan)
    for n, name in enumerate(("D5", "F#5", "A5", "D6", "F#6")):
        track.add(1.35 + 0.13 * n, celesta(studio.pitch(name)), 0.45, 0.3 * n - 0.6)
    for at, start, end in ((2.6, 2500, 3300), (2.74, 2500, 3400), (2.92, 3500, 2600)):
        track.add(at, slide(clock(0.1), start, end), 0.14, 0.7)
    return track.signal


def requiem(studio: Studio) -> Signal:
    """Two last heartbeats. Then a deep bell, voices that sink, and Blinky has the last word."""
    track = Track(5.6, stereo=True)
    track.add(0.45, pulse(studio), 0.7)
    track.add(1.2, heart_thump(56), 0.5)
    toll = 1.7
    track.add(toll, church_bell(studio.pitch("D3"), 3.6))
    t = clock(2.8)
    sag = curve(t, [(0.8, 1), (2.8, 0.84)]) * vibrato(t, 0.008, 4.5)
    for name, pan in (("D3", 0.0), ("G#3", -0.6), ("F4", 0.6)):
        track.add(toll, throat(studio.pitch(name) * sag, OO) * soft_edges(t, 0.7, 1.6), 0.25, pan)
    track.add(toll + 1.2, whisper(studio.rng, "h ah ah sh sh sh"), 0.35, -0.4)
    return track.signal
