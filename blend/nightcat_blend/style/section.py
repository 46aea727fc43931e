"""How a section of `style.toml` is declared and read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar

Colour = tuple[float, float, float]
"""Linear RGB. In the file it is written as sRGB, `"#rrggbb"`."""


@dataclass(frozen=True)
class Range:
    """The values that a number may take: `Annotated[float, Range(0.5, 3)]`."""

    low: float
    high: float


class Section:
    """Base of a frozen dataclass whose fields are the keys of one table of the style file."""

    NAME: ClassVar[str]
    IN_GAME: ClassVar[bool] = False
    """The game needs these values, so they are copied into the manifest."""
    RENAMED: ClassVar[Mapping[str, str]] = {}
    """Keys that an earlier release had, and what each is called now. Both are read."""


SectionT = TypeVar("SectionT", bound=Section)


@dataclass(frozen=True)
class Style:
    """Checked values by section, as plain JSON with linear colours."""

    values: Mapping[str, Mapping[str, Any]]
    models: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """The `[models.NAME]` tables. A job is told of its own in its description."""

    def of(self, section: type[SectionT]) -> SectionT:
        table = self.values[section.NAME]
        return section(**{k: tuple(v) if isinstance(v, list) else v for k, v in table.items()})

    def only(self, names: tuple[str, ...]) -> "Style":
        return Style({name: self.values[name] for name in names})
