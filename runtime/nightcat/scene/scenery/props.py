"""The trees, shrines and statues. All the copies of a model that are in sight are drawn at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin
from operator import is_

import numpy as np

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Floats, Instances, Look, Scene, Sprites, Vector
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.looks import DARKEST_MOON, look_of
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.lamp_colours import lamp_colour
from nightcat.scene.sprites import Sprite, shown, sprite_table
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.scenery.lighting import SHRINE
from nightcat_maze.scenery.lightmap import MOONLIT_GROUND
from nightcat_maze.scenery.terrain import AROUND
from nightcat_maze.space import Cell, cell_at, cell_centre, to_z_up

EMBERS = 3
MOST_ON_A_SHRINE = 0.3
"""Without a bake it has no shadow, and its own candles would wash it out."""
GLOW_RADIUS = 2.0
CELL_EDGE = 1.4
"""From the middle of a cell, and just short of its wall."""
HOLDS_LAMP = -1.0
"""In place of a copy's height: its glow takes the lamp's colour."""


@dataclass(frozen=True)
class Placed:
    model: str
    row: tuple[float, ...]
    """As `model.vert` reads an instance."""
    ball: tuple[float, float, float, float, float]
    """Round it and its glow, and then its own radius in plan."""
    sprites: Floats


class Props:
    def __init__(
        self, context: RenderContext, level: Level, atmosphere: Atmosphere, scene: Scene
    ) -> None:
        self._level = level
        self._context, self._atmosphere = context, atmosphere
        self._scene = scene
        self._shapes: dict[str, tuple[float, float, float, list[Vector]]] = {}
        self._sprites: Sprites | None = None
        self._gather(())

    def place(self, prop: Prop, light_at: Callable[[float, float], Vector]) -> Placed:
        middle, spread, half_height, glows = self._shape(prop.model)
        x, y, z = to_z_up(prop.x, prop.z, prop.height)
        c, s = (prop.scale * turn(radians(prop.heading)) for turn in (cos, sin))
        rng = Rng("prop", round(prop.x, 1), round(prop.z, 1))
        cell = cell_at(prop.x, prop.z)
        lamp = lamp_colour(self._level, cell)
        flames = [(x + c * a - s * b, y + s * a + c * b, z + prop.scale * h) for a, b, h in glows]
        sprites = [each for flame in flames for each in _flame(flame, lamp, self._atmosphere, rng)]
        row = x, y, c, s, *self._light_on(prop, cell, light_at), HOLDS_LAMP if lamp else z
        radius = max(spread * prop.scale, half_height * prop.scale, GLOW_RADIUS)
        ball = x, y, z + middle * prop.scale, radius, spread * prop.scale
        return Placed(prop.model, row, ball, sprite_table(sprites))

    def _light_on(
        self, prop: Prop, cell: Cell, light_at: Callable[[float, float], Vector]
    ) -> Vector:
        """The ground beneath a prop is in its own shadow, so that is a guide only for a shrine."""
        moonlit = self._atmosphere.moonlit
        if prop.height or not self._level.contains(*cell):
            dimming = self._atmosphere.light["wall_top_dimming"] * bool(prop.height)
            return MOONLIT_GROUND * moonlit * (1 - dimming), 0.0, 0.0
        if prop.model == SHRINE:
            moon, candles, gate = light_at(prop.x, prop.z)
            return moon, min(candles, MOST_ON_A_SHRINE), gate
        x, z = cell_centre(cell)
        around = [light_at(x + a * CELL_EDGE, z + b * CELL_EDGE) for a, b in AROUND]
        moon, candles, gate = map(max, zip(*around, strict=True))
        return max(moon, DARKEST_MOON * moonlit), candles, gate

    def show(self, nearby: Sequence[Placed], frustum: Frustum) -> None:
        scene, context = self._scene, self._context
        if len(nearby) != len(self._nearby) or not all(map(is_, nearby, self._nearby)):
            self._gather(nearby)
        balls = self._balls
        rows: dict[str, list[tuple[float, ...]]] = {}
        for number in np.flatnonzero(frustum.sees(balls[:, :3], balls[:, 3], balls[:, 4])).tolist():
            rows.setdefault(nearby[number].model, []).append(nearby[number].row)
        scene.props = [
            Instances(context.model(name).file, self._look(name), np.array(r, "f4"))
            for name, r in rows.items()
        ]

    def _gather(self, nearby: Sequence[Placed]) -> None:
        scene, self._nearby = self._scene, nearby
        self._balls = np.array([prop.ball for prop in nearby], np.float32).reshape(-1, 5)
        if self._sprites:
            scene.sprites.remove(self._sprites)
        table = np.concatenate([sprite_table(()), *(prop.sprites for prop in nearby)])
        self._sprites = Sprites(table) if len(table) else None
        if self._sprites:
            scene.sprites.append(self._sprites)

    def _look(self, name: str) -> Look:
        """A rim and a light of its own stand for the moon. With none, they would show the maze."""
        look = look_of(self._context.assets, name)
        if self._atmosphere.moonlit or name == SHRINE:
            return look
        return replace(look, own_light=0, rim=(0, 0, 0))

    def _shape(self, name: str) -> tuple[float, float, float, list[Vector]]:
        """The height of a model's middle, its radius in plan, half its height, and its glows."""
        if name not in self._shapes:
            model = self._context.model(name)
            low, high = model.bounds()
            middle, spread = (low[2] + high[2]) / 2, max(high[0], high[1], -low[0], -low[1])
            self._shapes[name] = middle, spread, high[2] - middle, list(model.glows().values())
        return self._shapes[name]


def _flame(
    place: Vector, lamp: Vector | None, atmosphere: Atmosphere, rng: Rng
) -> Iterator[Sprite]:
    colour = lamp or atmosphere.light["candle"]
    yield Sprite(shown(colour, 0.45), 2.0, place, flicker=1.6)
    yield Sprite(shown(colour, 0.35), 0.8, place, flicker=1.6)
    for _ in range(EMBERS):
        yield Sprite(
            shown(colour, 1.8),
            0.1,
            place,
            life=rng.between(1.6, 2.8),
            phase=rng.fraction(),
            flight=(0.15, -0.2, 1.9),
            wander=0.3,
        )
