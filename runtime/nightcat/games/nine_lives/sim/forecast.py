"""What a careful bot expects of the cats. It knows their habits, and notices a change late.

A set of tiles is an int here, with a bit for each tile, so a whole maze is searched at once.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from nightcat.games.nine_lives.sim.cats import HARMLESS, Cat, CatState
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.mind import Mind
from nightcat.games.nine_lives.sim.senses import NOTHING
from nightcat.games.nine_lives.sim.sight import in_gaze
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot
from nightcat.sim.bots import REACTION_SECONDS
from nightcat.sim.core import Body, Setup, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

_SPOT = CELL_SIZE / 3
_FACINGS = 2
"""A cat's place is rounded to a `_SPOT`, and each axis of its facing to this many steps."""
_TOUCH, _SIGHT_MARGIN = 2.4, 0.7
_STRAYED, _TURNED = 1.2, 0.5
"""A forecast has failed once its cat is this far off, or its facing has a smaller cosine."""
_POSES_AT_ONCE = 12
_IGNORED_BEYOND = 10 * CELL_SIZE
"""About as far as a player can see a cat or its gaze."""


def tiles(each: Iterable[Tile]) -> int:
    found = 0
    for tile in each:
        found |= 1 << tile
    return found


class Danger(NamedTuple):
    """Where a ghost would be struck; seen though shaded; seen in a light; and noticed unshaded."""

    touch: int = 0
    near: int = 0
    far: int = 0
    glow: int = 0


_SAFE = Danger()


class Pose(NamedTuple):
    x: float
    z: float
    facing_x: float
    facing_z: float
    state: CatState
    danger: Danger


class Track:
    """One cat's future, a beat at a time, if it senses nothing more."""

    def __init__(self, forecast: "Forecast", mind: Mind, tick: int) -> None:
        self.tick = tick
        self.cat = mind.cat
        grid = forecast.game.cat_grid
        self.caged = not grid.exits(grid.tile(mind.cat.placed.home))
        """If so it can only raise the alarm, which cannot always be helped."""
        self._forecast = forecast
        self._mind = mind.imagined(forecast.rng)
        self._poses = [forecast.pose_of(mind.cat)]

    @property
    def now(self) -> Pose:
        return self.poses(1)[0]

    def poses(self, count: int) -> list[Pose]:
        """From the present on."""
        beat = self._forecast.beat
        first = (self._forecast.game.tick - self.tick + beat // 2) // beat
        while len(self._poses) < first + count:
            self._mind.step(NOTHING, beat)
            self._poses.append(self._forecast.pose_of(self._mind.cat))
        return self._poses[first : first + count]

    @property
    def ready(self) -> int:
        """How many poses from the present on have been worked out."""
        return len(self._poses) - (self._forecast.game.tick - self.tick) // self._forecast.beat

    def holds(self) -> bool:
        cat, pose = self.cat, self.now
        if cat.state is CatState.SUSPICIOUS or cat.state is not pose.state:
            return False
        aligned = cat.facing_x * pose.facing_x + cat.facing_z * pose.facing_z
        return cat.distance_to(pose.x, pose.z) < _STRAYED and aligned > _TURNED


class Forecast:
    def __init__(self, game: NineLivesGame, beat: int) -> None:
        """`beat` is the ticks between one pose and the next."""
        self.beat = beat
        self.rng = Rng("forecast", game.setup.seed)
        self.game = game
        self._dangers = _dangers_in(game.setup.level)
        self._latest = [Track(self, mind, game.tick) for mind in game.minds]
        self._known = list(self._latest)
        self._unnoticed: deque[tuple[int, Track]] = deque()

    @property
    def tracks(self) -> list[Track]:
        """Of the cats that are near enough to matter."""
        player = self.game.player
        return [t for t in self._known if t.cat.distance_to(player.x, player.z) < _IGNORED_BEYOND]

    def look_ahead(self, beats: int) -> bool:
        """Works toward so many poses, so that no plan has to do it all. True if more is left."""
        player, left = self.game.player, _POSES_AT_ONCE
        for track in self._latest:
            near = track.cat.distance_to(player.x, player.z) < _IGNORED_BEYOND + 2 * CELL_SIZE
            if near and not track.caged and (more := min(left, beats + 1 - track.ready)) > 0:
                track.poses(track.ready + more)
                left -= more
        return not left

    def watch(self) -> bool:
        """Call every few ticks. True if something has been noticed."""
        game, noticed = self.game, False
        for index, track in enumerate(self._latest):
            if not track.holds():
                self._latest[index] = Track(self, game.minds[index], game.tick)
                self._unnoticed.append((index, self._latest[index]))
        seen_by = game.tick - ticks_in(REACTION_SECONDS)
        while self._unnoticed and self._unnoticed[0][1].tick <= seen_by:
            index, self._known[index] = self._unnoticed.popleft()
            noticed = True
        return noticed

    def pose_of(self, cat: Cat) -> Pose:
        danger = _SAFE
        if cat.state not in HARMLESS:
            sight = 0.0 if cat.state is CatState.SLEEPING else self.game.sight_of(cat, visible=True)
            spot = round(cat.x / _SPOT + 0.5), round(cat.z / _SPOT + 0.5)
            facing = round(cat.facing_x * _FACINGS), round(cat.facing_z * _FACINGS)
            danger = self._dangers(*spot, *facing, sight)
        return Pose(cat.x, cat.z, cat.facing_x, cat.facing_z, cat.state, danger)


@lru_cache(maxsize=2)
def _dangers_in(level: Level) -> Callable[[int, int, int, int, float], Danger]:
    """They follow from the level alone, so its runs share them."""
    return cache(partial(_survey, NineLivesSnapshot(Setup(level))))


def _survey(
    game: NineLivesSnapshot, spot_x: int, spot_z: int, facing_x: int, facing_z: int, sight: float
) -> Danger:
    cat, grid, rules = Body((spot_x - 0.5) * _SPOT, (spot_z - 0.5) * _SPOT), game.grid, game.rules
    close = min(sight, rules.shaded_sight_cells * CELL_SIZE) + _SIGHT_MARGIN
    beside = rules.glow_cells * CELL_SIZE + _SIGHT_MARGIN
    touch = near = far = glow = 0
    for tile in game.sight.tiles_round(cat.x, cat.z, max(sight + _SIGHT_MARGIN, beside)):
        x, z = grid.centre(tile)
        bit, gap = 1 << tile, cat.distance_to(x, z)
        ahead = sight > 0 and in_gaze(facing_x, facing_z, x - cat.x, z - cat.z, rules.gaze_spread)
        touch |= bit * (gap < _TOUCH)
        near |= bit * (ahead and gap <= close)
        far |= bit * ahead
        glow |= bit * (gap <= beside)
    return Danger(touch, near, far, glow)
