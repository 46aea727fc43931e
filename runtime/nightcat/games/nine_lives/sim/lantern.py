"""The lantern: its shade, its flare and its oil, and the other lights that show the ghost up."""

from collections.abc import Sequence

from nightcat.games.nine_lives.sim.cats import CatState, Phase
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.mind import Mind
from nightcat.games.nine_lives.sim.senses import Noise
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.sim.core import Event, ticks_in
from nightcat.sim.places import Places
from nightcat_maze.space import CELL_SIZE

SHADE, FLARE = 1, 2
"""Their bits in a command's buttons."""
_SCORCH_SECONDS = 5.0


class Lantern:
    def __init__(self, game: NineLivesSnapshot, minds: Sequence[Mind]) -> None:
        self._game = game
        self._minds = minds
        self._buttons = 0
        self._moonlight = 0.0
        self._lights = Places(game.lights)
        self._lights_near: dict[int, list[int]] = {}
        self._shrine_at = {game.grid.tile_at(s.x, s.z): n for n, s in enumerate(game.shrines)}
        self.ready_at: dict[int, int] = {}
        """For each shrine that is empty, the tick at which it has a drop again."""

    def press(self, buttons: int, noises: list[Noise], events: list[Event]) -> None:
        game, player = self._game, self._game.player
        pressed, self._buttons = buttons & ~self._buttons, buttons
        if game.shaded != bool(buttons & SHADE):
            game.shaded = not game.shaded
            kind = EventKind.SHADED if game.shaded else EventKind.UNSHADED
            events.append(Event(kind, player.x, player.z))
        if pressed & FLARE and game.oil:
            self._flare(events)
            noises.append(Noise(player.x, player.z, game.rules.flare_notice_cells * CELL_SIZE))
        elif pressed & FLARE and game.rules.oil:
            events.append(Event(EventKind.NO_OIL, player.x, player.z))

    def step(self, here: int, events: list[Event]) -> None:
        game, player = self._game, self._game.player
        self._tend_shrines(here, events)
        before, self._moonlight = self._moonlight, game.moonlight
        if before == 0 < self._moonlight:
            events.append(Event(EventKind.MOON_COMING, player.x, player.z))
        elif self._moonlight < 1 == before:
            events.append(Event(EventKind.MOON_GONE, player.x, player.z))
        reach = game.rules.candle_cells * CELL_SIZE
        if here not in self._lights_near:
            self._lights_near[here] = self._lights.within(
                *game.grid.centre(here), reach + CELL_SIZE
            )
        game.exposed = self._moonlight == 1 or any(
            game.sight.clear(player, *game.lights[index], reach)
            for index in self._lights_near[here]
        )

    def _tend_shrines(self, here: int, events: list[Event]) -> None:
        game = self._game
        for index in [index for index, tick in self.ready_at.items() if tick <= game.tick]:
            del self.ready_at[index]
            shrine = game.shrines[index]
            shrine.ready = True
            events.append(Event(EventKind.SHRINE_READY, shrine.x, shrine.z, index))
        found = self._shrine_at.get(here)
        if found is not None and game.shrines[found].ready and game.oil < game.rules.oil:
            shrine = game.shrines[found]
            shrine.ready = False
            game.oil += 1
            self.ready_at[found] = game.tick + ticks_in(game.rules.shrine_seconds)
            events.append(Event(EventKind.REFILLED, shrine.x, shrine.z, found))

    def _flare(self, events: list[Event]) -> None:
        game, player, rules = self._game, self._game.player, self._game.rules
        game.oil -= 1
        events.append(Event(EventKind.FLARED, player.x, player.z))
        for mind in self._minds:
            cat = mind.cat
            near = game.sight.clear(player, cat.x, cat.z, rules.flare_cells * CELL_SIZE)
            if near and cat.state is not CatState.BEATEN:
                mind.stun(CatState.DAZZLED, rules.dazzle_seconds, (player.x, player.z))
        self._light_beacon(events)

    def _light_beacon(self, events: list[Event]) -> None:
        game, cat = self._game, self._game.night_cat
        unlit = game.beacons_round(game.player)
        if not (cat and unlit):
            return
        shared = [index for index in unlit if index in game.beacons_round(cat)]
        index = (shared or unlit)[0]
        beacon = game.beacons[index]
        if game.fish_wanted or not shared:
            kind = EventKind.BEACON_UNFED if game.fish_wanted else EventKind.BEACON_MISSED
            events.append(Event(kind, beacon.x, beacon.z, index))
            return
        beacon.lit = True
        # The drop comes back, so that no phase begins with a dry lantern.
        game.oil += 1
        events.append(Event(EventKind.BEACON_LIT, beacon.x, beacon.z, index))
        mind = self._minds[game.cats.index(cat)]
        mind.sleepy = False
        state = CatState.BEATEN if game.phase is Phase.BEATEN else CatState.DAZZLED
        mind.stun(state, _SCORCH_SECONDS, (beacon.x, beacon.z))
