"""The [legend] of a TOML level: characters of its own, for props, lamps and walls."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from nightcat_maze.level import MARKERS, LegendEntry
from nightcat_maze.limits import KEYS, LEGEND_KEYS, MOST_LEGEND_ENTRIES
from nightcat_maze.modes import MODES, MarkerRoles
from nightcat_maze.problems import quoted, suggestion
from nightcat_maze.reading import stealth_keys
from nightcat_maze.reading.rows import SPELLINGS
from nightcat_maze.reading.source import Source
from nightcat_maze.reading.values import type_fault
from nightcat_maze.toml_text import Places

_EXAMPLE = 'T = { prop = "statue", solid = true }'
_COLOUR = re.compile("#[0-9a-fA-F]{6}")
_WALL_ENTRY = re.compile(r"^[ \t]*+(#)[ \t]*+=[ \t]*+\{", re.MULTILINE)
_CELL = r"\[\s*+\d++\s*+,\s*+\d++\s*+\]"
_SYNTAX_CURES = {
    r"^\s*+[^\sA-Za-z0-9\"'_-]\s*+=|^\s*+\[legend\.[^A-Za-z0-9\"'_-]": (
        'Put a legend character in quotes unless it is a to z or a digit: "@" = { prop = "tree" }.'
    ),
    rf"\bpatrol\s*+=\s*+(?!\[(?:\s*+{_CELL}\s*+(?:,|(?=\])))*+\s*+\])": (
        "Write patrol = [[3, 1], [9, 1]], with square brackets, and commas between the cells."
    ),
    r"\b(?:cat|thing|prompt)\s*+=\s*+[^\s\"']": 'Put it in quotes, such as cat = "stalker".',
    r"lamp\s*+=\s*+#": 'Put the colour in quotes, such as "#3a8cff".',
    r"^\s*+\S++\s*+=\s*+\{": f"Write each legend entry once, on one line, such as {_EXAMPLE}.",
}


def read(
    source: Source, places: Places, table: object, game: MarkerRoles
) -> dict[str, LegendEntry]:
    """A faulty entry keeps what it has right, so that its cells are not reported as well."""
    if not isinstance(table, dict):
        message = f"Write [legend] on one line, then one entry a line, such as {_EXAMPLE}."
        source.error(places.value("legend"), message)
        return {}
    if len(table) > MOST_LEGEND_ENTRIES:
        source.refuse(
            places.key("legend", list(table)[MOST_LEGEND_ENTRIES]),
            f"The legend has {len(table)} entries. Keep {MOST_LEGEND_ENTRIES} or fewer.",
        )
    legend = {}
    for character, written in table.items():
        if fault := character_fault(character):
            source.error(places.key("legend", character), fault)
        if fault and not isinstance(written, dict):
            continue
        entry = _entry(source, places, character, written, game)
        if not fault:
            legend[character] = entry
    return legend


def warn_of_wall_entry(source: Source) -> None:
    """TOML takes an entry for `#` to be a comment."""
    if found := _WALL_ENTRY.search(source.text):
        source.warn(
            found.start(1),
            "This line is a comment: # is the built-in marker for wall. To change every wall, "
            "set theme. To change some, give them another character.",
            misread=True,
        )


def syntax_cure(line: str) -> str | None:
    """For a line that is not valid TOML, if it looks like part of a legend."""
    return next((cure for sign, cure in _SYNTAX_CURES.items() if re.search(sign, line)), None)


def character_fault(character: str) -> str | None:
    shown = quoted(character)
    if character in KEYS:
        return f"{character} is not a legend entry. Move it above [legend]."
    if len(character) != 1:
        cure = f"Name each entry by the one character that the grid has for it: {_EXAMPLE}."
        if character and not character.isascii():
            cure += f" This is {len(character)}: an accent or an emoji may be made of several."
        return f"{shown} is not one character. {cure}"
    # Controls, separators, and marks that join the character before them.
    if unicodedata.category(character)[0] in "CZM":
        return f"U+{ord(character):04X} cannot be seen in a grid. Choose a letter or a symbol."
    if marker := SPELLINGS.get(character):
        return (
            f"{shown} is the built-in marker for {MARKERS[marker].name}. Choose a character "
            f"that is none of {' '.join(MARKERS)}, in either case."
        )
    return None


def _entry(
    source: Source, places: Places, character: str, written: object, game: MarkerRoles
) -> LegendEntry:
    path, keys = ("legend", character), {**game.legend_keys, **LEGEND_KEYS}
    if not isinstance(written, dict):
        source.error(places.value(*path), f"Write a legend entry in braces, such as {_EXAMPLE}.")
        return LegendEntry()
    values: dict[str, Any] = {}
    for key, value in written.items():
        if key not in keys:
            source.error(places.key(*path, key), _unknown_key(source, key, keys))
        elif fault := _value_fault(key, value, keys[key]):
            source.error(places.value(*path, key), fault)
        elif keys[key] is tuple:
            values[key] = tuple(map(tuple, value))
        else:
            values[key] = value.lower() if key == "lamp" else value
    if written.keys() <= keys.keys():  # or else what it lacks may be what was misspelt
        for key, message in _senseless(written, game):
            source.error(places.key(*path, key), message)
    for doubt in stealth_keys.doubts_of(values.get("prompt", "")):
        source.warn(places.value(*path, "prompt"), doubt)
    extras = {key: values.pop(key) for key in list(values) if key not in LEGEND_KEYS}
    return LegendEntry(**values, extras=extras)


def _unknown_key(source: Source, key: str, known: Iterable[str]) -> str:
    if mode := next((name for name, game in MODES.items() if key in game.legend_keys), None):
        cure = source.naming_the_mode.format(mode)
        return f"The legend key {key} belongs to the mode {mode}. {cure}, or remove {key}."
    return f"Unknown legend key {quoted(key)}. {suggestion(key, known)}"


def _value_fault(key: str, value: object, kind: type) -> str | None:
    if key == "lamp" and not (isinstance(value, str) and _COLOUR.fullmatch(value)):
        return 'lamp must be a colour in quotes: # and six hex digits, such as "#3a8cff".'
    if key in ("prop", "wall") and not (isinstance(value, str) and value.strip()):
        example = 'a model, such as "shrine"' if key == "prop" else 'a theme, such as "crypt"'
        return f"{key} must be the name of {example}, in quotes."
    return type_fault(key, value, kind)


def _senseless(written: Mapping[str, object], game: MarkerRoles) -> Iterator[tuple[str, str]]:
    """Each key that makes no sense beside the others, and why."""
    if "wall" in written:
        if "lamp" in written:
            yield "lamp", "A lamp cannot stand on a wall. Give it an entry and a cell of its own."
        if "solid" in written:
            yield "solid", "A wall is always solid. Remove solid, or wall for a prop on the floor."
    elif written.get("solid") is True and "prop" not in written:
        yield "solid", "With no prop, this would be an unseen wall. Add a prop, or remove solid."
    elif written.keys() <= {"solid"}:
        kinds = f"{'cat, thing, prompt, ' * game.stealthy}prop, lamp or wall"
        yield "", f"This entry puts nothing in its cells. Give it a {kinds}: {_EXAMPLE}."
    if "turn" in written and not written.keys() & {"prop", "cat"}:
        kinds = "a prop or a cat" if game.stealthy else "a prop"
        yield "turn", f"Only {kinds} can be turned. Add {kinds}, or remove turn."
    if game.stealthy:
        yield from stealth_keys.senseless(written)
