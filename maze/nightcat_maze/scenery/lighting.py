"""How each game lights a maze, in whatever theme, and what its markers add to the scenery."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum

from nightcat_maze.level import CANDLE, GATE, LANDMARK, SIGN, Level

SHRINE = "shrine"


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
class Lighting:
    fixtures: Mapping[str, Fixture]
    light: str
    air: str
    """These two are tables of the style."""
    moonlit: bool = True
    """If not, the moon's layer is free for a lamp."""


USUAL_LIGHTING = Lighting(
    fixtures={
        CANDLE: Fixture(Layer.CANDLES, height=1.15, model=SHRINE, against_wall=True),
        GATE: Fixture(Layer.GATE, height=1.4),
    },
    light="light",
    air="air",
)
LIGHTINGS = {
    "ghost-maze": Lighting(
        fixtures={
            **USUAL_LIGHTING.fixtures,
            LANDMARK: Fixture(Layer.MOON, height=1.8),
            SIGN: Fixture(Layer.CANDLES, height=1.8),
        },
        light="crypt_light",
        air="crypt_air",
        moonlit=False,
    ),
    "maze-escape": replace(USUAL_LIGHTING, light="escape_light", air="escape_air"),
}


def lighting_of(level: Level) -> Lighting:
    return LIGHTINGS.get(level.mode, USUAL_LIGHTING)
