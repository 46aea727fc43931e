"""A player's ghost: running, grown, armed, sunk in a pit, or spirited away."""

from math import sin

from panda3d.core import NodePath

from nightcat.games.maze_escape.sim import Kind, Player, Status
from nightcat.games.maze_escape.team import COLOURS
from nightcat.games.maze_escape.view.pit import add_pit
from nightcat.games.maze_escape.view.sparks import ABOVE_WALLS, ITEM_COLOURS, motes
from nightcat.scene.camera import ease
from nightcat.scene.figure import Figure
from nightcat.scene.hero import STILL, TURN_RATE, Hero
from nightcat.scene.particles import dimmed
from nightcat.scene.sprites import Shape, Sprite, Vector, add_sprites
from nightcat.scene.world import World
from nightcat_maze.space import to_z_up

SIZES = {Status.ACTIVE: 2.1, Status.FALLEN: 1.45, Status.ESCAPED: 0.0}
"""Far larger than life, as the camera is far off."""
GROWN = 2.9
SIZE_RATE = 8.0
VANISHED = 0.05
LEAN_DEGREES = -36.0
"""Tipped back, it shows its face to a steep camera and not the top of its head."""
FEET = (0.0, -0.55, 0.16)
"""In its own tipped axes. This keeps its middle over its true place, and out of the walls."""
GLANCE_DEGREES = 30.0
"""It never turns farther from the camera: from behind, one ghost is any other blob."""
WHIRL_DEGREES, WHIRL_RATE = 900.0, 3.5
STAGGER_DEGREES, STAGGER_SPEED = 22.0, 7.0
FLAIL_DEGREES, FLAIL_SPEED = 14.0, 5.0
FALLEN_LIGHT = 0.3
SWORD_PLACE, SWING_DEGREES, SWING_SPEED = (-1.7, 1.0, 6.0), 35.0, 9.0
GAMMA, BRIGHTNESS = 2.2, 1.15
TRAILS = {Kind.CARROT: Shape.STAR, Kind.POOP: Shape.GLOW, Kind.WINE: Shape.BUBBLE}


def colour_of(slot: int) -> Vector:
    red, green, blue = (level / 255 for level in COLOURS[slot])
    return red, green, blue


class Runner:
    def __init__(self, world: World, slot: int) -> None:
        self._world = world
        colour = colour_of(slot)
        self.ghost = Hero(world, [BRIGHTNESS * channel**GAMMA for channel in colour])
        self.ghost.model.set_pos(*FEET)
        self.sword = Figure(world, "sword", solid=False)
        self._here = world.root.attach_new_node("runner")
        shield = Sprite(dimmed(ITEM_COLOURS[Kind.SPINACH], 0.8), 3.2, shape=Shape.BUBBLE)
        self._auras = {
            Kind.SPINACH: self._add([shield]),
            **{kind: self._add(motes(ITEM_COLOURS[kind], s, 3.0)) for kind, s in TRAILS.items()},
        }
        ripples = [Sprite(colour, 6.5, shape=Shape.RING, life=1.6, phase=p) for p in (0, 0.5)]
        self._distress = self._add(ripples)
        self._pit = add_pit(self._here, colour)
        self._status = Status.ACTIVE
        self._shown: tuple[object, ...] = ()
        self.size = SIZES[Status.ACTIVE]
        self._whirl = self._glance = 0.0

    def follow(self, player: Player, blend: float, dt: float) -> None:
        ghost, seconds = self.ghost, self._world.night.seconds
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
        east = player.x - player.previous_x
        glance = GLANCE_DEGREES * ((east > STILL) - (east < -STILL))
        self._glance += (glance - self._glance) * ease(TURN_RATE, dt)
        sway = FLAIL_DEGREES * sin(FLAIL_SPEED * seconds) if fallen else 0.0
        if player.ticks_of(Kind.WINE):
            sway = STAGGER_DEGREES * sin(STAGGER_SPEED * seconds)
        if self._world.night.settings.reduced_motion:
            sway = 0.0
        ghost.node.set_hpr_scale((sway, LEAN_DEGREES, 0), (self.size, self.size, self.size))
        ghost.model.set_h(self._glance + self._whirl)
        ghost.shine(FALLEN_LIGHT if fallen else min(1, self.size))
        self._here.set_pos(*to_z_up(ghost.x, ghost.z, ABOVE_WALLS))
        if player.ticks_of(Kind.SWORD):
            east, south, height = SWORD_PLACE
            self.sword.place(ghost.x + east, ghost.z + south, height)
            self.sword.node.set_h(SWING_DEGREES * sin(SWING_SPEED * seconds))

    def destroy(self) -> None:
        self.ghost.destroy()
        self.sword.destroy()
        self._here.remove_node()

    def _show_state(self, player: Player) -> None:
        state = (player.status, self.size < VANISHED, *map(bool, player.effect_ticks))
        if state == self._shown:
            return
        self._shown = state
        self.ghost.set_visible(self.size >= VANISHED)
        self.sword.set_visible(bool(player.ticks_of(Kind.SWORD)))
        for kind, aura in self._auras.items():
            _show(aura, bool(player.ticks_of(kind)))
        for node in (self._distress, self._pit):
            _show(node, player.status is Status.FALLEN)

    def _add(self, sprites: list[Sprite]) -> NodePath:
        return add_sprites(self._here, sprites)


def _show(node: NodePath, wanted: bool) -> None:
    if wanted:
        node.show()
    else:
        node.hide()
