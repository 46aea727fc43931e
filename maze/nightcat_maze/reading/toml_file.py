"""The TOML form of a level: settings, the grid, [legend] and [rules]."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from nightcat_maze.limits import FIRST_KEYS, FORMAT, KEYS, LONGEST_NAME, SEEDS
from nightcat_maze.modes import MODES, MarkerRoles
from nightcat_maze.problems import quoted, suggestion
from nightcat_maze.reading import legend, text_grid
from nightcat_maze.reading.rows import Row
from nightcat_maze.reading.source import Source
from nightcat_maze.reading.values import is_number, type_fault
from nightcat_maze.toml_text import Places, TomlError, TomlSyntaxError, parse_toml

RuleCheck = Callable[[str, Mapping[str, float]], Iterable[tuple[str, str]]]
"""Given a mode and its [rules], yields (key, message) for each one that the game refuses.

The key "mode" stands for the mode itself.
"""

_GRID_FORM = 'Write grid = """ on one line, then the rows, then """.'
SETTINGS = {"name": str, "mode": str, "seed": int, "theme": str, "idea": str, "order": float}


@dataclass
class Contents:
    """What a level file says. `settings` holds those of `Level`'s fields that it gets right."""

    rows: list[Row]
    settings: dict[str, Any] = field(default_factory=dict)
    places: Places = field(default_factory=Places)


def read(source: Source, check_rules: RuleCheck | None, default_mode: str) -> Contents:
    table, places = _parse(source)
    settings = read_settings(source, places, table, check_rules, default_mode)
    game = game_of(table, default_mode)
    entries = settings["legend"] = legend.read(source, places, table.get("legend", {}), game)
    if "legend" in table:
        legend.warn_of_wall_entry(source)
    markers = {character: entry.marker for character, entry in entries.items()}
    return Contents(_rows(source, places, table, markers), settings, places)


def game_of(table: Mapping[str, Any], default_mode: str) -> MarkerRoles:
    """For a misspelt mode, the likely one, so that its legend keys are not reported as well."""
    close = get_close_matches(str(table.get("mode", default_mode)).lower(), MODES, n=1)
    return MODES[close[0] if close else default_mode]


def read_settings(
    source: Source,
    places: Places,
    table: dict[str, Any],
    check_rules: RuleCheck | None,
    default_mode: str,
) -> dict[str, Any]:
    """All but the grid and the legend."""
    _check_format(source, places, table.get("format", FORMAT))
    settings = _settings(source, places, table)
    settings["rules"] = _rules(source, places, table.get("rules", {}), bool(check_rules))
    mode = table.get("mode", default_mode)
    if check_rules and isinstance(mode, str) and mode in MODES:
        for key, message in check_rules(mode, settings["rules"]):
            source.error(places.value(key) if key == "mode" else places.key("rules", key), message)
    return settings


def _parse(source: Source) -> tuple[dict[str, Any], Places]:
    try:
        return parse_toml(source.text)
    except TomlSyntaxError as error:
        cure = _cure(source, error.offset)
        source.refuse(error.offset, f"This is not valid TOML: {error}. {cure}")
    except TomlError as error:
        source.refuse(error.offset, str(error))


def _cure(source: Source, offset: int | None) -> str:
    line = source.problem(offset, "").source
    if any(quote in line for quote in "\u201c\u201d\u2018\u2019"):
        return 'Use straight quotes ("), not curly ones.'
    if source.text.count('"""') % 2:
        return _GRID_FORM
    if cure := legend.syntax_cure(line):
        return cure
    return 'Each setting is one line, such as name = "My maze" or player_speed = 6.5.'


def _check_format(source: Source, places: Places, version: object) -> None:
    if type(version) is not int or version < 1 or version not in SEEDS:
        source.error(places.value("format"), f"Write format = {FORMAT}, with no quotes.")
    elif version > FORMAT:
        source.refuse(
            places.value("format"),
            f"This level is in format {version}, which is newer than this version of the game "
            f"reads (format {FORMAT}). Upgrade night-cat-maze.",
        )


def _settings(source: Source, places: Places, table: dict[str, Any]) -> dict[str, Any]:
    settings = {}
    for key, value in table.items():
        if key not in KEYS:
            advice = suggestion(key, KEYS)
            if type(value) in (int, float) and not get_close_matches(key.lower(), KEYS):
                advice += " A rule goes under a [rules] line, after the grid."
            elif isinstance(value, dict) and len(key) == 1:
                advice = "Put a line [legend] above legend entries."
            source.error(places.key(key), f"Unknown key {quoted(key)}. {advice}")
        elif key in SETTINGS:
            if fault := _fault(key, value):
                source.error(places.value(key), fault)
            else:
                settings[key] = value
    for key in ("name", "idea"):
        if len(settings.get(key, "")) > LONGEST_NAME:
            source.warn(places.value(key), f"Only the first {LONGEST_NAME} characters are shown.")
    return settings


def _fault(key: str, value: object) -> str | None:
    if key == "seed":
        whole = type(value) is int and value in SEEDS
        return None if whole else "seed must be a whole number of up to 18 digits, with no quotes."
    if key == "mode" and isinstance(value, str) and value not in MODES:
        return f"Unknown mode {quoted(value)}. {suggestion(value, MODES)}"
    if key == "theme" and value == "":
        return "theme is empty. Name a theme, or remove the line to have the game's own."
    return type_fault(key, value, SETTINGS[key])


def _rules(source: Source, places: Places, table: object, for_a_game: bool) -> dict[str, float]:
    if not isinstance(table, dict):
        source.error(places.value("rules"), "Write [rules] on one line, then one rule a line.")
        return {}
    rules = {}
    for key, value in table.items():
        # With no game to refuse it, a number under a later key's name has always been a rule.
        if key in (KEYS if for_a_game or not is_number(value) else FIRST_KEYS):
            source.error(places.key("rules", key), f"{key} is not a rule. Move it above [rules].")
        elif is_number(value):
            rules[key] = value
        elif isinstance(value, dict) and len(key) == 1:
            source.error(places.key("rules", key), "Put a line [legend] above legend entries.")
        else:
            message = f"The rule {quoted(key)} must be a finite number, with no quotes."
            source.error(places.value("rules", key), message)
    return rules


def _rows(
    source: Source, places: Places, table: dict[str, Any], own: Mapping[str, str]
) -> list[Row]:
    # A grid under a misspelt key is checked too, so that its errors come in the same report.
    spellings = {key.lower(): key for key in table}
    close = get_close_matches("grid", spellings, n=1)
    if not close:
        source.refuse(None, f"The level has no grid. {_GRID_FORM}")
    key = "grid" if "grid" in table else spellings[close[0]]
    grid = table[key]
    if not isinstance(grid, str):
        source.refuse(places.value(key), f"The grid must be text. {_GRID_FORM}")
    offsets = places.characters(key, grid)
    if own.keys() & {"~", "`"}:  # A row of these was blanked as if it were a Markdown fence.
        placed = zip(grid, offsets, strict=False)
        grid = "".join(source.fenced[at] if source.text[at] == " " else each for each, at in placed)
    return text_grid.read_rows(source, grid, offsets, own)
