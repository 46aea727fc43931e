"""A map's layers, out of their groups, read at a bounded cost."""

import base64
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

import zstd  # type: ignore[import-untyped]

from nightcat_maze.space import Cell
from nightcat_maze.tiled.document import Document
from nightcat_maze.tiled.forms import Node
from nightcat_maze.tiled.limits import MOST_MAP_CELLS, MOST_MAP_LAYERS

TILE_BITS = 0x0FFF_FFFF
"""Of a cell's number. The others say how its tile is flipped or turned."""
_CELL_BYTES = 4
_CELL_NUMBERS = range(2**32)
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


@dataclass
class Layer:
    name: str
    """No other layer has it."""
    kind: str
    visible: bool
    offset: tuple[float, float]
    """In cells, with that of its groups."""
    properties: list[str] = field(default_factory=list)
    objects: list[Node] = field(default_factory=list)
    patches: list[tuple[Cell, list[list[int]]]] = field(default_factory=list)
    """Rows of numbers, and the cell at which they begin."""

    @property
    def shift(self) -> Cell:
        return round(self.offset[0]), round(self.offset[1])

    def painted(self) -> Iterator[tuple[Cell, int]]:
        """Each cell that is not empty, where the map shows it."""
        east, south = self.shift
        for (left, top), rows in self.patches:
            for y, row in enumerate(rows, top + south):
                yield from (((x, y), n) for x, n in enumerate(row, left + east) if n & TILE_BITS)

    def own_cell(self, cell: Cell) -> Cell:
        """As Tiled's status bar counts it."""
        return cell[0] - self.shift[0], cell[1] - self.shift[1]


def read_layers(document: Document) -> list[Layer]:
    """Lowest first."""
    with document.reading():
        return list(_Reader(document).inside(document.root, Layer("", "group", True, (0, 0))))


def bounds(document: Document, cells: Iterable[Cell]) -> tuple[range, range]:
    """The columns and rows that hold these cells. It refuses more than a level may have."""
    columns, rows = set(), set()
    for column, row in cells:
        columns.add(column)
        rows.add(row)
    if not columns:
        return range(0), range(0)
    document.check_size(None, max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)


def as_grids(document: Document) -> dict[str, list[list[int]]]:
    layers = [layer for layer in read_layers(document) if layer.kind == "layer"]
    if document.infinite:
        columns, rows = bounds(document, (cell for each in layers for cell, _ in each.painted()))
    else:
        columns, rows = range(document.size[0]), range(document.size[1])
    grids = {}
    for layer in layers:
        if not document.infinite:
            layer.offset = 0, 0  # Or its tiles could leave the map.
        numbers = dict(layer.painted())
        grids[layer.name] = [[numbers.get((x, y), 0) & TILE_BITS for x in columns] for y in rows]
    return grids


class _Reader:
    def __init__(self, document: Document) -> None:
        self._document, self._source = document, document.source
        self._names: set[str] = set()
        self._cells = 0

    def inside(self, node: Node, group: Layer) -> Iterator[Layer]:
        for part in node.parts("layer"):
            if len(self._names) == MOST_MAP_LAYERS:
                self._source.refuse(None, f"The map has over {MOST_MAP_LAYERS} layers. Merge some.")
            name = self._unused(part.text("name"))
            with self._document.reading(self._source.at(layer=name)):
                layer = self._layer(name, part, group)
            yield layer
            if layer.kind == "group":
                yield from self.inside(part, layer)

    def _unused(self, name: str) -> str:
        choices = (f"{name} ({n})" if n > 1 else name for n in count(1))
        self._names.add(name := next(each for each in choices if each not in self._names))
        return name

    def _layer(self, name: str, node: Node, group: Layer) -> Layer:
        root = self._document.root
        east = group.offset[0] + float(node.text("offsetx", "0")) / root.whole("tilewidth", 1)
        south = group.offset[1] + float(node.text("offsety", "0")) / root.whole("tileheight", 1)
        visible = group.visible and node.text("visible") not in ("0", "False")
        layer = Layer(name, node.kind, visible, (east, south), list(node.properties()))
        _ = layer.shift  # An offset that is no number fails here.
        layer.objects = node.parts("object")
        if node.kind == "layer":
            store, chunks = node.storage()
            for chunk in chunks:
                corner = chunk.whole("x"), chunk.whole("y")
                layer.patches.append((corner, self._rows(store, chunk, chunk)))
            if not chunks and (store.data() or not self._document.infinite):
                layer.patches.append(((0, 0), self._rows(store, store, node)))
        return layer

    def _rows(self, store: Node, holder: Node, sized: Node) -> list[list[int]]:
        width, height = sized.whole("width"), sized.whole("height")
        self._document.check_size(None, width, height)
        self._cells += width * height
        if self._cells > MOST_MAP_CELLS:
            self._source.refuse(
                None, f"The map's layers hold over {MOST_MAP_CELLS:,} cells. Merge or remove some."
            )
        encoding, compression = store.text("encoding"), store.text("compression")
        if encoding not in ("", "csv", "base64") or compression not in ("", "gzip", "zlib", "zstd"):
            raise ValueError("its tiles are stored in a way that Tiled does not use")
        misfit = ValueError(f"its tiles do not fill {width} x {height} cells exactly")
        try:
            if compression and not _fits(holder.data(), compression, width * height * _CELL_BYTES):
                raise misfit
            rows = holder.rows(width, encoding, compression) if holder.data() else []
        except (zlib.error, zstd.Error, OSError, EOFError) as error:
            raise ValueError("its tiles cannot be unpacked") from error
        if list(map(len, rows)) != [width] * height:
            raise misfit
        if not all(type(n) is int and n in _CELL_NUMBERS for row in rows for n in row):
            raise ValueError("a cell holds something other than a tile's number")
        return rows


def _fits(text: str, compression: str, size: int) -> bool:
    """Whether it unpacks to this many bytes. pytiled-parser would unpack any amount."""
    data = base64.b64decode(text)
    if compression != "zstd":
        stream = zlib.decompressobj(_ZLIB_OR_GZIP)
        return len(stream.decompress(data, size + 1)) == size and not stream.unused_data
    if data.rfind(_ZSTD_MAGIC) != 0:  # It must be one frame, whose header states its size.
        return False
    flags = data[len(_ZSTD_MAGIC)]  # RFC 8878, 3.1.1.1
    is_one_segment = flags >> 5 & 1
    start = len(_ZSTD_MAGIC) + 2 - is_one_segment + (0, 1, 2, 4)[flags & 3]
    length = (is_one_segment, 2, 4, 8)[flags >> 6]
    return int.from_bytes(data[start : start + length], "little") + 256 * (length == 2) == size
