"""What each tile of our tilesets stands for: a marker by its name, or a legend entry."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from string import ascii_letters, digits
from typing import Any

from nightcat_maze.level import MARKERS, LegendEntry
from nightcat_maze.limits import LEGEND_KEYS
from nightcat_maze.modes import MarkerRoles
from nightcat_maze.problems import quoted
from nightcat_maze.reading import legend
from nightcat_maze.stealth import STEALTH_KEYS, CatKind, Thing
from nightcat_maze.tiled.document import Document, Tileset
from nightcat_maze.tiled.layers import TILE_BITS, Layer
from nightcat_maze.tiled.properties import CHARACTER, TILESET_MARK, as_kind, kind_fault, plain
from nightcat_maze.tiled.source import MapPlaces, MapSource

MARKER_NAMES = {marker.name: character for character, marker in MARKERS.items()}
READY_MADE = {
    **{kind.value: LegendEntry(extras={"cat": kind.value}) for kind in CatKind},
    "sentry": LegendEntry(extras={"cat": CatKind.STALKER.value, "patrol": ()}),
    **{thing.value: LegendEntry(extras={"thing": thing.value}) for thing in Thing},
}
"""Tiles to paint cats and things with, by name. Each joins the legend only once it is painted."""
_COLOUR = re.compile("#([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)
_MORE_CHARACTERS = 0x4E00
"""Thousands of visible ones follow it."""


def is_ours(tileset: Tileset) -> bool:
    return TILESET_MARK in tileset.properties


def entry_properties(tileset: Tileset, number: int) -> dict[str, Any]:
    """Those of a tile that are filled in."""
    folder = tileset.file.parent if tileset.file else Path()
    return {
        key: value
        for key, value in plain(tileset.tiles[number][1], folder)
        if not (key in (*LEGEND_KEYS, *STEALTH_KEYS, CHARACTER) and value == "")
        and not (key == "solid" and as_kind(value, bool) is False)
    }


def read_tiles(
    document: Document,
    places: MapPlaces,
    game: MarkerRoles,
    layers: Sequence[Layer],
    reserved: set[str],
) -> tuple[dict[int, str], dict[str, LegendEntry]]:
    """The character for each number that a layer may hold, and the legend.

    No tile is given one of the `reserved` characters unless it asks for it.
    """
    source = document.source
    patches = (rows for layer in layers if layer.visible for _, rows in layer.patches)
    painted = {n & TILE_BITS for rows in patches for row in rows for n in set(row)}
    characters: dict[int, str] = {}
    entries: list[tuple[int, str, int, dict[str, Any]]] = []
    for tileset in filter(is_ours, document.tilesets):
        for key in tileset.properties.keys() - {TILESET_MARK}:
            source.warn(
                source.at(f"tileset {quoted(tileset.name)}"),
                f"Its property {quoted(key)} has no effect. Give it to the map or to a tile.",
            )
        for number, (name, _) in tileset.tiles.items():
            values = entry_properties(tileset, number)
            marker = MARKER_NAMES.get(name.strip().lower())
            offset = source.at(tile_name(tileset, number))
            if marker and values:
                source.error(
                    offset,
                    f"This is the marker for {MARKERS[marker].name}, so it takes no properties. "
                    f"Give {quoted(next(iter(values)))} to a spare tile instead.",
                )
            number += tileset.first
            if marker:
                characters[number] = marker
            elif name in READY_MADE and number not in painted and values.keys() & STEALTH_KEYS:
                continue
            elif values.keys() - {CHARACTER}:
                entries.append((number, name, offset, values))
    table: dict[str, object] = {}
    chosen = reserved | {str(values.get(CHARACTER)) for *_, values in entries}
    free = free_characters(chosen)
    for number, name, offset, values in entries:
        character = _chosen(source, offset, values.pop(CHARACTER, None), table)
        # A spare tile shows the digit that ends its name.
        choices = chain(re.findall("[0-9]$", name), free)
        character = character or next(c for c in choices if c not in chosen and c not in table)
        places.note(offset, "legend", character)
        for key in values:
            places.note(offset, "legend", character, key)
        table[character] = _typed(source, offset, values, {**game.legend_keys, **LEGEND_KEYS})
        characters[number] = character
    # An entry that is left with nothing has been reported.
    read = legend.read(source, places, {c: each for c, each in table.items() if each}, game)
    return characters, {character: read.get(character, LegendEntry()) for character in table}


def tile_name(tileset: Tileset, number: int) -> str:
    name = tileset.tiles.get(number, ("",))[0]
    return f"tile {number}{f' ({quoted(name)})' if name else ''} of {quoted(tileset.name)}"


def free_characters(taken: Container[str]) -> Iterator[str]:
    every = chain(ascii_letters.swapcase(), digits, map(chr, count(_MORE_CHARACTERS)))
    return (each for each in every if each not in taken and not legend.character_fault(each))


def _chosen(source: MapSource, offset: int, written: object, taken: Mapping[str, object]) -> str:
    if written is None:
        return ""
    if (character := str(written)) in taken or legend.character_fault(character):
        source.error(
            offset,
            f"Its {CHARACTER} cannot be {quoted(character)}: it must be one character, which no "
            "marker or other tile has. Clear it, and one is chosen for you.",
        )
        return ""
    return character


def _typed(
    source: MapSource, offset: int, values: dict[str, Any], kinds: Mapping[str, type]
) -> dict[str, Any]:
    """An unknown key stays, for the legend to report."""
    typed = {}
    for key, value in values.items():
        if key not in kinds:
            typed[key] = value
        elif key == "lamp":
            if not (colour := _COLOUR.fullmatch(str(value).strip())):
                source.error(offset, "lamp must be a colour, such as #3a8cff: make it a color.")
                continue
            if (colour[1] or "ff").lower() != "ff":
                source.warn(offset, "A lamp's alpha has no effect. To dim it, darken its colour.")
            typed[key] = f"#{colour[2]}"
        elif (meant := as_kind(value, kinds[key])) is None:
            source.error(offset, kind_fault(key, kinds[key]))
        else:
            typed[key] = meant
    return typed
