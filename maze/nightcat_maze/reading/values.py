"""Checks that a value in a TOML level is of the type that its key takes."""

import sys
from enum import StrEnum

from nightcat_maze.problems import quoted, suggestion

_WANTED = {
    str: "text, in quotes",
    bool: "true or false, with no quotes",
    float: "a finite number, with no quotes",
}


def type_fault(key: str, value: object, kind: type) -> str | None:
    if kind is tuple:
        return _cells_fault(key, value)
    if issubclass(kind, StrEnum):
        return _word_fault(key, value, [each.value for each in kind])
    fits = is_number(value) if kind is float else type(value) is kind
    return None if fits else f"{key} must be {_WANTED[kind]}."


def is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    # A comparison refuses nan and inf, and whole numbers too big to be floats.
    return abs(value) <= sys.float_info.max


def _word_fault(key: str, value: object, words: list[str]) -> str | None:
    if not isinstance(value, str):
        return f"{key} must be one of these, in quotes: {', '.join(words)}."
    return None if value in words else f"Unknown {key} {quoted(value)}. {suggestion(value, words)}"


def _cells_fault(key: str, value: object) -> str | None:
    form = f"Write {key} = [[3, 1], [9, 1]], with each cell as [column, row], counted from 0."
    if not isinstance(value, list | tuple):
        return f"{key} must be a list of cells, with no quotes. {form}"
    for number, cell in enumerate(value, 1):
        if not isinstance(cell, list | tuple):
            return f"Each cell of a {key} needs brackets of its own. {form}"
        if len(cell) != 2 or any(type(each) is not int or not is_number(each) for each in cell):
            return f"Cell {number} of this {key} is not two whole numbers. {form}"
    return None
