"""What a theme decides of the scenery: its kit, its props, and what is scattered about."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from nightcat_maze.catalogue import variants_of
from nightcat_maze.level import Level
from nightcat_maze.modes import roles_of
from nightcat_maze.names import slug


@dataclass(frozen=True)
class Scatter:
    """One kind of prop that is strewn by chance."""

    prop: str
    where: Literal["outside", "walls", "floor"] = "outside"
    chance: float = 0.1
    nearest: int = 1
    """Outside: in cells from the grid."""
    swivel: float = 180.0
    """The most that it turns from facing south, in degrees."""
    tall: bool = False
    """Outside: it keeps out of the camera's way, and a cell from others like it."""


@dataclass(frozen=True)
class Theme:
    kit: str
    """The generated model that holds its wall and floor pieces."""
    parts: Mapping[str, int] = field(default_factory=dict)
    """How many variants it has of each hand-made part, which is used in place of the kit's."""
    scatter: tuple[tuple[Scatter, ...], ...] = ()
    """By the theme that added them, the root's first, so that a new one moves none of those."""
    props: tuple[str, ...] = ()
    """The models that it adds to the game's."""

    def variants(self, prop: str) -> list[str]:
        return list(variants_of(slug(prop), self.props))


@dataclass(frozen=True)
class ThemedLevel:
    """A level, and the themes that it is drawn in."""

    level: Level
    theme: Theme
    walls: Mapping[str, Theme] = field(default_factory=dict)
    """Those that its legend takes walls from, by the names that it gives them."""


def theme_name(level: Level) -> str:
    """As the level names it, or else its game's."""
    return level.theme or roles_of(level).theme


def wall_themes(level: Level) -> list[str]:
    entries = (level.legend[character] for character in set(level.placed.values()))
    return sorted({entry.wall for entry in entries if entry.wall})


def lineage_of(level: Level, name: str | None = None) -> tuple[str, ...]:
    """The ids of the level's theme, or of another that it names, and then of its ancestors."""
    name = name or theme_name(level)
    return level.lineages.get(name, (name,))


def part_model(part: str, variant: int) -> str:
    """The model that holds a hand-made part's pieces. No prop can have a name like it."""
    return f"kit.{part}_{variant + 1}"
