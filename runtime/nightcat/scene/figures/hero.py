"""The hero: a ghost, its lantern and its shield."""

from math import hypot

from nightcat.scene.backend import Anchor, Vector
from nightcat.scene.figures.character import Character, between
from nightcat.scene.sprites import Shape, Sprite, shown
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import WHITE, World
from nightcat.sim.core import Body

SCALE = 1.1
TURN_RATE = 13.0
STILL = 1e-3
LIGHT_LEASH = 0.36
"""The flame may swing into a wall that the ghost is touching; its light must not follow."""
MIDDLE = (0, 0, 1)
SHIELD_COLOUR = (0.45, 0.8, 1.0)
SHIELD_RADIUS = 1.3
SHIELD_RATE = 12.0
FAINTEST_SHIELD = 0.01
FLASH_COLOUR = (2.0, 0.15, 0.2)
FLASH_RATE = 5.0


class Hero(Character):
    def __init__(self, world: World, tint: Vector | None = None) -> None:
        """`tint` is linear, and colours both the ghost and its light."""
        super().__init__(world, "ghost", turn_rate=TURN_RATE)
        self.model.scale = SCALE
        self.model.sharp = self.asset.ball()
        self.model.tint = tint or WHITE
        self._light_tint = self.model.tint
        self._lantern = world.add_lantern()
        self._lantern.anchor, self._lantern.leash = Anchor(self.model, "flame"), LIGHT_LEASH
        colour = tint or world.atmosphere.light["lantern"]
        halos = [Sprite(shown(colour, 0.3), 2.1), Sprite(shown(colour, 0.65), 0.7)]
        self._halo = self.add_sprites(halos, "flame")
        bubble = Sprite(SHIELD_COLOUR, SHIELD_RADIUS, shape=Shape.BUBBLE)
        self._bubble = self.add_sprites([bubble], through_walls=True)
        self._shield = 0.0
        self.show_shield(0, 0)
        self._hurt = 0.0
        self.x = self.z = 0.0

    def hurt(self) -> None:
        self.play_once("hurt")
        self._hurt = 0.8

    def follow(self, body: Body, blend: float, dt: float, *, resting: str = "idle") -> None:
        self.x, self.z = between(body, blend)
        east, south = body.x - body.previous_x, body.z - body.previous_z
        self.face(east, south)
        self.loop("walk" if hypot(east, south) > STILL else resting)
        self.place(self.x, self.z)
        self.animate(dt)
        self._hurt *= 1 - ease(FLASH_RATE, dt)
        self.model.flash = (*FLASH_COLOUR, self._hurt)

    def shine(self, share: float = 1.0, reach: float = 1.0) -> None:
        atmosphere, feet = self._world.atmosphere, self.model.position
        place = feet[0], feet[1], atmosphere.light["lantern_height"]
        self._world.shine(self._lantern, place, share, reach, self._light_tint)
        self._halo.position = add(feet, MIDDLE)
        self._halo.opacity = share * atmosphere.lantern_flicker

    def show_shield(self, strength: float, dt: float) -> None:
        self._shield += (strength - self._shield) * ease(SHIELD_RATE, dt)
        bubble = self._bubble
        bubble.opacity = self._shield if self._shield >= FAINTEST_SHIELD else 0
        if bubble.opacity:
            bubble.position = add(self.model.position, MIDDLE)
            bubble.scale = 0.7 + 0.3 * self._shield

    def destroy(self) -> None:
        self._world.scene.lanterns.remove(self._lantern)
        super().destroy()
