"""What a recipe has to work with."""

import re
from dataclasses import dataclass

import numpy as np

from nightcat_blend.style.section import Style
from nightcat_blend.style.sound import Music

CONCERT_A = 440.0
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
NOTE = re.compile(r"([A-G])([#b]?)(\d)")


@dataclass(frozen=True)
class Context:
    style: Style
    rng: np.random.Generator
    variant: int = 0

    def pitch(self, note: str) -> float:
        """The hertz of a note such as `C#5`, written in D minor and moved to the style's key."""
        match = NOTE.fullmatch(note)
        if match is None:
            raise ValueError(f"{note!r} is not a note such as C#5")
        letter, accidental, octave = match.groups()
        semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4)
        return float(CONCERT_A * 2 ** ((semitones + self.style.of(Music).key) / 12))
