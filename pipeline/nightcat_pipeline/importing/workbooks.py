"""Reads a maze from a sheet of an .xlsx, .xls or .ods workbook."""

import io
import re
import zipfile
import zlib

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from nightcat_maze.level import FLOOR, MARKERS, WALL
from nightcat_maze.limits import LONGEST_SIDE
from nightcat_maze.problems import printable, quoted
from nightcat_maze.reading.foreign import END
from nightcat_maze.reading.foreign_text import TextGrid, looks_like_a_maze, table_of
from nightcat_maze.reading.notes import MOST_NOTE_LINES
from nightcat_pipeline.importing.table import (
    CannotImportError,
    Table,
    left_out,
    pick,
    refuse_if_too_large,
)
from nightcat_pipeline.importing.text import text_table

_MOST_MEGABYTES = 64
"""Unpacked. The largest maze takes about 6."""
_MOST_CELLS = 4_000_000
"""Between a sheet's farthest values. The library holds every one, however empty."""
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*+(?<!/)>')
_LONGEST_SHEET = LONGEST_SIDE + 2 * MOST_NOTE_LINES
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError)
_NOT_WALLS = {*MARKERS, END, "", FLOOR} - {WALL}


def workbook_table(data: bytes, wanted: str | None) -> Table:
    try:
        if data.startswith(b"PK"):
            _refuse_if_huge(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        if not names:
            raise CannotImportError("The workbook has no sheet of cells. Is it the right one?")
        likely = [each for each in names if wanted is None and _may_hold_a_maze(book, each)]
        name = pick("sheet", names, likely or names[:1], wanted)
        grid = _grid(book, name)
    except _DAMAGE as error:
        raise CannotImportError(
            f"The workbook cannot be read: {printable(str(error))}. "
            "Copy the maze into a new .xlsx workbook, with no password."
        ) from error
    if not _has_walls(grid):
        raise CannotImportError(
            f"The sheet {quoted(name)} has no walls typed in it. A maze that is only painted in "
            f"cell colours or borders cannot be read. Type {WALL} in each wall's cell: "
            "Find and Replace can select cells by their colour."
        )
    table = text_table(grid, as_lines=False)
    if grid.is_open:
        table.notes.append(
            f"A sheet's grid ends at its last value. Type {FLOOR} in any floor that lies beyond."
        )
    others = [each for each in names if each != name]
    table.notes[:0] = left_out(f"every sheet but {quoted(name)}", others)
    return table


def _refuse_if_huge(data: bytes) -> None:
    """Before the library is asked, because it would try to hold all of it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".bin"))]
        if sum(part.file_size for part in parts) > _MOST_MEGABYTES * 1e6:
            raise CannotImportError(
                f"The workbook holds over {_MOST_MEGABYTES} MB, far more than a maze of "
                f"{LONGEST_SIDE} x {LONGEST_SIDE} cells. Copy the maze into a new workbook."
            )
        for part in parts:
            if found := _FILLED_CELL.findall(archive.read(part)):
                columns = {_column_number(letters) for letters in {each for each, _ in found}}
                rows = {int(row) for _, row in found}
                width, height = (max(each) - min(each) + 1 for each in (columns, rows))
                if width * height > _MOST_CELLS:
                    refuse_if_too_large(width, height, "A sheet")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _grid(book: CalamineWorkbook, name: str) -> TextGrid:
    sheet = book.get_sheet_by_name(name)
    if max(sheet.width, sheet.height) > _LONGEST_SHEET:
        refuse_if_too_large(sheet.width, sheet.height, f"The sheet {quoted(name)}")
    return table_of([(0, list(map(str, row))) for row in sheet.to_python()])


def _may_hold_a_maze(book: CalamineWorkbook, name: str) -> bool:
    try:
        grid = _grid(book, name)
    except CannotImportError:
        return False
    return _has_walls(grid) and looks_like_a_maze(grid)


def _has_walls(grid: TextGrid) -> bool:
    """A few letters may be all that is typed on a painted maze."""
    most = max(
        (n for value, n in grid.counts.items() if value.upper() not in _NOT_WALLS), default=0
    )
    return most > 1 or (len(grid.rows) > 1 and grid.border_value() not in (None, ""))
