"""Writes a level as TOML that a person can edit."""

import json
import re
import textwrap

from nightcat_maze.level import Level
from nightcat_maze.modes import MODES
from nightcat_maze.schema import FORMAT, LEGEND

_COMMENT_WIDTH = 90


def to_toml(level: Level) -> str:
    """A commented file that reads back as the same level."""
    # A no-break space keeps each marker on the same line as its meaning.
    legend = re.sub(r"(?<!,) ", "\N{NO-BREAK SPACE}", LEGEND)
    rules = [f"{_key(key)} = {value!r}" for key, value in level.rules.items()]
    lines = [
        "# A Night Cat Maze level. After an edit, try `nightcat-assets check FILE`, then",
        "# `nightcat play FILE`. `nightcat-assets build FILE` bakes its light.",
        f"format = {FORMAT}",
        f"name = {_string(level.name)}",
        f"mode = {_string(level.mode)}  # one of {', '.join(MODES)}",
        f"seed = {level.seed}  # varies the scenery, not the grid",
        "",
        "# Rows of equal length, with one start and one gate. The markers are:",
        *(f"#   {' '.join(line.split())}" for line in textwrap.wrap(legend, _COMMENT_WIDTH)),
        'grid = """',
        *level.rows,
        '"""',
        "",
        "[rules]  # optional: any number of the mode",
        *(rules or ["# player_speed = 7.0"]),
    ]
    return "\n".join(lines) + "\n"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _string(key)


def _string(text: str) -> str:
    """Every escape that JSON writes means the same in TOML."""
    return json.dumps(text, ensure_ascii=False)
