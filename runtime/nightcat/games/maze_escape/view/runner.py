"""A player's ghost: running, grown, armed, sunk in a pit, or spirited away."""

from math import cos, radians, sin

import numpy as np

from nightcat.games.maze_escape.sim import Kind, Player, Status
from nightcat.games.maze_escape.team import COLOURS
from nightcat.games.maze_escape.view.framing import Framing
from nightcat.games.maze_escape.view.sparks import ABOVE_WALLS, ITEM_COLOURS, motes
from nightcat.scene.backend import Decal, Texture, Vector
from nightcat.scene.figures.figure import Figure
from nightcat.scene.figures.hero import STILL, TURN_RATE, Hero
from nightcat.scene.sprites import Shape, Sprite, dimmed
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import World
from nightcat_maze.space import to_z_up

SIZES = {Status.ACTIVE: 2.1, Status.FALLEN: 1.45, Status.ESCAPED: 0.0}
"""Far larger than life, as the camera is far off."""
GROWN = 2.9
SIZE_RATE = 8.0
VANISHED = 0.05
LEAN_DEGREES = -36.0
"""Tipped back, it shows its face to a steep camera and not the top of its head."""
FEET_NORTH, FEET_UP = -0.55, 0.16
"""In its own tipped axes. This keeps its middle over its true place, and out of the walls."""
GLANCE_DEGREES = 30.0
"""It never turns farther from the camera: from behind, one ghost is any other blob."""
WHIRL_DEGREES, WHIRL_RATE = 900.0, 3.5
STAGGER_DEGREES, STAGGER_SPEED = 22.0, 7.0
FLAIL_DEGREES, FLAIL_SPEED = 14.0, 5.0
FALLEN_LIGHT = 0.3
SWORD_PLACE, SWING_DEGREES, SWING_SPEED = (-1.7, 1.0, 6.0), 35.0, 9.0
PIT_RADIUS, PIT_TEXELS = 2.0, 64
PIT_HEIGHT = ABOVE_WALLS - 1.25
"""The ghost's hem is lower still, so it seems sunk to the waist."""
GAMMA, BRIGHTNESS = 2.2, 1.15
TRAILS = {Kind.CARROT: Shape.STAR, Kind.POOP: Shape.GLOW, Kind.WINE: Shape.BUBBLE}


def colour_of(slot: int) -> Vector:
    red, green, blue = (level / 255 for level in COLOURS[slot])
    return red, green, blue


class Runner:
    def __init__(self, world: World, slot: int, framing: Framing) -> None:
        self._world, self._framing = world, framing
        colour = colour_of(slot)
        red, green, blue = (BRIGHTNESS * channel**GAMMA for channel in colour)
        self.ghost = Hero(world, (red, green, blue))
        self.sword = Figure(world, "sword", solid=False)
        add_sprites = self.ghost.add_sprites
        shield = Sprite(dimmed(ITEM_COLOURS[Kind.SPINACH], 0.8), 3.2, shape=Shape.BUBBLE)
        self._auras = {
            Kind.SPINACH: add_sprites([shield]),
            **{kind: add_sprites(motes(ITEM_COLOURS[kind], s, 3.0)) for kind, s in TRAILS.items()},
        }
        ripples = [Sprite(colour, 6.5, shape=Shape.RING, life=1.6, phase=p) for p in (0, 0.5)]
        self._distress = add_sprites(ripples)
        self._pit = Decal(_pit(colour), PIT_RADIUS)
        world.scene.decals.append(self._pit)
        self._status = Status.ACTIVE
        self._shown: tuple[object, ...] = ()
        self.size = SIZES[Status.ACTIVE]
        self._whirl = self._glance = 0.0

    def follow(self, player: Player, blend: float, dt: float) -> None:
        ghost, seconds = self.ghost, self._world.atmosphere.seconds
        if player.ai:
            ghost.model.sharp = None  # Each sharp ghost is drawn twice.
        if player.status is not self._status:
            self._status, self._whirl = player.status, WHIRL_DEGREES
            if player.status is Status.FALLEN:
                ghost.hurt()
        wanted = GROWN if player.ticks_of(Kind.SPINACH) else SIZES[player.status]
        self.size += (wanted - self.size) * ease(SIZE_RATE, dt)
        self._whirl *= 1 - ease(WHIRL_RATE, dt)
        self._show_state(player)
        if self.size < VANISHED:
            ghost.shine(0)
            return
        fallen = player.status is Status.FALLEN
        ghost.follow(player, blend, dt, resting="hurt" if fallen else "idle")
        east, south = self._framing.in_world(1, 0)
        rightward = (player.x - player.previous_x) * east + (player.z - player.previous_z) * south
        glance = GLANCE_DEGREES * ((rightward > STILL) - (rightward < -STILL))
        self._glance += (glance - self._glance) * ease(TURN_RATE, dt)
        sway = FLAIL_DEGREES * sin(FLAIL_SPEED * seconds) if fallen else 0.0
        if player.ticks_of(Kind.WINE):
            sway = STAGGER_DEGREES * sin(STAGGER_SPEED * seconds)
        if self._world.atmosphere.settings.reduced_motion:
            sway = 0.0
        ghost.shine(FALLEN_LIGHT if fallen else min(1, self.size))
        ghost.turn(self._glance + self._whirl, LEAN_DEGREES, sway)
        ghost.model.scale = self.size
        right, up, height = _feet(sway)
        feet = to_z_up(*self._framing.in_world(right, -up), height)
        ghost.model.position = add(ghost.model.position, feet, self.size)
        above = to_z_up(ghost.x, ghost.z, ABOVE_WALLS)
        for sprites in (*self._auras.values(), self._distress):
            sprites.position = above
        self._pit.position = to_z_up(ghost.x, ghost.z, PIT_HEIGHT)
        if player.ticks_of(Kind.SWORD):
            right, down, height = SWORD_PLACE
            east, south = self._framing.in_world(right, down)
            self.sword.place(ghost.x + east, ghost.z + south, height)
            self.sword.turn(SWING_DEGREES * sin(SWING_SPEED * seconds))

    def destroy(self) -> None:
        self.ghost.destroy()
        self.sword.destroy()
        self._world.scene.decals.remove(self._pit)

    def _show_state(self, player: Player) -> None:
        state = (player.status, self.size < VANISHED, *map(bool, player.effect_ticks))
        if state == self._shown:
            return
        self._shown = state
        self.ghost.set_visible(self.size >= VANISHED)
        self.sword.set_visible(bool(player.ticks_of(Kind.SWORD)))
        for kind, aura in self._auras.items():
            aura.visible = bool(player.ticks_of(kind))
        self._distress.visible = self._pit.visible = player.status is Status.FALLEN


def _feet(sway: float) -> Vector:
    lean, turn = radians(LEAN_DEGREES), radians(sway)
    north = FEET_NORTH * cos(lean) - FEET_UP * sin(lean)
    return -north * sin(turn), north * cos(turn), FEET_NORTH * sin(lean) + FEET_UP * cos(lean)


def _pit(colour: Vector) -> Texture:
    """Black, with a rim of the player's colour."""
    across = np.linspace(-1, 1, PIT_TEXELS)
    away = np.hypot(across, across[:, np.newaxis])[..., np.newaxis]
    rim = np.clip((away - 0.72) / 0.16, 0, 1) ** 2 * np.array(colour)
    texels = np.concatenate([rim, np.clip((1 - away) / 0.05, 0, 1)], axis=2)
    return Texture((255 * texels).astype(np.uint8))
