"""What can be seen and heard of a run of Night Cat Maze."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.sim.core import Body, Event, Setup
from nightcat.sim.grid import Tile
from nightcat.sim.simulation import Snapshot
from nightcat.sim.stored import Count, Stored
from nightcat_maze.placement import chaser_starts
from nightcat_maze.space import cell_centre

FORMAT_1_NAMES = {
    "": ("outcome", "hearts", "shield_ticks"),
    "player": ("x", "z"),
    "fish": ("taken",),
    "cats": ("x", "z", "hunting"),
}


class EventKind(StrEnum):
    PICKED_UP = "picked_up"
    """The event's index is the fish's."""
    HIT = "hit"
    """The event's index is the cat's."""
    GATE_OPENED = "gate_opened"
    GATE_SHUT = "gate_shut"
    """The player has just walked up to the closed gate."""
    WON = "won"
    LOST = "lost"


@dataclass
class Fish:
    x: float
    z: float
    taken: Annotated[bool, Stored("taken")] = False


class Cat(Body):
    hunting: Annotated[bool, Stored("hunting")]

    def __init__(self, x: float, z: float) -> None:
        super().__init__(x, z)
        self.hunting = False
        # The rest is for the rules alone.
        self.pause_ticks = 0
        self.wander_to: Tile = 0
        """Where it walks while it is not hunting."""
        self.wander_ticks = 0
        """How long until it picks another place."""


class NightCatSnapshot(Snapshot):
    player: Annotated[Body, Stored("player")]
    hearts: Annotated[Count, Stored("hearts")]
    shield_ticks: Annotated[Count, Stored("shield_ticks")]
    fish: Annotated[list[Fish], Stored("fish", only_on_events=True)]
    cats: Annotated[list[Cat], Stored("cats", blank=lambda: Cat(0.0, 0.0))]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        level = setup.level
        self.rules = NightCatRules.overridden(level.rules)
        self.player = Body(*cell_centre(level.start))
        self.players = (self.player,)
        self.hearts = self.rules.hearts
        self.shield_ticks = 0
        self.fish = [Fish(*cell_centre(cell)) for cell in level.fish]
        self.fish_left = {self.grid.tile(cell): index for index, cell in enumerate(level.fish)}
        """Where each fish not yet taken lies, and its index."""
        self.gate = cell_centre(level.gate)
        self.cats = [Cat(*cell_centre(cell)) for cell in chaser_starts(level)]

    @property
    def taken(self) -> int:
        return len(self.fish) - len(self.fish_left)

    @property
    def gate_open(self) -> bool:
        return not self.fish_left

    def take(self, fish: Fish) -> None:
        fish.taken = True
        self.fish_left.pop(self.grid.tile_at(fish.x, fish.z), None)

    def indexed(self) -> Mapping[str, Sequence[object]]:
        return {EventKind.PICKED_UP: self.fish, EventKind.HIT: self.cats}

    def after_sample(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == EventKind.PICKED_UP:
                self.take(self.fish[event.index])
