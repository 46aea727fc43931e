"""Turns a signal into what is stored: resampled, free of DC, trimmed and at its level."""

import numpy as np
from numpy.typing import NDArray

from nightcat_pipeline.sounds.signals import RATE, Signal, envelope, filtered, normalised, timeline

FULL_SCALE = 32767
RUMBLE_HERTZ = 28
PASSBAND = 0.8
"""The share of the file's bandwidth that is left untouched."""
INAUDIBLE = 10 ** (-50 / 20)
"""A tail is cut once it has fallen this far below the peak."""
FADE_IN, FADE_OUT_SHARE = 0.002, 0.15
MARGIN = 0.25
"""Silence after a one-shot, so that the circular filters cannot wrap its end onto its start."""


def master(signal: Signal, rate: int, peak_decibels: float, *, loop: bool) -> NDArray[np.int16]:
    if not signal.any():  # An ambience with every voice left out.
        return np.zeros((len(signal) * rate // RATE, *signal.shape[1:]), dtype=np.int16)
    if not loop:
        signal = np.concatenate([signal, np.zeros((int(MARGIN * RATE), *signal.shape[1:]))])
    signal = filtered(signal, lambda hertz: _audible_band(hertz, rate))
    if not loop:
        signal = _trimmed(signal, rate)
    length = len(signal) * rate // RATE
    resampled = np.fft.irfft(np.fft.rfft(signal, axis=0)[: length // 2 + 1], length, axis=0)
    height = FULL_SCALE * 10 ** (peak_decibels / 20)
    return np.asarray(np.round(normalised(resampled) * height), dtype=np.int16)


def _audible_band(hertz: Signal, rate: int) -> Signal:
    top = np.clip((1 - hertz / (rate / 2)) / (1 - PASSBAND), 0, 1)
    gain: Signal = np.sin(top * np.pi / 2) ** 2 * hertz**4 / (hertz**4 + RUMBLE_HERTZ**4)
    return gain


def _trimmed(signal: Signal, rate: int) -> Signal:
    # Not the very end, where the filters leave the echo of a sharp start.
    body = np.abs(normalised(signal[: -int(MARGIN * RATE / 2)])).reshape(-1, signal[0].size)
    end = int(np.flatnonzero(body.max(axis=1) > INAUDIBLE)[-1])
    # A whole number of frames at both rates, or resampling would shift the pitch.
    end -= end % (RATE // int(np.gcd(RATE, rate)))
    seconds = end / RATE
    return (signal[:end].T * envelope(timeline(seconds), FADE_IN, FADE_OUT_SHARE * seconds)).T
