"""Where things are in a TOML text, which tomllib does not say. The text is known to be valid."""

import re
from collections.abc import Sequence

_LINE_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_STRING = rf"""(?:"{{3}}(?:[^\\]|\\.)*?"{{3,5}}|'{{3}}.*?'{{3,5}}|{_LINE_STRING})"""
_PART = rf"(?:[\w-]++|{_LINE_STRING})"
_KEY = rf"{_PART}(?:[ \t]*\.[ \t]*{_PART})*+"
# Comments, strings and other values are matched only so that nothing inside them is.
_TOKEN = re.compile(
    rf"^[ \t]*\[+[ \t]*(?P<table>{_KEY})[ \t]*\]|(?P<key>{_KEY})[ \t]*=[ \t]*"
    rf"|(?P<brace>[{{}}])|#[^\n]*|{_STRING}|[\w-]+",
    re.MULTILINE | re.DOTALL,
)
# One character of a "basic" string, or a backslash that joins two lines and stands for none.
_CHARACTER = re.compile(r"(?P<join>\\[ \t]*\n\s*)|\\u.{4}|\\U.{8}|\\x..|\\.|.", re.DOTALL)


class Places:
    """Offsets by key path, such as `("rules", "player_speed")`."""

    def __init__(self, text: str = "") -> None:
        self._text = text
        self._keys: dict[tuple[str, ...], int] = {}
        self._values: dict[tuple[str, ...], int] = {}
        path: tuple[str, ...] = ()
        tables = [path]
        for token in _TOKEN.finditer(text):
            if token["table"]:
                tables = [path := _parts(token["table"])]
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
        for depth in (1, 2):  # a level file goes no deeper
            self._keys.setdefault(path[:depth], offset)

    def key(self, *path: str) -> int | None:
        return self._keys.get(path, self._keys.get(path[:1]))

    def value(self, *path: str) -> int | None:
        return self._values.get(path, self.key(*path))

    def characters(self, key: str, value: str) -> Sequence[int]:
        """The offset of each character of a top-level string, and then of its end."""
        start = self._values.get((key,))
        if start is None:  # the key itself is spelt with escapes
            return [0] * (len(value) + 1)
        opening = ('"""\n', "'''\n", '"""', "'''", "")
        start += (
            next(len(quotes) for quotes in opening if self._text.startswith(quotes, start)) or 1
        )
        if self._text.startswith(value, start):
            return range(start, start + len(value) + 1)
        tokens = _CHARACTER.finditer(self._text, start)
        return [token.start() for token in tokens if not token["join"]]


def _parts(key: str) -> tuple[str, ...]:
    return tuple(part.strip("\"'") for part in re.findall(_PART, key))
