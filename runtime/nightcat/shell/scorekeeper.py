"""Saves each run as it ends, and knows how the player stands."""

from nightcat.modes import PRESENTATIONS
from nightcat.replay.model import Replay
from nightcat.replay.pilots import Live, Pilot
from nightcat.saved.records import Records
from nightcat.saved.standing import Standing
from nightcat.sim.core import Setup, ticks_in

FALSE_START_TICKS = ticks_in(3)
"""A run given up sooner than this is not worth pushing an older replay out for."""


class Scorekeeper:
    def __init__(self, records: Records) -> None:
        self.last: Replay | None = None
        """The run that the ending panel is about."""
        self._records = records
        self._new_best: Replay | None = None

    def collect(self, pilot: Pilot) -> None:
        """Call when a run ends or is left. Calling it again does nothing."""
        if not (isinstance(pilot, Live) and pilot.game.tick and (replay := pilot.take_replay())):
            return
        self.last = replay
        worth_keeping = replay.outcome or replay.ticks >= FALSE_START_TICKS
        if worth_keeping and self._records.keep(replay, _par(replay.setup)):
            self._new_best = replay

    def standing(self, setup: Setup) -> Standing:
        new_best = self.last is not None and self.last is self._new_best
        return Standing(_par(setup), self._records.best(setup), self.last, new_best)


def _par(setup: Setup) -> float | None:
    par_seconds = PRESENTATIONS[setup.level.mode].par_seconds
    return par_seconds(setup) if par_seconds else None
