"""Written music: a small notation, and a clock to play it by."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from nightcat_blend.style.sound import Music
from nightcat_pipeline.sounds.context import Context

REST = "-"
LOOP_GRAIN = 0.125
"""A loop lasts a multiple of this. That is a whole number of frames at every sample rate, and exact
in binary: Panda3D turns the length into seconds and back, and would otherwise drop a frame."""
MOST_SLIP_SECONDS = 0.012
MOST_SLIP_FORCE = 0.3


class Note(NamedTuple):
    beat: float
    name: str
    beats: float


def notes(text: str, beats_per_bar: int) -> Iterator[Note]:
    """Reads `A5:1.5 G#5:.5 A5 | F5:2 -`: a note lasts one beat unless told, and `-` is a rest."""
    for bar, words in enumerate(text.split("|")):
        beat = float(bar * beats_per_bar)
        for word in words.split():
            name, _, length = word.partition(":")
            beats = float(length or 1)
            if name != REST:
                yield Note(beat, name, beats)
            beat += beats
        if beat != (bar + 1) * beats_per_bar:
            raise ValueError(f"Bar {bar + 1} ({words.strip()}) is not {beats_per_bar} beats long")


@dataclass(frozen=True)
class BeatClock:
    """Gives every stem of a piece the same length and the same beats."""

    context: Context
    beats: int
    tempo: float
    """Beats a minute."""

    @property
    def seconds(self) -> float:
        return round(self.beats * 60 / self.tempo / LOOP_GRAIN) * LOOP_GRAIN

    def time(self, beats: float) -> float:
        return beats * self.seconds / self.beats

    def humanised(self, beat: float) -> float:
        """When a player, rather than a machine, would strike this beat."""
        return self.time(beat) + self._slip() * MOST_SLIP_SECONDS

    def velocity(self, intended: float) -> float:
        return intended * (1 + self._slip() * MOST_SLIP_FORCE)

    def _slip(self) -> float:
        return self.context.style.of(Music).looseness * self.context.rng.uniform(-1, 1)
