"""Ghost Maze, as the program shows it."""

from nightcat.games.ghost_maze.audio import GhostMazeAudio
from nightcat.games.ghost_maze.ui.ending import ending
from nightcat.games.ghost_maze.ui.hud import GhostMazeHud
from nightcat.games.ghost_maze.ui.title import GhostMazeTitle
from nightcat.games.ghost_maze.ui.wording import LESSONS
from nightcat.games.ghost_maze.view.view import GhostMazeView
from nightcat.ui.plugin import Plugin

PLUGIN = Plugin(
    GhostMazeView,
    GhostMazeAudio,
    GhostMazeHud,
    GhostMazeTitle,
    ending,
    lessons=LESSONS,
    own_models=("blinky", "inky"),
)
