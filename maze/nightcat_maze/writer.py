"""Writes a level as TOML that a person can edit."""

import re
import textwrap
from typing import Any

from nightcat_maze.level import LEGEND, Level
from nightcat_maze.limits import FORMAT
from nightcat_maze.modes import MODES

_COMMENT_WIDTH = 90


def to_toml(level: Level) -> str:
    """A commented file that reads back as the same level."""
    import tomlkit  # Only here, because a launch writes no level.

    file = tomlkit.document()

    def comment(*lines: str) -> None:
        for line in lines:
            file.add(tomlkit.comment(line))

    def add(key: str, value: Any, note: str) -> None:
        file[key] = item = tomlkit.item(value)
        item.comment(note).trivia.comment_ws = "  "

    comment(
        "A Night Cat Maze level. After an edit, try `nightcat-assets check FILE`, then",
        "`nightcat play FILE`. `nightcat-assets build FILE` bakes its light.",
    )
    file.update(format=FORMAT, name=level.name)
    add("mode", level.mode, f"one of {', '.join(MODES)}")
    add("seed", level.seed, "varies the scenery, not the grid")
    file.add(tomlkit.nl())
    comment("Rows of equal length, with one start and one gate. The markers are:")
    # A no-break space keeps each marker on the same line as its meaning.
    legend = re.sub(r"(?<!,) ", "\N{NO-BREAK SPACE}", LEGEND)
    comment(*(f"  {' '.join(line.split())}" for line in textwrap.wrap(legend, _COMMENT_WIDTH)))
    # Escaping would keep the first newline as part of the grid, and markers need none.
    file["grid"] = tomlkit.string("\n".join(["", *level.rows, ""]), multiline=True, escape=False)
    example = tomlkit.table().add(tomlkit.comment("player_speed = 7.0"))
    add("rules", dict(level.rules) or example, "optional: any number of the mode")
    return file.as_string()
