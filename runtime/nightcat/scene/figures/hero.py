"""The hero: a ghost, its lantern and its shield."""

from math import hypot, radians, sin

from nightcat.scene.backend import Anchor, Vector
from nightcat.scene.figures.character import Character, between
from nightcat.scene.figures.room import clear_of_walls
from nightcat.scene.sprites import Shape, Sprite, shown
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import WHITE, World
from nightcat.sim.core import Body, Point
from nightcat.sim.grid import Grid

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
HALOS = ((0.24, 2.3), (1.1, 1.0))
"""The strength and radius of each of the lantern's."""
WALL_MARGIN, WIDEST = 0.22, 1.3
"""Stones stand out from a wall, and the lantern swings. But it must have room in a corridor."""
AFRAID_WITHIN, CALM_BEYOND = 8.0, 10.0
FEAR_RATE = 8.0
FRIGHTENED = {"idle": "cower", "walk": "flee"}
"""A hand-made ghost does not have these clips."""
GLANCE = 38.0
"""Degrees. Fleeing east or west, it turns its face so far towards the camera."""
SWEAT = [
    Sprite((0.7, 1.1, 1.4), 0.2, (0.5 * side, 0, 1.6), life=0.75, phase=n / 4, flight=(side, 0, up))
    for n, (side, up) in enumerate(((-0.9, 0.7), (0.9, 0.7), (-0.5, 1.0), (0.5, 1.0)))
]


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
        halos = [Sprite(shown(colour, strength), radius) for strength, radius in HALOS]
        self._halo = self.add_sprites(halos, "flame")
        bubble = Sprite(SHIELD_COLOUR, SHIELD_RADIUS, shape=Shape.BUBBLE)
        self._bubble = self.add_sprites([bubble], through_walls=True)
        self._shield = 0.0
        self.show_shield(0, 0)
        self._hurt = 0.0
        self.afraid = False
        self._fear = 0.0
        self._sweat = self.add_sprites(SWEAT)
        self._sweat.opacity = 0
        self.x = self.z = 0.0

    @property
    def radius(self) -> float:
        """The room that it needs, lantern and all, whichever way it faces."""
        low, high = self.asset.bounds()
        reach = max(-low[0], -low[1], high[0], high[1])
        return min(reach * self.model.scale + WALL_MARGIN, WIDEST)

    def sense(self, danger: float) -> None:
        """Tell it how far off the nearest chaser is."""
        self.afraid = danger < (CALM_BEYOND if self.afraid else AFRAID_WITHIN)

    def hurt(self) -> None:
        self.play_once("hurt")
        self._hurt = 0.8

    def follow(self, body: Body, blend: float, dt: float, *, resting: str = "idle") -> None:
        self.pose_as(body, blend, dt, resting=resting)
        self.place(self.x, self.z)

    def pose_as(self, body: Body, blend: float, dt: float, *, resting: str) -> None:
        """Turns and poses it, but leaves it to be placed by `stand_clear`."""
        self.x, self.z = between(body, blend)
        east, south = body.x - body.previous_x, body.z - body.previous_z
        self.face(east, south)
        clip = "walk" if hypot(east, south) > STILL else resting
        self.loop(FRIGHTENED[clip] if self.afraid and FRIGHTENED.get(clip) in self.phases else clip)
        calm = self._world.atmosphere.settings.reduced_motion
        self.animate(dt)
        if calm and self.model.clips and "cower" in self.model.clips:
            self.model.clips["cower"] = self.weights["cower"], 0  # It does not tremble.
        self._fear += (self.afraid - self._fear) * ease(FEAR_RATE, dt)
        self._sweat.opacity = 0 if calm else round(self._fear, 2)
        if self._sweat.opacity or self.afraid:
            self.turn(self.heading - GLANCE * self._fear * sin(radians(self.heading)))
        self._hurt *= 1 - ease(FLASH_RATE, dt)
        self.model.flash = (*FLASH_COLOUR, self._hurt)

    def stand_clear(self, grid: Grid, place: Point, height: float = 0) -> None:
        """Draw it as near to there as its lantern allows. Call it once it has been turned."""
        self.place(*clear_of_walls(grid, place, self.radius), height)
        # When it leans, its middle stays over that place and its hem swings out.
        w, x, y, z = self.model.rotation
        tipped = 2 * (x * z + w * y), 2 * (y * z - w * x), 0
        self.model.position = add(self.model.position, tipped, -MIDDLE[2] * self.model.scale)

    def shine(self, share: float = 1.0, reach: float = 1.0) -> None:
        atmosphere, feet = self._world.atmosphere, self.model.position
        place = *self.model.ground[:2], atmosphere.light["lantern_height"]
        self._world.shine(self._lantern, place, share, reach, self._light_tint)
        self._halo.position = add(feet, MIDDLE)
        self._sweat.position = feet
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
