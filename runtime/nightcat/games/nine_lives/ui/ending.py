"""Nine Lives' endings."""

from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.sim.core import Outcome
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.screens.ending import Ending, EndingContent
from nightcat.ui.shell import Shell
from nightcat.ui.theme import CANDLELIGHT, WAX
from nightcat.ui.words import timed


def ending(canvas: Canvas, shell: Shell, game: NineLivesSnapshot) -> Ending:
    figures = [("Survived", timed(game.seconds))]
    content = EndingContent("Caught!", WAX, icons.CAUGHT, "", figures, "Try Again")
    if game.outcome is Outcome.WON:
        content = EndingContent("You escaped!", CANDLELIGHT, icons.ESCAPED, "", figures, "Again")
    return Ending(canvas, shell, content)
