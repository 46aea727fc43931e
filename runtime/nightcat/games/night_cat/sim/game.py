"""Night Cat Maze: take every fish, then reach the gate, without running out of hearts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from nightcat.games.night_cat.sim.cats import Pack
from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.sim.core import Body, Causes, Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.movement import walk
from nightcat.sim.simulation import Simulation
from nightcat_maze.space import cell_centre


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
    taken: bool = False


class NightCatGame(Simulation):
    CHANGED_ONLY_BY: ClassVar[Causes] = dict.fromkeys(("fish", "fish_left"), (EventKind.PICKED_UP,))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        level = setup.level
        self.rules = NightCatRules.overridden(level.rules)
        self.player = Body(*cell_centre(level.start))
        self.players = (self.player,)
        self.player_speed = self.rules.player_speed_on(setup.difficulty)
        self.hearts = self.rules.hearts
        self.shield_ticks = 0
        self.fish = [Fish(*cell_centre(cell)) for cell in level.fish]
        self.fish_left = {self.grid.tile(cell): index for index, cell in enumerate(level.fish)}
        """Where each fish not yet taken lies, and its index."""
        self.gate = cell_centre(level.gate)
        self._at_gate = False
        self._pack = Pack(self.grid, self.rules, self.player, setup.seed)
        self.cats = self._pack.cats

    @property
    def taken(self) -> int:
        return len(self.fish) - len(self.fish_left)

    @property
    def gate_open(self) -> bool:
        return not self.fish_left

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        self._move_player(commands[0])
        self._take_fish(events)
        self._touch_gate(events)
        # The player goes first, so reaching the gate beats a catch in the same tick.
        if self.outcome is None:
            self._pack.step(taken=self.taken, gate_open=self.gate_open)
            self._touch_cats(events)

    def digest(self) -> str:
        state: list[float | str | None] = [self.tick, self.outcome, self.hearts, self.shield_ticks]
        state += [self.player.x, self.player.z, self._at_gate]
        state += [fish.taken for fish in self.fish]
        for cat in self.cats:
            state += [cat.x, cat.z, cat.hunting, cat.pause_ticks, cat.haunt, cat.wander_ticks]
        return digest_of(state)

    def _move_player(self, command: Command) -> None:
        speed = self.player_speed
        if self.shield_ticks:
            self.shield_ticks -= 1
            speed *= 1 + self.rules.shield_boost
        self.player.settle()
        walk(self.grid, self.player, command, speed, self.rules.corner_assist)

    def _take_fish(self, events: list[Event]) -> None:
        tile = self.grid.tile_at(self.player.x, self.player.z)
        index = self.fish_left.get(tile)
        if index is None:
            return
        fish = self.fish[index]
        if self.player.distance_to(fish.x, fish.z) <= self.rules.pickup_radius:
            fish.taken = True
            del self.fish_left[tile]
            events.append(Event(EventKind.PICKED_UP, fish.x, fish.z, index))
            if self.gate_open:
                events.append(Event(EventKind.GATE_OPENED, *self.gate))

    def _touch_gate(self, events: list[Event]) -> None:
        at_gate = self.player.distance_to(*self.gate) <= self.rules.gate_radius
        if at_gate and self.gate_open:
            self._end(Outcome.WON, EventKind.WON, events)
        elif at_gate and not self._at_gate:
            events.append(Event(EventKind.GATE_SHUT, *self.gate))
        self._at_gate = at_gate

    def _touch_cats(self, events: list[Event]) -> None:
        if self.shield_ticks:
            return
        player = self.player
        for index, cat in enumerate(self.cats):
            if cat.distance_to(player.x, player.z) <= self.rules.contact_radius:
                self.hearts -= 1
                self.shield_ticks = ticks_in(self.rules.shield_seconds)
                cat.pause_ticks = ticks_in(self.rules.cat_pause_seconds)
                events.append(Event(EventKind.HIT, player.x, player.z, index))
                if not self.hearts:
                    self._end(Outcome.LOST, EventKind.LOST, events)
                return

    def _end(self, outcome: Outcome, kind: EventKind, events: list[Event]) -> None:
        self._finish(outcome, (self.player, *self.cats))
        events.append(Event(kind, self.player.x, self.player.z))
