"""The bots of Maze Escape, which play a person's slot. They act only through ordinary commands."""

from nightcat.games.maze_escape.sim.maze import Maze
from nightcat.games.maze_escape.sim.pilot import Pilot
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.state import Status
from nightcat.sim.bots import REACTION_SECONDS, Legs
from nightcat.sim.core import Command
from nightcat_maze.rng import Rng

_CAREFUL = Skill(REACTION_SECONDS, pace=1.0, item_cells=4, wrong_turns=0.0, foresight_cells=8)


class GreedyBot:
    """Takes the shortest way to the exit or, while that is shut, to whoever is down."""

    def __init__(self, maze: Maze, slot: int) -> None:
        self._maze = maze
        self._player = maze.players[slot]
        self._legs = Legs(maze.grid, self._player, Rng("bot", maze.setup.seed, slot))

    def command(self) -> Command:
        maze, grid = self._maze, self._maze.grid
        x, z = maze.exit
        if not maze.exit_open:
            fallen = maze.players_who_are(Status.FALLEN)[0]
            x, z = fallen.x, fallen.z
        here = grid.tile_at(self._player.x, self._player.z)
        return self._legs.toward(here, maze.routes.around(grid.tile_at(x, z)).next_from(here))


def careful_bot(maze: Maze, slot: int) -> Pilot:
    return Pilot(maze, maze.players[slot], _CAREFUL)
