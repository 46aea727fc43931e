"""Where a level's themes are, or would be. It must answer while they are broken or missing."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeGuard

from nightcat_maze.errors import UserError
from nightcat_maze.style_text import read_document
from nightcat_maze.theme_folders import THEME_FILE, places_of, shipped_themes
from nightcat_maze.tiled import links_of


def theme_places(level: Path) -> set[Path]:
    """Each folder in which a theme or an ancestor is looked for, whether or not it is there."""
    # Every build has all the shipped themes, whichever the level is in.
    waiting = [*shipped_themes().values()]
    waiting += [place for name in _named(level) for place in places_of(name, [level.parent])]
    found: set[Path] = set()
    while waiting:
        place = Path(os.path.realpath(waiting.pop()))
        if place not in found:
            found.add(place)
            if _is_name(parent := _tables(place / THEME_FILE).get("extends")):
                waiting += places_of(parent, [place, place.parent])
    return found


def _named(level: Path) -> Iterator[str]:
    tables = _tables(level)
    legend = tables.get("legend")
    entries = legend.values() if isinstance(legend, dict) else ()
    walls = [entry.get("wall") for entry in entries if isinstance(entry, dict)]
    return filter(_is_name, [tables.get("theme"), *walls, *links_of(level).themes])


def _is_name(value: Any) -> TypeGuard[str]:
    return isinstance(value, str) and "\0" not in value


def _tables(path: Path) -> dict[str, Any]:
    try:
        return read_document(path).tables
    except UserError:
        return {}  # The build says what is wrong, and the file itself is watched for the cure.
