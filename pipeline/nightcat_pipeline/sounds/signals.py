"""Oscillators, envelopes, noise and filters."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
"""Samples at `RATE`: shaped (frames,) if mono and (frames, 2) if stereo."""
Response = Callable[[Signal], Signal]
"""A filter: its gain at each frequency."""

RATE = 32000
TAU = 2 * np.pi


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def curve(t: Signal, points: Sequence[tuple[float, float]]) -> Signal:
    """Eases through each (time, value), and holds the first and last."""
    times, values = zip(*points, strict=True)
    place = np.interp(t, times, np.arange(len(times)))
    eased = np.floor(place) + 0.5 - 0.5 * np.cos(np.pi * (place % 1))
    return np.asarray(np.interp(eased, np.arange(len(times)), values))


def envelope(t: Signal, attack: float, release: float) -> Signal:
    """An envelope that starts and ends at exactly nothing."""
    return curve(t, [(0, 0), (attack, 1), (t[-1] - release, 1), (t[-1], 0)])


def exp_decay(t: Signal, decay: float, attack: float = 0.003) -> Signal:
    """An envelope that falls to 37% every `decay` seconds."""
    return np.exp(-t / decay) * envelope(t, attack, t[-1] / 4)


def phase(hertz: Signal, *, loop: bool = False) -> Signal:
    """Of a gliding tone. For a loop it is retuned by a hair, to fit whole cycles."""
    cycles: Signal = np.cumsum(hertz) / RATE
    if loop:
        cycles *= round(cycles[-1]) / cycles[-1]
    return TAU * cycles


def modal(
    hertz: float, modes: Iterable[tuple[float, float, float]], seconds: float, attack: float = 0.003
) -> Signal:
    """A struck or plucked thing. Each mode is (frequency ratio, height, decay in seconds)."""
    t = timeline(seconds)
    total = np.zeros_like(t)
    for ratio, height, decay in modes:
        if hertz * ratio < RATE / 2:
            total += height * np.sin(TAU * hertz * ratio * t) * np.exp(-t / decay)
    return normalised(total * envelope(t, attack, seconds / 4))


def lowpass(hertz: float, order: int = 2) -> Response:
    return lambda f: 1 / np.sqrt(1 + (f / hertz) ** (2 * order))


def bandpass(hertz: float | Signal, octaves: float) -> Response:
    return lambda f: np.exp(-0.5 * (np.log2(np.maximum(f, 1e-3) / hertz) / octaves) ** 2)


def filtered(signal: Signal, response: Response) -> Signal:
    """Circular, so a loop stays a loop."""
    gain = response(np.asarray(np.fft.rfftfreq(len(signal), 1 / RATE), dtype=np.float64))
    return np.fft.irfft(np.fft.rfft(signal.T) * gain, len(signal)).T


def noise(rng: np.random.Generator, seconds: float, response: Response) -> Signal:
    """Coloured noise that loops."""
    return normalised(filtered(rng.standard_normal(frames(seconds)), response))


def saturated(signal: Signal, drive: float) -> Signal:
    """Rounds off the peaks, which makes it louder for its height and adds overtones."""
    return normalised(np.tanh(drive * normalised(signal)))


def normalised(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())
