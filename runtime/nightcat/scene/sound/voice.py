"""One playing sound."""

import math
from enum import StrEnum

from nightcat.scene.sound.backend import SLICES_PER_SECOND, Cue
from nightcat.scene.sound.placing import Heard

QUICK_FADE = 0.12
MUFFLE_SECONDS = 0.25


class Bus(StrEnum):
    """Which of the player's two volumes applies."""

    MUSIC = "music"
    EFFECTS = "effects"


class Voice:
    """Made by the mixer, which moves its fades along and sets its final gain."""

    def __init__(self, cue: Cue, bus: Bus, volume: float) -> None:
        self.cue = cue
        self.bus = bus
        self.volume = volume
        self._target = volume
        self._fade_seconds = QUICK_FADE
        self._releasing = False
        self._muffle = cue.muffle or 0.0
        self.told: object = None
        """What the output last heard of the cue."""

    def fade_to(self, volume: float, seconds: float = QUICK_FADE) -> None:
        """`seconds` is for the whole range, so this may be called on every frame."""
        self._target, self._fade_seconds = volume, seconds

    def release(self, seconds: float = QUICK_FADE) -> None:
        """Fade out and end. Stopping dead would click."""
        self.fade_to(0.0, seconds)
        self._releasing = True

    def follow(self, source: Heard, seconds: float) -> None:
        """Keep a placed loop with its source. It fades out where it was last heard."""
        self.fade_to(source.volume, seconds)
        if source.volume > 0:
            self.cue.pan, self._muffle = source.pan, source.muffle

    def advance(self, dt: float) -> None:
        if self.cue.muffle is not None and self.cue.muffle != self._muffle:
            most = dt / MUFFLE_SECONDS if self.volume else 1.0
            self.cue.muffle = _toward(self.cue.muffle, self._muffle, most)
        if self.volume != self._target:
            self.volume = _toward(self.volume, self._target, dt / self._fade_seconds)

    @property
    def released(self) -> bool:
        return self._releasing and self.volume == 0

    def peak(self, seconds: float) -> float:
        """The most that it can still add to either speaker, this far into its sample."""
        sample = self.cue.sample
        # One slice early: a device is heard a little behind its clock.
        index = min(max(int(seconds * SLICES_PER_SECOND) - 1, 0), len(sample.peaks) - 1)
        # A mono sound's power is shared between the two.
        share = 1.0 if sample.stereo else math.sin((1 + abs(self.cue.pan or 0)) * math.pi / 4)
        return self.volume * share * sample.peaks[index]


def _toward(value: float, target: float, most: float) -> float:
    return min(max(target, value - most), value + most)
