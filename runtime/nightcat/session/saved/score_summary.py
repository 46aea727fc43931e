"""How a player stands on a maze: the par, their best, and the run just seen."""

from typing import NamedTuple

from nightcat.session.replay.model import MOST_TICKS, Replay
from nightcat.session.saved.records import Best
from nightcat.sim.core import TICKS_PER_SECOND, Outcome
from nightcat.sim.par import Medal, medal_for


class ScoreSummary(NamedTuple):
    par: float | None = None
    best: Best | None = None
    last: Replay | None = None
    new_best: bool = False
    new_stars: frozenset[str] | None = None
    """Those that the last run added to a campaign. None if that run did not count for one."""

    @property
    def won(self) -> bool:
        return self.last is not None and self.last.outcome is Outcome.WON

    @property
    def medal(self) -> Medal | None:
        """What the last run earned."""
        if not (self.last and self.won and self.par):
            return None
        return medal_for(self.last.ticks / TICKS_PER_SECOND, self.par)

    @property
    def watchable(self) -> bool:
        return self.last is not None and self.last.ticks <= MOST_TICKS
