"""What each mode's maze is built from, and what its markers add to the scenery."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from nightcat_maze.level import CANDLE, GATE, LANDMARK, SIGN, Level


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
    light: str
    air: str
    """These two are tables of the style file."""
    moonlit: bool = True
    """If not, it is indoors: nothing grows round it, and the moon's layer is free for a lamp."""


GRAVEYARD = Theme(
    kit="kit",
    fixtures={
        CANDLE: Fixture(Layer.CANDLES, height=1.15, model="shrine", against_wall=True),
        GATE: Fixture(Layer.GATE, height=1.4),
    },
    light="light",
    air="air",
)
CRYPT = Theme(
    kit="crypt",
    fixtures={
        **GRAVEYARD.fixtures,
        LANDMARK: Fixture(Layer.MOON, height=1.8),
        SIGN: Fixture(Layer.CANDLES, height=1.8),
    },
    light="crypt_light",
    air="crypt_air",
    moonlit=False,
)
THEMES: dict[str, Theme] = {
    "night-cat": GRAVEYARD,
    "ghost-maze": CRYPT,
    "maze-escape": replace(GRAVEYARD, light="escape_light", air="escape_air"),
}


def theme_of(level: Level) -> Theme:
    return THEMES.get(level.mode, GRAVEYARD)
