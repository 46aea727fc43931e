"""One of our own levels, made ready to be written in another form or place."""

import os
import re
from dataclasses import replace
from pathlib import Path

from nightcat_maze import tiled
from nightcat_maze.files import LevelFile, read_bytes
from nightcat_maze.level import Level
from nightcat_maze.problems import printable, quoted
from nightcat_maze.reading.foreign import may_be_foreign
from nightcat_maze.reading.foreign_text import find_grid
from nightcat_maze.text import to_text
from nightcat_maze.theme_folders import OWN, THEME_FILE, ThemeFolder
from nightcat_maze.writer import to_toml
from nightcat_pipeline.importing.table import CannotImportError, left_out

_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'|(#[^\n]*+)''',
    re.DOTALL,
)


def moved_level(file: LevelFile, out: Path) -> tuple[Level, list[str]]:
    """With its themes named from the folder of `out`, and notes of what does not come along."""
    level = file.level
    if level.pack and any(ids[0].startswith(OWN) for ids in level.lineages.values()):
        raise CannotImportError(
            "Its theme is in the pack only as built art. Convert the level that it was packed from."
        )
    names = {name: _name_from(out, name, file.path, each) for name, each in file.themes.items()}
    notes = [
        f"The theme {quoted(old)} is {quoted(new)} from the new file."
        for old, new in names.items()
        if old != new
    ]
    legend = {
        character: replace(entry, wall=names.get(entry.wall or "", entry.wall))
        for character, entry in level.legend.items()
    }
    notes += _unconverted(file)
    notes += (each.placed_message for each in file.warnings)
    return replace(level, theme=names.get(level.theme or "", level.theme), legend=legend), notes


def _name_from(out: Path, name: str, source: Path, theme: ThemeFolder) -> str:
    folder = out.parent.resolve()
    if theme.shipped:
        if os.path.isfile(folder / theme.name / THEME_FILE):  # noqa: PTH113 (never raises)
            raise CannotImportError(
                f"Beside {printable(str(out))}, the folder {quoted(theme.name)} would replace the "
                "shipped theme that this level uses. Write the level elsewhere."
            )
        return theme.name
    if folder == source.parent.resolve() or Path(name).is_absolute():
        return name
    # The folder's own name is the theme's, even if it is a link.
    place = theme.path.parent.resolve() / theme.path.name
    if place.drive != folder.drive:
        return place.as_posix()
    return Path(os.path.relpath(place, folder)).as_posix()


def _unconverted(file: LevelFile) -> list[str]:
    """What the file says to a person, and not to the game."""
    if file.level.pack or tiled.form_of(data := read_bytes(file.path)):
        return []
    text = to_text(data)
    if may_be_foreign(text, file.path.suffix):
        grid = find_grid(text)
        return left_out("what is round the grid", grid.ignored if grid else ())
    if _comments(text) - _comments(to_toml(replace(file.level, rules={}))):
        return ["Its comments are not carried over."]
    return []


def _comments(toml: str) -> set[str]:
    return {match[1].strip() for match in _STRING_OR_COMMENT.finditer(toml) if match[1]}
