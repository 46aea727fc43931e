"""Checks what stands in a grid against what the level's mode will make of it."""

from collections import Counter
from collections.abc import Callable

from nightcat_maze.level import (
    CHASER,
    FLOOR,
    MARKERS,
    SPIKES,
    START,
    WALL,
    Level,
)
from nightcat_maze.modes import roles_of
from nightcat_maze.problems import quoted
from nightcat_maze.reading.blocking import blockers
from nightcat_maze.reading.source import Source
from nightcat_maze.routes.flood import Flood
from nightcat_maze.space import Cell
from nightcat_maze.stealth import Thing, cells_with, for_ghost

Locate = Callable[[Cell], int]
"""Where a cell was written in the source."""

_SMALLEST_ROOM = 3
"""Cells a side: one of floor, between two walls."""


def check_markers(source: Source, level: Level, locate: Locate) -> None:
    _check_border(source, level, locate)
    _check_use(source, level, locate)
    if SPIKES in roles_of(level).roles:
        _check_spikes(source, level, locate)
    if level.find(START):
        _check_reach(source, level, locate)


def _check_border(source: Source, level: Level, locate: Locate) -> None:
    """Walls that are drawn with another marker make a valid level, but not the one meant."""
    if min(level.width, level.height) < _SMALLEST_ROOM:
        return
    top, *middle, bottom = level.rows
    border = top + bottom + "".join(row[0] + row[-1] for row in middle)
    [(marker, count)] = Counter(border).most_common(1)
    if marker not in (WALL, FLOOR) and 2 * count > len(border):
        source.warn(
            locate(level.find(marker)[0]),
            f"The border is drawn with {marker} ({MARKERS[marker].name}), which can be walked on. "
            f"Walls are {WALL}: if these are meant as walls, replace them.",
            misread=True,
        )


def _check_use(source: Source, level: Level, locate: Locate) -> None:
    for marker in MARKERS.keys() - roles_of(level).roles.keys() - {WALL, FLOOR}:
        if cells := level.find(marker):
            source.warn(
                locate(cells[0]),
                f"In {level.mode}, every {marker} ({MARKERS[marker].name}) is plain floor. "
                f"If this level is for another game, {source.setting_the_mode}",
            )


def _check_spikes(source: Source, level: Level, locate: Locate) -> None:
    spikes = set(level.find(SPIKES))
    paired = (cell for cell in spikes if {(cell[0] - 1, cell[1]), (cell[0], cell[1] - 1)} & spikes)
    if first := min(paired, key=locate, default=None):
        source.warn(
            locate(first),
            "These spikes touch others, with no floor between to wait on. Each keeps its own "
            "time, so a player may be unable to cross unhurt.",
        )


def _check_reach(source: Source, level: Level, locate: Locate) -> None:
    flood, mode = Flood(level), roles_of(level)
    seen = _joined(flood, *level.find(START))
    needed = {
        cell: thing.noun
        for thing in (Thing.GOLDEN_FISH, Thing.BEACON)
        for cell in cells_with(level, thing)
    }
    for character in mode.roles:
        marker = MARKERS[character]
        if marker.must_be_reached:
            needed |= dict.fromkeys(level.find(character), marker.name)
        elif marker.if_walled_off and (character != CHASER or mode.chasers_walk):
            for cell in (cell for cell in level.find(character) if cell not in seen):
                source.warn(locate(cell), marker.if_walled_off)
    # What lies behind a flap is the cats' own floor, and no pocket.
    floor = for_ghost(level)
    reached = seen if floor is level else _joined(Flood(floor), *level.find(START))
    if cut_off := {cell: name for cell, name in needed.items() if cell not in reached}:
        _report_cut_off(source, level, locate, cut_off)
    for cell in level.find(FLOOR):
        # A prop or a lamp in a closed niche is there to be looked at.
        if cell not in seen and cell not in level.placed:
            pocket = _joined(flood, cell)
            seen |= pocket
            which = f"These {len(pocket)} floor cells" if len(pocket) > 1 else "This floor cell"
            source.warn(locate(cell), f"{which} cannot be reached from the start.")


def _joined(flood: Flood, *cells: Cell) -> set[Cell]:
    return {flood.cell(spot) for ring in flood.rings(map(flood.spot, cells)) for spot in ring}


def _report_cut_off(source: Source, level: Level, locate: Locate, names: dict[Cell, str]) -> None:
    """A solid prop or a flap that is to blame is reported once, for all that lies behind it."""
    solid = {cell for cell in level.placed if (entry := level.entry_at(cell)) and entry.solid}
    blocked = blockers(level, level.start, solid.union(cells_with(level, Thing.FLAP)), names)
    behind: dict[Cell, list[Cell]] = {}
    for cell, name in names.items():
        for prop in blocked.get(cell, ()):
            behind.setdefault(prop, []).append(cell)
        if cell not in blocked:
            source.error(
                locate(cell),
                f"This {name} cannot be reached from the start. "
                f"Move it, or open a way through a {source.marker_name(WALL)} "
                "(diagonals do not count).",
            )
    for prop, (first, *others) in behind.items():
        character = level.placed[prop]
        more = f" and {len(others)} more" if others else ""
        here, there = (source.cell_as_shown(cell, locate(cell)) for cell in (prop, first))
        what, cure = "flap", "make it a grate, which the ghost can pass"
        if prop in solid:
            what = f"solid prop {quoted(level.legend[character].prop or character)}"
            cure = "remove solid = true from its entry"
        source.error(
            locate(prop),
            f"The {what} at {here} cuts off the {names[first]} at {there}{more} from the start. "
            f"Move this {source.marker_name(character)}, open a way round it, or {cure}.",
        )
