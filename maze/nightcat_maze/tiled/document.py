"""Any orthogonal Tiled map: its properties and tilesets, and the layers that are still to read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from nightcat_maze.files import read_bytes
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import LevelError, printable, quoted
from nightcat_maze.text import with_fences
from nightcat_maze.tiled import forms
from nightcat_maze.tiled.forms import Node
from nightcat_maze.tiled.limits import MOST_MAP_BYTES, MOST_TILESETS
from nightcat_maze.tiled.source import MapSource

_LONGEST_CAUSE = 100


@dataclass
class Tileset:
    first: int
    """The number that its first tile has in the layers."""
    name: str
    file: Path | None = None
    """If it is not in the map: where it is from the map's folder."""
    fault: str = ""
    """Why that file could not be read."""
    properties: dict[str, Any] = field(default_factory=dict)
    tiles: dict[int, tuple[str, dict[str, Any]]] = field(default_factory=dict)
    """By its ID, the name and properties of each tile that has any."""


class Document:
    def __init__(self, source: MapSource, folder: Path | None) -> None:
        """With no `folder`, no other file is opened."""
        self.source, self._folder = source, folder
        self._bytes_left = MOST_MAP_BYTES
        with self.reading():
            self.root = root = forms.parse(source.fenced)
            self._check_kind()
            self.infinite = root.text("infinite") in ("1", "True")
            self.size = root.whole("width"), root.whole("height")
            if not self.infinite:
                self.check_size(None, *self.size)
            self.properties = root.properties()
            if len(tilesets := root.parts("tileset")) > MOST_TILESETS:
                source.refuse(None, f"The map has over {MOST_TILESETS} tilesets. Remove some.")
            self.tilesets = sorted(map(self._tileset, tilesets), key=lambda each: each.first)
        # A tileset's file may have grown since the map was saved, into the next one's numbers.
        for tileset, after in pairwise(self.tilesets):
            room = after.first - tileset.first
            tileset.tiles = {n: tile for n, tile in tileset.tiles.items() if n < room}

    @contextmanager
    def reading(self, offset: int | None = None) -> Iterator[None]:
        try:
            yield
        except (SyntaxError, *forms.MALFORMED) as error:
            cure = "Open it in Tiled and save it again, or go back to an earlier copy."
            self.source.refuse(offset, f"This Tiled map is damaged: {_cause(error)}. {cure}")

    def check_size(self, offset: int | None, width: int, height: int) -> None:
        if max(width, height) > LONGEST_SIDE:
            cure = "Erase the tiles that lie far out" if self.infinite else "Use Map > Resize Map"
            self.source.refuse(
                offset,
                f"The map is {width} x {height} cells, and a level is at most "
                f"{LONGEST_SIDE} x {LONGEST_SIDE}. {cure} in Tiled.",
            )
        if min(width, height) < 0:
            raise ValueError("a size is negative")

    def _check_kind(self) -> None:
        if self.root.kind != "map":
            what = "a Tiled tileset" if self.root.kind == "tileset" else "not a Tiled map"
            self.source.refuse(None, f"This is {what}. Name a map, such as a .tmx or .tmj file.")
        if (orientation := self.root.text("orientation", "orthogonal")) != "orthogonal":
            self.source.refuse(
                None,
                f"This Tiled map is {quoted(orientation)}, and a maze needs square cells. "
                "In Tiled, set Orientation to Orthogonal under Map > Map Properties.",
            )

    def _tileset(self, node: Node) -> Tileset:
        first = node.whole("firstgid")
        if not (link := node.text("source")):
            return _tileset(first, node, None)
        try:
            return _tileset(first, self._linked(link), Path(link))
        except LevelError as error:
            return Tileset(first, link, Path(link), error.problems[0].message)
        except FileNotFoundError:
            return Tileset(first, link, Path(link), "It is not there.")
        except (SyntaxError, *forms.MALFORMED) as error:
            return Tileset(first, link, Path(link), f"It is damaged: {_cause(error)}.")

    def _linked(self, link: str) -> Node:
        # Reading a pipe or a device might never end.
        if not self._folder or not os.path.isfile(self._folder / link):  # noqa: PTH113
            raise FileNotFoundError
        data = read_bytes(self._folder / link, max(0, self._bytes_left))
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise ValueError("the map's tilesets are far too long")
        return forms.parse(with_fences(data))


def open_map(path: Path) -> Document:
    return Document(MapSource(read_bytes(path), str(path)), path.parent)


def _tileset(first: int, node: Node, file: Path | None) -> Tileset:
    # Tiled 1.9, alone, calls a tile's type its class.
    tiles = {
        tile.whole("id"): (tile.text("class") or tile.text("type"), tile.properties())
        for tile in node.parts("tile")
    }
    return Tileset(first, node.text("name"), file, "", node.properties(), tiles)


def _cause(error: Exception) -> str:
    if isinstance(error, SyntaxError | ValueError):
        return printable(str(error)[:_LONGEST_CAUSE])
    return "a part of it is missing or of the wrong kind"
