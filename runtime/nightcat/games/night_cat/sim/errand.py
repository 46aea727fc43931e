"""Where a bot of Night Cat Maze is bound."""

from collections.abc import Container

from nightcat.games.night_cat.sim.game import NightCatGame
from nightcat.sim.grid import Tile
from nightcat.sim.routes import Flood


class Errand:
    """The way to the nearest fish or, when there is none, to the gate."""

    def __init__(self, game: NightCatGame) -> None:
        self._game = game
        self._gate = (game.grid.tile(game.setup.level.gate),)
        self._guide: Flood | None = None

    @property
    def goals(self) -> Container[Tile]:
        return self._game.fish_left or self._gate

    def guide(self, here: Tile) -> Flood:
        """Keeps to one goal until it is gone."""
        if self._guide is None or self._guide.origin not in self.goals:
            nearest = Flood(self._game.grid, here).seek(self.goals)
            self._guide = Flood(self._game.grid, nearest or here)
        return self._guide

    def aim_at(self, goal: Tile) -> None:
        if self._guide is None or self._guide.origin != goal:
            self._guide = Flood(self._game.grid, goal)
