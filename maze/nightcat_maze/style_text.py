"""A style file or a theme's file as text: its syntax, and the problems found in it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from nightcat_maze.errors import UserError
from nightcat_maze.text import to_text
from nightcat_maze.toml_text import Places, TomlError, TomlSyntaxError, parse_toml

_LARGEST_FILE = 1 << 20
_parsed = lru_cache(maxsize=16)(parse_toml)
"""A build reads each theme several times. Nothing changes a document's tables."""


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
    places: Places

    def problem(self, names: tuple[str, ...], message: str) -> StyleProblem:
        """Placed at the key, or failing that at its table."""
        return StyleProblem(self.path, _line(self.places.text, self.places.key(*names)), message)


def read_document(path: Path) -> Document:
    text = _read_text(path)
    try:
        return Document(path, *_parsed(text))
    except TomlError as error:
        raise StyleError([_syntax_problem(path, text, error)]) from error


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
    if "\0" in (text := to_text(data)):
        raise refuse("this is not a text file, so it is not a style file. Check its path.")
    return text


def _syntax_problem(path: Path, text: str, error: TomlError) -> StyleProblem:
    number = _line(text, error.offset)
    if not isinstance(error, TomlSyntaxError):
        return StyleProblem(path, number, str(error))
    if "overwrite" in str(error) or "twice" in str(error):
        cure = "Each [section], and each key in it, may be written only once."
    elif number and re.search(r"=\s*#", text.split("\n")[number - 1]):
        cure = 'Put the colour in quotes, such as "#ff8800".'
    else:
        cure = 'Write each line as [section], key = 1.5 or key = "#ff8800".'
    return StyleProblem(path, number, f"not valid TOML: {error}. {cure}")


def _line(text: str, offset: int | None) -> int | None:
    return None if offset is None else text.count("\n", 0, offset) + 1
