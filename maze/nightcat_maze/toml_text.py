"""Parses a level's or a style's TOML as people type it, at a bounded cost, and finds its keys."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from itertools import islice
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
_DEEPEST = 4
"""Of any of our files' keys: `models.cat.clips.walk`."""

_LINE_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_STRING = rf"""(?:"{{3}}(?:[^\\]|\\.)*?"{{3,5}}|'{{3}}.*?'{{3,5}}|{_LINE_STRING})"""
_PART = rf"(?:[\w-]++|{_LINE_STRING})"
_KEY = rf"{_PART}(?:[ \t]*\.[ \t]*{_PART})*+"
# Comments, strings and other values are matched only so that nothing inside them is.
_STRUCTURE = re.compile(
    rf"^[ \t]*\[+[ \t]*(?P<table>{_KEY})[ \t]*\]|(?P<key>{_KEY})[ \t]*=[ \t]*"
    rf"|(?P<brace>[{{}}])|#[^\n]*|{_STRING}|[\w-]+",
    re.MULTILINE | re.DOTALL,
)
# One character of a "basic" string, or a backslash that joins two lines and stands for none.
_CHARACTER = re.compile(r"(?P<join>\\[ \t]*\n\s*)|\\u.{4}|\\U.{8}|\\x..|\\.|.", re.DOTALL)


class TomlError(Exception):
    """A file of far more than any of ours holds. The message has its cure."""

    def __init__(self, offset: int | None, message: str) -> None:
        super().__init__(message)
        self.offset = offset


class TomlSyntaxError(TomlError):
    """The message is only the cause: the cure depends on the kind of file."""


class Places:
    """Where things are in valid TOML, which tomllib does not say.

    Each is an offset, found by a key path such as `("rules", "player_speed")`. A key that is not
    there is placed at its table. A `[[table]]` has its number, from 0, after its name.
    """

    def __init__(self, text: str = "") -> None:
        self.text = text
        self._keys: dict[tuple[str, ...], int] = {}
        self._values: dict[tuple[str, ...], int] = {}
        path: tuple[str, ...] = ()
        tables = [path]
        repeats: Counter[tuple[str, ...]] = Counter()
        for token in _STRUCTURE.finditer(text):
            if token["table"]:
                path = _parts(token["table"])
                if "[[" in token[0]:
                    repeats[path] += 1
                    path += (str(repeats[path] - 1),)
                tables = [path]
                self._note(path, token.start("table"))
            elif token["key"]:
                path = tables[-1] + _parts(token["key"])
                self._note(path, token.start())
                self._values[path] = token.end()
            elif token["brace"] == "{":
                tables.append(path)
            elif token["brace"] and len(tables) > 1:
                tables.pop()

    def _note(self, path: tuple[str, ...], offset: int) -> None:
        for depth in range(1, _DEEPEST + 1):
            self._keys.setdefault(path[:depth], offset)

    def key(self, *path: str) -> int | None:
        above = (path[:depth] for depth in range(len(path), 0, -1))
        return next((self._keys[each] for each in above if each in self._keys), None)

    def value(self, *path: str) -> int | None:
        return self._values.get(path, self.key(*path))

    def has(self, *path: str) -> bool:
        return path in self._keys

    def item(self, number: int, *path: str) -> int | None:
        """Where one of the lists in a list of lists of numbers opens, counting from 0."""
        if (start := self._values.get(path)) is None:
            return self.key(*path)
        tokens = _TOKEN.finditer(self.text, start + 1)
        openings = (token.start() for token in tokens if token[0] == "[")
        return next(islice(openings, number, None), start)

    def characters(self, key: str, value: str) -> Sequence[int]:
        """The offset of each character of a top-level string, and then of its end."""
        start = self._values.get((key,))
        if start is None:  # the key itself is spelt with escapes
            return [0] * (len(value) + 1)
        opening = ('"""\n', "'''\n", '"""', "'''", "")
        start += next(len(quotes) for quotes in opening if self.text.startswith(quotes, start)) or 1
        if self.text.startswith(value, start):
            return range(start, start + len(value) + 1)
        tokens = _CHARACTER.finditer(self.text, start)
        return [token.start() for token in tokens if not token["join"]]


def parse_toml(text: str) -> tuple[dict[str, Any], Places]:
    """Its values, and where each was written.

    Word processors curl the quotes round a value. In a file that is not valid as it stands, those
    are straightened. Curly quotes inside a valid line's text stay as they are.
    """
    try:
        return _parse(text), Places(text)
    except TomlSyntaxError:
        lines = text.split("\n", MOST_WORDS)
        text = "\n".join(map(_straightened, lines))
        return _parse(text), Places(text)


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


def _parts(key: str) -> tuple[str, ...]:
    parts = re.findall(_PART, key)
    return tuple(tomllib.loads(f"k = {part}")["k"] if part[0] in "\"'" else part for part in parts)
