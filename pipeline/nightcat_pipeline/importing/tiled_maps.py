"""Reads one layer of a Tiled map that is painted with another tileset than ours."""

from collections.abc import Iterator
from math import floor
from pathlib import Path

from nightcat_maze.tiled.document import Document, open_map
from nightcat_maze.tiled.layers import Layer, as_grids, bounds, read_layers
from nightcat_pipeline.importing.layers import Thing, layer_table, marks_of
from nightcat_pipeline.importing.table import CannotImportError, Table, left_out, pick

_NUMBERING = (
    "Tiles go by their numbers in the map's file: 0 is an empty cell, and a tile of the first "
    "tileset is one more than the ID that Tiled shows."
)


def tiled_table(path: Path, wanted: str | None) -> Table:
    document = open_map(path)
    grids, layers = as_grids(document), read_layers(document)
    if not grids:
        raise CannotImportError("The map has no tile layer. Paint the walls on one.")
    varied = [name for name, rows in grids.items() if len({n for row in rows for n in row}) > 1]
    name = pick("tile layer", list(grids), varied, wanted)
    table = layer_table(name, grids[name], 0, (each.name for each in layers if _has_art(each)))
    table.numbering = _NUMBERING
    table.names = {
        str(tileset.first + number): kind
        for tileset in document.tilesets
        for number, (kind, _) in tileset.tiles.items()
        if kind
    }
    maze = next(each for each in layers if each.name == name)
    with document.reading():
        table.marks = marks_of(_things(document, layers, maze), table)
    table.notes += left_out("its properties", document.properties)
    return table


def _has_art(layer: Layer) -> bool:
    return layer.kind in ("layer", "imagelayer")


def _things(document: Document, layers: list[Layer], maze: Layer) -> Iterator[Thing]:
    """Each in the cell of `maze` that Tiled shows it over, whatever the layers' offsets."""
    left, top = maze.offset
    if document.infinite:
        columns, rows = bounds(document, (cell for each in layers for cell, _ in each.painted()))
        column, row = maze.own_cell((columns.start, rows.start))
        left, top = left + column, top + row
    across, down = document.root.whole("tilewidth", 1), document.root.whole("tileheight", 1)
    for layer in layers:
        east, south = layer.offset[0] - left, layer.offset[1] - top
        for node in layer.objects:
            x, y, width, height = (float(node.text(k, "0")) for k in ("x", "y", "width", "height"))
            # One that shows a tile stands on its place, and any other hangs from it.
            x, y = x + width / 2, y + (-height if node.text("gid") else height) / 2
            name = node.text("name") or node.text("class") or node.text("type")
            yield name, (floor(x / across + east), floor(y / down + south))
