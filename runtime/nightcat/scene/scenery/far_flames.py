"""The flames beyond the fog, where no scenery is drawn."""

import numpy as np

from nightcat.scene.atmosphere import Atmosphere
from nightcat.scene.backend import Scene, Sprites
from nightcat.scene.scenery.frustum import Frustum
from nightcat.scene.scenery.lamp_colours import lamp_colour
from nightcat.scene.sprites import Shape, Sprite, shown, sprite_table
from nightcat_maze.level import Level
from nightcat_maze.scenery.dressing import lamp_cells, lamp_in
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.space import to_z_up

FLAME_SIGHT = 54.0
GLOWS = ((0.35, 1.4), (2.2, 0.36))
"""The strength and radius of a halo, and of the flame in it."""
PALENESS = 0.12


class FarFlames:
    def __init__(self, level: Level, atmosphere: Atmosphere, scene: Scene) -> None:
        self._scene, self._shown = scene, list[Sprites]()
        sprites = []
        # A game that is played in the dark keeps its secrets.
        for cell in lamp_cells(level, Layer.CANDLES) if atmosphere.moonlit else ():
            lamp, colour = lamp_in(level, cell), lamp_colour(level, cell)
            assert lamp is not None
            pale = [PALENESS * c**0.25 + c for c in colour or atmosphere.light["candle"]]
            place = to_z_up(lamp.x, lamp.z, lamp.height)
            sprites += [
                Sprite(shown(pale, strength), radius, place, Shape.FAR_FLAME, flicker=1.6)
                for strength, radius in GLOWS
            ]
        self._table = sprite_table(sprites)

    def show(self, frustum: Frustum) -> None:
        away = np.linalg.norm(self._table[:, :2] - frustum.focus, axis=1)
        near = self._table[(away < FLAME_SIGHT) & (frustum.reach < FLAME_SIGHT)]
        if self._shown and np.array_equal(self._shown[0].table, near):
            return
        for old in self._shown:
            self._scene.sprites.remove(old)
        self._shown = [Sprites(near, fogged=False, through_walls=True)] if len(near) else []
        self._scene.sprites += self._shown
