"""A style file as text: its encoding, its syntax, and the line that each key is on."""

import codecs
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nightcat_maze.errors import UserError

_LARGEST_FILE = 1 << 20
_PLAIN = str.maketrans("\r\u00a0\u201c\u201d", '\n ""')
"""Text pasted from a web page or a word processor has no-break spaces and curly quotes."""
_HEADER = re.compile(r"\s*\[+([^\]]*)\]")
_ASSIGNMENT = re.compile(r"\s*([^=#]+?)\s*=")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass(frozen=True)
class StyleProblem:
    path: Path
    line: int | None
    message: str

    def __str__(self) -> str:
        place = self.path if self.line is None else f"{self.path}:{self.line}"
        return f"{place}: {self.message}"


class StyleError(UserError):
    """All that is wrong with a style file."""

    def __init__(self, problems: list[StyleProblem]) -> None:
        super().__init__("\n".join(str(problem) for problem in problems))
        self.problems = problems


@dataclass(frozen=True)
class Document:
    path: Path
    tables: dict[str, Any]
    lines: dict[tuple[str, ...], int]

    def problem(self, names: tuple[str, ...], message: str) -> StyleProblem:
        """Placed at the key, or failing that at its table."""
        return StyleProblem(self.path, self.lines.get(names) or self.lines.get(names[:1]), message)


def read_document(path: Path) -> Document:
    text = _read_text(path).replace("\r\n", "\n").translate(_PLAIN)
    try:
        return Document(path, tomllib.loads(text), _key_lines(text))
    except (ValueError, RecursionError) as error:
        raise StyleError([_syntax_problem(path, text, str(error))]) from error


def _read_text(path: Path) -> str:
    def refuse(message: str) -> StyleError:
        return StyleError([StyleProblem(path, None, message)])

    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise refuse(f"cannot read this style file: {error.strerror}. Check its path.") from error
    if len(data) > _LARGEST_FILE:
        raise refuse("this is over 1 MB, so it is not a style file. Check its path.")
    # Windows editors and PowerShell write UTF-16, or UTF-8 with a byte order mark.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise refuse("this is not UTF-8 text. Save it again with the encoding UTF-8.") from error


def _syntax_problem(path: Path, text: str, complaint: str) -> StyleProblem:
    lines = text.rstrip("\n").split("\n")
    position = _POSITION.search(complaint)
    number = min(int(position[1] or len(lines)), len(lines)) if position else None
    if "overwrite" in complaint or "twice" in complaint:
        cure = "Each [section], and each key in it, may be written only once."
    elif number and re.search(r"=\s*#", lines[number - 1]):
        cure = 'Put the colour in quotes, such as "#ff8800".'
    else:
        cure = 'Write each line as [section], key = 1.5 or key = "#ff8800".'
    return StyleProblem(path, number, f"not valid TOML: {_POSITION.sub('', complaint)}. {cure}")


def _key_lines(text: str) -> dict[tuple[str, ...], int]:
    """tomllib keeps no positions, so they are looked up in text that it has accepted."""
    lines: dict[tuple[str, ...], int] = {}
    table: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), start=1):
        if header := _HEADER.match(line):
            names = table = _split(header[1])
        elif assignment := _ASSIGNMENT.match(line):
            names = table + _split(assignment[1])
        else:
            continue
        for length in range(1, len(names) + 1):
            lines.setdefault(names[:length], number)
    return lines


def _split(dotted: str) -> tuple[str, ...]:
    return tuple(part.strip().strip("\"'") for part in dotted.split("."))
