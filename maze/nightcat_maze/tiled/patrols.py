"""Patrols as lines on an object layer. Each point of a line is a stop.

A line belongs to the tile whose character is its name, or else to the cat that it starts on.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import cos, floor, radians, sin
from typing import Any, NamedTuple

from nightcat_maze.level import CHASER, LegendEntry, Level
from nightcat_maze.limits import MOST_LEGEND_ENTRIES, MOST_STOPS
from nightcat_maze.problems import quoted
from nightcat_maze.reading.rows import Row
from nightcat_maze.space import Cell
from nightcat_maze.stealth import CatKind
from nightcat_maze.tiled.document import Document
from nightcat_maze.tiled.forms import Node
from nightcat_maze.tiled.layers import Layer
from nightcat_maze.tiled.source import MapPlaces, MapSource
from nightcat_maze.tiled.tiles import READY_MADE, free_characters

_COLOUR = "#ff6a5c"


class Line(NamedTuple):
    name: str
    layer: str
    stops: list[Cell]
    """As the map counts its cells."""


def patrol_layer(level: Level, pixels: int) -> dict[str, Any]:
    """As a map in JSON has it."""
    objects = []
    for number, (character, entry) in enumerate(level.legend.items(), 1):
        stops = entry.extras.get("patrol")
        if not (stops and isinstance(stops, tuple | list)):
            continue
        # A loop is shown closed, but not as a polygon, which Tiled would fill with colour.
        if len(stops) > 2 or stops[1:] == stops[:1]:
            stops = (*stops, stops[0])
        left, top = stops[0]
        points = [{"x": (x - left) * pixels, "y": (y - top) * pixels} for x, y in stops]
        line = {"id": number, "name": character, "visible": True}
        line |= {"x": (left + 0.5) * pixels, "y": (top + 0.5) * pixels}
        objects.append({**line, **({"polyline": points} if points[1:] else {"point": True})})
    layer = {"type": "objectgroup", "id": 2, "name": "Patrols", "color": _COLOUR, "x": 0, "y": 0}
    return layer | {"opacity": 1, "visible": True, "objects": objects}


def take_lines(document: Document, layers: Sequence[Layer]) -> list[Line]:
    """Takes every object out of the layers, with a warning for each that is no patrol."""
    source, lines = document.source, []
    for layer in layers:
        nodes, layer.objects = layer.objects, []
        offset, complaints = source.at(layer=layer.name), set()
        for node in nodes:
            with document.reading(offset):
                stops, has_properties = _stops(document, layer, node), bool(node.properties())
            if not stops:
                complaints.add(
                    "Only a polyline, a polygon or a point is a patrol, so other objects are "
                    "left out. Paint cats and things on a tile layer."
                )
            elif not layer.visible or node.text("visible") in ("0", "False"):
                complaints.add("A hidden patrol is left out. Show it, if its cat should walk it.")
            else:
                lines.append(Line(node.text("name").strip(), layer.name, stops))
                if has_properties:
                    complaints.add(
                        "A line's properties have no effect. Give them to its cat's tile."
                    )
        for complaint in sorted(complaints):
            source.warn(offset, complaint, misread=True)
    return lines


def _stops(document: Document, layer: Layer, node: Node) -> list[Cell]:
    left, top, degrees = (float(node.text(key, "0")) for key in ("x", "y", "rotation"))
    across, down = document.root.whole("tilewidth", 1), document.root.whole("tileheight", 1)
    c, s = cos(radians(degrees)), sin(radians(degrees))
    places = ((left + c * x - s * y, top + s * x + c * y) for x, y in node.points())
    east, south = layer.offset
    stops = [(floor(x / across + east), floor(y / down + south)) for x, y in places]
    is_closed = len(stops) > 2 and stops[-1] == stops[0]
    return stops[:-1] if is_closed else stops


class Patrols:
    """Gives lines to cats. It changes the rows and the legend that it is given."""

    def __init__(
        self,
        source: MapSource,
        places: MapPlaces,
        rows: list[Row],
        legend: dict[str, LegendEntry],
        corner: Cell,
    ) -> None:
        self._source, self._places = source, places
        self._rows, self._legend, self._corner = rows, legend, corner

    def attach(self, lines: Sequence[Line]) -> None:
        # Named lines go first, so that one cat of several on a tile may have a line of its own.
        named = {line.name for line in lines if self._is_cat(line.name)}
        for line in sorted(lines, key=lambda line: line.name not in named):
            left, top = self._corner
            stops = tuple((column - left, row - top) for column, row in line.stops)
            offset = self._source.at(layer=line.layer, cell=line.stops[0])
            is_named = line.name in named
            character = line.name if is_named else self._own_entry(stops[0], offset)
            if character is None:
                continue
            entry, path = self._legend[character], ("legend", character, "patrol")
            if "patrol" in entry.extras:
                self._source.error(offset, _second_patrol(line, entry, is_named=is_named))
                continue
            self._legend[character] = replace(entry, extras={**entry.extras, "patrol": stops})
            self._places.note(offset, *path)
            for number, stop in enumerate(line.stops[: MOST_STOPS + 1]):
                self._places.note(self._source.at(layer=line.layer, cell=stop), *path, str(number))

    def _is_cat(self, character: str) -> bool:
        entry = self._legend.get(character)
        # A misspelt cat has been reported, and its line should not be as well.
        return bool(entry and "cat" in entry.extras) or self._places.has("legend", character, "cat")

    def _own_entry(self, cell: Cell, offset: int) -> str | None:
        """The character of the cat in this cell: a new one, if it shared its tile with others."""
        (column, row), rows = cell, self._rows
        is_inside = 0 <= row < len(rows) and 0 <= column < len(rows[row].cells)
        character = rows[row].cells[column] if is_inside else ""
        if character != CHASER and not self._is_cat(character):
            self._source.error(
                offset,
                "This patrol belongs to no cat. Start it on its cat's cell, or give it the "
                "character of that cat's tile as its name.",
            )
            return None
        if character != CHASER and sum(each.cells.count(character) for each in rows) == 1:
            return character
        if len(self._legend) >= MOST_LEGEND_ENTRIES:
            most = f"A level may use {MOST_LEGEND_ENTRIES} legend tiles and patrols."
            self._source.refuse(offset, f"{most} Remove some.")
        entry = self._legend.get(character, READY_MADE[CatKind.STALKER])
        own = next(free_characters(self._legend))
        extras = {key: value for key, value in entry.extras.items() if key != "patrol" or not value}
        self._legend[own] = replace(entry, extras=extras)
        self._places.note(offset, "legend", own)
        if self._places.has("legend", character, "cat"):
            self._places.note(offset, "legend", own, "cat")
        cells = list(rows[row].cells)
        cells[column] = own
        rows[row] = replace(rows[row], cells=cells)
        return own


def _second_patrol(line: Line, entry: LegendEntry, *, is_named: bool) -> str:
    if not entry.extras["patrol"]:
        return (
            "This cat's tile has patrol = [], so it stands still. Clear that, or remove the line."
        )
    if is_named:
        return (
            f"Another line is named {quoted(line.name)}, and a cat has one patrol. Remove one, or "
            "clear this one's name and start it on another cat."
        )
    return "This cat already has a patrol. Remove one of its lines."
