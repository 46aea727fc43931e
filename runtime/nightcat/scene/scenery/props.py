"""The trees, graves and shrines. All the copies of a model that are in sight are drawn at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin
from typing import cast

import numpy as np
from panda3d.core import NodePath, PTA_LVecBase4f

from nightcat.desktop.renderer.geometry import Floats, never_cull
from nightcat.desktop.renderer.models import bounds_of
from nightcat.desktop.renderer.programs import BATCH, program
from nightcat.scene.looks import look_of
from nightcat.scene.night import Night
from nightcat.scene.scenery.sight import Sight
from nightcat.scene.sprites import Sprite, Vector, add_sprite_table, shown, sprite_table
from nightcat.scene.stage import Stage
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.dressing import PLANTINGS, Prop
from nightcat_maze.scenery.lightmap import MOONLIT_GROUND
from nightcat_maze.space import to_z_up

OUTDOOR_MODELS = tuple(planting.model for planting in PLANTINGS)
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
    def __init__(self, stage: Stage, night: Night, parent: NodePath) -> None:
        self._stage, self._night = stage, night
        self._node = parent.attach_new_node("props")
        never_cull(self._node.node())
        self._node.set_shader(program("model", "model", SKINNED=False, INSTANCES=BATCH))
        self._batches: dict[tuple[str, int], tuple[NodePath, PTA_LVecBase4f]] = {}
        self._shapes: dict[str, tuple[float, float, list[Vector]]] = {}
        self._sprites = NodePath("sprites")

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
            sprites = [sprite for flame in flames for sprite in _flame(flame, self._night, rng)]
        ball = x, y, middle * prop.scale, max(radius * prop.scale, GLOW_RADIUS)
        return Placed(prop.model, (x, y, c, s, *light, 0), ball, sprite_table(sprites))

    def show(self, nearby: Sequence[Placed], sight: Sight) -> None:
        self._sprites.remove_node()
        for batch, _ in self._batches.values():
            batch.hide()
        if not nearby:
            return
        balls = np.array([prop.ball for prop in nearby], np.float32)
        rows: dict[str, list[tuple[float, ...]]] = {}
        for number in np.flatnonzero(sight.sees(balls[:, :3], balls[:, 3])).tolist():
            rows.setdefault(nearby[number].model, []).append(nearby[number].row)
        for model, all_rows in rows.items():
            for first in range(0, len(all_rows), BATCH):
                table = np.array(all_rows[first : first + BATCH], np.float32).reshape(-1, 4)
                batch, instances = self._batch(model, first)
                np.frombuffer(cast(bytearray, instances), np.float32)[: table.size] = table.ravel()
                batch.set_instance_count(len(table) // 2)
                batch.show()
        if len(sprites := np.concatenate([prop.sprites for prop in nearby])):
            self._sprites = add_sprite_table(self._node.get_parent(), sprites)

    def _shape(self, name: str) -> tuple[float, float, list[Vector]]:
        """The height and radius of a ball round a model, and where it glows."""
        if name not in self._shapes:
            model = self._stage.model(name)
            low, high = bounds_of(model)
            radius = max(high[0], high[1], -low[0], -low[1], (high[2] - low[2]) / 2)
            glows = [glow.get_pos(model) for glow in model.find_all_matches("**/glow*")]
            self._shapes[name] = (low[2] + high[2]) / 2, radius, [(p.x, p.y, p.z) for p in glows]
        return self._shapes[name]

    def _batch(self, name: str, first: int) -> tuple[NodePath, PTA_LVecBase4f]:
        if (name, first) not in self._batches:
            batch = self._stage.model(name).copy_to(self._node)
            look = look_of(self._stage.assets, name)
            instances = PTA_LVecBase4f.empty_array(2 * BATCH)
            batch.set_shader_inputs(
                instances=instances,
                look=(look.own_light, look.glow, look.lantern, look.defies_fog),
                rim=(*look.rim, 0),
                motion=(look.sway, 1, 0, 0),
            )
            self._batches[name, first] = batch, instances
        return self._batches[name, first]


def _flame(place: Vector, night: Night, rng: Rng) -> Iterator[Sprite]:
    colour = night.light["candle"]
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
