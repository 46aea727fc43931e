"""Maze Escape, as the program shows it."""

from functools import partial

from nightcat.audio.maze_escape import MazeEscapeAudio
from nightcat.games.places import keep_places
from nightcat.par import route_seconds
from nightcat.presentation import Presentation
from nightcat.sim.core import Setup
from nightcat.sim.maze_escape import MazeEscapeGame, MazeEscapeRules
from nightcat.ui.maze_escape.buttons import DirectionButtons
from nightcat.ui.maze_escape.ending import ending
from nightcat.ui.maze_escape.hud import MazeEscapeHud
from nightcat.ui.maze_escape.layout import margins
from nightcat.ui.maze_escape.setup import SetupScreen
from nightcat.ui.maze_escape.wording import LESSONS
from nightcat.view.maze_escape import MazeEscapeView

DETOURS = 1.2
"""Par allows for going round a hole or two, as the shortest way is seldom clear."""


def carry_over(old: MazeEscapeGame, new: MazeEscapeGame) -> None:
    """Keep the time and the players. The holes and items start afresh."""
    new.tick = old.tick
    keep_places(old.players, new.players, new.setup.level)
    for before, after in zip(old.players, new.players, strict=True):
        after.status, after.effect_ticks = before.status, list(before.effect_ticks)
        after.falls, after.rescues = before.falls, before.rescues


def par_seconds(setup: Setup) -> float:
    speed = MazeEscapeRules.overridden(setup.level.rules).player_speed
    return DETOURS * route_seconds(setup.level, speed)


PRESENTATION = Presentation(
    partial(MazeEscapeView, margins=margins),
    MazeEscapeAudio,
    MazeEscapeHud,
    SetupScreen,
    ending,
    carry_over,
    pad=DirectionButtons,
    par_seconds=par_seconds,
    lessons=LESSONS,
)
