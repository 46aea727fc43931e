"""How cats move: near the player they hunt, and farther off they prowl its neighbourhood."""

from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.games.night_cat.sim.snapshot import Cat
from nightcat.sim.core import Body, ticks_in
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.movement import approach
from nightcat.sim.routes import FlowField, Routes
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, cell_at

_ARRIVED = 0.25
_FAR_OFF = 50 * CELL_SIZE
"""From this far the shared route is as good as an exact one, and saves many cats a search."""


class CatController:
    """Every cat of a run, and what they know together."""

    def __init__(
        self, grid: Grid, rules: NightCatRules, player: Body, cats: list[Cat], seed: int
    ) -> None:
        self._cats = cats
        self._grid = grid
        self._rules = rules
        self._player = player
        self._rng = Rng("cats", seed)
        self._routes = Routes(grid)
        self._flow = FlowField(grid, grid.tile_at(player.x, player.z))

    def step(self, *, taken: int, gate_open: bool) -> None:
        grid, rules, player = self._grid, self._rules, self._player
        target = grid.tile_at(player.x, player.z)
        self._flow.follow(target)
        for cat in self._cats:
            cat.settle()
            if cat.pause_ticks:
                cat.pause_ticks -= 1
                continue
            gap = cat.distance_to(player.x, player.z)
            close = gap <= rules.cat_close_radius
            speed = rules.cat_speed_when(taken=taken, gate_open=gate_open, close=close)
            cat.hunting = gap <= rules.hunt_radius
            if cat.hunting:
                self._hunt(cat, target, speed)
            else:
                self._wander(cat, speed)

    def _hunt(self, cat: Cat, target: Tile, speed: float) -> None:
        # A route may lead out of range. Turning away at once would leave the cat twitching on the
        # boundary, so it first wanders to wherever it last sensed the player.
        cat.wander_to = target
        cat.wander_ticks = ticks_in(self._rules.wander_seconds)
        ahead = self._next_tile(cat, target)
        x, z = (self._player.x, self._player.z) if ahead == target else self._grid.centre(ahead)
        approach(self._grid, cat, x, z, speed)

    def _wander(self, cat: Cat, speed: float) -> None:
        if not cat.wander_ticks or cat.distance_to(*self._grid.centre(cat.wander_to)) <= _ARRIVED:
            cat.wander_to = self._pick_place()
            cat.wander_ticks = ticks_in(self._rules.wander_seconds)
        cat.wander_ticks -= 1
        approach(self._grid, cat, *self._grid.centre(self._next_tile(cat, cat.wander_to)), speed)

    def _pick_place(self) -> Tile:
        """Draws until one is open and reachable, as the player's own cell always is."""
        column, row = cell_at(self._player.x, self._player.z)
        reach = self._rules.wander_cells
        while True:
            east, south = (self._rng.below(2 * reach + 1) - reach for _ in range(2))
            cell = (column + east, row + south)
            near = east * east + south * south <= reach * reach and self._grid.level.contains(*cell)
            if near and (tile := self._grid.tile(cell)) in self._flow.toward:
                return tile

    def _next_tile(self, cat: Cat, target: Tile) -> Tile:
        """A cat that is walled in has no route, and stays where it is."""
        here = self._grid.tile_at(cat.x, cat.z)
        shared = self._flow.toward.get(here, here)
        if cat.distance_to(self._player.x, self._player.z) > _FAR_OFF:
            return shared
        return self._routes.around(target).toward.get(here, shared)
