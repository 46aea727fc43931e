"""Blinky: it heads straight for the player, and walls only slow it."""

from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.snapshot import GhostMazeSnapshot
from nightcat.sim.core import TICKS_PER_SECOND, Event, Point, length, ticks_in
from nightcat_maze.rng import Rng
from nightcat_maze.space import cell_centre

_TRIES_FOR_FLOOR = 24
"""A small maze may have no floor at the right distance. Then it comes out of the rock."""


class BlinkyController:
    """Moves Blinky. Every jump is told as an event, and settles it, so no view slides it there."""

    def __init__(self, game: GhostMazeSnapshot) -> None:
        setup, rules = game.setup, game.rules
        self.blinky = game.blinky
        self.speed = rules.blinky_speed_on(setup.difficulty)
        self._starts = [cell_centre(cell) for cell in setup.level.chasers]
        """Where it may first arrive."""
        self._grid = game.grid
        self._rules = rules
        self._outrun_at = max(
            rules.outrun_distance, rules.relocation_distance + rules.relocation_spread
        )
        """A level may ask it to relocate beyond being outrun. It must not then jump every tick."""
        self._player = game.player
        self._rng = Rng("blinky", setup.seed)

    def step(self, events: list[Event]) -> None:
        blinky, rules = self.blinky, self._rules
        blinky.settle()
        if blinky.away_ticks:
            blinky.away_ticks -= 1
            if blinky.present:
                self._jump(self._arrival_point(), EventKind.ARRIVED, events)
        elif blinky.still_ticks:
            blinky.still_ticks -= 1
        elif (gap := blinky.distance_to(self._player.x, self._player.z)) > self._outrun_at:
            point = self._point_near(rules.relocation_distance, rules.relocation_spread)
            self._jump(point, EventKind.RELOCATED, events)
        elif gap:
            self._glide(gap)

    def appear(self, events: list[Event]) -> None:
        rules = self._rules
        point = self._point_near(rules.apparition_distance, rules.apparition_spread)
        self._jump(point, EventKind.APPARITION, events)
        self.blinky.still_ticks = ticks_in(rules.apparition_seconds)

    def vanish(self) -> None:
        self.blinky.away_ticks = ticks_in(self._rules.vanish_seconds)
        self.blinky.still_ticks = 0

    def _glide(self, gap: float) -> None:
        blinky, player = self.blinky, self._player
        speed = self.speed * (self._rules.wall_drag if blinky.in_wall else 1)
        share = min(1.0, speed / TICKS_PER_SECOND / gap)
        blinky.x += (player.x - blinky.x) * share
        blinky.z += (player.z - blinky.z) * share
        blinky.in_wall = not self._grid.floor_at(blinky.x, blinky.z)

    def _jump(self, point: Point, kind: EventKind, events: list[Event]) -> None:
        blinky = self.blinky
        blinky.x, blinky.z = point
        blinky.in_wall = not self._grid.floor_at(*point)
        blinky.settle()
        events.append(Event(kind, *point))

    def _arrival_point(self) -> Point:
        """The first time, a `C` that the player is not standing by."""
        rules = self._rules
        clear = rules.apparition_distance
        starts = [start for start in self._starts if self._player.distance_to(*start) >= clear]
        self._starts = []
        if starts:
            return self._rng.pick(starts)
        return self._point_near(rules.arrival_distance, rules.arrival_spread)

    def _point_near(self, least: float, spread: float) -> Point:
        """In any direction, ahead of the player as likely as behind."""
        for _ in range(_TRIES_FOR_FLOOR):
            east, south = self._direction()
            distance = self._rng.between(least, least + spread)
            point = self._player.x + east * distance, self._player.z + south * distance
            if self._grid.floor_at(*point):
                break
        return point

    def _direction(self) -> Point:
        """Drawn from a disc, since a sine's last bit differs between platforms."""
        while True:
            east, south = self._rng.between(-1, 1), self._rng.between(-1, 1)
            if 0 < (size := length(east, south)) <= 1:
                return east / size, south / size
