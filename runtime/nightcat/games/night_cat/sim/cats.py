"""How cats move: near the player they hunt, and farther off they prowl its neighbourhood."""

from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.sim.core import Body, ticks_in
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.movement import approach
from nightcat.sim.routes import Routes, Scent
from nightcat_maze.placement import chaser_starts
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, cell_at, cell_centre

_ARRIVED = 0.25
_FAR_OFF = 50 * CELL_SIZE
"""From this far the scent is as good as an exact route, and a large pack saves many searches."""


class Cat(Body):
    def __init__(self, x: float, z: float) -> None:
        super().__init__(x, z)
        self.hunting = False
        self.pause_ticks = 0
        self.haunt: Tile = 0
        """Where it walks while it is not hunting."""
        self.wander_ticks = 0
        """How long until it picks another haunt."""


class Pack:
    """Every cat of a run, and what they know together."""

    def __init__(self, grid: Grid, rules: NightCatRules, player: Body, seed: int) -> None:
        self.cats = [Cat(*cell_centre(cell)) for cell in chaser_starts(grid.level)]
        self._grid = grid
        self._rules = rules
        self._player = player
        self._rng = Rng("cats", seed)
        self._routes = Routes(grid)
        self._scent = Scent(grid, grid.tile_at(player.x, player.z))

    def step(self, *, taken: int, gate_open: bool) -> None:
        grid, rules, player = self._grid, self._rules, self._player
        quarry = grid.tile_at(player.x, player.z)
        self._scent.follow(quarry)
        for cat in self.cats:
            cat.settle()
            if cat.pause_ticks:
                cat.pause_ticks -= 1
                continue
            gap = cat.distance_to(player.x, player.z)
            close = gap <= rules.cat_close_radius
            speed = rules.cat_speed_when(taken=taken, gate_open=gate_open, close=close)
            cat.hunting = gap <= rules.hunt_radius
            if cat.hunting:
                self._hunt(cat, quarry, speed)
            else:
                self._wander(cat, speed)

    def _hunt(self, cat: Cat, quarry: Tile, speed: float) -> None:
        # A route may lead out of range. Turning away at once would leave the cat twitching on the
        # boundary, so its first haunt is wherever it last sensed the player.
        cat.haunt = quarry
        cat.wander_ticks = ticks_in(self._rules.wander_seconds)
        ahead = self._next_tile(cat, quarry)
        x, z = (self._player.x, self._player.z) if ahead == quarry else self._grid.centre(ahead)
        approach(self._grid, cat, x, z, speed)

    def _wander(self, cat: Cat, speed: float) -> None:
        if not cat.wander_ticks or cat.distance_to(*self._grid.centre(cat.haunt)) <= _ARRIVED:
            cat.haunt = self._pick_haunt()
            cat.wander_ticks = ticks_in(self._rules.wander_seconds)
        cat.wander_ticks -= 1
        approach(self._grid, cat, *self._grid.centre(self._next_tile(cat, cat.haunt)), speed)

    def _pick_haunt(self) -> Tile:
        """Draws until one is open and reachable, as the player's own cell always is."""
        column, row = cell_at(self._player.x, self._player.z)
        reach = self._rules.wander_cells
        while True:
            east, south = (self._rng.below(2 * reach + 1) - reach for _ in range(2))
            cell = (column + east, row + south)
            near = east * east + south * south <= reach * reach and self._grid.level.contains(*cell)
            if near and (tile := self._grid.tile(cell)) in self._scent.toward:
                return tile

    def _next_tile(self, cat: Cat, target: Tile) -> Tile:
        """A cat that is walled in has no route, and stays where it is."""
        here = self._grid.tile_at(cat.x, cat.z)
        by_scent = self._scent.toward.get(here, here)
        if cat.distance_to(self._player.x, self._player.z) > _FAR_OFF:
            return by_scent
        return self._routes.around(target).toward.get(here, by_scent)
