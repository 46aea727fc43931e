"""The crypt: its air, its traps, its signs and its way out."""

from nightcat_blend.style.sound import CryptAmbience
from nightcat_pipeline.sounds.ambience import SECONDS
from nightcat_pipeline.sounds.ambience.relics import stirrings
from nightcat_pipeline.sounds.ambience.water import drips
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.bells import bones, celesta, glass, iron
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import drone
from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    exp_decay,
    noise,
    normalised,
    saturated,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

DRAUGHT = ((110, 0.6, 0.45), (196, 0.04, 0.4), (311, 0.03, 0.3), (520, 0.8, 0.3))
"""(hertz, width in octaves, height). The narrow ones are passages, ringing like pipes."""
RATCHET = (0.0, 0.095, 0.175, 0.24, 0.29, 0.33)
"""Clicks that quicken through the spikes' warning."""
LETTER_NOTES = ("D5", "F5", "E5")
EXIT_SECONDS = 5.0
EXIT_PARTIALS = ((1, 0.7), (1.5, 0.6), (2, 0.8), (3, 0.45), (4, 0.3), (6, 0.12))


def crypt(context: Context) -> Signal:
    """A draught that breathes, three leaks, a far chain, and a slab that shifts."""
    rng, ambience = context.rng, context.style.of(CryptAmbience)
    track = Track(SECONDS, stereo=True)
    for (hertz, width, height), pan in zip(DRAUGHT, (0.0, -0.6, 0.6, 0.0), strict=True):
        swell = 0.55 + 0.45 * noise(rng, SECONDS, bandpass(0.12, 0.6))
        track.add(0, noise(rng, SECONDS, bandpass(hertz, width)) * swell**2, height, pan)
    return track.signal + ambience.drips * drips(rng) + ambience.stirrings * stirrings(rng)


def spikes_warning(context: Context) -> Signal:
    """A spring is wound."""
    track = Track(0.6)
    for n, at in enumerate(RATCHET):
        track.add(at, iron(1150 * 1.07**n, 0.011), 0.55 + 0.09 * n)
        track.add(at, puff(context.rng, 600, 0.008), 0.4)
    return track.signal


def spikes_strike(context: Context) -> Signal:
    """Blades scrape out, and slam against their stops."""
    track = Track(1.0)
    track.add(0, whoosh(context.rng, 1500, 4500, 0.08, 0.7), 0.7)
    track.add(0.05, thump(105, 0.035), 0.4)
    track.add(0.05, puff(context.rng, 900, 0.02), 0.7)
    for at, hertz in ((0.05, 1480), (0.062, 1930), (0.08, 1210)):
        track.add(at, iron(hertz, 0.1), 0.5)
    return saturated(track.signal, 2.0)


def sign_open(context: Context) -> Signal:
    """A knock on the board, and the only friendly interval down here."""
    track = Track(2.2)
    track.add(0, bones(context.pitch("D4")), 0.7)
    track.add(0.03, celesta(context.pitch("D5")), 0.6)
    track.add(0.14, celesta(context.pitch("A5")), 0.7)
    return track.signal


def sign_letter(context: Context) -> Signal:
    """Chalk on wood."""
    track = Track(0.3)
    track.add(
        0, bones(context.pitch(LETTER_NOTES[context.variant])) * exp_decay(timeline(0.3), 0.02)
    )
    track.add(0, puff(context.rng, 2400, 0.005), 0.35)
    return track.signal


def crypt_exit(context: Context) -> Signal:
    """Fresh air, singing in open fifths."""
    song = normalised(drone(context.rng, context.pitch("D4"), EXIT_PARTIALS, EXIT_SECONDS))
    track = Track(EXIT_SECONDS)
    track.add(0, song + 0.3 * noise(context.rng, EXIT_SECONDS, bandpass(1200, 0.6)))
    for at, name in ((0.4, "A6"), (1.9, "D6"), (2.3, "E6"), (3.8, "A5")):
        track.add(at, glass(context.pitch(name), 1.6), 0.35)
    return track.signal
