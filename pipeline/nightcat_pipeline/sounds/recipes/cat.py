"""The cat. All mono, so that they can be placed."""

import numpy as np

from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.drums import puff, thump
from nightcat_pipeline.sounds.instruments.voices import Formant, throat, vibrato
from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    curve,
    envelope,
    lowpass,
    noise,
    phase,
    timeline,
)
from nightcat_pipeline.sounds.track import Track

PAW_HERTZ = (128, 108, 138, 116)
GROWL_SECONDS = 4.5
YOWL_SECONDS = 0.8


def cat_step(context: Context) -> Signal:
    """A heavy pad, a scuff, and claws on stone: the claws are what the ear can place."""
    rng = context.rng
    track = Track(0.25)
    track.add(0, thump(PAW_HERTZ[context.variant], 0.022, attack=0.006), 0.6)
    track.add(0, puff(rng, rng.uniform(550, 800), 0.022, attack=0.008), 0.8)
    for at in (0.02, 0.034, 0.051):
        claw = puff(rng, rng.uniform(2300, 3600), 0.004, attack=0.0015)
        track.add(at + rng.uniform(0, 0.008), claw, rng.uniform(0.25, 0.5))
    return track.signal


def cat_growl(context: Context) -> Signal:
    """Two long, rattling breaths. Each rises in pitch as the mouth opens."""
    rng = context.rng
    t = timeline(GROWL_SECONDS)
    breaths = [(0, 0), (0.7, 0.8), (1.3, 0.6), (2.0, 0), (2.9, 1), (3.7, 0.7), (GROWL_SECONDS, 0)]
    effort = curve(t, breaths)
    hertz = (78 + 42 * effort) * (1 + 0.07 * noise(rng, GROWL_SECONDS, lowpass(35)))
    mouth: list[Formant] = [
        (120.0, 0.6, 0.3),
        (330 + 240 * effort, 0.35, 1.0),
        (950 + 300 * effort, 0.3, 0.5),
    ]
    rasp = 0.5 * noise(rng, GROWL_SECONDS, bandpass(750, 0.7))
    rattle = 0.6 + 0.4 * np.sin(phase(23 + 7 * effort, loop=True))
    growl = (throat(hertz, mouth, loop=True) + rasp) * rattle
    return np.tanh(2 * growl) * (0.2 + 0.8 * effort)


def cat_yowl(context: Context) -> Signal:
    """A spit, then "mee-ah-ow", ending in a hiss."""
    rng = context.rng
    t = timeline(YOWL_SECONDS)
    hertz = curve(t, [(0, 430), (0.16, 820), (0.36, 760), (YOWL_SECONDS, 370)])
    hertz *= vibrato(t, 0.02, 27) * (1 + 0.025 * noise(rng, YOWL_SECONDS, lowpass(90)))
    jaw = curve(t, [(0, 500), (0.25, 1350), (0.45, 1150), (YOWL_SECONDS, 480)])
    tongue = curve(t, [(0, 3000), (0.3, 2400), (YOWL_SECONDS, 1050)])
    cry = throat(hertz, [(jaw, 0.45, 1.0), (tongue, 0.25, 0.8), (3900.0, 0.25, 0.2)])
    track = Track(1.5)
    track.add(0, puff(rng, 3000, 0.04), 0.6)
    track.add(0.05, cry * envelope(t, 0.07, 0.35))
    track.add(0.5, puff(rng, 4200, 0.11, attack=0.15), 0.35)
    return track.signal
