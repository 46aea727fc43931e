"""What every bot of a level's mode made of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise

from nightcat.games.registry import MODES
from nightcat.sim.core import Point, Setup
from nightcat.sim.trials import (
    TIME_LIMIT_SECONDS,
    Tally,
    about_the_limit,
    run_trial,
    walking_seconds,
)
from nightcat.ui.words import counted
from nightcat_maze.routes import Tour, path, shortest_tour
from nightcat_maze.space import Cell, cell_at
from nightcat_maze.stealth import for_ghost

_STATIONARY_BOT = "idle"
_HOT_SPOTS = 5
_TOO_DEADLY = "Try more loops, fewer dead ends, or slower chasers in [rules]."
_TOO_SLOW = "For bots to finish, shorten the route or raise player_speed in [rules]."


@dataclass(frozen=True)
class Findings:
    setup: Setup
    """Its seed is the first run's."""
    runs: int
    tallies: dict[str, Tally]
    tour: Tour

    @property
    def route(self) -> list[Cell]:
        """Every cell of the shortest way through the level, in order."""
        floor = for_ghost(self.setup.level)
        legs = (path(floor, *ends)[1:] for ends in pairwise(self.tour.stops))
        return [self.setup.level.start, *(cell for leg in legs for cell in leg)]

    @property
    def hurts(self) -> list[Point]:
        """The idle bot's are left out: they all lie on the start, and would drown the rest."""
        return [(hurt.x, hurt.z) for hurt in self._walkers.hurts]

    @property
    def advice(self) -> list[str]:
        """If no bot won, why not, and what to try."""
        if any(tally.wins for tally in self.tallies.values()):
            return []
        runs, stopped = len(self._walkers.trials), self._walkers.timeouts
        mode = MODES[self.setup.level.mode]
        too_long = walking_seconds(mode, self.setup, self.tour) > TIME_LIMIT_SECONDS
        if not (stopped or too_long):
            return [f"No bot won. {_TOO_DEADLY}"]
        lines = [f"No bot won. {about_the_limit(mode, self.setup, self.tour)}", _TOO_SLOW]
        if beaten := runs - stopped:
            lines.append(f"{beaten} of {runs} runs were lost before the limit. {_TOO_DEADLY}")
        return lines

    @property
    def _walkers(self) -> Tally:
        tallies = (tally for bot, tally in self.tallies.items() if bot != _STATIONARY_BOT)
        return Tally([trial for tally in tallies for trial in tally.trials])

    @property
    def hot_spots(self) -> list[tuple[Cell, int]]:
        """The cells with the most hurts, and how many."""
        return Counter(cell_at(*hurt) for hurt in self.hurts).most_common(_HOT_SPOTS)

    @property
    def conditions(self) -> str:
        setup, runs = self.setup, counted(self.runs, "run")
        alone = setup.players == 1 and not setup.ai
        team = "" if alone else f", {counted(setup.players, 'player')} ({setup.ai} AI)"
        return f"{runs} a bot on {setup.difficulty}{team}, from seed {setup.seed}"

    @property
    def route_summary(self) -> str:
        return counted(self.tour.steps, "step") + ("" if self.tour.exact else " (an estimate)")

    def as_json(self) -> dict[str, object]:
        return {
            "seed": self.setup.seed,
            "difficulty": self.setup.difficulty,
            "players": self.setup.players,
            "ai": self.setup.ai,
            "route_steps": self.tour.steps,
            "route_exact": self.tour.exact,
            "route_stops": self.tour.stops,
            "bots": {bot: tally.as_json() for bot, tally in self.tallies.items()},
            "hot_spots": [{"cell": cell, "hurts": hurts} for cell, hurts in self.hot_spots],
        }


def playtest(setup: Setup, runs: int, after_run: Callable[[], None] = lambda: None) -> Findings:
    """Each bot plays the same seeds, counting up from the setup's."""
    tallies = {}
    for bot in MODES[setup.level.mode].bots:
        trials = []
        for run in range(runs):
            trials.append(
                run_trial(MODES[setup.level.mode], replace(setup, seed=setup.seed + run), bot)
            )
            after_run()
        tallies[bot] = Tally(trials)
    return Findings(setup, runs, tallies, shortest_tour(setup.level))
