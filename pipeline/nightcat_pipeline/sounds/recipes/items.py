"""Maze Escape's six items. Each has its own material, register and direction."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, glass, iron, marimba
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import slide, theremin, throat, vibrato
from nightcat_pipeline.sounds.instruments.winds import horn
from nightcat_pipeline.sounds.signals import (
    Signal,
    curve,
    envelope,
    lowpass,
    noise,
    phase,
    saturated,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

FROST = ("A7", "F7", "E7", "D7", "A6")


def spinach(context: Context) -> Signal:
    """A gulp, and brass that flexes."""
    track = Track(1.0)
    track.add(0, slide(timeline(0.09), 380, 150), 0.7)
    for at, names, seconds in ((0.1, "D3 A3", 0.1), (0.21, "F3 C4", 0.1), (0.32, "D3 A3 D4", 0.5)):
        for name in names.split():
            track.add(at, horn(context.pitch(name), seconds), 0.6)
    track.add(0.32, thump(context.pitch("D2"), 0.06), 0.2)
    return track.signal


def carrot(context: Context) -> Signal:
    """Two crisp bites, and a whistle that shoots up."""
    rng = context.rng
    track = Track(0.7)
    for bite in (0.0, 0.1):
        for crack in (0.0, 0.012, 0.027):
            track.add(bite + crack, puff(rng, rng.uniform(1400, 3000), 0.007), 0.9)
    track.add(0.17, slide(timeline(0.3), context.pitch("D5"), context.pitch("A7")), 0.7)
    track.add(0.17, whoosh(rng, 900, 4000, 0.35), 0.3)
    return track.signal


def poop(context: Context) -> Signal:
    """A splat, and a raspberry that droops."""
    rng = context.rng
    track = Track(0.9)
    track.add(0, whoosh(rng, 1500, 350, 0.13, 0.15))
    t = timeline(0.55)
    hertz = curve(t, [(0, 135), (0.55, 58)]) * (1 + 0.12 * noise(rng, 0.55, lowpass(30)))
    lips = throat(hertz, [(curve(t, [(0, 750), (0.55, 300)]), 0.6, 1.0)])
    flap = 0.65 + 0.35 * np.sin(phase(hertz / 4))
    track.add(0.06, np.tanh(2.5 * lips) * flap * envelope(t, 0.02, 0.2), 0.8)
    track.add(0.62, slide(timeline(0.06), 240, 560), 0.45)
    return track.signal


def wine(context: Context) -> Signal:
    """A clink, a note that reels about, and a hiccup."""
    track = Track(1.2)
    track.add(0, glass(context.pitch("F6"), 0.6))
    t = timeline(0.7)
    reel = context.pitch("C5") * vibrato(t, 0.06 + 0.22 * t, 4.3)
    track.add(0.1, theremin(reel) * envelope(t, 0.08, 0.2), 0.6)
    track.add(0.86, slide(timeline(0.08), context.pitch("A4"), context.pitch("D6")), 0.8)
    return track.signal


def ice(context: Context) -> Signal:
    """Frost crackles across, ever slower, under falling icicles."""
    rng = context.rng
    track = Track(1.4)
    for n in range(12):
        track.add(0.004 * n * n, puff(rng, rng.uniform(3500, 6500), 0.004), 0.6 - 0.035 * n)
    for n, name in enumerate(FROST):
        track.add(0.03 + 0.085 * n, glass(context.pitch(name), 0.7), 0.55)
    return track.signal


def sword(context: Context) -> Signal:
    """Drawn from its scabbard, and left ringing."""
    track = Track(1.7)
    track.add(0, whoosh(context.rng, 1200, 6000, 0.24, 0.8), 0.8)
    track.add(0.19, iron(context.pitch("D6"), 0.28))
    track.add(0.19, iron(context.pitch("D7"), 0.14), 0.4)
    return saturated(track.signal, 1.8)


def effect_fading(context: Context) -> Signal:
    """A clock's tick, high above the band."""
    return bones(context.pitch("A6"))


def effect_over(context: Context) -> Signal:
    """The air goes out of it."""
    track = Track(1.2)
    for n, name in enumerate(("D6", "A5", "D5")):
        track.add(0.06 * n, marimba(context.pitch(name)), 0.8 - 0.15 * n)
    track.add(0, whoosh(context.rng, 2400, 500, 0.35, 0.2), 0.6)
    return track.signal
