"""A player's record and medal: as a strip on the ending panel, and as a line on the title."""

from nightcat.session.saved.records import Best
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.par import ALLOWANCES, Medal
from nightcat.ui import icons
from nightcat.ui.geometry import Point, Rect
from nightcat.ui.surface import Surface
from nightcat.ui.theme import CREAM, GOLD, LILAC, WELL
from nightcat.ui.words import timed

MEDAL_COLOURS = {
    Medal.GOLD: (255, 232, 150, 255),
    Medal.SILVER: (244, 246, 255, 255),
    Medal.BRONZE: (244, 182, 134, 255),
}


def draw_strip(surface: Surface, rect: Rect, score_summary: ScoreSummary) -> None:
    medal = score_summary.medal
    heading = f"{medal.title()} medal" if medal else "No medal" if score_summary.par else "Finished"
    if not score_summary.won:
        medal = score_summary.best.medal if score_summary.best else None
        heading = "Your record" if score_summary.best else "No record yet"
    surface.box(rect, WELL)
    surface.icon(icons.MEDALS[medal], (rect.x + 28, rect.centre[1]), rect.height - 8)
    x, upper, lower = rect.x + 54, rect.y + 14, rect.y + 32
    surface.text(heading, (x, upper), 17, MEDAL_COLOURS[medal] if medal else CREAM)
    surface.text(_next_goal(medal, score_summary.par), (x, lower), 13, LILAC)
    right = rect.right - 14
    if score_summary.new_best:
        surface.text("New best!", (right, rect.centre[1]), 19, GOLD, "right")
    elif score_summary.best:
        surface.text(
            f"Best {timed(score_summary.best.seconds)}", (right, upper), 15, CREAM, "right"
        )


def draw_medal(surface: Surface, best: Best | None, centre: Point, size: float) -> None:
    """With none won yet, its outline."""
    medal = best.medal if best else None
    surface.icon(icons.MEDALS[medal], centre, size, f"{medal.title()} medal" if medal else "")


def record_line(score_summary: ScoreSummary) -> str:
    best, par = score_summary.best, score_summary.par
    record = f"Best {timed(best.seconds)}" if best else "No record"
    return f"{record} · Par {timed(par)}" if par else record


def _next_goal(medal: Medal | None, par: float | None) -> str:
    if not par:
        return ""
    if medal is Medal.GOLD:
        return f"Within the par of {timed(par)}"
    order = [*Medal, None]
    goal = list(Medal)[order.index(medal) - 1]
    return f"{timed(par * ALLOWANCES[goal])} earns {goal}"
