"""The bots of Ghost Maze that know the map. They act only through ordinary commands."""

from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.wits import Wits
from nightcat.sim.bots import Legs
from nightcat.sim.core import Command
from nightcat.sim.routes import Flood
from nightcat_maze.rng import Rng


class GreedyBot:
    """Takes the shortest way to the exit, whatever stands in it."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._game = game
        self._guide = Flood(game.grid, game.grid.tile_at(*game.exit))
        self._legs = Legs(game.grid, game.player, Rng("bot", game.setup.seed))

    def command(self) -> Command:
        here = self._game.grid.tile_at(self._game.player.x, self._game.player.z)
        return self._legs.toward(here, self._guide.next_from(here))


class CarefulBot:
    """Waits for spikes while Blinky allows, and leads it into walls to get past it."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._guide = Flood(game.grid, game.grid.tile_at(*game.exit))
        self._wits = Wits(game, game.grid)

    def command(self) -> Command:
        return self._wits.follow(self._guide)
