"""The bots of Nine Lives. They know the map, and act only through ordinary commands."""

from nightcat.games.nine_lives.sim.cats import HARMLESS, Cat, CatState, Phase
from nightcat.games.nine_lives.sim.forecast import Forecast, Track, tiles
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.lantern import FLARE, SHADE
from nightcat.games.nine_lives.sim.planner import HORIZON_BEATS, RUN_BEATS, Move, Planner
from nightcat.sim.bots import Walker
from nightcat.sim.core import TICKS_PER_SECOND, Body, Command, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE, cell_at
from nightcat_maze.stealth import CatKind

_WATCH_TICKS = 5
_THINK_TICKS = 15
_PATIENCE_TICKS = ticks_in(20)
"""With no headway for this long, it stops hiding and pushes past whatever is in its way."""
_DASH_TICKS = ticks_in(1.5)
"""Having dazzled a guard, it runs through with no second thought for this long."""
_FLARE_WITHIN = 0.7
"""Of the flare's reach. It holds its oil until a cat is this near."""
_WELL_INSIDE = 0.85
"""Of a beacon's ring."""
_NEARLY_THERE = 2
_GUARD_STEPS = 8
"""A plan that gains no more steps than the first is barred, if a guard stands within the second."""
_FOOTPRINT = ((-1.2, 0), (1.2, 0), (0, -1.2), (0, 1.2))


def _at_post(track: Track) -> bool:
    """Whether it is a sleeper in bed, or a sentry that stares one way."""
    placed, pose = track.cat.placed, track.now
    staring = placed.patrol == () and placed.turn is not None and pose.state is CatState.PROWLING
    home = cell_at(pose.x, pose.z) == placed.home
    return pose.state is CatState.SLEEPING or (staring and home)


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
        self._goals = self._nearest = self._headway_tick = self._flare_tick = self._dash_until = 0
        self._guard: Cat | None = None
        """A cat that bars the way and will not move, so that it has to be faced."""
        self._pushing = self._fetching_oil = self._behind = False

    def command(self) -> Command:
        game = self._game
        here = game.grid.tile_at(game.player.x, game.player.z)
        watching = game.tick % _WATCH_TICKS == 0
        noticed = watching and self._forecast.watch()
        if watching or self._behind:
            self._behind = self._forecast.look_ahead(HORIZON_BEATS + RUN_BEATS)
        if noticed or here != self._here or game.tick % _THINK_TICKS == 0:
            self._here = here
            self._move = self._think(here)
        x, z, _ = self._walker.toward(here, self._move.tile)
        flare = watching and self._buttons and game.oil and self._should_flare()
        if flare:
            self._flare_tick = self._headway_tick = game.tick
            if self._guard:
                self._dash_until = game.tick + _DASH_TICKS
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
            self._headway_tick, self._pushing = game.tick, False
            return direct._replace(shaded=self._buttons and game.phase is not Phase.FURIOUS)
        if game.tick < self._dash_until:
            return direct
        loose = self._loose()
        if not any(track.cat is self._guard and _at_post(track) for track in loose):
            self._guard = None
        move = planner.plan(here, [track for track in loose if track.cat is not self._guard])
        if move and direct.left and move.left >= direct.left - _NEARLY_THERE and move.left:
            self._guard = self._guard or self._in_the_way(here, loose)
        elif move:
            self._headway_tick = max(self._headway_tick, game.tick - _PATIENCE_TICKS // 2)
        self._pushing = not move or game.tick - self._headway_tick > _PATIENCE_TICKS
        move = direct if self._pushing or not move else move
        if self._buttons and not move.shaded and self._would_be_noticed(here, tracks):
            return move._replace(shaded=True)
        return move

    def _loose(self) -> list[Track]:
        return [track for track in self._forecast.tracks if not track.caged]

    def _in_the_way(self, here: Tile, tracks: list[Track]) -> Cat | None:
        posted = [track for track in tracks if _at_post(track)]
        for _ in range(_GUARD_STEPS):
            here = self._planner.direct(here).tile
            for track in posted:
                danger = track.now.danger
                if (danger.touch | danger.near | danger.far & self._planner.lit) >> here & 1:
                    return track.cat
        return None

    def _would_be_noticed(self, here: Tile, tracks: list[Track]) -> bool:
        """A plan is of whole tiles and may allow a glimpse. This looks again at the next steps."""
        if any(track.now.state is CatState.HUNTING for track in tracks):
            return False
        game, danger = self._game, 0
        for track in tracks:
            lured = track.cat is self._guard and not game.oil and track.cat.kind is CatKind.SLEEPER
            for pose in () if lured else track.poses(RUN_BEATS):
                danger |= pose.danger.far | pose.danger.glow
        player, grid = game.player, game.grid
        under = (grid.tile_at(player.x + x, player.z + z) for x, z in _FOOTPRINT)
        return bool(danger & tiles((here, *under)))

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
        dry = self._buttons and game.rules.oil > 0 and not game.oil
        self._fetching_oil = dry and bool(self._fetching_oil or self._guard or self._baiting())
        if self._fetching_oil and game.shrines:
            ready = [shrine for shrine in game.shrines if shrine.ready] or game.shrines
            return tiles(grid.tile_at(shrine.x, shrine.z) for shrine in ready)
        if not (self._baiting() and game.night_cat):
            return tiles(game.fish_left) | self._golden_left() or _prizes(game)
        if game.phase is Phase.ASLEEP:
            reach = _WELL_INSIDE * game.rules.beacon_cells * CELL_SIZE
            bed = Body(*grid.centre(grid.tile(game.night_cat.placed.home)))
            for index in game.beacons_round(bed):
                beacon = game.beacons[index]
                return tiles(game.sight.tiles_round(beacon.x, beacon.z, reach))
        return tiles(grid.tile_at(b.x, b.z) for b in game.beacons if not b.lit)

    def _should_flare(self) -> bool:
        game = self._game
        if game.tick - self._flare_tick < _THINK_TICKS * 2:
            return False
        return any(map(self._worth_a_flare, self._loose()))

    def _worth_a_flare(self, track: Track) -> bool:
        game, pose = self._game, track.now
        if track.cat is game.night_cat and self._baiting():
            cat, reach = Body(pose.x, pose.z), _WELL_INSIDE * game.rules.beacon_cells * CELL_SIZE
            for index in game.beacons_round(game.player):
                if game.sight.clear(cat, game.beacons[index].x, game.beacons[index].z, reach):
                    return True
        reach = _FLARE_WITHIN * game.rules.flare_cells * CELL_SIZE
        threat = self._pushing or track.cat is self._guard or track.now.state is CatState.HUNTING
        near = game.sight.clear(game.player, pose.x, pose.z, reach)
        return threat and near and pose.state not in HARMLESS and not game.shield_ticks
