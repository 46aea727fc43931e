"""The trees, graves and shrines. All the copies of a model that are in sight are drawn at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

import numpy as np

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Floats, Instances, Scene, Sprites, Vector
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.looks import look_of
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.sprites import Sprite, shown, sprite_table
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.dressing import Prop
from nightcat_maze.scenery.lightmap import MOONLIT_GROUND
from nightcat_maze.space import to_z_up

OUTDOOR_MODELS = ("tree", "grave", "bush")
EMBERS = 3
FLAME_HEART = (0.5, 0.3, 0.08)
FIREFLY = (0.45, 0.75, 0.7)
GLOW_RADIUS = 2.0


@dataclass(frozen=True)
class Placed:
    model: str
    row: tuple[float, ...]
    """As `model.vert` reads an instance."""
    ball: tuple[float, float, float, float]
    """Round it and its glow."""
    sprites: Floats


class Props:
    def __init__(self, context: RenderContext, atmosphere: Atmosphere, scene: Scene) -> None:
        self._context, self._atmosphere = context, atmosphere
        self._scene = scene
        self._shapes: dict[str, tuple[float, float, list[Vector]]] = {}
        self._sprites: Sprites | None = None

    def place(self, prop: Prop, light_at: Callable[[float, float], Vector]) -> Placed:
        middle, radius, glows = self._shape(prop.model)
        x, y, _ = to_z_up(prop.x, prop.z)
        c, s = (prop.scale * turn(radians(prop.heading)) for turn in (cos, sin))
        rng = Rng("prop", round(prop.x, 1), round(prop.z, 1))
        if prop.model.partition("_")[0] in OUTDOOR_MODELS:
            # The ground beneath a tree is in the tree's own shadow, so that is no guide.
            light, sprites = (MOONLIT_GROUND, 0.0, 0.0), [_firefly((x, y - 1, 0.8), rng)]
        else:
            light = light_at(prop.x, prop.z)
            flames = [(x + c * a - s * b, y + s * a + c * b, prop.scale * h) for a, b, h in glows]
            sprites = [
                sprite for flame in flames for sprite in _flame(flame, self._atmosphere, rng)
            ]
        ball = x, y, middle * prop.scale, max(radius * prop.scale, GLOW_RADIUS)
        return Placed(prop.model, (x, y, c, s, *light, 0), ball, sprite_table(sprites))

    def show(self, nearby: Sequence[Placed], frustum: Frustum) -> None:
        scene, context = self._scene, self._context
        if self._sprites:
            scene.sprites.remove(self._sprites)
        balls = np.array([prop.ball for prop in nearby], np.float32).reshape(-1, 4)
        rows: dict[str, list[tuple[float, ...]]] = {}
        for number in np.flatnonzero(frustum.sees(balls[:, :3], balls[:, 3])).tolist():
            rows.setdefault(nearby[number].model, []).append(nearby[number].row)
        scene.props = [
            Instances(context.model(name).file, look_of(context.assets, name), np.array(r, "f4"))
            for name, r in rows.items()
        ]
        table = np.concatenate([sprite_table(()), *(prop.sprites for prop in nearby)])
        self._sprites = Sprites(table) if len(table) else None
        if self._sprites:
            scene.sprites.append(self._sprites)

    def _shape(self, name: str) -> tuple[float, float, list[Vector]]:
        """The height and radius of a ball round a model, and where it glows."""
        if name not in self._shapes:
            model = self._context.model(name)
            low, high = model.bounds()
            radius = max(high[0], high[1], -low[0], -low[1], (high[2] - low[2]) / 2)
            self._shapes[name] = (low[2] + high[2]) / 2, radius, list(model.glows().values())
        return self._shapes[name]


def _flame(place: Vector, atmosphere: Atmosphere, rng: Rng) -> Iterator[Sprite]:
    colour = atmosphere.light["candle"]
    yield Sprite(shown(colour, 0.6), 1.9, place, flicker=1.6)
    yield Sprite(FLAME_HEART, 0.8, place, flicker=1.6)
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


def _firefly(place: Vector, rng: Rng) -> Sprite:
    flight = (rng.between(-2, 2), rng.between(-2, 1), rng.between(0.3, 1.6))
    life = rng.between(5, 9)
    return Sprite(FIREFLY, 0.2, place, life=life, phase=rng.fraction(), flight=flight, wander=0.5)
