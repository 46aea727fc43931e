"""The hero: a ghost, its lantern and its shield."""

from collections.abc import Sequence
from math import hypot

from panda3d.core import LVector2f, LVector3f

from nightcat.scene.camera import ease
from nightcat.scene.character import Character, between
from nightcat.scene.sprites import Shape, Sprite, add_sprites, shown
from nightcat.scene.world import World
from nightcat.sim.core import Body

SCALE = 1.1
TURN_RATE = 13.0
STILL = 1e-3
LIGHT_LEASH = 0.36
"""The flame may swing into a wall that the ghost is touching; its light must not follow."""
MIDDLE = LVector3f(0, 0, 1)
SHIELD_COLOUR = (0.45, 0.8, 1.0)
SHIELD_RADIUS = 1.3
SHIELD_RATE = 12.0
FLASH_COLOUR = (2.0, 0.15, 0.2)
FLASH_RATE = 5.0


class Hero(Character):
    def __init__(self, world: World, tint: Sequence[float] | None = None) -> None:
        """`tint` is linear, and colours both the ghost and its light."""
        super().__init__(world, "ghost", turn_rate=TURN_RATE)
        self.node.set_scale(SCALE)
        self._flame = self.rig.joint("flame")
        self._lantern = world.lanterns.add(tint)
        colour = tint or world.night.light["lantern"]
        if tint:
            self.set_tint(tint)
        halos = [Sprite(shown(colour, 0.3), 2.1), Sprite(shown(colour, 0.65), 0.7)]
        self._halo = add_sprites(world.root, halos)
        bubble = Sprite(SHIELD_COLOUR, SHIELD_RADIUS, shape=Shape.BUBBLE)
        self._bubble = add_sprites(world.root, [bubble])
        self._bubble.set_depth_test(False)
        self._bubble.hide()
        self._shield = 0.0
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
        self.flash.set(*FLASH_COLOUR, self._hurt)

    def shine(self, share: float = 1.0, reach: float = 1.0) -> None:
        feet = self.node.get_pos()
        flame = self.position_of(self._flame) if self._flame else feet + MIDDLE
        leash = LVector2f(flame.x - feet.x, flame.y - feet.y)
        leash *= LIGHT_LEASH / max(leash.length(), LIGHT_LEASH)
        height = self._world.night.light["lantern_height"]
        self._lantern.shine(feet.x + leash.x, feet.y + leash.y, height, share, reach)
        self._halo.set_pos(flame)
        self._halo.set_alpha_scale(share * self._world.lanterns.flicker)

    def show_shield(self, strength: float, dt: float) -> None:
        self._shield += (strength - self._shield) * ease(SHIELD_RATE, dt)
        if self._shield < 0.01:
            self._bubble.hide()
            return
        self._bubble.show()
        self._bubble.set_pos(self.node.get_pos() + MIDDLE)
        self._bubble.set_scale(0.7 + 0.3 * self._shield)
        self._bubble.set_alpha_scale(self._shield)

    def destroy(self) -> None:
        self._lantern.destroy()
        self._halo.remove_node()
        self._bubble.remove_node()
        super().destroy()
