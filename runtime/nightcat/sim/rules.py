"""A mode's numbers: declared once with their ranges, and overridable by a level's [rules]."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from nightcat_maze.errors import UserError
from nightcat_maze.problems import quoted, suggestion


def rule(default: float, low: float, high: float, *, formerly: float | None = None) -> Any:
    """Declares a number. If its default is an int, only whole numbers may replace it.

    `formerly` is the value that plays as the game did before it had this rule.
    """
    return field(default=default, metadata={"range": (low, high), "formerly": formerly})


@dataclass(frozen=True)
class Rules:
    """The base of every mode's frozen dataclass of numbers."""

    @classmethod
    def mistakes(cls, overrides: Mapping[str, float]) -> dict[str, str]:
        """What is wrong with each override that cannot be used."""
        found = {key: cls._mistake(key, value) for key, value in overrides.items()}
        return {key: message for key, message in found.items() if message}

    @classmethod
    def overridden(cls, overrides: Mapping[str, float]) -> Self:
        if mistakes := cls.mistakes(overrides):
            raise UserError("\n".join(mistakes.values()))
        return cls(**{key: type(getattr(cls, key))(value) for key, value in overrides.items()})

    @classmethod
    def as_recorded(cls, recorded: Mapping[str, float]) -> dict[str, float]:
        """The overrides that play as the version did which had these numbers and no others."""
        former = {number.name: number.metadata["formerly"] for number in fields(cls)}
        refused = cls.mistakes(recorded)
        kept = {key: value for key, value in recorded.items() if key not in refused}
        return {key: value for key, value in former.items() if value is not None} | kept

    @classmethod
    def ranges(cls) -> dict[str, tuple[float, float]]:
        return {number.name: number.metadata["range"] for number in fields(cls)}

    @classmethod
    def _mistake(cls, key: str, value: float) -> str | None:
        ranges = cls.ranges()
        if key not in ranges:
            return f"There is no rule {quoted(key)}. {suggestion(key, ranges)}"
        low, high = ranges[key]
        default = getattr(cls, key)
        whole = isinstance(default, int)
        if low <= value <= high and (not whole or value == int(value)):
            return None
        kind = "a whole number" if whole else "a number"
        return f"{key} must be {kind} from {low:g} to {high:g}. Its default is {default:g}."
