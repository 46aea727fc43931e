"""Night Cat Maze's title and endings."""

from nightcat.games.night_cat.sim import NightCatGame
from nightcat.games.night_cat.ui import art, wording
from nightcat.games.night_cat.ui.logo import logo
from nightcat.sim.core import Outcome
from nightcat.ui.canvas import Canvas
from nightcat.ui.ending import Ending, Verdict
from nightcat.ui.menu import Shell
from nightcat.ui.theme import CANDLELIGHT, WAX
from nightcat.ui.title import Billing, Title
from nightcat.ui.words import timed


def title(canvas: Canvas, shell: Shell, game: NightCatGame) -> Title:
    return Title(canvas, shell, Billing(logo, wording.story(game)))


def ending(canvas: Canvas, shell: Shell, game: NightCatGame) -> Ending:
    figures = [("Survived", timed(game.seconds))]
    if game.fish:
        figures.append(("Relics", f"{game.taken}/{len(game.fish)}"))
    if game.outcome is Outcome.WON:
        figures.append(("Hearts", f"{game.hearts}/{game.rules.hearts}"))
        unhurt = game.hearts == game.rules.hearts
        remark = "And not a claw was laid on you." if unhurt else "Scratched, but free at last."
        verdict = Verdict("You escaped!", CANDLELIGHT, art.escaped, remark, figures, "Play Again")
    else:
        remark = "So close. The gate was open." if game.gate_open else "Your lantern has gone out."
        verdict = Verdict("Caught!", WAX, art.caught, remark, figures, "Try Again")
    return Ending(canvas, shell, verdict)
