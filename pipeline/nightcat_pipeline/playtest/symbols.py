"""What is marked on a level's map and listed in its legend."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from nightcat_maze.level import CANDLE, CHASER, FISH, GATE, LANDMARK, SIGN, SPIKES, START, Level
from nightcat_maze.modes import roles_of
from nightcat_maze.placement import known_chasers
from nightcat_maze.space import Cell
from nightcat_pipeline.playtest.ink import Stamp

_SHAPES: dict[str, Callable[[Stamp], None]] = {
    START: Stamp.ghost,
    GATE: Stamp.gate,
    FISH: Stamp.item,
    CHASER: Stamp.chaser,
    LANDMARK: Stamp.landmark,
    SIGN: Stamp.sign,
    SPIKES: Stamp.spikes,
    CANDLE: Stamp.candle,
}
_ROLE_SHAPES: dict[str, Callable[[Stamp], None]] = {"Fish": Stamp.fish, "Cats": Stamp.cat}
_CLUTTER = (CANDLE, SIGN, SPIKES)


class Symbol(NamedTuple):
    shape: Callable[[Stamp], None]
    legend: str
    cells: Sequence[Cell]
    vital: bool
    """Whether it is drawn even on a map so vast that symbols crowd each other."""


def symbols_of(level: Level) -> list[Symbol]:
    """Only what the level has and its mode uses, the most important first."""
    symbols = []
    for marker, role in roles_of(level).roles.items():
        if cells := known_chasers(level) if marker == CHASER else level.find(marker):
            numbered = marker == FISH and roles_of(level).collects_fish
            legend = f"{role}, in route order" if numbered else role
            shape = _ROLE_SHAPES.get(role, _SHAPES[marker])
            symbols.append(Symbol(shape, legend, cells, marker not in _CLUTTER))
    return symbols
