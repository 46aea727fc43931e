"""A table of the style as a manifest has it, which anyone may have edited."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from nightcat.session.json_text import checked

_MOST_IN_STYLE = 1000
_Number = Annotated[float, Meta(ge=0, le=_MOST_IN_STYLE)]
_Speed = Annotated[float, Meta(ge=-_MOST_IN_STYLE, le=_MOST_IN_STYLE)]
_Divisor = Annotated[float, Meta(ge=0.01, le=_MOST_IN_STYLE)]
_COLOURS = {"moon", "shade", "candle", "gate", "lantern", "fog", "mist", "rim", "colour"}
_SIGNED = {"fall", "wind"}
_DIVISORS = {"fog_depth", "lantern_reach", "lantern_soak", "moon_elevation", "stride"}


class StyleTable(dict[str, Any]):
    """Holds only the values that the game can use. Reading another is the error given for it."""

    def __init__(self, values: dict[str, Any], error: Callable[[str, str], Exception]) -> None:
        super().__init__((k, v) for k, v in values.items() if checked(v, _kind(k)[0]) is not None)
        self._error = error

    def __missing__(self, key: str) -> Any:
        raise self._error(key, _kind(key)[1])


def _kind(key: str) -> tuple[object, str]:
    """The type of a style key that the game reads, and the words for it."""
    if key in _COLOURS:
        return tuple[_Number, _Number, _Number], "a list of three numbers"
    if key in _SIGNED:
        return _Speed, f"a number from {-_MOST_IN_STYLE} to {_MOST_IN_STYLE}"
    if key in _DIVISORS:
        return _Divisor, "a number above 0"
    return _Number, f"a number from 0 to {_MOST_IN_STYLE}"
