"""The bot that plays as a newcomer must: by the signs, and by what its light has shown."""

from nightcat.games.ghost_maze.sim.chart import Chart
from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.signs import Sign
from nightcat.games.ghost_maze.sim.wits import Wits
from nightcat.sim.core import Command
from nightcat.sim.grid import Tile
from nightcat.sim.routes import Flood
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE


class ExplorerBot:
    """Makes for the nearest unknown that the best sign it has read does not rule out."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._game = game
        self.chart = Chart(game.grid)
        self._wits = Wits(game, self.chart)
        self._rng = Rng("explorer", game.setup.seed)
        # A tile is lit well enough to show its openings when its far side is within the light.
        self._reach = int(game.rules.light_radius / CELL_SIZE - 0.5)
        self._looked_from: Tile = 0
        self._sign: Sign | None = None
        self._guide = Flood(self.chart, game.grid.tile_at(game.player.x, game.player.z))

    def command(self) -> Command:
        game = self._game
        here = game.grid.tile_at(game.player.x, game.player.z)
        if not self.chart.floor[here] or (here != self._looked_from and not game.dark):
            self._looked_from = here
            if self.chart.look_from(here, 0 if game.dark else self._reach):
                self._choose_goal(here)
        if game.reading is not None and not game.dark:
            sign = game.signs[game.reading]
            if self._sign is None or sign.steps < self._sign.steps:
                self._sign = sign
                self._choose_goal(here)
        return self._wits.follow(self._guide)

    def _choose_goal(self, here: Tile) -> None:
        goal = self.chart.tile_at(*self._game.exit)
        if not self.chart.floor[goal]:
            walk = Flood(self.chart, here)
            run_config = self._rng.shuffled(sorted(self._promising() or self.chart.edge))
            goal = min(run_config, key=walk.steps_from)
        self._guide = Flood(self.chart, goal)

    def _promising(self) -> list[Tile]:
        """The unknowns that are quickest to reach from the sign by the way that it points."""
        chart, sign = self.chart, self._sign
        if sign is None:
            return []
        post = chart.tile_at(sign.x, sign.z)
        onward = post + sign.east + sign.south * chart.stride
        if not chart.floor[onward]:
            return [post]
        from_post, from_onward = Flood(chart, post), Flood(chart, onward)
        return [
            tile for tile in chart.edge if from_onward.steps_from(tile) < from_post.steps_from(tile)
        ]
