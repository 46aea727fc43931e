"""Nine Lives: take every fish, then reach the gate, past cats that have to find you first."""

from collections.abc import Sequence

from nightcat.games.nine_lives.sim.cats import HARMLESS, CatState, Phase
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.lantern import Lantern
from nightcat.games.nine_lives.sim.mind import Mind
from nightcat.games.nine_lives.sim.paths import Paths
from nightcat.games.nine_lives.sim.senses import Noise, sense
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.games.nine_lives.sim.yarn import step_yarn
from nightcat.sim.core import Command, Event, Outcome, Setup, digest_of, ticks_in
from nightcat.sim.gate import Gate
from nightcat.sim.grid import Tile
from nightcat.sim.movement import walk
from nightcat.sim.simulation import Simulation
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE
from nightcat_maze.stealth import Thing

_NIGHT_CAT_REACH = 1.4
"""Times another cat's."""


class NineLivesGame(NineLivesSnapshot, Simulation):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        grid, paths = self.grid, Paths(self.cat_grid, self.ghost_grid)
        self.player_speed = self.rules.player_speed_on(setup.difficulty)
        self.minds = [
            Mind(cat, paths, self.rules, setup.difficulty, Rng("cat", setup.seed, index))
            for index, cat in enumerate(self.cats)
        ]
        self.lantern = Lantern(self, self.minds)
        self.bones = {grid.tile_at(*place) for place in self.places_of(Thing.BONES)}
        self._golden_at = {grid.tile_at(f.x, f.z): n for n, f in enumerate(self.golden_fish)}
        self._prompt_at = {grid.tile(cell): n for n, (cell, _) in enumerate(self.prompts)}
        self._prompted: set[str] = set()
        self._cracked: Tile | None = None
        self._gate = Gate(self.gate, self.rules.gate_radius)

    def _advance(self, commands: Sequence[Command], events: list[Event]) -> None:
        states, was_open = [cat.state for cat in self.cats], self.gate_open
        noises: list[Noise] = []
        self.lantern.press(commands[0].buttons, noises, events)
        self._move_player(commands[0])
        here = self.grid.tile_at(self.player.x, self.player.z)
        self.lantern.step(here, events)
        self._prompt(here, events)
        self._tread(here, noises, events)
        self._take_fish(here, noises, events)
        step_yarn(self, events)
        if self.gate_open and not was_open:
            events.append(Event(EventKind.GATE_OPENED, *self.gate))
        if self._gate.lets_out(self.player, events, is_open=self.gate_open):
            self._end(Outcome.WON, EventKind.WON, events)
        # The player goes first, so reaching the gate beats a catch in the same tick.
        if self.outcome is None:
            self._move_cats(noises)
            self._touch_cats(events)
        for index, cat in enumerate(self.cats):
            if cat.state is not states[index] and self.outcome is None:
                events.append(Event(EventKind(cat.state), cat.x, cat.z, index))

    def digest(self) -> str:
        state: list[float | str | None] = [self.tick, self.outcome, self.hearts, self.shield_ticks]
        state += [self.player.x, self.player.z, self.oil, self.shaded, self._gate.touched]
        state += [fish.taken for fish in (*self.fish, *self.golden_fish)]
        state += [*self.lantern.ready_at.values(), *(beacon.lit for beacon in self.beacons)]
        state += [axis for yarn in self.yarn for axis in (yarn.x, yarn.z)]
        state += [value for mind in self.minds for value in mind.state()]
        return digest_of(state)

    def _move_player(self, command: Command) -> None:
        speed = self.player_speed * (self.rules.shade_speed if self.shaded else 1)
        if self.shield_ticks:
            self.shield_ticks -= 1
            speed *= 1 + self.rules.shield_boost
        self.player.settle()
        walk(self.ghost_grid, self.player, command, speed, self.rules.corner_assist)

    def _prompt(self, here: Tile, events: list[Event]) -> None:
        index = self._prompt_at.get(here)
        if index is not None and (text := self.prompts[index][1]) not in self._prompted:
            self._prompted.add(text)
            events.append(Event(EventKind.PROMPTED, self.player.x, self.player.z, index))

    def _tread(self, here: Tile, noises: list[Noise], events: list[Event]) -> None:
        """Bones crack once for each cell of them that is crossed."""
        player = self.player
        moving = (player.x, player.z) != (player.previous_x, player.previous_z)
        if here != self._cracked:
            self._cracked = None
            if here in self.bones and moving and not self.shaded:
                self._cracked = here
                noises.append(Noise(player.x, player.z, self.rules.bones_cells * CELL_SIZE))
                events.append(Event(EventKind.CRACKED, player.x, player.z))

    def _take_fish(self, here: Tile, noises: list[Noise], events: list[Event]) -> None:
        golden = here in self._golden_at
        index = (self._golden_at if golden else self.fish_left).get(here)
        if index is None:
            return
        fish = (self.golden_fish if golden else self.fish)[index]
        if fish.taken or self.player.distance_to(fish.x, fish.z) > self.rules.pickup_radius:
            return
        hungry = self.fish_wanted
        self.take(fish)
        self.fed_tick = self.tick
        kind = EventKind.GOLDEN_TAKEN if golden else EventKind.PICKED_UP
        events.append(Event(kind, fish.x, fish.z, index))
        if self.rules.fish_noise_cells:
            noises.append(Noise(fish.x, fish.z, self.rules.fish_noise_cells * CELL_SIZE))
        if hungry and not self.fish_wanted and self.phase not in (None, Phase.BEATEN):
            events.append(Event(EventKind.BEACONS_FED, fish.x, fish.z))

    def _move_cats(self, noises: list[Noise]) -> None:
        dawn = self.phase is Phase.BEATEN
        for mind, sensed in zip(self.minds, sense(self, noises), strict=True):
            mind.cat.settle()
            if dawn:  # Nothing hunts by day.
                mind.cat.state = CatState.BEATEN
            else:
                mind.step(sensed)

    def _touch_cats(self, events: list[Event]) -> None:
        if self.shield_ticks:
            return
        player, rules = self.player, self.rules
        for index, cat in enumerate(self.cats):
            reach = rules.contact_radius * (_NIGHT_CAT_REACH if cat is self.night_cat else 1)
            if self.sight.clear(cat, player.x, player.z, reach) and cat.state not in HARMLESS:
                self.hearts -= 1
                self.shield_ticks = ticks_in(rules.shield_seconds)
                self.minds[index].stun(CatState.GLOATING, rules.gloat_seconds, (player.x, player.z))
                events.append(Event(EventKind.HIT, player.x, player.z, index))
                if not self.hearts:
                    self._end(Outcome.LOST, EventKind.LOST, events)
                return

    def _end(self, outcome: Outcome, kind: EventKind, events: list[Event]) -> None:
        self._finish(outcome, (self.player, *self.cats, *self.yarn))
        events.append(Event(kind, self.player.x, self.player.z))
