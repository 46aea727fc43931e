"""Ghost Maze's endings."""

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot
from nightcat.games.ghost_maze.ui import art
from nightcat.sim.core import Outcome
from nightcat.ui.canvas import Canvas
from nightcat.ui.screens.ending import Ending, EndingContent
from nightcat.ui.shell import Shell
from nightcat.ui.words import timed
from nightcat_maze.routes import path
from nightcat_maze.space import cell_at


def ending(canvas: Canvas, shell: Shell, game: GhostMazeSnapshot) -> Ending:
    time = ("Time", timed(game.seconds))
    if game.outcome is Outcome.WON:
        whole = game.health == game.rules.health
        remark = "It never laid a finger on you." if whole else "The colour comes back to you."
        figures = [time, ("Health", f"{game.health}/{game.rules.health}")]
        content = EndingContent(
            "You got out!", art.DAWN, art.ESCAPED, remark, figures, "Play Again"
        )
    else:
        level = game.setup.level
        paces = len(path(level, cell_at(game.player.x, game.player.z), level.gate)) - 1
        figures = [time, ("Paces to go", str(paces))]
        remark = "The last of your colour is gone."
        content = EndingContent("You faded.", art.ASH, art.FADED, remark, figures, "Try Again")
    return Ending(canvas, shell, content)
