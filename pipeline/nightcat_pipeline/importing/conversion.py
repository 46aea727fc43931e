"""Reads whatever `import` is given, as a level."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nightcat.cli.options import open_in_mode
from nightcat_maze import tiled
from nightcat_maze.files import LevelFile, check_grid
from nightcat_maze.level import Level
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.modes import DEFAULT_MODE
from nightcat_maze.names import display_name
from nightcat_maze.problems import LevelError, Problem
from nightcat_maze.reading.foreign import Form, form_of, may_be_foreign
from nightcat_maze.reading.foreign_text import find_grid
from nightcat_maze.text import to_text
from nightcat_pipeline.importing.ldtk import ldtk_table
from nightcat_pipeline.importing.markers import marked_rows
from nightcat_pipeline.importing.own_levels import moved_level
from nightcat_pipeline.importing.pictures import picture_table
from nightcat_pipeline.importing.table import (
    CannotImportError,
    Table,
    read_whole,
    refuse_if_too_large,
)
from nightcat_pipeline.importing.text import moving_ai_table, text_table
from nightcat_pipeline.importing.tiled_maps import tiled_table
from nightcat_pipeline.importing.walls import wall_values
from nightcat_pipeline.importing.workbooks import workbook_table

_LONGEST_TEXT = 2 * 1024 * 1024
"""Bytes. The largest maze takes less, even with every number written in full."""


@dataclass(frozen=True)
class Choices:
    """The command's options."""

    walls: Sequence[str] = ()
    layer: str | None = None
    cell_size: int | None = None
    mode: str | None = None


def convert(name: str, out: Path, choices: Choices) -> tuple[Level, list[str]]:
    """A valid level to write to `out`, and notes of what was chosen, changed or left out."""
    try:
        return _convert(name, out, choices)
    except CannotImportError as error:
        raise LevelError(name, [Problem(error.line, min(1, error.line), str(error))]) from error


def _convert(name: str, out: Path, choices: Choices) -> tuple[Level, list[str]]:
    try:
        file = open_in_mode(name, choices.mode)
    except tiled.ForeignMapError:
        _refuse_options("a Tiled map", cell=choices.cell_size)
        return _level(Path(name), tiled_table(Path(name), choices.layer), choices)
    except LevelError as error:
        path = Path(error.filename)
        if table := _foreign_table(path, choices):
            return _level(path, table, choices)
        raise
    if (choices.walls or _has_marker_walls(file)) and (table := _foreign_table(file.path, choices)):
        return _level(file.path, table, choices)
    _refuse_options("a level", wall=choices.walls, layer=choices.layer, cell=choices.cell_size)
    return moved_level(file, out)


def _has_marker_walls(file: LevelFile) -> bool:
    """A maze drawn with * is a valid level, of candles."""
    is_doubted = any(warning.misread for warning in file.warnings)
    return is_doubted and form_of(read_whole(file.path), file.path.suffix) is Form.LETTERS


def _foreign_table(path: Path, choices: Choices) -> Table | None:
    """None for what the reader of levels can say more about."""
    if not os.path.isfile(path) or path.suffix.lower() in tiled.SUFFIXES:  # noqa: PTH113
        return None
    data = read_whole(path)
    if tiled.form_of(data):
        return None
    form = form_of(data[:_LONGEST_TEXT], path.suffix)
    noun = form.value if form else "a text maze"
    if form is Form.PICTURE:
        _refuse_options(noun, layer=choices.layer)
        return picture_table(data, choices.walls, choices.cell_size)
    _refuse_options(noun, cell=choices.cell_size)
    if form is Form.WORKBOOK:
        return workbook_table(data, choices.layer)
    if form is Form.LDTK:
        return ldtk_table(path, data, choices.layer)
    text = to_text(data[:_LONGEST_TEXT])
    if not may_be_foreign(text, path.suffix):
        return None
    _refuse_options(noun, layer=choices.layer)
    if form is Form.MOVING_AI:
        return moving_ai_table(text, has_usual_walls=not choices.walls)
    if len(data) > _LONGEST_TEXT:
        raise CannotImportError(
            f"It is over 2 MiB, and a level is at most {LONGEST_SIDE} x {LONGEST_SIDE} cells. "
            "Is it the right file?"
        )
    grid = find_grid(text)
    if grid is None:
        raise CannotImportError(
            "No maze was found in it. A maze is at least 3 rows of equal length, of numbers or of "
            "a few characters. `nightcat-assets import --help` lists the other forms."
        )
    # Naming the strokes as walls makes each character a cell.
    table = text_table(grid, as_lines=form is Form.LINES and not choices.walls)
    if form is Form.PELITA:
        table.notes.append("Made plain floor of its food (.). Draw F wherever you want a fish.")
    return table


def _refuse_options(noun: str, **options: object) -> None:
    for option, value in options.items():
        if value:
            raise CannotImportError(
                f"This is {noun}, which has no use for --{option}. Leave it out."
            )


def _level(path: Path, table: Table, choices: Choices) -> tuple[Level, list[str]]:
    refuse_if_too_large(len(table.rows[0]), len(table.rows))
    rows = marked_rows(table, wall_values(table, choices.walls))
    level = Level(rows, display_name(path.stem) or Level.name, choices.mode or DEFAULT_MODE)
    check_grid(level)
    return level, table.notes
