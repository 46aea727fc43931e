"""What a cat does while it suspects nothing: it walks its round, keeps watch, or roams."""

from nightcat.games.nine_lives.sim.cats import Cat
from nightcat.games.nine_lives.sim.paths import SLOW_TURN, Paths, turn
from nightcat.sim.core import Point, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng
from nightcat_maze.space import NEIGHBOURS

_STOP_TICKS = ticks_in(1.0)
_WATCH_TICKS = ticks_in(3.0)
_LATEST_START_TICKS = ticks_in(3.0)
_PACES = (0.92, 1.08)
"""A cat keeps one pace for a run, so its round can be timed by eye but not by rote."""
_ROAM_STEPS = 9


class Patrol:
    def __init__(self, cat: Cat, paths: Paths, speed: float, rng: Rng) -> None:
        self.rng = rng
        self._paths = paths
        self._speed = speed * rng.between(*_PACES)
        self._wait = rng.below(_LATEST_START_TICKS)
        grid, placed = paths.grid, cat.placed
        self.home = grid.tile(placed.home)
        self._roams = placed.patrol is None
        self._stops = [grid.tile(cell) for cell in placed.patrol or ()]
        self._next = 0
        self._post: Point | None = None
        """Where a sentry came to rest. While it is there, it need not look for the way home."""
        self._goal = self._stops[0] if self._stops else self.home
        column, row = placed.home
        first = round(cat.facing_x), round(cat.facing_z)
        sides = [way for way in NEIGHBOURS if not grid.level.is_wall(column + way[0], row + way[1])]
        self._sides = [first] if placed.turn is not None else sides or [first]
        """Where a sentry looks, in turn. One that its level has turned stares that way."""

    def step(self, cat: Cat, ticks: int) -> None:
        if not (self._stops or self._roams):
            self._keep_watch(cat, ticks)
        elif self._wait > 0:
            self._wait -= ticks
        elif self._paths.stroll(cat, self._goal, self._speed, ticks):
            self._wait, self._goal = _STOP_TICKS, self._next_stop()

    def _keep_watch(self, cat: Cat, ticks: int) -> None:
        if (cat.x, cat.z) == self._post or self._paths.stroll(cat, self.home, self._speed, ticks):
            self._post = cat.x, cat.z
            self._wait -= ticks
            if self._wait < 0:
                self._wait += _WATCH_TICKS
                self._next = (self._next + 1) % len(self._sides)
            if (cat.facing_x, cat.facing_z) != self._sides[self._next]:
                turn(cat, *self._sides[self._next], SLOW_TURN, ticks)

    def _next_stop(self) -> Tile:
        if self._roams:
            steps = self._paths.routes.around(self.home).steps
            return self.rng.pick([tile for tile, far in steps.items() if far <= _ROAM_STEPS])
        self._next = (self._next + 1) % len(self._stops)
        return self._stops[self._next]
