"""Writes a level as TOML that a person can edit."""

import re
import textwrap
from typing import Any

from nightcat_maze.level import LEGEND, LegendEntry, Level
from nightcat_maze.limits import FORMAT, LEGEND_KEYS
from nightcat_maze.modes import MODES
from nightcat_maze.stealth import CatKind, Thing

_COMMENT_WIDTH = 90
_STEALTH_HELP = (
    'P = { cat = "stalker", patrol = [[3, 1], [9, 1]] } walks to each [column, row], from 0.',
    "With patrol = [] a cat stands and looks about, and with none it roams, as a C does.",
    f"A cat is one of {', '.join(CatKind)}. turn = 90 faces it east.",
    f'x = {{ thing = "bones" }} is one of {", ".join(Thing)}.',
    'h = { prompt = "Hold {shade} to hide, or press {flare}." } shows as the ghost enters.',
)


def to_toml(level: Level) -> str:
    """A commented file that reads back as the same level."""
    import tomlkit  # Only here, because a launch writes no level.

    level, file = level.settled(), tomlkit.document()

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
    # A replay holds this text, so a game with keys of its own is named only in its own levels.
    modes = [name for name, game in MODES.items() if name == level.mode or not game.legend_keys]
    add("mode", level.mode, f"one of {', '.join(modes)}")
    add("seed", level.seed, "varies the scenery, not the grid")
    if level.theme is not None:
        add("theme", level.theme, "a shipped name, or a folder relative to this file")
    if level.idea:
        add("idea", level.idea, "one line for its card in the picker")
    if level.order is not None:
        add("order", level.order, "its place in the picker")
    file.add(tomlkit.nl())
    comment("Rows of equal length, with one start and one gate. The markers are:")
    # A no-break space keeps each marker on the same line as its meaning.
    legend = re.sub(r"(?<!,) ", "\N{NO-BREAK SPACE}", LEGEND)
    comment(*(f"  {' '.join(line.split())}" for line in textwrap.wrap(legend, _COMMENT_WIDTH)))
    # tomlkit's escaping would keep the first newline as part of the grid.
    grid = re.sub(r'["\\]', r"\\\g<0>", "\n".join(["", *drawn(level), ""]))
    file["grid"] = tomlkit.string(grid, multiline=True, escape=False)
    is_stealthy = level.mode in MODES and MODES[level.mode].stealthy
    if level.legend or is_stealthy:
        entries = tomlkit.table()
        for line in _STEALTH_HELP if is_stealthy else ():
            entries.add(tomlkit.comment(line))
        for character, entry in level.legend.items():
            entries[character] = written = tomlkit.inline_table()
            written.update(entry_keys(entry))
        add("legend", entries, "characters of this level's own")
    example = tomlkit.table().add(tomlkit.comment("player_speed = 7.0"))
    add("rules", dict(level.rules) or example, "optional: any number of the mode")
    # One that is not escaped is read as a plain space.
    return file.as_string().replace("\N{NO-BREAK SPACE}", "\\u00a0")


def entry_keys(entry: LegendEntry) -> dict[str, Any]:
    """The keys that a file gives it."""
    values = {key: getattr(entry, key) for key in LEGEND_KEYS}
    given = {key: each for key, each in values.items() if each is not None and each is not False}
    return dict(entry.extras) | given


def drawn(level: Level) -> list[str]:
    """Its rows, with the legend's characters in them."""
    rows = list(map(list, level.rows))
    for (column, row), character in level.placed.items():
        rows[row][column] = character
    return list(map("".join, rows))
