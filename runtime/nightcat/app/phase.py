"""Where the program is, in the life of a run."""

from enum import StrEnum, auto


class Phase(StrEnum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    ENDED = auto()
