"""One table of a manifest's `style`, as the game reads it."""

from collections.abc import Callable, Mapping
from typing import Any

_COLOURS = frozenset({"moon", "shade", "candle", "gate", "lantern", "fog", "mist", "rim"})
"""Of the keys that the game reads. The rest are numbers."""
_DIVISORS = frozenset({"fog_depth", "lantern_reach", "lantern_soak", "moon_elevation", "stride"})
_LEAST_DIVISOR = 0.01
_MOST = 1000


class StyleTable(dict[str, Any]):
    """Holds only the values that the game can use. Reading another is the error given for it."""

    def __init__(self, values: Mapping[str, Any], error: Callable[[str, str], Exception]) -> None:
        super().__init__({key: value for key, value in values.items() if _is_usable(key, value)})
        self._error = error

    def __missing__(self, key: str) -> Any:
        number = "a number above 0" if key in _DIVISORS else f"a number from 0 to {_MOST}"
        raise self._error(key, "a list of three numbers" if key in _COLOURS else number)


def _is_usable(key: str, value: object) -> bool:
    if key in _COLOURS:
        return isinstance(value, list) and len(value) == 3 and all(map(_is_number, value))
    return _is_number(value, _LEAST_DIVISOR if key in _DIVISORS else 0)


def _is_number(value: Any, least: float = 0) -> bool:
    return type(value) in (int, float) and least <= value <= _MOST
