"""The seam for sound: a cue with a place and a gain, and the output that plays it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

SLICES_PER_SECOND = 20
THROUGH_WALL = 0.25
"""The share of a sound's treble that is left when it is muffled."""


@dataclass
class Sample:
    """An output that decodes in the background fills it in, and until then plays nothing."""

    key: str
    """The same for the same content, and for no other."""
    stereo: bool = False
    peaks: tuple[float, ...] = (0.0,)
    """For each slice of time, the highest peak from there to the end."""


@dataclass(eq=False)
class Cue:
    sample: Sample
    loop: bool = False
    pan: float | None = None
    """From -1 (left) to 1 (right). Only a mono sound that starts with one can be placed."""
    rate: float = 1.0
    """2 is twice as fast, and an octave higher."""
    gain: float = 0.0
    muffle: float | None = None
    """From 0 (clear) to 1 (dulled by a wall). As with `pan`, it must start with one."""


class SoundOutput(Protocol):
    @property
    def active(self) -> bool:
        """False while the game is out of sight, and its sounds are held."""

    def load(self, path: Path) -> Sample:
        """Raises AssetError."""

    def start(self, cues: Sequence[Cue]) -> None:
        """At the same instant. Loops of one length then stay together."""

    def change(self, cue: Cue) -> None:
        """Take up its present pan, rate, gain and muffle."""

    def elapsed(self, cue: Cue) -> float | None:
        """The seconds of a started cue that have been played. None once it is over."""

    def stop(self, cue: Cue) -> None: ...

    def die_away(self, cues: Sequence[Cue]) -> None:
        """Fade these to silence, with no more calls of `change`. It may take a moment."""

    def unload(self) -> None:
        """Free the samples that are not playing. They can still be started."""
