"""What is marked on a level's map and listed in its legend."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from nightcat_maze import stealth
from nightcat_maze.level import (
    CANDLE,
    CHASER,
    FISH,
    GATE,
    LANDMARK,
    SIGN,
    SPIKES,
    START,
    WALL,
    Level,
)
from nightcat_maze.modes import roles_of
from nightcat_maze.placement import known_chasers
from nightcat_maze.space import Cell
from nightcat_pipeline.playtest import stealth_shapes
from nightcat_pipeline.playtest.stamp import Stamp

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
_WHO_PASSES = {
    stealth.Thing.GRATE: ", which stop cats",
    stealth.Thing.FLAP: ", which stop the ghost",
}


class Symbol(NamedTuple):
    shape: Callable[[Stamp], None]
    legend: str
    cells: Sequence[Cell]
    vital: bool
    """Whether it is drawn even on a map so vast that symbols crowd each other."""
    fills_cell: bool = False
    """If so it is never enlarged, or it would hide the way past it."""


def shape_of(marker: str, role: str) -> Callable[[Stamp], None]:
    return _ROLE_SHAPES.get(role, _SHAPES[marker])


def symbols_of(level: Level) -> list[Symbol]:
    """Only what the level has and its mode uses, the most important first."""
    symbols, stealthy = [], roles_of(level).stealthy
    for marker, role in roles_of(level).roles.items():
        if marker == CHASER and stealthy:
            symbols += _stealth_symbols(level)
            continue
        if cells := known_chasers(level) if marker == CHASER else level.find(marker):
            numbered = marker == FISH and roles_of(level).collects_fish
            legend = f"{role}, in route order" if numbered else role
            symbols.append(Symbol(shape_of(marker, role), legend, cells, marker not in _CLUTTER))
    return symbols + _legend_symbols(level)


def _stealth_symbols(level: Level) -> list[Symbol]:
    cats, symbols = stealth.cats_of(level), []
    for kind, shape in stealth_shapes.CATS.items():
        legend = kind.noun if kind is stealth.CatKind.NIGHT_CAT else f"{kind.title()}s"
        homes = [cat.home for cat in cats if cat.kind is kind]
        symbols.append(Symbol(shape, legend, homes, vital=True))
    for thing, shape in stealth_shapes.THINGS.items():
        legend = thing.plural.capitalize() + _WHO_PASSES.get(thing, "")
        cells, is_door = stealth.cells_with(level, thing), thing in _WHO_PASSES
        is_vital = thing not in (stealth.Thing.BONES, stealth.Thing.YARN)
        symbols.append(Symbol(shape, legend, cells, is_vital, fills_cell=is_door))
    symbols = [symbol for symbol in symbols if symbol.cells]
    # These have no cells, because the map draws a prompt in a corner, and a patrol as a line.
    if stealth.prompts_of(level):
        symbols.append(Symbol(stealth_shapes.prompt, "Prompts", (), vital=False))
    if any(cat.patrol for cat in cats):
        symbols.append(Symbol(stealth_shapes.patrol, "Patrols, with their stops", (), vital=False))
    return symbols


def _legend_symbols(level: Level) -> list[Symbol]:
    entries = {cell: entry for cell in level.placed if (entry := level.entry_at(cell))}
    solid = [cell for cell, entry in entries.items() if entry.solid]
    passable = [cell for cell, entry in entries.items() if entry.prop and entry.marker != WALL]
    symbols = [
        Symbol(Stamp.solid_prop, "Solid props", solid, vital=True, fills_cell=True),
        Symbol(Stamp.prop, "Props to walk past", passable, vital=False),
    ]
    symbols = [symbol for symbol in symbols if symbol.cells]
    if lamps := lamps_of(level):
        # It has no cells, because the map draws each lamp in its own colour.
        sample = partial(Stamp.lamp, colour=next(iter(lamps.values())))
        symbols.append(Symbol(sample, "Lamps, in their colours", (), vital=False))
    return symbols


def lamps_of(level: Level) -> dict[Cell, str]:
    entries = ((cell, level.entry_at(cell)) for cell in level.placed)
    return {cell: entry.lamp for cell, entry in entries if entry and entry.lamp}
