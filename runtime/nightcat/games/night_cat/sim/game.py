"""Night Cat Maze: take every fish, then reach the gate, without running out of hearts."""

from collections.abc import Sequence

from nightcat.games.night_cat.sim.cats import CatController
from nightcat.games.night_cat.sim.snapshot import EventKind, NightCatSnapshot
from nightcat.sim.core import Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.gate import Gate
from nightcat.sim.movement import walk
from nightcat.sim.simulation import Simulation


class NightCatGame(NightCatSnapshot, Simulation):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.player_speed = self.rules.player_speed_on(setup.difficulty)
        self._gate = Gate(self.gate, self.rules.gate_radius)
        self._cat_controller = CatController(
            self.grid, self.rules, self.player, self.cats, setup.seed
        )

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        self._move_player(commands[0])
        self._take_fish(events)
        if self._gate.lets_out(self.player, events, is_open=self.gate_open):
            self._end(Outcome.WON, EventKind.WON, events)
        # The player goes first, so reaching the gate beats a catch in the same tick.
        if self.outcome is None:
            self._cat_controller.step(taken=self.taken, gate_open=self.gate_open)
            self._touch_cats(events)

    def digest(self) -> str:
        state: list[float | str | None] = [self.tick, self.outcome, self.hearts, self.shield_ticks]
        state += [self.player.x, self.player.z, self._gate.touched]
        state += [fish.taken for fish in self.fish]
        for cat in self.cats:
            state += [cat.x, cat.z, cat.hunting, cat.pause_ticks, cat.wander_to, cat.wander_ticks]
        return digest_of(state)

    def _move_player(self, command: Command) -> None:
        speed = self.player_speed
        if self.shield_ticks:
            self.shield_ticks -= 1
            speed *= 1 + self.rules.shield_boost
        self.player.settle()
        walk(self.grid, self.player, command, speed, self.rules.corner_assist)

    def _take_fish(self, events: list[Event]) -> None:
        index = self.fish_left.get(self.grid.tile_at(self.player.x, self.player.z))
        if index is None:
            return
        fish = self.fish[index]
        if self.player.distance_to(fish.x, fish.z) <= self.rules.pickup_radius:
            self.take(fish)
            events.append(Event(EventKind.PICKED_UP, fish.x, fish.z, index))
            if self.gate_open:
                events.append(Event(EventKind.GATE_OPENED, *self.gate))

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
