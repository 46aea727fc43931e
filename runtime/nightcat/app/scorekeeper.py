"""Keeps what each run has earned: its replay, a record, and a campaign's stars."""

from nightcat.games.registry import MODES
from nightcat.session.library import Library
from nightcat.session.replay.drivers import Driver, Live
from nightcat.session.replay.model import Replay
from nightcat.session.saved.profile import Profile
from nightcat.session.saved.progress import Stars
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.core import Outcome, Setup, ticks_in

FALSE_START_TICKS = ticks_in(3)
"""A run given up sooner than this is not worth pushing an older replay out for."""


class Scorekeeper:
    def __init__(self, profile: Profile, library: Library) -> None:
        self.last: Replay | None = None
        """The run that the ending panel is about."""
        self.records = profile.records
        self._progress = profile.progress
        self._library = library
        self.collected: Replay | None = None
        """The last run that was played here."""
        self._new_best = False
        self._new_stars: Stars | None = None

    def collect(self, driver: Driver) -> None:
        """Call when a run ends or is left. Calling it again does nothing."""
        if not (isinstance(driver, Live) and driver.game.tick and (replay := driver.take_replay())):
            return
        self.last = self.collected = replay
        # The stars first: they are a few bytes, and what a player would least like to lose.
        self._new_stars = self._award(driver) if replay.outcome is Outcome.WON else None
        worth_keeping = replay.outcome or replay.ticks >= FALSE_START_TICKS
        self._new_best = bool(worth_keeping) and self.records.keep(replay, _par(replay.setup))

    def score_summary(self, setup: Setup) -> ScoreSummary:
        summary = ScoreSummary(_par(setup), self.records.best(setup), self.last)
        if self.last is None or self.last is not self.collected:
            return summary
        return summary._replace(new_best=self._new_best, new_stars=self._new_stars)

    def _award(self, driver: Live) -> Stars | None:
        level = driver.setup.level
        if not (driver.by_people and (campaign := MODES[level.mode].campaign)):
            return None
        name = self._library.name_among(campaign.levels, level)
        return self._progress.add(name, campaign.earned(driver.game)) if name else None


def _par(setup: Setup) -> float | None:
    par_seconds = MODES[setup.level.mode].par_seconds
    return par_seconds(setup) if par_seconds else None
