"""The bots of Nine Lives. They know the map, and act only through ordinary commands."""

from nightcat.games.nine_lives.sim.forecast import Forecast, Track, tiles
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.lantern import FLARE, SHADE
from nightcat.games.nine_lives.sim.planner import RUN_BEATS, Move, Planner
from nightcat.games.nine_lives.sim.snapshot import HARMLESS, CatState, Phase
from nightcat.sim.bots import Walker
from nightcat.sim.core import TICKS_PER_SECOND, Body, Command, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

_WATCH_TICKS = 5
_THINK_TICKS = 15
_PATIENCE_TICKS = ticks_in(12)
"""With no headway for this long, it stops hiding and pushes past whatever is in its way."""
_FLARE_WITHIN = 0.7
"""Of the flare's reach. It holds its oil until a cat is this near."""
_WELL_INSIDE = 0.85
"""Of a beacon's ring."""


def _beat(game: NineLivesGame) -> int:
    return max(1, round(CELL_SIZE / game.player_speed * TICKS_PER_SECOND / RUN_BEATS))


def _prizes(game: NineLivesGame) -> int:
    return tiles(game.fish_left) or 1 << game.grid.tile_at(*game.gate)


class GreedyBot:
    """Takes the shortest way to the nearest fish, whatever stands in it, and presses nothing."""

    def __init__(self, game: NineLivesGame) -> None:
        self._game = game
        self._planner = Planner(game, _beat(game), can_shade=False)
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))
        self._known = (0, 0)
        self._ahead = 0

    def command(self) -> Command:
        game = self._game
        here = game.grid.tile_at(game.player.x, game.player.z)
        if self._known != (here, game.taken):
            self._known = here, game.taken
            self._planner.aim(_prizes(game))
            self._ahead = self._planner.direct(here).tile
        return self._walker.toward(here, self._ahead)


class CarefulBot:
    """Times its way past the cats' gaze, and flares when one is on it or in its way."""

    def __init__(self, game: NineLivesGame, *, buttons: bool = True, golden: bool = False) -> None:
        """Without `buttons` it is the walker. With `golden` it also fetches the golden fish."""
        self._game = game
        self._buttons = buttons
        self._golden = golden
        self._forecast = Forecast(game, _beat(game))
        self._planner = Planner(game, _beat(game), can_shade=buttons)
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))
        self._here: Tile = 0
        self._move = Move(0, False, 0)
        self._goals = self._nearest = self._headway_tick = self._flare_tick = 0
        self._pushing = False

    def command(self) -> Command:
        game = self._game
        here = game.grid.tile_at(game.player.x, game.player.z)
        watching = game.tick % _WATCH_TICKS == 0
        noticed = watching and self._forecast.watch()
        if noticed or here != self._here or game.tick % _THINK_TICKS == 0:
            self._here = here
            self._move = self._think(here)
        x, z, _ = self._walker.toward(here, self._move.tile)
        flare = watching and self._buttons and game.oil and self._should_flare()
        if flare:
            self._flare_tick = self._headway_tick = game.tick
        return Command(x, z, SHADE * self._move.shaded | FLARE * bool(flare))

    def _think(self, here: Tile) -> Move:
        game, planner, tracks = self._game, self._planner, self._forecast.tracks
        goals = self._choose_goals()
        planner.aim(goals)
        direct = planner.direct(here)
        if goals != self._goals or direct.left < self._nearest:
            self._goals, self._nearest = goals, direct.left
            if not self._pushing or not direct.left:
                self._headway_tick = game.tick
        if self._baiting() and not direct.left:
            self._headway_tick = game.tick
            return direct
        move = planner.plan(here, tracks) if tracks else direct
        if move and not move.left:
            self._headway_tick = max(self._headway_tick, game.tick - _PATIENCE_TICKS // 2)
        self._pushing = not move or game.tick - self._headway_tick > _PATIENCE_TICKS
        if move and not self._pushing:
            return move
        hunted = any(track.first.state is CatState.HUNTING for track in tracks)
        return direct._replace(shaded=self._buttons and not hunted)

    def _baiting(self) -> bool:
        """Whether its business is to be in a beacon's ring with the Night Cat."""
        game = self._game
        fed = game.phase not in (None, Phase.BEATEN) and not game.fish_wanted
        return fed and not self._golden_left()

    def _golden_left(self) -> int:
        game = self._game
        wanted = [fish for fish in game.golden_fish if self._golden and not fish.taken]
        return tiles(game.grid.tile_at(fish.x, fish.z) for fish in wanted)

    def _choose_goals(self) -> int:
        game, grid = self._game, self._game.grid
        needs_oil = self._pushing or self._baiting() or self._goals & ~self._planner.lit == 0
        if self._buttons and game.rules.oil and not game.oil and needs_oil:
            if ready := tiles(grid.tile_at(s.x, s.z) for s in game.shrines if s.ready):
                return ready
        if not (self._baiting() and game.night_cat):
            return tiles(game.fish_left) | self._golden_left() or _prizes(game)
        if game.phase is Phase.ASLEEP:
            reach = _WELL_INSIDE * game.rules.beacon_cells * CELL_SIZE
            bed = Body(*grid.centre(grid.tile(game.night_cat.placed.home)))
            for index in game.beacons_round(bed):
                return self._planner.tiles_round(
                    game.beacons[index].x, game.beacons[index].z, reach
                )
        return tiles(grid.tile_at(b.x, b.z) for b in game.beacons if not b.lit)

    def _should_flare(self) -> bool:
        game = self._game
        if game.tick - self._flare_tick < _THINK_TICKS * 2:
            return False
        return any(map(self._worth_a_flare, self._forecast.tracks))

    def _worth_a_flare(self, track: Track) -> bool:
        game, (pose,) = self._game, track.poses(self._game.tick, 1)
        if track.cat is game.night_cat and self._baiting():
            cat, reach = Body(pose.x, pose.z), _WELL_INSIDE * game.rules.beacon_cells * CELL_SIZE
            for index in game.beacons_round(game.player):
                if game.sight.clear(cat, game.beacons[index].x, game.beacons[index].z, reach):
                    return True
        reach = _FLARE_WITHIN * game.rules.flare_cells * CELL_SIZE
        threat = self._pushing or track.first.state is CatState.HUNTING
        near = game.sight.clear(game.player, pose.x, pose.z, reach)
        return threat and near and pose.state not in HARMLESS and not game.shield_ticks
