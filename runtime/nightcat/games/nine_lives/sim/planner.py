"""Finds a way through the cats' forecast: when to run, when to creep, and when to wait."""

from collections.abc import Sequence
from typing import NamedTuple

from nightcat.games.nine_lives.sim.cats import CatState
from nightcat.games.nine_lives.sim.forecast import Track, tiles
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Tile
from nightcat_maze.space import CELL_SIZE

RUN_BEATS, CREEP_BEATS = 2, 3
HORIZON_BEATS = 44
_GRACES = (0, 4, 8, 16)
"""A bot that cannot stay unseen looks for a way to be unseen after this many beats."""
_PURSUIT_BEATS = 6
"""A hunter that has seen it may be anywhere in reach for this much longer."""


class Move(NamedTuple):
    tile: Tile
    shaded: bool
    left: int
    """How many steps from a goal its plan ends."""


class Planner:
    def __init__(self, game: NineLivesGame, beat: int, *, can_shade: bool) -> None:
        self._game = game
        self._beat = beat
        self._can_shade = can_shade
        grid = game.ghost_grid
        self._stride = grid.stride
        self._floor, self._cat_floor = (
            tiles(tile for tile, floor in enumerate(each.floor) if floor)
            for each in (grid, game.cat_grid)
        )
        self._bones = tiles(game.bones)
        self.lit = 0
        for x, z in game.lights:
            self.lit |= tiles(game.sight.tiles_round(x, z, game.rules.candle_cells * CELL_SIZE))
        self._rings: list[int] = []

    def aim(self, goals: int) -> None:
        if not self._rings or self._rings[0] != goals:
            self._rings, seen = [goals], goals
            while ring := self._spread(self._rings[-1]) & self._floor & ~seen:
                self._rings.append(ring)
                seen |= ring

    def direct(self, here: Tile) -> Move:
        """The shortest way, whatever stands in it."""
        steps = next((n for n, ring in enumerate(self._rings) if ring >> here & 1), 0)
        onward = self._spread(1 << here) & self._rings[steps - 1] if steps else 1 << here
        return Move(onward.bit_length() - 1, False, steps)

    def plan(self, here: Tile, tracks: Sequence[Track]) -> Move | None:
        """None if it is cornered."""
        for grace in _GRACES:
            bare, hidden = self._safe_tiles(tracks, grace)
            viable = self._viable(bare, hidden)
            if viable[0] >> here & 1:
                return self._first_move(here, bare, hidden, viable)
        return None

    def _spread(self, some: int) -> int:
        return some << 1 | some >> 1 | some << self._stride | some >> self._stride

    def _safe_tiles(self, tracks: Sequence[Track], grace: int) -> tuple[list[int], list[int]]:
        """For each beat, where an unshaded ghost is safe, and where a shaded one is."""
        game, count = self._game, HORIZON_BEATS + 2
        touch, near, far, glow = ([0] * count for _ in range(4))
        for track in tracks:
            poses = track.poses(count)
            for beat, pose in enumerate(poses):
                danger = pose.danger
                touch[beat] |= danger.touch
                near[beat] |= danger.near
                far[beat] |= danger.far
                glow[beat] |= danger.glow
            if grace and poses[0].state is CatState.HUNTING:
                reached = poses[0].danger.touch
                for beat in range(RUN_BEATS, grace + _PURSUIT_BEATS):
                    if beat % RUN_BEATS == 0:
                        reached |= self._spread(reached) & self._cat_floor
                    touch[beat] |= reached
        bare, hidden = [], []
        for beat in range(HORIZON_BEATS + 1):
            # A beat either side is the margin for being between tiles.
            before, after = max(beat - 1, 0), beat + 1
            ticks = beat * self._beat
            free = self._floor
            if beat and ticks >= game.shield_ticks:
                free &= ~(touch[before] | touch[beat] | touch[after])
            if beat <= grace:
                bare.append(free)
                hidden.append(free if self._can_shade else 0)
                continue
            gaze = far[before] | far[beat] | far[after]
            moon = game.moonlight_at(game.seconds + (ticks + self._beat) / TICKS_PER_SECOND) > 0.8
            bare.append(free & ~(gaze | glow[before] | glow[beat] | glow[after]))
            seen = near[before] | near[beat] | near[after] | (gaze if moon else gaze & self.lit)
            hidden.append(free & ~seen if self._can_shade else 0)
        return bare, hidden

    def _viable(self, bare: list[int], hidden: list[int]) -> list[int]:
        """For each beat, where it can be and still stay safe until the horizon."""
        quiet = ~self._bones if self._can_shade else -1
        viable = [0] * HORIZON_BEATS + [bare[-1] | hidden[-1]]
        for beat in range(HORIZON_BEATS - 1, -1, -1):
            ran, crept = (
                min(beat + RUN_BEATS, HORIZON_BEATS),
                min(beat + CREEP_BEATS, HORIZON_BEATS),
            )
            viable[beat] = (
                viable[beat + 1] & (bare[beat] | hidden[beat])
                | self._spread(viable[ran] & bare[ran] & quiet) & bare[beat] & quiet
                | self._spread(viable[crept] & hidden[crept]) & hidden[beat]
            )
        return viable

    def _first_move(
        self, here: Tile, bare: list[int], hidden: list[int], viable: list[int]
    ) -> Move:
        quiet = ~self._bones if self._can_shade else -1
        running = [safe & quiet for safe in bare]
        ways = ((RUN_BEATS, running, False), (CREEP_BEATS, hidden, True))
        reach = [1 << here]
        anywhere = reach[0]
        while len(reach) <= HORIZON_BEATS and not anywhere & self._rings[0]:
            beat, now = len(reach), reach[-1]
            for beats, safe, _ in ways:
                if beat >= beats:
                    now |= self._spread(reach[beat - beats] & safe[beat - beats]) & safe[beat]
            reach.append(now & viable[beat])
            anywhere |= reach[-1]
        left = next((n for n, ring in enumerate(self._rings) if ring & anywhere), None)
        ends = anywhere if left is None else self._rings[left]
        beat = next(beat for beat, some in enumerate(reach) if some & ends)
        if not beat and not viable[1] >> here & 1:
            # It is as near as it can get, but cannot stay.
            while len(reach) <= CREEP_BEATS:
                beat = len(reach)
                reach.append(0)
                for beats, safe, _ in ways:
                    if beat == beats:
                        reach[beat] |= self._spread(reach[0] & safe[0]) & safe[beat] & viable[beat]
            beat = next(beat for beat in range(1, len(reach)) if reach[beat])
            ends = -1
        # Back from the end, waiting as late as it can, so that it gets near while it may.
        bit = 1 << (reach[beat] & ends).bit_length() - 1
        move = Move(here, self._can_shade, left or 0)
        while beat:
            if reach[beat - 1] & bit:
                beat, move = beat - 1, move._replace(tile=here, shaded=self._can_shade)
                continue
            for beats, safe, shaded in ways:
                start = beat - beats
                came = reach[start] & safe[start] & self._spread(bit) if start >= 0 else 0
                if came and safe[beat] & bit:
                    move = move._replace(tile=bit.bit_length() - 1, shaded=shaded)
                    beat, bit = start, 1 << came.bit_length() - 1
                    break
        return move
