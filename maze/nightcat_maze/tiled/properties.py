"""Between a level's values and Tiled's properties, which hold less than TOML does."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from nightcat_maze.limits import KEYS
from nightcat_maze.reading.values import is_number
from nightcat_maze.theme_folders import THEME_FILE

TILESET_MARK = "nightcat"
"""The property that makes a tileset ours."""
CHARACTER = "character"
"""What a legend tile is in a TOML grid."""
RULE_PREFIX = "rules."
"""For a rule whose name alone would be taken for a setting."""
MAP_KEYS = tuple(key for key in KEYS if key not in ("grid", "rules", "legend"))

_ESCAPED = ".json"
"""Ends the name of a property whose text is written as a JSON string."""
_LOST_IN_A_MAP = re.compile("[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_TILED_INTS = range(-(2**31) + 1, 2**31)
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}
_WANTED = {
    str: "text: make it a string",
    bool: "true or false: make it a bool",
    int: "a whole number",
    float: "a finite number, such as 6.5",
    tuple: "[] for a cat that stands still. For one that walks, clear it and draw a line",
}


def looks_like_a_setting(name: str) -> bool:
    return bool(get_close_matches(name.lower(), KEYS, cutoff=0.7))


def stored(name: str, value: object) -> tuple[str, str, Any]:
    """The name, type and value of a property that Tiled will save unchanged."""
    if isinstance(value, bool):
        return name, "bool", value
    if isinstance(value, int) and value in _TILED_INTS:
        return name, "int", value
    # Tiled keeps six digits of a float, and its editor shows no more than six decimals.
    if isinstance(value, float) and repr(float(f"{round(value, 6):.6g}") + 0) == repr(value):
        return name, "float", value
    if isinstance(value, tuple | list):
        return name, "string", json.dumps(value)
    if name == "lamp":
        return name, "color", f"#ff{str(value)[1:]}"
    if _LOST_IN_A_MAP.search(str(value)):
        return name + _ESCAPED, "string", json.dumps(value)
    return name, "string", str(value)


def plain(properties: Mapping[str, Any], folder: Path = Path()) -> Iterator[tuple[str, Any]]:
    """With escaped text restored, and files made names. They are relative to `folder`."""
    for name, value in properties.items():
        if isinstance(value, Path):
            path = folder / (value.parent if value.name == THEME_FILE else value)
            value = value.stem if name == "prop" else posixpath.normpath(path.as_posix())
        elif name.endswith(_ESCAPED) and isinstance(value, str) and value.startswith('"'):
            with suppress(ValueError):
                name, value = name.removesuffix(_ESCAPED), json.loads(value)
        yield name, value


def as_kind(value: Any, kind: type) -> Any:
    """What it is meant as, whichever type it was given in Tiled. None if it cannot be that."""
    if issubclass(kind, str):
        return str(value) if type(value) in (str, int) else None
    if kind is tuple:
        return [] if "".join(str(value).split()) == "[]" else None
    if kind is bool:
        return _TRUTHS.get(str(value).strip().lower())
    for number in (int, float):
        if isinstance(value, str):
            with suppress(ValueError):
                value = number(value)
    if not is_number(value):
        return None
    return value if kind is float else int(value) if value == int(value) else None


def kind_fault(name: str, kind: type) -> str:
    return f"{name} must be {_WANTED[str if issubclass(kind, str) else kind]}."
