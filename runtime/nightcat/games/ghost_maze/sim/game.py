"""Ghost Maze: find the exit in the dark, before Blinky and the spikes take all of your health."""

from collections.abc import Sequence

from nightcat.games.ghost_maze.sim.blinky import BlinkyController
from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.games.ghost_maze.sim.snapshot import GhostMazeSnapshot
from nightcat.sim.core import Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.movement import walk
from nightcat.sim.simulation import Simulation
from nightcat_maze.rng import Rng
from nightcat_maze.space import NEIGHBOURS, cell_at


class Blackouts:
    """When the light dies. It has random numbers of its own, so no player can move that."""

    def __init__(self, rules: GhostMazeRules, seed: int) -> None:
        self._rules = rules
        self._rng = Rng("blackouts", seed)
        self._apparition_rng = Rng("apparitions", seed)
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
            self._owed |= self._apparition_rng.fraction() < share / (1 - share)
        self._just_appeared = self._owed and possible
        self._owed &= not possible
        return self._just_appeared

    def _draw(self, least_seconds: float, spread: float) -> int:
        return ticks_in(self._rng.between(least_seconds, least_seconds + spread))


class GhostMazeGame(GhostMazeSnapshot, Simulation):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.immune_ticks = 0
        """How long until spikes can hurt again."""
        self.blackouts = Blackouts(self.rules, setup.seed)
        self.blinky_controller = BlinkyController(self)
        self._signs_near = self._index_signs()

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        player, rules = self.player, self.rules
        player.settle()
        walk(self.grid, player, commands[0], rules.player_speed, rules.corner_assist)
        # The player goes first, so reaching the exit beats any harm in the same tick.
        if player.distance_to(*self.exit) <= rules.exit_radius:
            self._end(Outcome.WON, EventKind.WON, events)
            return
        self._read_signs(events)
        self._tread_on_spikes(events)
        self.blinky_controller.step(events)
        self._touch_blinky(events)
        self._tend_light(events)
        if not self.health:
            self._end(Outcome.LOST, EventKind.LOST, events)

    def digest(self) -> str:
        blinky, blackouts = self.blinky, self.blackouts
        state: list[float | str | None] = [self.tick, self.outcome, self.health, self.immune_ticks]
        state += [self.player.x, self.player.z, self.reading]
        state += [blinky.x, blinky.z, blinky.away_ticks, blinky.still_ticks]
        return digest_of([*state, blackouts.dark_ticks, blackouts.due_ticks])

    def _index_signs(self) -> dict[int, list[int]]:
        """For each tile, the signs that might be read from it."""
        near: dict[int, list[int]] = {}
        for index, sign in enumerate(self.signs):
            column, row = cell_at(sign.x, sign.z)
            for east, south in ((0, 0), *NEIGHBOURS):
                near.setdefault(self.grid.tile((column + east, row + south)), []).append(index)
        return near

    def _read_signs(self, events: list[Event]) -> None:
        player, before = self.player, self.reading
        self.reading, nearest = None, self.rules.sign_radius
        for index in self._signs_near.get(self.grid.tile_at(player.x, player.z), ()):
            sign = self.signs[index]
            if (gap := player.distance_to(sign.x, sign.z)) <= nearest:
                self.reading, nearest = index, gap
        if self.reading is not None and self.reading != before:
            sign = self.signs[self.reading]
            events.append(Event(EventKind.SIGN_READ, sign.x, sign.z, self.reading))

    def _tread_on_spikes(self, events: list[Event]) -> None:
        self.traps.announce(self.tick, self.player, events)
        self.immune_ticks = max(0, self.immune_ticks - 1)
        index = self.traps.under(self.player.x, self.player.z)
        if index is not None and not self.immune_ticks and self.traps.raised(index, self.tick):
            self.immune_ticks = ticks_in(self.rules.immunity_seconds)
            self._hurt(self.rules.spikes_damage, EventKind.SPIKED, events, index)

    def _touch_blinky(self, events: list[Event]) -> None:
        blinky, player = self.blinky, self.player
        if blinky.present and blinky.distance_to(player.x, player.z) <= self.rules.touch_radius:
            self.blinky_controller.vanish()
            self._hurt(self.rules.touch_damage, EventKind.TOUCHED, events)

    def _tend_light(self, events: list[Event]) -> None:
        self.blackouts.step()
        if self.dark == bool(self.blackouts.dark_ticks):
            return
        self.dark = not self.dark
        kind = EventKind.BLACKOUT if self.dark else EventKind.LIGHT_RETURNED
        events.append(Event(kind, self.player.x, self.player.z))
        possible = self.blinky.present and self.seconds > self.rules.apparition_grace_seconds
        if not self.dark and self.blackouts.ends_in_apparition(possible=possible):
            self.blinky_controller.appear(events)

    def _hurt(self, damage: int, kind: EventKind, events: list[Event], index: int = 0) -> None:
        self.health = max(0, self.health - damage)
        events.append(Event(kind, self.player.x, self.player.z, index))

    def _end(self, outcome: Outcome, kind: EventKind, events: list[Event]) -> None:
        self._finish(outcome, (self.player, self.blinky))
        events.append(Event(kind, self.player.x, self.player.z))
