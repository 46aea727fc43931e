"""Writes a level as a Tiled map. Its tileset is inside it, so it is a level wherever it goes."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from nightcat_maze.level import MARKERS, LegendEntry, Level
from nightcat_maze.limits import FORMAT
from nightcat_maze.modes import roles_of
from nightcat_maze.names import slug
from nightcat_maze.stealth import STEALTH_KEYS
from nightcat_maze.tiled.patrols import patrol_layer
from nightcat_maze.tiled.properties import (
    CHARACTER,
    RULE_PREFIX,
    TILESET_MARK,
    looks_like_a_setting,
    stored,
)
from nightcat_maze.tiled.tiles import READY_MADE
from nightcat_maze.writer import drawn, entry_keys

TILE_PIXELS = 48
COLUMNS = 5
_FEWEST_SPARES = 5
_BLANKS = (
    *(("prop", "string", ""), ("solid", "bool", False), ("turn", "string", "")),
    *(("lamp", "string", ""), ("wall", "string", "")),
)
"""Every legend tile has these, so that an artist need only fill them in."""


class Tile(NamedTuple):
    name: str
    character: str = ""
    """A marker or one of the legend's. A spare tile has none."""
    entry: LegendEntry | None = None


def tiles_of(level: Level) -> list[Tile]:
    """In the tileset's order."""
    tiles = [Tile(marker.name, character) for character, marker in MARKERS.items()]
    tiles += [Tile(f"legend {key}", key, entry) for key, entry in level.legend.items()]
    if roles_of(level).stealthy:
        tiles += [Tile(name, "", entry) for name, entry in READY_MADE.items()]
    spares = _FEWEST_SPARES + -(len(tiles) + _FEWEST_SPARES) % COLUMNS
    return tiles + [Tile(f"spare {n + 1}") for n in range(spares)]


def picture_name(map_file: Path, attempt: int = 1) -> str:
    return f"{slug(map_file.stem)}-tiles{f'-{attempt}' if attempt > 1 else ''}.png"


def to_map(level: Level, suffix: str, picture: str) -> str:
    """`picture` names the file that shows `tiles_of(level)`, in rows of `COLUMNS`."""
    level = level.settled()
    tiles = tiles_of(level)
    numbers = {tile.character: n for n, tile in enumerate(tiles, 1)}
    cell = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
    size = {"width": level.width, "height": level.height}
    tileset = {
        "firstgid": 1,
        "name": "Night Cat Maze",
        **cell,
        "spacing": 0,
        "margin": 0,
        "tilecount": len(tiles),
        "columns": COLUMNS,
        "image": picture,
        "imagewidth": COLUMNS * TILE_PIXELS,
        "imageheight": len(tiles) // COLUMNS * TILE_PIXELS,
        "properties": _properties({TILESET_MARK: True}),
        "tiles": [_tile(level, n, tile) for n, tile in enumerate(tiles)],
    }
    layer = {"type": "tilelayer", "id": 1, "name": "Maze", **size, "x": 0, "y": 0}
    layer |= {"opacity": 1, "visible": True, "data": [numbers[c] for c in "".join(drawn(level))]}
    layers = [layer, patrol_layer(level, TILE_PIXELS)] if roles_of(level).stealthy else [layer]
    whole = {
        "type": "map",
        "version": "1.8",
        "tiledversion": "1.8.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        **size,
        **cell,
        "infinite": False,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": len(level.legend) + 1 if len(layers) > 1 else 1,
        "properties": _properties(_settings(level)),
        "tilesets": [tileset],
        "layers": layers,
    }
    if suffix == ".tmj":
        return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"
    indent(root := _element("map", whole), " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _settings(level: Level) -> dict[str, object]:
    settings = {"format": FORMAT, "name": level.name, "mode": level.mode, "seed": level.seed}
    settings |= {"theme": level.theme or "", "idea": level.idea}
    settings["order"] = "" if level.order is None else level.order
    return settings | {RULE_PREFIX * looks_like_a_setting(k) + k: n for k, n in level.rules.items()}


def _tile(level: Level, number: int, tile: Tile) -> dict[str, Any]:
    named = {"id": number, "type": tile.name}
    if tile.character in MARKERS:
        return named
    values = {CHARACTER: tile.character} if tile.character else {}
    values |= entry_keys(tile.entry) if tile.entry else {}
    if values.get("patrol"):  # It is drawn as a line.
        del values["patrol"]
    own = [(key, "string", "") for key in STEALTH_KEYS if roles_of(level).stealthy]
    blanks = [each for each in (*_BLANKS, *own) if each[0] not in values]
    return named | {"properties": _properties(values, *blanks)}


def _properties(values: Mapping[str, object], *more: tuple[str, str, Any]) -> list[dict[str, Any]]:
    every = [*(stored(*each) for each in values.items()), *more]
    return [{"name": name, "type": kind, "value": value} for name, kind, value in every]


def _element(tag: str, fields: dict[str, Any]) -> Element:
    """The XML for what JSON has in `fields`."""
    element = Element("objectgroup" if "objects" in fields else tag)
    for key, value in fields.items():
        if key == "properties":
            SubElement(element, key).extend(_element("property", each) for each in value)
        elif key == "image":
            size = {side: str(fields[key + side]) for side in ("width", "height")}
            SubElement(element, key, {"source": value, **size})
        elif key == "data":
            width = fields["width"]
            rows = (",".join(map(str, value[n : n + width])) for n in range(0, len(value), width))
            SubElement(element, key, encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        elif key == "polyline":
            SubElement(element, key, points=" ".join(f"{p['x']},{p['y']}" for p in value))
        elif key == "point":
            SubElement(element, key)
        elif isinstance(value, list):
            element.extend(_element(key.removesuffix("s"), each) for each in value)
        elif isinstance(value, bool):
            element.set(key, json.dumps(value if tag == "property" else int(value)))
        elif not key.startswith("image") and (key != "type" or tag in ("tile", "property")):
            element.set(key, str(value))
    return element
