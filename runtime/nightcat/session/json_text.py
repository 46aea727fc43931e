"""Parses JSON at a bounded cost: a few bytes of it can ask for hundreds in memory."""

import json
import re
from typing import Any

import msgspec

MOST_MEMORY = 200_000_000
"""In bytes. The densest replay that the game writes, of 32 cats, comes to about 170 million."""
_BYTES_FOR = {"{": 180, "[": 80, ",": 48}
_BYTES_FOR_A_STRING = 50
_BYTES_FOR_A_NEW_KEY = 300
_KEY = re.compile(r'"([^"]*+)"\s*+:')


class TooMuchError(ValueError):
    def __init__(self) -> None:
        super().__init__("it holds far too many values")


def parse_json(text: str) -> Any:
    """Raises ValueError, whatever is wrong."""
    _check_cost(text)
    try:
        return json.loads(text)
    except RecursionError as error:
        raise TooMuchError from error


def checked(value: object, kind: object) -> Any:
    """Parsed JSON as that type, or None if it is not one or is beyond the type's limits."""
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeEncodeError):  # JSON can hold half of a character.
        return None


def _check_cost(text: str) -> None:
    strings = max(0, text.count('"') // 2 - text.count('":'))
    room = MOST_MEMORY - _BYTES_FOR_A_STRING * strings
    room -= sum(cost * text.count(mark) for mark, cost in _BYTES_FOR.items())
    if room > _BYTES_FOR_A_NEW_KEY * text.count(":"):
        return
    # A key that comes again costs nothing more, and in a replay nearly all do.
    keys: set[str] = set()
    for key in _KEY.finditer(text):
        keys.add(key[1])
        if room < _BYTES_FOR_A_NEW_KEY * len(keys):
            break
    if room < _BYTES_FOR_A_NEW_KEY * len(keys):
        raise TooMuchError
