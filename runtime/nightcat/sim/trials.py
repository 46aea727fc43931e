"""Bot runs, played to the end with no window."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from nightcat.sim.core import TICKS_PER_SECOND, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.mode import Mode
from nightcat_maze.routes import Tour
from nightcat_maze.space import CELL_SIZE

TIME_LIMIT_SECONDS = 600
"""A run that lasts longer counts as lost."""


@dataclass(frozen=True)
class Trial:
    """How one run went."""

    won: bool
    timed_out: bool
    ticks: int
    hurts: tuple[Event, ...]
    digest: str


@dataclass(frozen=True)
class Tally:
    """How a bot fared over one run or more."""

    trials: Sequence[Trial]

    @property
    def wins(self) -> int:
        return len([trial for trial in self.trials if trial.won])

    @property
    def win_rate(self) -> float:
        return self.wins / len(self.trials)

    @property
    def timeouts(self) -> int:
        return len([trial for trial in self.trials if trial.timed_out])

    @property
    def hurts(self) -> list[Event]:
        return [hurt for trial in self.trials for hurt in trial.hurts]

    @property
    def ticks(self) -> int:
        ticks = 0
        for trial in self.trials:
            ticks += trial.ticks
        return ticks

    @property
    def median_seconds(self) -> float:
        return median(trial.ticks for trial in self.trials) / TICKS_PER_SECOND

    @property
    def median_win_seconds(self) -> float | None:
        wins = [trial for trial in self.trials if trial.won]
        return Tally(wins).median_seconds if wins else None

    def as_json(self) -> dict[str, float | str | None]:
        win_seconds = self.median_win_seconds
        return {
            "runs": len(self.trials),
            "wins": self.wins,
            "timeouts": self.timeouts,
            "hurts": len(self.hurts),
            "median_seconds": round(self.median_seconds, 3),
            "median_win_seconds": None if win_seconds is None else round(win_seconds, 3),
            "ticks": self.ticks,
            "digest": digest_of(trial.digest for trial in self.trials),
        }


def walking_seconds(mode: Mode, setup: Setup, route: Tour) -> float:
    return route.steps * CELL_SIZE / mode.walking_speed(setup)


def about_the_limit(mode: Mode, setup: Setup, route: Tour) -> str:
    """What to tell someone whose bots were stopped."""
    walk, limit = walking_seconds(mode, setup, route), TIME_LIMIT_SECONDS
    minutes, seconds = divmod(round(walk), 60)
    takes = f"about {minutes} min {seconds} s" if minutes else f"about {seconds} s"
    lead = (
        "The route is too long for a bot run: walking it" if walk > limit else "Walking the route"
    )
    return f"{lead} takes {takes}. Bots are stopped after {limit // 60} minutes; people never are."


def run_trial(mode: Mode, setup: Setup, bot: str) -> Trial:
    """The named bot plays every slot that a human would."""
    game = mode.new_game(setup)
    bots = [mode.new_bot(bot, game, slot) for slot in range(setup.players - setup.ai)]
    hurts: list[Event] = []
    for _ in range(ticks_in(TIME_LIMIT_SECONDS)):
        if events := game.step([bot.command() for bot in bots]):
            hurts += [event for event in events if event.kind in mode.hurts]
        if game.outcome is not None:
            break
    return Trial(
        won=game.outcome is Outcome.WON,
        timed_out=game.outcome is None,
        ticks=game.tick,
        hurts=tuple(hurts),
        digest=game.digest(),
    )
