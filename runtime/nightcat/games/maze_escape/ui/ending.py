"""Maze Escape's endings."""

from nightcat.games.maze_escape.sim import MazeEscapeSnapshot, Status
from nightcat.games.maze_escape.ui import art
from nightcat.sim.core import Outcome
from nightcat.ui.canvas import Canvas
from nightcat.ui.screens.ending import Ending, EndingContent
from nightcat.ui.shell import Shell
from nightcat.ui.words import timed


def ending(canvas: Canvas, shell: Shell, game: MazeEscapeSnapshot) -> Ending:
    team, out = len(game.players), len(game.players_who_are(Status.ESCAPED))
    rescues = sum(player.rescues for player in game.players)
    figures = [("Time", timed(game.seconds))]
    if team > 1:
        figures += [("Escaped", f"{out}/{team}"), ("Rescues", str(rescues))]
    figures.append(("Seed", str(game.setup.seed)))
    if game.outcome is Outcome.WON:
        heading = "All out!" if team > 1 else "You escaped!"
        remark = "Nobody was left behind." if rescues else "The holes went hungry tonight."
        content = EndingContent(heading, art.EMERALD, art.FREED, remark, figures, "Play Again")
    else:
        remark = "Everyone has to get out." if out else "The holes got everyone."
        remark = remark if team > 1 else "A black hole got you."
        content = EndingContent("Swallowed!", art.SWIRL, art.HOLE, remark, figures, "Try Again")
    return Ending(canvas, shell, content)
