"""What the markers of a grid stand for in each mode, for tools that do not play it."""

from collections.abc import Mapping
from dataclasses import dataclass

from nightcat_maze.level import CANDLE, CHASER, FISH, GATE, LANDMARK, SIGN, SPIKES, START, Level


@dataclass(frozen=True)
class Cast:
    roles: Mapping[str, str]
    """What each marker that the mode uses is called. Any other is plain floor."""
    collects_fish: bool = False
    """Whether the way to win passes through every `F`."""
    chasers_walk: bool = True
    """If not, they pass through walls, and cannot be walled off."""
    chasers_stay_put: bool = False
    """Whether, with no `C`, one starts at the same cell in every run."""


CASTS = {
    "night-cat": Cast(
        {START: "Start", GATE: "Gate", FISH: "Fish", CHASER: "Cats", CANDLE: "Candles"},
        collects_fish=True,
        chasers_stay_put=True,
    ),
    "ghost-maze": Cast(
        {
            START: "Start",
            GATE: "Exit",
            CHASER: "Blinky",
            LANDMARK: "Inky",
            SIGN: "Signs",
            SPIKES: "Spikes",
            CANDLE: "Candles",
        },
        chasers_walk=False,
    ),
    "maze-escape": Cast(
        {START: "Start", GATE: "Exit", FISH: "Items", CHASER: "Holes", CANDLE: "Candles"}
    ),
}


def cast_of(level: Level) -> Cast:
    return CASTS[level.mode]
