"""A stretch of time to lay sounds on."""

import numpy as np

from nightcat_pipeline.sounds.signals import Signal, frames


class Track:
    """What runs past the end comes round to the start, so a note can ring over a loop's join."""

    def __init__(self, seconds: float, *, stereo: bool = False) -> None:
        self.signal: Signal = np.zeros((frames(seconds), 2) if stereo else frames(seconds))

    def add(self, at: float, sound: Signal, gain: float = 1.0, pan: float = 0.0) -> None:
        """Mix in a mono sound. `pan` runs from -1 (left) to 1 (right)."""
        sound = sound * gain
        if self.signal.ndim == 2:
            angle = (pan + 1) * np.pi / 4
            sound = np.outer(sound, (np.cos(angle), np.sin(angle)))
        start = frames(at) % len(self.signal)
        while len(sound):
            room = len(self.signal) - start
            self.signal[start : start + len(sound)] += sound[:room]
            sound, start = sound[room:], 0
