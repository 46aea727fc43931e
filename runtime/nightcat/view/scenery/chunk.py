"""One chunk on screen: its merged mesh, its props and their glow."""

from collections.abc import Iterator

import numpy as np
from panda3d.core import NodePath

from nightcat.view.looks import look_of
from nightcat.view.night import Night
from nightcat.view.scenery.kit import Kit
from nightcat.view.scenery.sources import Contents
from nightcat.view.shaders import data_texture, program, shade_model
from nightcat.view.sprites import Sprite, add_sprites, shown
from nightcat.view.stage import Stage
from nightcat_maze.dice import Dice
from nightcat_maze.scenery.dressing import PLANTINGS, Prop
from nightcat_maze.scenery.lightmap import LAYER_SCALES, MOONLIT_GROUND, Panel, image_point
from nightcat_maze.scenery.terrain import Chunk, first_cell
from nightcat_maze.space import CELL_SIZE, to_z_up

OUTDOOR_MODELS = tuple(planting.model for planting in PLANTINGS)
EMBERS = 3
FIREFLY = (0.45, 0.75, 0.7)


class ChunkView:
    def __init__(
        self, stage: Stage, night: Night, kit: Kit, chunk: Chunk, contents: Contents
    ) -> None:
        self._first = first_cell(chunk)
        self._lightmap = contents.lightmap
        self.node = NodePath(f"chunk {chunk}")
        mesh = self.node.attach_new_node(kit.merge(contents.pieces))
        quality = stage.quality
        mesh.set_shader(program("scenery", "scenery", MIST=quality.mist, GLOSS=quality.gloss))
        mesh.set_shader_input("lightmap", data_texture(contents.lightmap))
        props = self.node.attach_new_node("props")
        shade_model(props, "model", "model", skinned=False)
        sprites = [s for prop in contents.props for s in self._add_prop(stage, night, props, prop)]
        if sprites:
            add_sprites(self.node, sprites)

    def light_at(self, x: float, z: float) -> tuple[float, float, float]:
        """The three layers on the floor at a place in this chunk."""
        across, down = x / CELL_SIZE - self._first[0], z / CELL_SIZE - self._first[1]
        u, v = image_point(Panel.FLOOR, across, down)
        rows, columns, _ = self._lightmap.shape
        row, down = divmod(v * rows - 0.5, 1)
        column, across = divmod(u * columns - 0.5, 1)
        square = self._lightmap[int(row) : int(row) + 2, int(column) : int(column) + 2]
        stored = np.dot((1 - across, across), np.dot((1 - down, down), square.swapaxes(0, 1)))
        moon, candles, gate = ((stored / 255) ** 2 * LAYER_SCALES).tolist()
        return moon, candles, gate

    def _add_prop(self, stage: Stage, night: Night, props: NodePath, prop: Prop) -> list[Sprite]:
        node = stage.model(prop.model).copy_to(props)
        node.set_pos(*to_z_up(prop.x, prop.z))
        node.set_h(prop.heading)
        node.set_scale(prop.scale)
        kind = prop.model.partition("_")[0]
        dice = Dice("prop", round(prop.x, 1), round(prop.z, 1))
        outdoors = kind in OUTDOOR_MODELS
        look = look_of(stage.assets, prop.model)
        node.set_shader_inputs(
            # The ground beneath a tree is in the tree's own shadow, so that is no guide.
            probe=(MOONLIT_GROUND, 0, 0, 0) if outdoors else (*self.light_at(prop.x, prop.z), 0),
            look=(look.own_light, look.glow, look.lantern, look.defies_fog),
            rim=(*look.rim, 0),
            motion=(look.sway, 1, 0, 0),
        )
        if outdoors:
            return [_firefly(to_z_up(prop.x, prop.z + 1, 0.8), dice)]
        flames = [tuple(glow.get_pos(props)) for glow in node.find_all_matches("**/glow*")]
        return [sprite for flame in flames for sprite in _flame(flame, night, dice)]


def _flame(place: tuple[float, float, float], night: Night, dice: Dice) -> Iterator[Sprite]:
    colour = night.light["candle"]
    yield Sprite(shown(colour, 0.55), 1.5, place, flicker=1.6)
    for _ in range(EMBERS):
        yield Sprite(
            shown(colour, 1.8),
            0.1,
            place,
            life=dice.between(1.6, 2.8),
            phase=dice.fraction(),
            flight=(0.15, -0.2, 1.9),
            wander=0.3,
        )


def _firefly(place: tuple[float, float, float], dice: Dice) -> Sprite:
    flight = (dice.between(-2, 2), dice.between(-2, 1), dice.between(0.3, 1.6))
    life = dice.between(5, 9)
    return Sprite(FIREFLY, 0.2, place, life=life, phase=dice.fraction(), flight=flight, wander=0.5)
