"""What each mode's maze is built from, and what its markers add to the scenery."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from nightcat_maze.level import CANDLE, GATE, Level


class Layer(IntEnum):
    """The channels of a lightmap. They are baked apart so that the game can tint and dim each."""

    MOON = 0
    CANDLES = 1
    GATE = 2


@dataclass(frozen=True)
class Fixture:
    """A light, and perhaps a model, that a marker puts in its cell."""

    layer: Layer
    height: float
    model: str | None = None
    against_wall: bool = False


@dataclass(frozen=True)
class Theme:
    kit: str
    """The model that holds its wall and floor pieces."""
    fixtures: Mapping[str, Fixture]


GRAVEYARD = Theme(
    kit="kit",
    fixtures={
        CANDLE: Fixture(Layer.CANDLES, height=1.15, model="shrine", against_wall=True),
        GATE: Fixture(Layer.GATE, height=1.4),
    },
)
THEMES: dict[str, Theme] = {"night-cat": GRAVEYARD}


def theme_of(level: Level) -> Theme:
    return THEMES.get(level.mode, GRAVEYARD)
