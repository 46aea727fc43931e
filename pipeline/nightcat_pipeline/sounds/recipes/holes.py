"""Black holes. All mono, so that they can be placed."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import glass, iron
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import slide, throat, vibrato
from nightcat_pipeline.sounds.signals import TAU, Signal, bandpass, curve, envelope, noise, timeline
from nightcat_pipeline.sounds.track import Track

SWIRL_SECONDS = 4.0
SWIRL_TURNS = 7


def hole_swirl(context: Context) -> Signal:
    """A drain the size of a room: a low buzz whose mouth goes round, and air falling into it."""
    t = timeline(SWIRL_SECONDS)
    turn = np.sin(TAU * SWIRL_TURNS * t / SWIRL_SECONDS)
    hertz = context.pitch("D2") * (1 + 0.02 * turn)
    track = Track(SWIRL_SECONDS)
    track.add(0, throat(hertz, [(110.0, 0.6, 0.4), (380 * 1.7**turn, 0.35, 1.0)], loop=True))
    track.add(0, noise(context.rng, SWIRL_SECONDS, bandpass(160, 0.6)), 0.4)
    for n in range(SWIRL_TURNS):
        air = whoosh(context.rng, context.rng.uniform(1600, 2200), 300, 1.1, 0.4)
        track.add(n * SWIRL_SECONDS / SWIRL_TURNS, air, 0.5)
    return track.signal


def holes_wake(context: Context) -> Signal:
    """They spin up."""
    track = Track(1.5)
    track.add(0, _spin(context.pitch("D2"), 0.6, 1.5, 1.1))
    track.add(0, whoosh(context.rng, 200, 1600, 1.1, 0.75), 0.5)
    track.add(0, thump(context.pitch("D2"), 0.1), 0.25)
    return track.signal


def hole_split(context: Context) -> Signal:
    """A slash, and two smaller things that spring apart."""
    track = _slash(context)
    track.add(0.1, _spin(context.pitch("A3"), 0.7, 1.0, 0.22), 1.1)
    track.add(0.3, _spin(context.pitch("D4"), 0.7, 1.0, 0.26), 1.1)
    return track.signal


def hole_gone(context: Context) -> Signal:
    """A slash. It dwindles, pops, and leaves a twinkle."""
    track = _slash(context)
    track.add(0.08, slide(timeline(0.25), context.pitch("D4"), context.pitch("D6"), 0.05), 0.5)
    track.add(0.32, thump(context.pitch("D4"), 0.015), 0.7)
    for at, name in ((0.36, "A6"), (0.45, "D7")):
        track.add(at, glass(context.pitch(name), 0.6), 0.35)
    return track.signal


def hole_thaws(context: Context) -> Signal:
    """The ice breaks, and it turns again."""
    rng = context.rng
    track = Track(1.0)
    for at in (0.0, 0.05, 0.08, 0.15):
        track.add(at, puff(rng, rng.uniform(1800, 3200), 0.01), 0.8)
        track.add(at, glass(rng.uniform(1900, 3000), 0.2), 0.3)
    track.add(0.1, _spin(context.pitch("D2"), 0.7, 1.4, 0.6), 0.7)
    return track.signal


def _slash(context: Context) -> Track:
    track = Track(1.2)
    track.add(0, whoosh(context.rng, 4500, 1000, 0.12, 0.35))
    track.add(0.04, iron(context.pitch("A6"), 0.09), 0.6)
    track.add(0.04, thump(context.pitch("A2"), 0.04), 0.35)
    return track


def _spin(hertz: float, start: float, end: float, seconds: float) -> Signal:
    """The swirl's voice, gliding between two multiples of a pitch."""
    t = timeline(seconds)
    speed = curve(t, [(0, start), (seconds, end)])
    mouth = (300 + 2 * hertz) * speed * vibrato(t, 0.35, 7 * speed.mean())
    return throat(hertz * speed, [(mouth, 0.5, 1.0)]) * envelope(t, 0.3 * seconds, 0.3 * seconds)
