"""A map that is painted with our tileset, as the contents of a level file."""

from pathlib import Path
from typing import Any, NoReturn

from nightcat_maze.problems import Problem, printable, quoted, suggestion
from nightcat_maze.reading import toml_file
from nightcat_maze.reading.foreign import import_advice
from nightcat_maze.reading.toml_file import Contents, RuleCheck
from nightcat_maze.tiled import ForeignMapError, Links
from nightcat_maze.tiled.document import Document, open_map
from nightcat_maze.tiled.layers import read_layers
from nightcat_maze.tiled.painting import Painting
from nightcat_maze.tiled.patrols import Patrols, take_lines
from nightcat_maze.tiled.properties import (
    MAP_KEYS,
    RULE_PREFIX,
    as_kind,
    kind_fault,
    looks_like_a_setting,
    plain,
)
from nightcat_maze.tiled.source import MapPlaces, MapSource
from nightcat_maze.tiled.tiles import entry_properties, is_ours, read_tiles

_KINDS = {"format": int, **toml_file.SETTINGS}


def read(
    source: MapSource, folder: Path | None, check_rules: RuleCheck | None, default_mode: str
) -> Contents:
    document, places = Document(source, folder), MapPlaces()
    if not any(map(is_ours, document.tilesets)):
        _refuse_without_tileset(document)
    table = _table(document, places)
    settings = toml_file.read_settings(source, places, table, check_rules, default_mode)
    game, layers = toml_file.game_of(table, default_mode), read_layers(document)
    lines = take_lines(document, layers) if game.stealthy else []
    names = {line.name for line in lines}
    characters, settings["legend"] = read_tiles(document, places, game, layers, names)
    painting = Painting(document, characters, settings["legend"])
    rows = painting.rows(layers)
    if painting.decorated and not rows:
        _refuse_without_tileset(document)
    Patrols(source, places, rows, settings["legend"], painting.corner).attach(lines)
    return Contents(rows, settings, places)


def links(path: Path) -> Links:
    document = open_map(path)
    themes = [dict(plain(document.properties)).get("theme")]
    for tileset in filter(is_ours, document.tilesets):
        themes += [entry_properties(tileset, number).get("wall") for number in tileset.tiles]
    files = [each.file for each in document.tilesets if each.file and "\0" not in str(each.file)]
    names = [name for name in themes if name and isinstance(name, str)]
    return Links(tuple(path.parent / file for file in files), tuple(names))


def _table(document: Document, places: MapPlaces) -> dict[str, Any]:
    """The map's properties as TOML would have them. One that is left blank is not set."""
    source, rules = document.source, dict[str, float]()
    table: dict[str, Any] = {"rules": rules}
    properties = dict(plain(document.properties))
    if isinstance(properties.get("rules"), dict):  # A class of the artist's own.
        properties |= {RULE_PREFIX + key: each for key, each in properties.pop("rules").items()}
    for name, value in properties.items():
        offset, rule = source.at(f"map property {quoted(name)}"), name.removeprefix(RULE_PREFIX)
        kind = _KINDS.get(name, float)
        meant = as_kind(value, kind)
        if name not in _KINDS and name == rule and (meant is None or looks_like_a_setting(name)):
            advice = suggestion(name, MAP_KEYS)
            source.error(offset, f"This is neither a setting nor a number for a rule. {advice}")
        elif value == "":
            continue
        elif meant is None:
            source.error(offset, kind_fault(printable(name), kind))
        elif name in _KINDS:
            table[name] = meant
            places.note(offset, name)
        elif rule in rules:
            source.error(offset, f"The rule {quoted(rule)} is set twice. Remove one.")
        else:
            rules[rule] = meant
            places.note(offset, "rules", rule)
    return table


def _refuse_without_tileset(document: Document) -> NoReturn:
    source = document.source
    unread = next((tileset for tileset in document.tilesets if tileset.fault), None)
    message = "This is a Tiled map that is not painted with the game's tileset."
    if unread:
        fault = f"The tileset {printable(unread.name)} cannot be read. {unread.fault}"
        cure = "Put it back, or open the map in Tiled to find it."
        if document.properties.keys() >= {"format", "mode"}:  # We wrote this map.
            source.refuse(None, f"{fault} {cure} Embed Tileset there keeps it inside the map.")
        message = f"{message} ({fault})"
    advice = import_advice(source.filename)
    raise ForeignMapError(source.filename, [Problem(0, 0, f"{message} {advice}")])
