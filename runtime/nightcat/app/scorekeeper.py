"""Saves each run as it ends, and knows how the player stands."""

from nightcat.games.registry import MODES
from nightcat.session.replay.drivers import Driver, Live
from nightcat.session.replay.model import Replay
from nightcat.session.saved.records import Records
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.core import Setup, ticks_in

FALSE_START_TICKS = ticks_in(3)
"""A run given up sooner than this is not worth pushing an older replay out for."""


class Scorekeeper:
    def __init__(self, records: Records) -> None:
        self.last: Replay | None = None
        """The run that the ending panel is about."""
        self._records = records
        self._new_best: Replay | None = None

    def collect(self, driver: Driver) -> None:
        """Call when a run ends or is left. Calling it again does nothing."""
        if not (isinstance(driver, Live) and driver.game.tick and (replay := driver.take_replay())):
            return
        self.last = replay
        worth_keeping = replay.outcome or replay.ticks >= FALSE_START_TICKS
        if worth_keeping and self._records.keep(replay, _par(replay.setup)):
            self._new_best = replay

    def score_summary(self, setup: Setup) -> ScoreSummary:
        new_best = self.last is not None and self.last is self._new_best
        return ScoreSummary(_par(setup), self._records.best(setup), self.last, new_best)


def _par(setup: Setup) -> float | None:
    par_seconds = MODES[setup.level.mode].par_seconds
    return par_seconds(setup) if par_seconds else None
