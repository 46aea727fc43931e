"""Skins, thuds and puffs of air."""

import numpy as np

from nightcat_pipeline.sounds.signals import (
    Signal,
    bandpass,
    exp_decay,
    noise,
    normalised,
    phase,
    saturated,
    timeline,
)


def thump(hertz: float, decay: float, attack: float = 0.004) -> Signal:
    """A skin that slackens after the blow. It is overdriven, so that small speakers can play it."""
    t = timeline(6 * decay)
    tone = np.sin(phase(hertz * (1 + 0.9 * np.exp(-t / 0.022)))) * exp_decay(t, decay, attack)
    return saturated(tone, 2.0)


def puff(rng: np.random.Generator, hertz: float, decay: float, attack: float = 0.003) -> Signal:
    """A burst of noise about an octave wide."""
    seconds = 2 * attack + 6 * decay
    return normalised(
        noise(rng, seconds, bandpass(hertz, 0.5)) * exp_decay(timeline(seconds), decay, attack)
    )


def heart_thump(hertz: float) -> Signal:
    """Half of a heartbeat, with a knock above it: a laptop plays nothing of the thump itself."""
    beat = thump(hertz, 0.035, attack=0.012)
    knock = thump(3 * hertz, 0.018, attack=0.01)
    beat[: len(knock)] += 0.55 * knock
    return beat
