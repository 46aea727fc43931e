"""A player's ghost: running, grown, armed, sunk in a pit, or spirited away."""

from math import sin

from panda3d.core import NodePath

from nightcat.sim.maze_escape import Kind, Player, Status
from nightcat.team import COLOURS
from nightcat.view.camera import ease
from nightcat.view.figure import Figure
from nightcat.view.hero import Hero
from nightcat.view.maze_escape.sparks import ABOVE_WALLS, ITEM_COLOURS, dimmed, motes
from nightcat.view.sprites import Shape, Sprite, Vector, add_sprites
from nightcat.view.world import World
from nightcat_maze.space import to_z_up

SIZES = {Status.ACTIVE: 2.0, Status.FALLEN: 1.55, Status.ESCAPED: 0.0}
"""Far larger than life, as the camera is far off."""
GROWN = 2.8
SIZE_RATE = 8.0
VANISHED = 0.05
LEAN_DEGREES = -36.0
"""Tipped back, it shows its face to a steep camera and not the top of its head."""
FEET = (0.0, -0.55, 0.16)
"""In its own tipped axes. This keeps its middle over its true place, and out of the walls."""
WHIRL_DEGREES, WHIRL_RATE = 900.0, 3.5
STAGGER_DEGREES, STAGGER_SPEED = 22.0, 7.0
FLAIL_DEGREES, FLAIL_SPEED = 14.0, 5.0
FALLEN_LIGHT = 0.3
SWORD_PLACE, SWING_DEGREES, SWING_SPEED = (1.6, 0.2, 3.6), 35.0, 9.0
GAMMA = 2.2
TRAILS = {Kind.CARROT: Shape.STAR, Kind.POOP: Shape.GLOW, Kind.WINE: Shape.BUBBLE}


def colour_of(slot: int) -> Vector:
    red, green, blue = (level / 255 for level in COLOURS[slot])
    return red, green, blue


class Runner:
    def __init__(self, world: World, slot: int) -> None:
        self._world = world
        colour = colour_of(slot)
        self.ghost = Hero(world, [channel**GAMMA for channel in colour])
        self.ghost.model.set_pos(*FEET)
        self.sword = Figure(world, "sword", solid=False)
        self._here = world.root.attach_new_node("runner")
        shield = Sprite(ITEM_COLOURS[Kind.SPINACH], 2.9, shape=Shape.BUBBLE)
        self._auras = {
            Kind.SPINACH: self._add([shield]),
            **{kind: self._add(motes(ITEM_COLOURS[kind], s, 3.0)) for kind, s in TRAILS.items()},
        }
        ripples = [Sprite(colour, 5.0, shape=Shape.RING, life=1.6, phase=p) for p in (0, 0.5)]
        self._distress = self._add([*ripples, Sprite(dimmed(colour, 0.3), 3.0)])
        self._pit = world.shadows.contact(2.2)
        self._status = Status.ACTIVE
        self._shown: tuple[object, ...] = ()
        self.size = SIZES[Status.ACTIVE]
        self._whirl = 0.0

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
        if (player.x, player.z) == (player.previous_x, player.previous_z):
            ghost.face(0, 1)
        ghost.follow(player, blend, dt, resting="hurt" if fallen else "idle")
        sway = FLAIL_DEGREES * sin(FLAIL_SPEED * seconds) if fallen else 0.0
        if player.ticks_of(Kind.WINE):
            sway = STAGGER_DEGREES * sin(STAGGER_SPEED * seconds)
        ghost.node.set_hpr_scale((sway, LEAN_DEGREES, 0), (self.size, self.size, self.size))
        ghost.model.set_h(ghost.heading + self._whirl)
        ghost.shine(FALLEN_LIGHT if fallen else min(1, self.size))
        self._here.set_pos(*to_z_up(ghost.x, ghost.z, ABOVE_WALLS))
        self._pit.set_pos(*to_z_up(ghost.x, ghost.z))
        if player.ticks_of(Kind.SWORD):
            east, south, height = SWORD_PLACE
            self.sword.place(ghost.x + east, ghost.z + south, height)
            self.sword.node.set_h(SWING_DEGREES * sin(SWING_SPEED * seconds))

    def destroy(self) -> None:
        self.ghost.destroy()
        self.sword.destroy()
        self._here.remove_node()
        self._pit.remove_node()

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
