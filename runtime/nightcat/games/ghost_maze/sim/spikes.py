"""Spikes: each keeps the same beat, from a starting point of its own."""

from dataclasses import dataclass
from typing import Annotated

from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.sim.core import Body, Event, ticks_in
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.places import Places
from nightcat.sim.stored import Count, Stored
from nightcat_maze.level import SPIKES
from nightcat_maze.rng import Rng
from nightcat_maze.space import cell_centre

HALF_SIDE = 1.2
"""Of the square that hurts. Nobody can squeeze between it and a wall."""


@dataclass
class Spikes:
    x: float
    z: float
    lead_ticks: Annotated[Count, Stored("lead_ticks")]
    """How far through its beat it is when the run begins."""


class Traps:
    """Every set of spikes in a run. Their state is a function of the tick, so none is stepped."""

    def __init__(self, grid: Grid, rules: GhostMazeRules, seed: int) -> None:
        self.warning_at = ticks_in(rules.spikes_down_seconds)
        self.raised_at = self.warning_at + ticks_in(rules.spikes_warning_seconds)
        self.beat_ticks = self.raised_at + ticks_in(rules.spikes_raised_seconds)
        cells = grid.level.find(SPIKES)
        # Seeded by place, so that an edit elsewhere leaves a beat alone.
        self.spikes = [
            Spikes(*cell_centre(cell), Rng("spikes", seed, cell).below(self.beat_ticks))
            for cell in cells
        ]
        self._grid = grid
        self._earshot = rules.hearing_radius
        self._index_at = {grid.tile(cell): index for index, cell in enumerate(cells)}
        self._changes: dict[int, list[tuple[EventKind, int]]] = {}
        for kind, phase in (
            (EventKind.SPIKES_LOWERED, 0),
            (EventKind.SPIKES_WARNED, self.warning_at),
            (EventKind.SPIKES_RAISED, self.raised_at),
        ):
            for index, spikes in enumerate(self.spikes):
                tick = (phase - spikes.lead_ticks) % self.beat_ticks
                self._changes.setdefault(tick, []).append((kind, index))
        self._changing = {
            tick: Places([(self.spikes[index].x, self.spikes[index].z) for _, index in changes])
            for tick, changes in self._changes.items()
        }

    def phase(self, index: int, tick: int) -> int:
        """Ticks since they last sank: they warn from `warning_at`, and hurt from `raised_at`."""
        return (tick + self.spikes[index].lead_ticks) % self.beat_ticks

    def raised(self, index: int, tick: int) -> bool:
        return self.phase(index, tick) >= self.raised_at

    def lie_in(self, tile: Tile) -> bool:
        return tile in self._index_at

    def under(self, x: float, z: float) -> int | None:
        """The index of the spikes that a body here stands on, raised or not."""
        index = self._index_at.get(self._grid.tile_at(x, z))
        if index is None:
            return None
        spikes = self.spikes[index]
        return index if max(abs(x - spikes.x), abs(z - spikes.z)) <= HALF_SIDE else None

    def announce(self, tick: int, listener: Body, events: list[Event]) -> None:
        tick %= self.beat_ticks
        if places := self._changing.get(tick):
            for heard in places.within(listener.x, listener.z, self._earshot):
                kind, index = self._changes[tick][heard]
                events.append(Event(kind, *places.points[heard], index))
