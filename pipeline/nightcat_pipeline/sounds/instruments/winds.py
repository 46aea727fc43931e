"""Pipes and brass."""

from functools import cache

import numpy as np

from nightcat_pipeline.sounds.instruments.voices import vibrato
from nightcat_pipeline.sounds.signals import Signal, curve, envelope, normalised, phase, timeline

BRIGHTEST = 3500


@cache
def calliope(hertz: float, seconds: float) -> Signal:
    """A fairground's steam whistle: hollow, and flat until the pressure is up."""
    t = timeline(seconds)
    turn = phase(hertz * (1 - 0.03 * np.exp(-t / 0.015)) * vibrato(t, 0.007, 6.5))
    pipe = np.sin(turn) + 0.12 * np.sin(2 * turn) + 0.28 * np.sin(3 * turn)
    return normalised(pipe * envelope(t, 0.015, 0.4 * seconds))


def brass(hertz: Signal, force: Signal) -> Signal:
    """The harder it is blown, the brighter."""
    turn = phase(hertz)
    brightness = 1.5 * hertz + 700 * force**2
    total = np.zeros_like(hertz)
    for n in range(1, int(BRIGHTEST / hertz.mean()) + 1):
        total += np.sin(n * turn + n * n) * np.exp(-hertz * n / brightness) / n**0.4
    return normalised(total * force)


@cache
def horn(hertz: float, seconds: float) -> Signal:
    """One tongued note, scooped from below. Low down it is a tuba."""
    t = timeline(seconds)
    force = curve(t, [(0, 0), (0.025, 1), (0.6 * seconds, 0.75), (t[-1], 0)])
    return brass(hertz * (1 - 0.05 * np.exp(-t / 0.02)), force)


@cache
def clarinet(hertz: float, seconds: float) -> Signal:
    """A reed on a straight pipe, which all but lacks the even harmonics."""
    t = timeline(seconds)
    force = curve(t, [(0, 0), (0.02, 1), (0.55 * seconds, 0.7), (t[-1], 0)])
    turn = phase(hertz * vibrato(t, 0.004 * np.minimum(t, 1), 5.2))
    total = np.zeros_like(t)
    for n in range(1, int(BRIGHTEST / hertz) + 1):
        height = (1.0 if n % 2 else 0.12) / n**0.6
        total += height * np.sin(n * turn + n * n) * np.exp(-hertz * n / (500 + 900 * force))
    return normalised(total * force)
