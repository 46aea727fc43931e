"""A level file's text, and the problems found in it so far."""

import codecs
import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NoReturn

from nightcat_maze.limits import MOST_BYTES
from nightcat_maze.problems import LevelError, Problem

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
# CR CR LF is what a CRLF becomes when a Windows program writes it in text mode.
_LINE_ENDING = re.compile("\r\r\n|\r\n|\r")
_DOS_END_OF_FILE = "\x1a"
_MOST_REPORTS = 100


class Source:
    """The text with plain line endings. A place in it is an offset; None is the whole file."""

    def __init__(self, data: bytes | str, filename: str) -> None:
        self.filename = filename
        self.text = ""
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        if len(data) > MOST_BYTES:
            self.refuse(None, "The file is over 1 MiB, the limit for a level. Is it the right one?")
        if isinstance(data, bytes) and data.startswith(_WORKBOOK_SIGNATURES):
            self.refuse(None, "This is a workbook or an archive. Save the sheet as .csv or .tsv.")
        text = data if isinstance(data, str) else _decode(data)
        if "\0" in text:
            self.refuse(None, "This is not a text file. A level is a .toml, .txt, .csv or .tsv.")
        text = text.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE).replace("\N{NO-BREAK SPACE}", " ")
        self.text = _LINE_ENDING.sub("\n", text)

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))

    def problem(self, offset: int | None, message: str) -> Problem:
        if offset is None:
            return Problem(0, 0, message)
        line = bisect_right(self.line_starts, offset)
        start, end = self.line_starts[line - 1], self.line_starts[line] - 1
        return Problem(line, offset - start + 1, message, self.text[start:end])

    def error(self, offset: int | None, message: str) -> None:
        if len(self.errors) == _MOST_REPORTS:
            self.refuse(None, f"Checking stopped after {_MOST_REPORTS} errors. Fix those first.")
        self.errors.append(self.problem(offset, message))

    def warn(self, offset: int | None, message: str) -> None:
        if len(self.warnings) < _MOST_REPORTS:
            self.warnings.append(self.problem(offset, message))

    def refuse(self, offset: int | None, message: str) -> NoReturn:
        """An error after which there is no sense in reading on."""
        raise LevelError(self.filename, [*self.errors, self.problem(offset, message)])


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # A level is mostly ASCII, so in UTF-16 with no mark most of every other byte is zero.
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding, errors="replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("windows-1252", errors="replace")
