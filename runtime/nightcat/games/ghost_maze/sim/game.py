"""Ghost Maze: find the exit in the dark, before Blinky and the spikes take all of your health."""

from collections.abc import Sequence
from typing import ClassVar

from nightcat.games.ghost_maze.sim.blackouts import Blackouts
from nightcat.games.ghost_maze.sim.blinky import Haunting
from nightcat.games.ghost_maze.sim.events import EventKind
from nightcat.games.ghost_maze.sim.rules import GhostMazeRules
from nightcat.games.ghost_maze.sim.signs import signs_of
from nightcat.games.ghost_maze.sim.spikes import Traps
from nightcat.sim.core import (
    Body,
    Causes,
    Command,
    Event,
    Outcome,
    Point,
    Setup,
    digest_of,
    ticks_in,
)
from nightcat.sim.movement import walk
from nightcat.sim.places import Places
from nightcat.sim.simulation import Simulation
from nightcat_maze.level import LANDMARK
from nightcat_maze.space import NEIGHBOURS, cell_at, cell_centre


class GhostMazeGame(Simulation):
    CHANGED_ONLY_BY: ClassVar[Causes] = {"inkies": (), "signs": (), "spikes": ()}

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        level = setup.level
        self.rules = GhostMazeRules.overridden(level.rules)
        self.player = Body(*cell_centre(level.start))
        self.players = [self.player]
        self.health = self.rules.health
        self.immune_ticks = 0
        """How long until spikes can hurt again."""
        self.dark = False
        """Whether a blackout is on."""
        self.exit = cell_centre(level.gate)
        self.inkies = [cell_centre(cell) for cell in level.find(LANDMARK)]
        """Usually one, but a level may have none or several."""
        self.signs = signs_of(level)
        self.reading: int | None = None
        """The index of the sign that the player stands by."""
        self.traps = Traps(self.grid, self.rules, setup.seed)
        self.spikes = self.traps.spikes
        self.blackouts = Blackouts(self.rules, setup.seed)
        self.haunting = Haunting(setup, self.grid, self.rules, self.player)
        self.blinky = self.haunting.blinky
        self._signs_near = self._index_signs()
        self._inky_places = Places(self.inkies)

    def inkies_in_earshot(self) -> list[Point]:
        if self._inky_places.points is not self.inkies:  # A replay's samples put in their own.
            self._inky_places = Places(self.inkies)
        places, player = self._inky_places, self.player
        heard = places.within(player.x, player.z, self.rules.weeping_radius)
        return [places.points[index] for index in heard]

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
        self.haunting.step(events)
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
            self.haunting.vanish()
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
            self.haunting.appear(events)

    def _hurt(self, damage: int, kind: EventKind, events: list[Event], index: int = 0) -> None:
        self.health = max(0, self.health - damage)
        events.append(Event(kind, self.player.x, self.player.z, index))

    def _end(self, outcome: Outcome, kind: EventKind, events: list[Event]) -> None:
        self._finish(outcome, (self.player, self.blinky))
        events.append(Event(kind, self.player.x, self.player.z))
