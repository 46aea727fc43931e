"""A place's echo: convolution with decaying noise."""

import numpy as np

from nightcat_pipeline.sounds.signals import (
    RATE,
    Signal,
    bandpass,
    envelope,
    frames,
    noise,
    timeline,
)

ROOM_SEED = 13
"""Every sound is heard in the same room."""
BANDS = ((200, 0.9, 0.6), (700, 1.0, 1.0), (2200, 0.6, 0.6), (6000, 0.25, 0.2))
"""(hertz, share of the reverberation time, height): high notes die first."""
SIXTY_DECIBELS = np.log(1000)
FIRST_ECHO = 0.03


def reverberate(dry: Signal, seconds: float, amount: float, *, loop: bool) -> Signal:
    """A loop keeps its length, and its tail wraps round. Anything else grows by the tail."""
    if amount == 0:
        return dry
    rng = np.random.default_rng(ROOM_SEED)
    length = len(dry) if loop else len(dry) + frames(seconds)
    # Every side of the room answers the middle of the sound.
    source = np.fft.rfft(dry if dry.ndim == 1 else dry.mean(axis=1), length)
    channels = []
    for channel in np.atleast_2d(dry.T):
        echoes = _impulse_response(rng, seconds)
        folded = np.pad(echoes, (0, -len(echoes) % length)).reshape(-1, length).sum(axis=0)
        wet = np.fft.irfft(source * np.fft.rfft(folded), length)
        channels.append(np.pad(channel, (0, length - len(channel))) + amount * wet)
    return channels[0] if dry.ndim == 1 else np.stack(channels, axis=1)


def _impulse_response(rng: np.random.Generator, seconds: float) -> Signal:
    t = timeline(seconds)
    echoes = np.zeros_like(t)
    for hertz, share, height in BANDS:
        decay = np.exp(-SIXTY_DECIBELS * t / (seconds * share))
        echoes += height * decay * noise(rng, seconds, bandpass(hertz, 0.8))
    echoes *= envelope(t, FIRST_ECHO, seconds / 4)
    # Unit gain through the middle of the spectrum, where the notes are.
    middle = bandpass(700, 1)(np.asarray(np.fft.rfftfreq(len(t), 1 / RATE), dtype=np.float64))
    return echoes / float(np.sqrt(np.average(np.abs(np.fft.rfft(echoes)) ** 2, weights=middle)))
