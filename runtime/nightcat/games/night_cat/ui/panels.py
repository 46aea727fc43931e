"""Night Cat Maze's title and endings."""

from nightcat.games.night_cat.sim import NightCatSnapshot
from nightcat.games.night_cat.ui import wording
from nightcat.sim.core import Outcome
from nightcat.ui import icons
from nightcat.ui.canvas import Canvas
from nightcat.ui.screens.ending import Ending, EndingContent
from nightcat.ui.screens.title import Title, TitleContent
from nightcat.ui.shell import Shell
from nightcat.ui.theme import CANDLELIGHT, WAX
from nightcat.ui.words import timed

LOGO = "logo_night_cat"


def title(canvas: Canvas, shell: Shell, game: NightCatSnapshot) -> Title:
    return Title(canvas, shell, TitleContent(LOGO, wording.story(game)))


def ending(canvas: Canvas, shell: Shell, game: NightCatSnapshot) -> Ending:
    figures = [("Survived", timed(game.seconds))]
    if game.fish:
        figures.append(("Relics", f"{game.taken}/{len(game.fish)}"))
    if game.outcome is Outcome.WON:
        figures.append(("Hearts", f"{game.hearts}/{game.rules.hearts}"))
        unhurt = game.hearts == game.rules.hearts
        remark = "And not a claw was laid on you." if unhurt else "Scratched, but free at last."
        content = EndingContent(
            "You escaped!", CANDLELIGHT, icons.ESCAPED, remark, figures, "Play Again"
        )
    else:
        remark = "So close. The gate was open." if game.gate_open else "Your lantern has gone out."
        content = EndingContent("Caught!", WAX, icons.CAUGHT, remark, figures, "Try Again")
    return Ending(canvas, shell, content)
