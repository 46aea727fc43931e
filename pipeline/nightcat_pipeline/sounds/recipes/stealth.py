"""Nine Lives' lantern, and the things that lie about its nights. All mono."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import (
    bones,
    celesta,
    church_bell,
    glass,
    iron,
    marimba,
    music_box,
)
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import slide, throat
from nightcat_pipeline.sounds.instruments.winds import horn
from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    curve,
    envelope,
    noise,
    saturated,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

ROLL_SECONDS, ROLL_TURNS = 1.0, 7


def shade(context: Context) -> Signal:
    """The shutter slides down, and seats softly."""
    track = Track(0.3)
    track.add(0, whoosh(context.rng, 1700, 450, 0.14, 0.4), 0.8)
    track.add(0.09, thump(230, 0.018), 0.5)
    return track.signal


def unshade(context: Context) -> Signal:
    """It slides up, and the glass rings."""
    track = Track(0.5)
    track.add(0, whoosh(context.rng, 500, 2100, 0.14, 0.6), 0.8)
    track.add(0.09, glass(context.pitch("A6"), 0.3), 0.3)
    return track.signal


def flare(context: Context) -> Signal:
    """The oil goes up at once, in a blaze of open fifths."""
    track = Track(1.4)
    track.add(0, thump(context.pitch("D2"), 0.07), 0.5)
    track.add(0, whoosh(context.rng, 500, 4500, 0.7, 0.1))
    for n, name in enumerate(("D5", "A5", "D6", "A6", "D7")):
        track.add(0.02 + 0.02 * n, glass(context.pitch(name), 1.1), 0.3)
    return saturated(track.signal, 1.6)


def no_oil(context: Context) -> Signal:
    """Two dry sparks, and an empty tin."""
    track = Track(0.5)
    for at in (0.0, 0.08):
        track.add(at, puff(context.rng, 2800, 0.006))
    track.add(0.17, iron(430, 0.035), 0.7)
    return track.signal


def refill(context: Context) -> Signal:
    """Three glugs, each higher as the lantern fills."""
    track = Track(1.3)
    for n, hertz in enumerate((260, 330, 420)):
        track.add(0.1 * n, slide(timeline(0.08), hertz, 2 * hertz), 0.8)
    track.add(0.32, music_box(context.pitch("A5"), 0.9), 0.8)
    return track.signal


def shrine_ready(context: Context) -> Signal:
    """One drop, and the bowl rings."""
    track = Track(1.5)
    track.add(0, slide(timeline(0.05), 800, 1700), 0.7)
    track.add(0.05, glass(context.pitch("D6"), 1.3))
    return track.signal


def bones_crack(context: Context) -> Signal:
    """A snap, and splinters that skitter."""
    rng = context.rng
    track = Track(0.7)
    for at, force in ((0.0, 1.0), (0.045, 0.8)):
        track.add(at, puff(rng, 1900, 0.012), force)
        track.add(at, thump(190, 0.014), 0.4 * force)
    for n in range(7):
        track.add(0.03 + 0.03 * n + 0.003 * n * n, bones(rng.uniform(600, 1400)), 0.6 * 0.8**n)
    return saturated(track.signal, 2.2)


def ice_cracks(context: Context) -> Signal:
    """A report, the falling twang of a frozen pond, and shards."""
    rng = context.rng
    track = Track(1.0)
    track.add(0, puff(rng, 2600, 0.025))
    track.add(0, thump(150, 0.03), 0.5)
    for at in (0.0, 0.09):
        track.add(at, slide(timeline(0.2), 2600, 300), 0.45)
    for n in range(6):
        track.add(0.08 + 0.05 * n, glass(rng.uniform(2400, 4200), 0.3), 0.3 * 0.85**n)
    return saturated(track.signal, 2.0)


def yarn_nudged(context: Context) -> Signal:
    track = Track(0.4)
    track.add(0, puff(context.rng, 600, 0.02), 0.6)
    track.add(0, slide(timeline(0.14), context.pitch("D4"), context.pitch("D5")))
    return track.signal


def yarn_rolls(context: Context) -> Signal:
    """A soft trundle, and the little bell inside at each turn."""
    turns = 0.4 + 0.6 * np.sin(np.pi * ROLL_TURNS * timeline(ROLL_SECONDS) / ROLL_SECONDS) ** 2
    track = Track(ROLL_SECONDS)
    track.add(0, noise(context.rng, ROLL_SECONDS, bandpass(450, 0.7)) * turns)
    for n in range(ROLL_TURNS):
        jingle = iron(context.rng.uniform(1900, 2100), 0.025)
        track.add((n + 0.5) * ROLL_SECONDS / ROLL_TURNS, jingle, 0.3)
    return track.signal


def yarn_stops(context: Context) -> Signal:
    """A bump, and two smaller ones."""
    track = Track(0.6)
    for at, force in ((0.0, 1.0), (0.15, 0.5), (0.24, 0.25)):
        track.add(at, thump(210, 0.02), 0.7 * force)
        track.add(at, puff(context.rng, 700, 0.015), 0.6 * force)
        track.add(at, iron(2000, 0.025), 0.3 * force)
    return track.signal


def grate_sighs(context: Context) -> Signal:
    """A cold breath, and the bars ring as if bowed."""
    track = Track(1.2)
    track.add(0, whoosh(context.rng, 2200, 700, 0.6, 0.35), 0.8)
    for n, name in enumerate(("A5", "E6", "D5")):
        track.add(0.08 * n, glass(context.pitch(name), 0.9, attack=0.12), 0.4)
    return track.signal


def flap_swings(context: Context) -> Signal:
    """The hinge squeaks, and the door claps to and fro."""
    track = Track(1.3)
    t = timeline(0.2)
    hinge = throat(curve(t, [(0, 700), (0.2, 1050)]), [(2100.0, 0.4, 1.0)])
    track.add(0, hinge * envelope(t, 0.04, 0.06), 0.4)
    for at, force in ((0.0, 0.6), (0.42, 1.0), (0.66, 0.55), (0.84, 0.3)):
        track.add(at, bones(310), force)
        track.add(at, puff(context.rng, 1100, 0.012), 0.7 * force)
    return track.signal


def golden_fish(context: Context) -> Signal:
    """A run up D major, which the night's music never plays, and glitter."""
    track = Track(2.6)
    for n, name in enumerate(("D5", "F#5", "A5", "D6", "F#6", "A6")):
        track.add(0.055 * n, celesta(context.pitch(name)), 0.6)
    for n, name in enumerate(("D7", "A6", "F#7", "D7", "A7")):
        track.add(0.36 + 0.09 * n, music_box(context.pitch(name), 1.0), 0.8 * 0.8**n)
    return track.signal


def moon_comes(context: Context) -> Signal:
    """Rubbed glasses climb and swell for the 2 s of the warning, and a chime marks its end."""
    track = Track(3.4)
    for n, name in enumerate(("D5", "E5", "G#5", "A5", "D6")):
        track.add(0.38 * n, glass(context.pitch(name), 1.6, attack=0.12), 0.5 + 0.1 * n)
    track.add(0, whoosh(context.rng, 600, 2600, 2.1, 0.85), 0.35)
    track.add(2.0, music_box(context.pitch("A6"), 1.2))
    return track.signal


def moon_goes(context: Context) -> Signal:
    track = Track(1.8)
    for n, name in enumerate(("A5", "F5", "D5")):
        track.add(0.16 * n, glass(context.pitch(name), 1.2, attack=0.08), 0.8 - 0.15 * n)
    track.add(0, whoosh(context.rng, 1600, 400, 0.9, 0.2), 0.4)
    return track.signal


def star(context: Context) -> Signal:
    """It is stamped on the ending's panel. Its notes are those of the winning chord."""
    track = Track(1.2)
    track.add(0, thump(context.pitch("D3"), 0.025), 0.4)
    for n, name in enumerate(("A5", "D6", "A6")):
        track.add(0.04 * n, music_box(context.pitch(name), 0.9), 0.6 + 0.2 * n)
    return track.signal


def beacon_fed(context: Context) -> Signal:
    """A horn call: one is ready."""
    track = Track(1.8)
    for at, name, seconds in ((0.25, "A3", 0.16), (0.43, "D4", 0.16), (0.61, "A4", 0.6)):
        track.add(at, horn(context.pitch(name), seconds))
        track.add(at, marimba(2 * context.pitch(name)), 0.4)
    return track.signal


def beacon_lit(context: Context) -> Signal:
    """A great fire catches, a bell is struck, and the wood crackles."""
    rng = context.rng
    track = Track(3.2)
    track.add(0, thump(context.pitch("D2"), 0.16), 0.6)
    track.add(0, whoosh(rng, 200, 1800, 1.6, 0.15))
    track.add(0.05, church_bell(context.pitch("D4"), 3.0), 0.8)
    for at in rng.uniform(0.3, 2.2, 22):
        track.add(at, puff(rng, rng.uniform(1500, 3200), 0.004), 0.6 - 0.2 * at)
    return track.signal


def beacon_unfed(context: Context) -> Signal:
    """After the flare, an empty iron bowl is knocked twice."""
    track = Track(1.4)
    for at, name in ((0.35, "A3"), (0.58, "Eb3")):
        track.add(at, iron(context.pitch(name), 0.12))
    return track.signal


def beacon_missed(context: Context) -> Signal:
    """After the flare, it all but catches, and gutters."""
    track = Track(1.4)
    flutter = 1 - 0.7 * np.sin(np.pi * 13 * timeline(0.8)) ** 2
    track.add(0.3, whoosh(context.rng, 1400, 300, 0.8, 0.2) * flutter)
    track.add(0.4, slide(timeline(0.6), context.pitch("A4"), context.pitch("Eb4"), 0.02), 0.45)
    return track.signal
