"""The grid that a map's layers show together. Whatever is left out of it gets a warning."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from nightcat_maze.level import FLOOR, MARKERS, WALL, LegendEntry
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import quoted
from nightcat_maze.reading.rows import Row
from nightcat_maze.space import Cell
from nightcat_maze.tiled.document import Document, Tileset
from nightcat_maze.tiled.layers import TILE_BITS, Layer, bounds
from nightcat_maze.tiled.tiles import MARKER_NAMES, is_ours, tile_name


class Painting:
    def __init__(
        self, document: Document, characters: Mapping[int, str], legend: Mapping[str, LegendEntry]
    ) -> None:
        self._document, self._source = document, document.source
        self._characters, self._legend = characters, legend
        self._firsts = [tileset.first for tileset in document.tilesets]
        self._shown: dict[Cell, tuple[str, Layer]] = {}
        self.decorated: dict[str, Layer] = {}
        """The layers that have tiles of other tilesets."""
        self.corner: Cell = 0, 0
        """The map's cell that is the level's first."""
        self._reported: set[tuple[str, object]] = set()

    def rows(self, layers: Sequence[Layer]) -> list[Row]:
        """The highest tile of a cell counts, and a cell with none is floor."""
        for layer in layers:
            self._warn_of_unused(layer)
            if layer.visible:
                for cell, number in layer.painted():
                    self._paint(layer, cell, number)
                    if len(self._shown) > LONGEST_SIDE**2:
                        break  # It is refused below, before it has filled the memory.
        columns, rows = bounds(self._document, self._shown)
        if not rows:
            return []
        self.corner = columns.start, rows.start
        self._warn_of_gaps(columns, rows)
        empty = FLOOR, next(iter(self._shown.values()))[1]
        grid = []
        for y in rows:
            cells = {(x, y): self._shown.get((x, y), empty) for x in columns}
            offsets = [self._at(layer, cell) for cell, (_, layer) in cells.items()]
            grid.append(Row([each for each, _ in cells.values()], [*offsets, offsets[-1]]))
        return grid

    def _paint(self, layer: Layer, cell: Cell, number: int) -> None:
        character = self._characters.get(number & TILE_BITS)
        if character is None:
            self._pass_over(layer, cell, number & TILE_BITS)
            return
        below, lower = self._shown.get(cell, (FLOOR, layer))
        if below not in (FLOOR, WALL, character):
            what = MARKERS[below].name if below in MARKERS else "legend tile"
            message = f"This tile covers the {what} in layer {quoted(lower.name)}, so that is lost."
            self._source.warn(self._at(layer, cell), f"{message} Move one of them.", misread=True)
        entry = self._legend.get(character)
        what = "" if not entry else "prop" if entry.prop else "cat" * ("cat" in entry.extras)
        if what and number > TILE_BITS and self._is_first(layer, "turned"):
            message = f"Flipping or rotating a tile does not turn its {what}. Set the tile's turn."
            self._source.warn(self._at(layer, cell), message)
        self._shown[cell] = character, layer

    def _pass_over(self, layer: Layer, cell: Cell, number: int) -> None:
        index = bisect_right(self._firsts, number)
        tileset = self._document.tilesets[index - 1] if index else None
        if tileset and not is_ours(tileset):
            self.decorated[layer.name] = layer
            if self._is_first(layer, tileset.name):
                offset, is_unread = self._at(layer, cell), bool(tileset.fault)
                self._source.warn(offset, _decoration(tileset), misread=is_unread)
            return
        self._shown.setdefault(cell, (FLOOR, layer))
        if self._is_first(layer, number):
            what = tile_name(tileset, number - tileset.first) if tileset else "a tile of no tileset"
            self._source.error(
                self._at(layer, cell),
                f"This is {what}, which stands for nothing. Paint over it, or edit the tileset: "
                f"give the tile a prop, lamp or wall, or a marker's name as its type or class "
                f"({', '.join(MARKER_NAMES)}).",
            )

    def _warn_of_unused(self, layer: Layer) -> None:
        warn, offset = self._source.warn, self._source.at(layer=layer.name)
        for key in layer.properties:
            warn(offset, f"Its property {quoted(key)} has no effect. Give it to the map or a tile.")
        if layer.kind == "imagelayer":
            warn(offset, "An image layer is not part of the level.")
        elif layer.objects:
            message = "Objects are not part of the level. Paint markers on a tile layer."
            warn(offset, message, misread=True)
        elif not any(layer.painted()):
            return
        elif not layer.visible:
            message = "This layer is hidden, so it is left out. Show it, if it is part of the maze."
            warn(offset, message, misread=True)
        elif layer.offset != layer.shift:
            warn(offset, f"Its offset is not whole cells, so it is taken as {layer.shift} cells.")

    def _warn_of_gaps(self, columns: range, rows: range) -> None:
        width, height = self._document.size
        if not self._document.infinite and (len(columns) < width or len(rows) < height):
            self._source.warn(
                None,
                f"The map's empty margin is left out, so the level is {len(columns)} x {len(rows)}."
                " Paint floor there to keep it, or use Map > Autocrop.",
            )
        for layer in self.decorated.values():
            inside = ((x, y) for (x, y), _ in layer.painted() if x in columns and y in rows)
            if cell := next((each for each in inside if each not in self._shown), None):
                message = "This cell has only decoration, so it is floor. Is it meant as a wall?"
                self._source.warn(self._at(layer, cell), message, misread=True)

    def _is_first(self, layer: Layer, fault: object) -> bool:
        """One brush stroke is one mistake, however many cells it took."""
        is_new = (layer.name, fault) not in self._reported
        self._reported.add((layer.name, fault))
        return is_new

    def _at(self, layer: Layer, cell: Cell) -> int:
        return self._source.at(layer=layer.name, cell=layer.own_cell(cell))


def _decoration(tileset: Tileset) -> str:
    why = f"cannot be read. {tileset.fault} Its" if tileset.fault else "is not the game's, so its"
    return f"The tileset {quoted(tileset.name)} {why} tiles are left out of the level."
