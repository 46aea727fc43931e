"""Reads one layer of a Tiled map that is painted with another tileset than ours."""

from collections.abc import Iterator
from pathlib import Path

from nightcat_maze.tiled.document import Document, open_map
from nightcat_maze.tiled.forms import Node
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
    with document.reading():
        table.marks = marks_of(_things(document, layers), table)
    table.notes += left_out("its properties", document.properties)
    return table


def _has_art(layer: Layer) -> bool:
    return layer.kind in ("layer", "imagelayer")


def _things(document: Document, layers: list[Layer]) -> Iterator[Thing]:
    left = top = 0
    if document.infinite:
        columns, rows = bounds(document, (cell for each in layers for cell, _ in each.painted()))
        left, top = columns.start, rows.start
    across, down = document.root.whole("tilewidth", 1), document.root.whole("tileheight", 1)
    for node in _objects(document.root):
        x, y, width, height = (float(node.text(key, "0")) for key in ("x", "y", "width", "height"))
        # One that shows a tile stands on its place, and any other hangs from it.
        middle = x + width / 2, y + (-height if node.text("gid") else height) / 2
        name = node.text("name") or node.text("class") or node.text("type")
        yield name, (int(middle[0] // across) - left, int(middle[1] // down) - top)


def _objects(node: Node) -> Iterator[Node]:
    for layer in node.parts("layer"):
        yield from layer.parts("object")
        yield from _objects(layer)
