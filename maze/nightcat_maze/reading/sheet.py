"""A grid saved by a spreadsheet, one marker a cell. An empty cell is floor."""

import re
from functools import cache

from nightcat_maze.level import WALL
from nightcat_maze.reading.notes import MOST_NOTE_LINES, counts_up, has_word, without_notes
from nightcat_maze.reading.rows import SPELLINGS, Row, refuse_if_too_tall
from nightcat_maze.reading.source import Source

SUFFIXES = (".csv", ".tsv")
_DELIMITERS = ",;\t"
_WORD = re.compile(r"\w.|.\w")


def delimiter_of(text: str, suffix: str) -> str | None:
    """What parts the cells, or None if this is a typed grid, with one character a cell.

    It goes by content, because spreadsheets put semicolons in .csv files and tabs in .txt ones.
    """
    present = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    if not present:
        return None
    lines = [line for line in text.split("\n") if line.strip()]

    def rows_parted_by(delimiter: str) -> int:
        ink = f'[^\\s\\d"{delimiter}]'  # Not digits, which may number the rows.
        side_by_side = re.compile(f"{ink} *+{ink}")
        return sum(delimiter in line and not side_by_side.search(line) for line in lines)

    best = max(present, key=lambda delimiter: (rows_parted_by(delimiter), text.count(delimiter)))
    if 2 * rows_parted_by(best) > len(lines):
        return best
    return best if suffix in SUFFIXES and any(best in line.strip() for line in lines) else None


def read_rows(source: Source, delimiter: str) -> list[Row]:
    """The rows, less notes, headings and the wholly empty rows and columns round the grid."""
    lines = source.text.split("\n")
    contents = [line.strip(delimiter + ' \t"') for line in lines]

    @cache
    def row(number: int) -> Row:
        return _split(lines[number], source.line_starts[number], delimiter)

    for number in [n for n, content in enumerate(contents) if content][:MOST_NOTE_LINES]:
        if _is_heading(row(number)):
            contents[number] = ""
        elif not _is_note(row(number)):
            break
    place = source.line_starts.__getitem__
    filled = without_notes(source, contents, place, lambda n, _: _is_note(row(n)), width=0)
    if not filled:
        return []
    refuse_if_too_tall(source, filled[-1] - filled[0] + 1, source.line_starts[filled[0]])
    rows = _trimmed([row(number) for number in range(filled[0], filled[-1] + 1)])
    if counts_up([row.cells[0] for row in rows if row.cells]):
        rows = _trimmed([row.between(1, len(row.cells)) for row in rows])
    # A line with no delimiter might mean a row of floor, but not where walls run down both sides.
    written = [row for row in rows if row.cells]
    return written if all(row.cells[0] == row.cells[-1] == WALL for row in written) else rows


def _trimmed(rows: list[Row]) -> list[Row]:
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    return [row.between(min(used), max(used) + 1) for row in rows] if used else []


def _split(line: str, start: int, delimiter: str) -> Row:
    """By hand, because the csv module does not say where in the line each cell was."""
    if delimiter not in line and not line.strip():
        return Row((), (start,))
    field = re.compile(f' *(?:"((?:[^"]++|"")*+)" *|([^{delimiter}]*)){delimiter}')
    cells, offsets = [], []
    for match in field.finditer(line + delimiter):
        group = 2 if match[1] is None else 1
        cells.append(match[group].strip())
        offsets.append(start + match.start(group))
    return Row(cells, [*offsets, start + len(line)])


def _is_heading(row: Row) -> bool:
    """Whether it names the columns. The corner above the rows' numbers may say anything."""
    labels = [cell for cell in row.cells if cell]
    return counts_up(labels) or (counts_up(labels[1:]) and labels[0] not in SPELLINGS)


def _is_note(row: Row) -> bool:
    """Whether a row is words. An outer row with a typo in it must not pass for that."""
    foreign = [cell for cell in row.cells if cell not in SPELLINGS]
    markers = sum(map(bool, row.cells)) - len(foreign)
    if len(foreign) == markers:  # such as a legend's "S,start"
        return any(map(has_word, foreign))
    return len(foreign) > markers and any(_WORD.search(cell) for cell in foreign)
