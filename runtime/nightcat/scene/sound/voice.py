"""One playing sound."""

import math
from enum import Enum

from panda3d.core import AudioSound

from nightcat.desktop.samples import Sample
from nightcat.scene.sound.placing import Heard

WIDEST_ANGLE = math.radians(28)
"""OpenAL's speakers stand at 30 degrees. Just inside them, the far ear still hears a little."""
QUICK_FADE = 0.12


class Bus(Enum):
    """Which of the player's two volumes applies."""

    MUSIC = "music"
    EFFECTS = "effects"


class Voice:
    """Made by the mixer, which moves its fades along and sets its final gain."""

    def __init__(self, sound: AudioSound, sample: Sample, bus: Bus, volume: float) -> None:
        self.sound = sound
        self.sample = sample
        self.bus = bus
        self.volume = volume
        self._target = volume
        self._fade_seconds = QUICK_FADE
        self._releasing = False
        self._gain = -1.0
        self._pan = 0.0

    def fade_to(self, volume: float, seconds: float = QUICK_FADE) -> None:
        """`seconds` is for the whole range, so this may be called on every frame."""
        self._target, self._fade_seconds = volume, seconds

    def release(self, seconds: float = QUICK_FADE) -> None:
        """Fade out and end. Stopping dead would click."""
        self.fade_to(0.0, seconds)
        self._releasing = True

    def pan_to(self, pan: float) -> None:
        """From -1 (left) to 1 (right). OpenAL places only mono sounds."""
        self._pan = pan
        angle = pan * WIDEST_ANGLE
        self.sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)

    def set_rate(self, rate: float) -> None:
        """2 is twice as fast, and an octave higher."""
        self.sound.set_play_rate(rate)

    def follow(self, source: Heard, seconds: float) -> None:
        """Keep a placed loop with its source. It fades out where it was last heard."""
        self.fade_to(source.volume, seconds)
        if source.volume > 0:
            self.pan_to(source.pan)

    def advance(self, dt: float) -> None:
        most = dt / self._fade_seconds
        self.volume = min(max(self._target, self.volume - most), self.volume + most)

    @property
    def finished(self) -> bool:
        if self._releasing and self.volume == 0:
            return True
        # A loop also rests while the window is minimised.
        return not self.sound.get_loop() and self.sound.status() != AudioSound.PLAYING

    @property
    def peak(self) -> float:
        """The most that it can still add to either speaker."""
        seconds = 0.0 if self.sound.get_loop() else self.sound.get_time()
        # A mono sound's power is shared between the two.
        share = 1.0 if self.sample.stereo else math.sin((1 + abs(self._pan)) * math.pi / 4)
        return self.volume * share * self.sample.peak_after(seconds)

    def set_gain(self, gain: float) -> None:
        if gain != self._gain:
            self._gain = gain
            self.sound.set_volume(gain)
