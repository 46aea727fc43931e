"""The chords of D minor and its neighbours, as the bands voice them."""

from typing import NamedTuple


class Chord(NamedTuple):
    bass: str
    answer: str
    """The bass's other note."""
    low: str
    middle: str
    high: str


CHORDS = {
    name: Chord(*voicing.split())
    for name, voicing in {
        "Dm": "D3 A2 A3 D4 F4",
        "Dm/A": "A2 F2 A3 D4 F4",
        "D7": "D3 F#2 A3 C4 F#4",
        "Eb": "Eb3 Bb2 Bb3 Eb4 G4",
        "E7": "E2 B2 G#3 D4 E4",
        "Em7b5": "E2 Bb2 Bb3 D4 G4",
        "F": "F2 C3 A3 C4 F4",
        "Gm": "G2 D3 Bb3 D4 G4",
        "G#dim": "G#2 D3 B3 D4 F4",
        "A7": "A2 E2 G3 C#4 E4",
        "Bb": "Bb2 F2 Bb3 D4 F4",
        "C7": "C3 G2 Bb3 E4 G4",
    }.items()
}
