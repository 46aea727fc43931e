"""Parses the TOML of a level or a style: as people type it, and at a bounded cost."""

import re
import tomllib
from textwrap import shorten
from typing import Any

# tomllib takes about a kilobyte for each part of a key, and the square of that for a dotted one.
# The whole shipped style has about 900 words.
MOST_WORDS = 10_000
MOST_KEY_PARTS = 128
LONGEST_WORD = 1000

_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d", '""')
# A string need not close, so that no broken one is searched to the end again and again.
_STRINGS = (
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}',
    r"'{3}(?:[^']++|'(?!''))*+'{0,5}",
    r'"(?:[^"\\\n]++|\\.)*+"?',
    r"'[^'\n]*+'?",
)
_TOKEN = re.compile(
    rf"(?P<word>[\w-]++)|(?P<string>{'|'.join(_STRINGS)})|(?P<joint>[. \t]++)|#[^\n]*+|\n++|.",
    re.DOTALL,
)
_SYNTAX_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_LONGEST_CAUSE = 100


class TomlError(Exception):
    """A file of far more than any of ours holds. The message has its cure."""

    def __init__(self, offset: int | None, message: str) -> None:
        super().__init__(message)
        self.offset = offset


class TomlSyntaxError(TomlError):
    """The message is only the cause: the cure depends on the kind of file."""


def parse_toml(text: str) -> tuple[dict[str, Any], str]:
    """Its values, and the text that they were read from, which has the same offsets.

    Word processors curl the quotes round a value. In a file that is not valid as it stands, those
    are straightened. Curly quotes inside a valid line's text stay as they are.
    """
    try:
        return _parse(text), text
    except TomlSyntaxError:
        lines = text.split("\n", MOST_WORDS)
        text = "\n".join(map(_straightened, lines))
        return _parse(text), text


def _straightened(line: str) -> str:
    straight = line.translate(_STRAIGHT_QUOTES)
    if straight != line:
        try:
            _parse(line)
        except TomlError:
            return straight
    return line


def _parse(text: str) -> dict[str, Any]:
    _check_size(text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _explain(text, str(error)) from error


def _check_size(text: str) -> None:
    words = parts = 0
    for token in _TOKEN.finditer(text):
        if token.lastgroup in ("word", "string"):
            words, parts = words + 1, parts + 1
        elif token.lastgroup is None:
            parts = 0
        if words > MOST_WORDS:
            fault = f"The file has over {MOST_WORDS:,} keys and values."
        elif parts > MOST_KEY_PARTS:
            fault = f"This key has over {MOST_KEY_PARTS} parts."
        elif len(token["word"] or "") > LONGEST_WORD:
            fault = f"This key or number is over {LONGEST_WORD:,} characters long."
        else:
            continue
        raise TomlError(token.start(), f"{fault} Check that it is the right file, and its quotes.")


def _explain(text: str, complaint: str) -> TomlError:
    """Before Python 3.14, tomllib gives the place of an error only in its message."""
    found = _SYNTAX_ERROR.fullmatch(complaint)
    if not found:
        return TomlError(None, "This TOML holds a value that is far too deeply nested.")
    cause, line, column = found.groups()
    offset = len(text.rstrip())
    if line:
        above = text.split("\n", int(line) - 1)[:-1]
        offset = sum(map(len, above)) + len(above) + int(column) - 1
    return TomlSyntaxError(offset, shorten(cause, _LONGEST_CAUSE))
