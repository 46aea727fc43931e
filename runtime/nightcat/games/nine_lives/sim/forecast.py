"""What a careful bot expects of the cats. It knows their habits, and notices a change late.

A set of tiles is an int here, with a bit for each tile, so a whole maze is searched at once.
"""

from collections import deque
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.mind import Mind
from nightcat.games.nine_lives.sim.senses import NOTHING
from nightcat.games.nine_lives.sim.sight import in_gaze
from nightcat.games.nine_lives.sim.snapshot import HARMLESS, Cat, CatState
from nightcat.sim.bots import REACTION_SECONDS
from nightcat.sim.core import Body, length, ticks_in
from nightcat.sim.grid import Tile
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

_SPOT = CELL_SIZE / 2
_FACINGS = 2
"""A cat's place is rounded to a `_SPOT`, and each axis of its facing to this many steps."""
_TOUCH, _SIGHT_MARGIN = 2.4, 0.7
_STRAYED, _TURNED = 1.2, 0.5
"""A cat that is this far from its forecast, or whose facing's cosine with it is less, needs another."""
_IGNORED_BEYOND = 20 * CELL_SIZE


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
        self._forecast = forecast
        self._mind = mind.imagined(forecast.rng)
        self._poses = [forecast.pose_of(mind.cat)]
        self.first = self._poses[0]

    def poses(self, tick: int, count: int) -> list[Pose]:
        beat = self._forecast.beat
        first = (tick - self.tick + beat // 2) // beat
        while len(self._poses) < first + count:
            self._mind.step(NOTHING, beat)
            self._poses.append(self._forecast.pose_of(self._mind.cat))
        return self._poses[first : first + count]

    def holds(self, tick: int) -> bool:
        cat, (pose,) = self.cat, self.poses(tick, 1)
        if cat.state is CatState.SUSPICIOUS or cat.state is not pose.state:
            return False
        aligned = cat.facing_x * pose.facing_x + cat.facing_z * pose.facing_z
        return cat.distance_to(pose.x, pose.z) < _STRAYED and aligned > _TURNED


class Forecast:
    def __init__(self, game: NineLivesGame, beat: int) -> None:
        """`beat` is the ticks between one pose and the next."""
        self.beat = beat
        self.rng = Rng("forecast", game.setup.seed)
        self._game = game
        self._danger = cache(self._survey)
        self._latest = [Track(self, mind, game.tick) for mind in game.minds]
        self._known = list(self._latest)
        self._unnoticed: deque[tuple[int, Track]] = deque()

    @property
    def tracks(self) -> list[Track]:
        """Of the cats that are near enough to matter."""
        player = self._game.player
        return [t for t in self._known if t.cat.distance_to(player.x, player.z) < _IGNORED_BEYOND]

    def watch(self) -> bool:
        """Call every few ticks. True if something has been noticed."""
        game, noticed = self._game, False
        for index, track in enumerate(self._latest):
            if not track.holds(game.tick):
                self._latest[index] = Track(self, game.minds[index], game.tick)
                self._unnoticed.append((index, self._latest[index]))
        seen_by = game.tick - ticks_in(REACTION_SECONDS)
        while self._unnoticed and self._unnoticed[0][1].tick <= seen_by:
            index, self._known[index] = self._unnoticed.popleft()
            noticed = True
        return noticed

    def pose_of(self, cat: Cat) -> Pose:
        danger = Danger()
        if cat.state not in HARMLESS:
            sight = (
                0.0 if cat.state is CatState.SLEEPING else self._game.sight_of(cat, visible=True)
            )
            # The quarter keeps a rounded place off the edge between a wall and a floor.
            spot = [(axis // _SPOT + 0.5) * _SPOT for axis in (cat.x, cat.z)]
            centre = self._game.grid.centre(self._game.grid.tile_at(cat.x, cat.z))
            x, z = (
                middle if abs(axis - middle) < _SPOT / 4 else rounded
                for axis, middle, rounded in zip((cat.x, cat.z), centre, spot, strict=True)
            )
            facing = round(cat.facing_x * _FACINGS), round(cat.facing_z * _FACINGS)
            danger = self._danger(x, z, *facing, sight)
        return Pose(cat.x, cat.z, cat.facing_x, cat.facing_z, cat.state, danger)

    def _survey(self, x: float, z: float, facing_x: int, facing_z: int, sight: float) -> Danger:
        game, cat = self._game, Body(x, z)
        grid, rules = game.ghost_grid, game.rules
        close = min(sight, rules.shaded_sight_cells * CELL_SIZE) + _SIGHT_MARGIN
        beside = rules.glow_cells * CELL_SIZE + _SIGHT_MARGIN
        reach = max(sight + _SIGHT_MARGIN, beside)
        (column, row), cells = grid.cell(grid.tile_at(x, z)), int(reach // CELL_SIZE) + 1
        touch = near = far = glow = 0
        for south in range(max(0, row - cells), min(grid.level.height, row + cells + 1)):
            for east in range(max(0, column - cells), min(grid.level.width, column + cells + 1)):
                tile = grid.tile((east, south))
                if not grid.floor[tile]:
                    continue
                to_x, to_z = grid.centre(tile)
                gap = length(to_x - x, to_z - z)
                ahead = sight and in_gaze(facing_x, facing_z, to_x - x, to_z - z, rules.gaze_spread)
                if game.sight.clear(cat, to_x, to_z, reach if ahead else beside):
                    bit = 1 << tile
                    touch |= bit * (gap < _TOUCH)
                    near |= bit * bool(ahead and gap <= close)
                    far |= bit * bool(ahead)
                    glow |= bit * (gap <= beside)
        return Danger(touch, near, far, glow)
