"""The bots of Maze Escape, which play a person's slot. They act only through ordinary commands."""

from nightcat.games.maze_escape.sim.ai_controller import AiController
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.snapshot import GameState
from nightcat.games.maze_escape.sim.state import Status
from nightcat.sim.bots import REACTION_SECONDS, Walker
from nightcat.sim.core import Command
from nightcat_maze.rng import Rng

_CAREFUL = Skill(REACTION_SECONDS, pace=1.0, item_cells=4, wrong_turns=0.0, foresight_cells=8)


class GreedyBot:
    """Takes the shortest way to the exit or, while that is shut, to whoever is down."""

    def __init__(self, game: GameState, slot: int) -> None:
        self._game = game
        self._player = game.players[slot]
        self._walker = Walker(game.grid, self._player, Rng("bot", game.setup.seed, slot))

    def command(self) -> Command:
        game, grid = self._game, self._game.grid
        x, z = game.exit
        if not game.exit_open:
            fallen = game.players_who_are(Status.FALLEN)[0]
            x, z = fallen.x, fallen.z
        here = grid.tile_at(self._player.x, self._player.z)
        return self._walker.toward(here, game.routes.around(grid.tile_at(x, z)).next_from(here))


def careful_bot(game: GameState, slot: int) -> AiController:
    return AiController(game, game.players[slot], _CAREFUL)
