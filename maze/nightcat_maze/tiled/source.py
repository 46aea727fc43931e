"""Places in a map. People know them by layer and cell, or by tile, and never by line."""

from dataclasses import replace

from nightcat_maze.level import MARKERS
from nightcat_maze.problems import Problem, quoted
from nightcat_maze.reading.source import Source
from nightcat_maze.space import Cell
from nightcat_maze.tiled.limits import MOST_MAP_BYTES
from nightcat_maze.toml_text import Places

MOST_MEBIBYTES = MOST_MAP_BYTES // 2**20


class MapSource(Source):
    """An offset is the number that `at` gave to a place."""

    most_bytes = MOST_MAP_BYTES
    too_long = f"The map is over {MOST_MEBIBYTES} MiB. Remove some layers, or save them compressed."
    not_text = "This is not a text file, as a Tiled map is. Save it again from Tiled."
    setting_the_mode = "set the mode among the map's properties."
    naming_the_mode = "Set the map's mode to {}"
    counting_cells = ""
    unused_entry = "No cell has this tile. Paint it somewhere, or clear its properties."
    empty_grid = "The map is empty. Paint walls and floor, one start and one gate."

    def __init__(self, data: bytes | str, filename: str) -> None:
        super().__init__(data, filename)
        self._places: list[tuple[str, str | None, Cell | None]] = []

    def at(self, what: str = "", layer: str | None = None, cell: Cell | None = None) -> int:
        self._places.append((what, layer, cell))
        return len(self._places) - 1

    def problem(self, offset: int | None, message: str) -> Problem:
        if offset is None:
            return Problem(0, 0, message)
        what, layer, cell = self._places[offset]
        if layer is not None:
            what = f"layer {quoted(layer)}" + (f", cell {cell}" if cell else "")
        return Problem(0, 0, message, where=what, layer=layer, cell=cell)

    def place_name(self, offset: int) -> str:
        return self.problem(offset, "").where

    def marker_name(self, marker: str, article: str = "") -> str:
        return f"{article} {MARKERS[marker].name if marker in MARKERS else 'legend'} tile".strip()

    def cell_as_shown(self, cell: Cell, offset: int) -> Cell:
        return self._places[offset][2] or cell

    def explain_errors(self) -> None:
        """A start that is missing may only be on a hidden layer, and warnings are not shown."""
        if self.errors:
            self.errors += [replace(each, misread=False) for each in self.warnings if each.misread]


class MapPlaces(Places):
    """Where a map has what a TOML level would have under each key."""

    def note(self, offset: int, *path: str) -> None:
        self._keys[path] = offset

    def item(self, number: int, *path: str) -> int | None:
        return self.key(*path, str(number))
