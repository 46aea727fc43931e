"""Air through a mouth or a pipe that changes shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nightcat_pipeline.sounds.instruments.voices import Formant
from nightcat_pipeline.sounds.signals import (
    RATE,
    TAU,
    Signal,
    bandpass,
    curve,
    envelope,
    normalised,
    timeline,
)

HOP = 256
"""Frames between one shape of the mouth and the next. The grains are twice as long."""


class Phone(NamedTuple):
    """A whispered vowel or consonant."""

    jaw: float
    tongue: float
    """With `jaw`, the two resonances that make the vowel, in hertz."""
    vowel: float
    hiss: float = 0.0
    teeth: float = 5200
    """Where the hiss lies, in hertz."""
    seconds: float = 0.2


PHONES = {
    "ah": Phone(850, 1300, 1.0),
    "eh": Phone(620, 2000, 0.9),
    "ee": Phone(380, 2600, 0.8),
    "oh": Phone(540, 920, 1.0),
    "oo": Phone(380, 850, 0.9),
    "h": Phone(700, 1600, 0.35, seconds=0.12),
    "l": Phone(400, 1200, 0.4, seconds=0.09),
    "m": Phone(320, 1100, 0.15, seconds=0.1),
    "s": Phone(450, 1700, 0.05, 0.5, 5600, 0.24),
    "sh": Phone(450, 1900, 0.1, 0.55, 3200, 0.24),
    "t": Phone(450, 1800, 0.1, 0.6, 4300, 0.04),
    "k": Phone(450, 1900, 0.2, 0.7, 2000, 0.05),
    ".": Phone(500, 1500, 0.0, seconds=0.08),
}


def breath(rng: np.random.Generator, t: Signal, formants: Sequence[Formant]) -> Signal:
    """Noise through resonances that may glide. It is made of overlapping grains."""
    moments = np.minimum(np.arange(0, len(t) + HOP, HOP), len(t) - 1)
    hertz = np.asarray(np.fft.rfftfreq(2 * HOP, 1 / RATE), dtype=np.float64)
    shapes = np.zeros((len(moments), len(hertz)))
    for at, width, height in formants:
        shapes += height * bandpass(np.broadcast_to(at, t.shape)[moments, None], width)(hertz)
    grains = np.fft.irfft(shapes * np.exp(1j * TAU * rng.random(shapes.shape)))
    # A sine window, since it is the powers of unrelated grains that add.
    grains *= np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))
    return normalised((grains[:-1, HOP:] + grains[1:, :HOP]).ravel()[: len(t)])


def whoosh(
    rng: np.random.Generator, start: float, end: float, seconds: float, loudest: float = 0.5
) -> Signal:
    """Air that sweeps between two pitches. `loudest` is a share of its length."""
    t = timeline(seconds)
    air = breath(rng, t, [(start * (end / start) ** (t / seconds), 0.35, 1.0)])
    return normalised(air * envelope(t, loudest * t[-1], 0.99 * (1 - loudest) * t[-1]) ** 2)


def whisper(rng: np.random.Generator, words: str, size: float = 1.0) -> Signal:
    """`words` are keys of `PHONES`; a repeat draws one out. A larger `size` is a deeper mouth."""
    phones = [PHONES[name] for name in words.split()]
    ends = np.cumsum([phone.seconds for phone in phones])
    middles = [float(end) - phone.seconds / 2 for end, phone in zip(ends, phones, strict=True)]
    t = timeline(float(ends[-1]))
    jaw, tongue, vowel, hiss, teeth, _ = (
        curve(t, list(zip(middles, values, strict=True))) for values in zip(*phones, strict=True)
    )
    mouth: list[Formant] = [
        (jaw / size, 0.16, 1.0),
        (tongue / size, 0.09, 0.8),
        (3100 / size, 0.09, 0.3),
    ]
    said = vowel * breath(rng, t, mouth) + hiss * breath(rng, t, [(teeth / size, 0.25, 1.0)])
    return normalised(said * envelope(t, 0.08, 0.25))
