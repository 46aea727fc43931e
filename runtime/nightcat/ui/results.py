"""A player's standing: as a strip on the ending panel, and as a plaque beside the title."""

from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.par import ALLOWANCES, Medal
from nightcat.ui import lettering, medals
from nightcat.ui.geometry import Rect
from nightcat.ui.sheet import Sheet
from nightcat.ui.theme import CREAM, GOLD, LILAC, WELL
from nightcat.ui.words import timed

PLAQUE_HEIGHT = 116.0


def draw_strip(sheet: Sheet, rect: Rect, score_summary: ScoreSummary) -> None:
    medal = score_summary.medal
    heading = f"{medal.title()} medal" if medal else "No medal" if score_summary.par else "Finished"
    if not score_summary.won:
        medal = score_summary.best.medal if score_summary.best else None
        heading = "Your record" if score_summary.best else "No record yet"
    sheet.box(rect, WELL)
    sheet.icon(medals.ICONS[medal], (rect.x + 28, rect.centre[1]), rect.height - 8)
    x, upper, lower = rect.x + 54, rect.y + 16, rect.y + 34
    sheet.text(heading, (x, upper), 17, medals.COLOURS[medal][0] if medal else CREAM)
    sheet.text(_next_goal(medal, score_summary.par), (x, lower), 13, LILAC)
    right = rect.right - 14
    if score_summary.new_best:
        sheet.text("New best!", (right, rect.centre[1]), 19, GOLD, "right")
    elif score_summary.best:
        sheet.text(f"Best {timed(score_summary.best.seconds)}", (right, upper), 15, CREAM, "right")


def draw_plaque(sheet: Sheet, score_summary: ScoreSummary) -> None:
    middle, room, best = sheet.rect.width / 2, sheet.rect.width - 8, score_summary.best
    sheet.icon(medals.ICONS[best.medal if best else None], (middle, 36), 52)
    record = f"Best {timed(best.seconds)}" if best else "No record"
    sheet.text(lettering.fitted(record, 15, room), (middle, 78), 15, CREAM, "centre")
    if score_summary.par:
        par = lettering.fitted(f"Par {timed(score_summary.par)}", 14, room)
        sheet.text(par, (middle, 98), 14, LILAC, "centre")


def _next_goal(medal: Medal | None, par: float | None) -> str:
    if not par:
        return ""
    if medal is Medal.GOLD:
        return f"Within the par of {timed(par)}"
    order = [*Medal, None]
    goal = list(Medal)[order.index(medal) - 1]
    return f"{timed(par * ALLOWANCES[goal])} earns {goal}"
