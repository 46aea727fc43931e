"""Parts that every mode's bots are made of."""

from collections import deque
from typing import Generic, TypeVar

from nightcat.sim.core import STAND, Body, Command, ticks_in
from nightcat.sim.grid import Grid, Tile
from nightcat_maze.rng import Rng

REACTION_SECONDS = 0.25
_LONGEST_START_SECONDS = 1.0
_TURN_WITHIN = (0.25, 0.6)
"""The nearest to the middle of a junction, and the farthest from it, that a turn begins."""
_EASE_WITHIN = 0.25

Sight = TypeVar("Sight")


class IdleBot:
    def command(self) -> Command:
        return STAND


class Reaction(Generic[Sight]):
    """What a bot sees reaches it only after its reaction time."""

    def __init__(self, seconds: float = REACTION_SECONDS) -> None:
        self._sights: deque[Sight] = deque(maxlen=ticks_in(seconds) + 1)

    def noticed(self, sight: Sight) -> Sight:
        """Call once a tick with what is there now; gives what was there a reaction time ago."""
        self._sights.append(sight)
        return self._sights[0]


class Walker:
    """Walks from tile to tile as a person with four keys does: down the middle, not on the apex.

    How late it sets off and how early it takes each turn come from the seed, so that no two seeds
    meet the enemy at the same corner, and a win rate does not hang on one lucky timing.
    """

    def __init__(self, grid: Grid, body: Body, rng: Rng) -> None:
        self._grid = grid
        self._body = body
        self._rng = rng
        self._waiting_ticks = rng.below(ticks_in(_LONGEST_START_SECONDS))
        self._tile: Tile = 0
        self._turn_within = 0.0

    def toward(self, here: Tile, ahead: Tile) -> Command:
        """Call once a tick. `ahead` is the tile that the body is on, or one beside it."""
        if self._waiting_ticks:
            self._waiting_ticks -= 1
            return STAND
        if here != self._tile:
            self._tile, self._turn_within = here, self._rng.between(*_TURN_WITHIN)
        body = self._body
        x, z = self._grid.centre(ahead)
        off_lane = abs(body.z - z) if abs(ahead - here) == 1 else abs(body.x - x)
        if off_lane > self._turn_within:
            x, z = self._grid.centre(here)
        gap = max(body.distance_to(x, z), _EASE_WITHIN)
        return Command((x - body.x) / gap, (z - body.z) / gap)
