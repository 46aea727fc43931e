"""Ghost Maze, as the program shows it."""

from nightcat.audio.ghost_maze import GhostMazeAudio
from nightcat.games.places import keep_places
from nightcat.par import route_seconds
from nightcat.presentation import Presentation
from nightcat.sim.core import Setup
from nightcat.sim.ghost_maze import GhostMazeGame, GhostMazeRules
from nightcat.ui.ghost_maze.art import cover
from nightcat.ui.ghost_maze.ending import ending
from nightcat.ui.ghost_maze.hud import GhostMazeHud
from nightcat.ui.ghost_maze.title import GhostMazeTitle
from nightcat.ui.ghost_maze.wording import LESSONS
from nightcat.view.ghost_maze import GhostMazeView


def carry_over(old: GhostMazeGame, new: GhostMazeGame) -> None:
    """Keep the time, the health lost and the player's place. Blinky comes afresh."""
    new.tick = old.tick
    new.immune_ticks = old.immune_ticks
    new.health = max(1, new.health - (old.rules.health - old.health))
    keep_places(old.players, new.players, new.setup.level)


def par_seconds(setup: Setup) -> float:
    return route_seconds(setup.level, GhostMazeRules.overridden(setup.level.rules).player_speed)


PRESENTATION = Presentation(
    GhostMazeView,
    GhostMazeAudio,
    GhostMazeHud,
    GhostMazeTitle,
    ending,
    carry_over,
    par_seconds=par_seconds,
    lessons=LESSONS,
    cover=cover,
)
