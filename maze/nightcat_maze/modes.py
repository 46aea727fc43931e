"""The games, and what a grid's markers stand for in each.

An entry here is all that registers a game: the runtime looks for it in the folder of that name.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nightcat_maze.level import CANDLE, CHASER, FISH, GATE, LANDMARK, SIGN, SPIKES, START, Level
from nightcat_maze.stealth import STEALTH_KEYS

ROOT_THEME = "graveyard"
"""Every other theme extends it, directly or not."""


@dataclass(frozen=True)
class MarkerRoles:
    roles: Mapping[str, str]
    """What each marker that the mode uses is called. Any other is plain floor."""
    collects_fish: bool = False
    """Whether the way to win passes through every `F`."""
    chasers_walk: bool = True
    """If not, they pass through walls, and cannot be walled off."""
    chasers_stay_put: bool = False
    """Whether, with no `C`, one starts at the same cell in every run."""
    stealthy: bool = False
    """Whether it has the cats and things of `stealth`."""
    theme: str = ROOT_THEME
    """For a level that names none."""
    legend_keys: Mapping[str, type] = field(default_factory=dict)
    """The keys that it adds to a legend entry.

    Each is `str`, `float`, `bool`, a `StrEnum` for one of its words, or `tuple` for some cells.
    """


DEFAULT_MODE = Level.mode
MODES = {
    "night-cat": MarkerRoles(
        {START: "Start", GATE: "Gate", FISH: "Fish", CHASER: "Cats", CANDLE: "Candles"},
        collects_fish=True,
        chasers_stay_put=True,
    ),
    "nine-lives": MarkerRoles(
        {START: "Start", GATE: "Gate", FISH: "Fish", CHASER: "Cats", CANDLE: "Shrines"},
        collects_fish=True,
        theme="garden",
        stealthy=True,
        legend_keys=STEALTH_KEYS,
    ),
    "ghost-maze": MarkerRoles(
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
        theme="crypt",
    ),
    "maze-escape": MarkerRoles(
        {START: "Start", GATE: "Exit", FISH: "Items", CHASER: "Holes", CANDLE: "Candles"},
        theme="garden",
    ),
}


def roles_of(level: Level) -> MarkerRoles:
    return MODES[level.mode]
