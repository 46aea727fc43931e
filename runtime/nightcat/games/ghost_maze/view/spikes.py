"""Spikes: their tips show and shiver, and then they spring."""

from math import radians, sin, tan, tau

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot, Spikes
from nightcat.games.ghost_maze.sim.spikes import Traps
from nightcat.scene.figures.figure import Figure
from nightcat.scene.model_asset import Node
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.vectors import ease
from nightcat.scene.world import World
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat_maze.space import cell_at

SPRING_TICKS, SINK_TICKS = 4, 12
PEEK, PEEK_TICKS = 0.3, 5
"""The share of their height that shows in warning."""
SHIVER, SHIVER_HERTZ = 0.05, 14.0
SINK_MARGIN = 1.05
STEEPEST_LEAN = 60
EMBER = (0.3, 0.04, 0.02)
ALARM = Sprite((1.0, 0.3, 0.12), 1.4, (0, 0, 0.4), Shape.RING)
"""It shows only in warning, which is thus told by shape as well as by colour."""
EMBER_RATE = 12.0
FEATHER = 2.0
"""The width of the band, at the light's edge, over which the ember fades."""
SIGHT_SAMPLES = 8


def in_the_light(game: GhostMazeSnapshot, spikes: Spikes) -> float:
    """From 0 to 1. The warning glows only on spikes that the player's light has found."""
    player = game.player
    nearness = (game.rules.light_radius - player.distance_to(spikes.x, spikes.z)) / FEATHER + 0.5
    if nearness <= 0:
        return 0.0
    east, south = (spikes.x - player.x) / SIGHT_SAMPLES, (spikes.z - player.z) / SIGHT_SAMPLES
    way = (cell_at(player.x + east * n, player.z + south * n) for n in range(1, SIGHT_SAMPLES))
    return 0.0 if any(game.setup.level.is_wall(*cell) for cell in way) else min(1.0, nearness)


def rise_at(traps: Traps, phase: float) -> float:
    """From 0, sunk, to 1. They are fully up by the tick on which they first hurt."""
    if phase < traps.warning_at:
        return max(0.0, 1 - phase / SINK_TICKS) ** 2
    peek = PEEK * min(1.0, (phase - traps.warning_at) / PEEK_TICKS)
    return max(peek, min(1.0, 1 - (traps.raised_at - phase) / SPRING_TICKS))


class SpikePlate(Figure):
    def __init__(self, world: World, spikes: Spikes) -> None:
        super().__init__(world, "spikes")
        self.place(spikes.x, spikes.z)
        self._height = SINK_MARGIN * self.asset.bounds("blades")[1][2]
        self._slope = tan(radians(lean_of(self.asset.nodes)))
        self.alarm = self.add_sprites([ALARM])
        self._ember = self.add_sprites([Sprite(EMBER, 2.2, (0, 0, 0.3))])
        self._lit = 0.0

    def show(self, traps: Traps, phase: float, lit: float, dt: float) -> None:
        """`lit` is how much of the player's light falls on it."""
        rise = rise_at(traps, phase)
        warning = traps.warning_at <= phase < traps.raised_at
        shiver = warning * SHIVER * sin(tau * SHIVER_HERTZ * phase / TICKS_PER_SECOND)
        sunk = (rise - 1) * self._height
        self.model.parts = {"blades": ((shiver, sunk * self._slope, sunk), 0)}
        self._lit += (lit - self._lit) * ease(EMBER_RATE, dt)
        self._ember.opacity = self._lit * min(1.0, rise / PEEK)
        self.alarm.opacity = self._ember.opacity * warning


def lean_of(nodes: list[Node]) -> float:
    """Degrees to the north. Blades that do not say are upright."""
    extras = next((node.get("extras") for node in nodes if node.get("name") == "blades"), None)
    lean = extras.get("lean") if isinstance(extras, dict) else None
    return lean if isinstance(lean, int | float) and abs(lean) <= STEEPEST_LEAN else 0
