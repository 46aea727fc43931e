"""Checks that a value in a TOML level is of the type that its key takes."""

import sys

_WANTED = {
    str: "text, in quotes",
    bool: "true or false, with no quotes",
    float: "a finite number, with no quotes",
}


def type_fault(key: str, value: object, kind: type) -> str | None:
    fits = is_number(value) if kind is float else type(value) is kind
    return None if fits else f"{key} must be {_WANTED[kind]}."


def is_number(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    # A comparison refuses nan and inf, and whole numbers too big to be floats.
    return abs(value) <= sys.float_info.max
