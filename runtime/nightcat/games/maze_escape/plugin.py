"""Maze Escape, as the program shows it."""

from functools import partial

from nightcat.games.maze_escape.audio import MazeEscapeAudio
from nightcat.games.maze_escape.ui.buttons import DirectionButtons
from nightcat.games.maze_escape.ui.ending import ending
from nightcat.games.maze_escape.ui.hud import MazeEscapeHud
from nightcat.games.maze_escape.ui.layout import margins
from nightcat.games.maze_escape.ui.setup import SetupScreen
from nightcat.games.maze_escape.ui.wording import LESSONS
from nightcat.games.maze_escape.view.view import MazeEscapeView
from nightcat.ui.plugin import Plugin

PLUGIN = Plugin(
    partial(MazeEscapeView, margins=margins),
    MazeEscapeAudio,
    MazeEscapeHud,
    SetupScreen,
    ending,
    pad=DirectionButtons,
    lessons=LESSONS,
)
