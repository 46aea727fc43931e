"""When the player's light dies, and which of those times end in an apparition."""

from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.sim.core import ticks_in
from nightcat_maze.rng import Rng


class Blackouts:
    """The timetable has dice of its own, so nothing that the player does can move it."""

    def __init__(self, rules: GhostMazeRules, seed: int) -> None:
        self._rules = rules
        self._rng = Rng("blackouts", seed)
        self._omens = Rng("apparitions", seed)
        self.dark_ticks = 0
        """How long until the light returns."""
        self.due_ticks = self._draw(rules.blackout_gap_seconds, rules.blackout_gap_spread)
        """How long until the next one begins."""
        self._owed = False
        self._just_appeared = False

    def step(self) -> None:
        rules = self._rules
        self.dark_ticks = max(0, self.dark_ticks - 1)
        self.due_ticks -= 1
        if not self.due_ticks:
            self.dark_ticks = self._draw(rules.blackout_seconds, rules.blackout_spread)
            self.due_ticks = self._draw(rules.blackout_gap_seconds, rules.blackout_gap_spread)

    def ends_in_apparition(self, *, possible: bool) -> bool:
        """Call once as the light returns. One that cannot happen now waits for the next."""
        share = self._rules.apparition_share
        if not self._just_appeared:
            # The blackout after an apparition never has one, so the others need better odds.
            self._owed |= self._omens.fraction() < share / (1 - share)
        self._just_appeared = self._owed and possible
        self._owed &= not possible
        return self._just_appeared

    def _draw(self, least_seconds: float, spread: float) -> int:
        return ticks_in(self._rng.between(least_seconds, least_seconds + spread))
