"""Routes for things that decide every tick, at a cost that does not grow with the maze."""

from collections import deque
from collections.abc import Container

from nightcat.sim.grid import Grid, Tile

NEARBY_TILES = 600
"""How many tiles round a target have exact routes to it. Most mazes are smaller than this."""
_SURVEY_TILES_PER_TICK = 100
_REMEMBERED_TARGETS = 256


class Flood:
    """A breadth-first search from one tile that can be stopped and resumed."""

    def __init__(self, grid: Grid, origin: Tile) -> None:
        self.origin = origin
        self.steps = {origin: 0}
        """For each tile found so far, the length of its shortest route to the origin."""
        self.toward = {origin: origin}
        """For each tile found so far, the next one on that route."""
        self._grid = grid
        self._frontier = deque([origin])

    @property
    def finished(self) -> bool:
        return not self._frontier

    def spread(self, tiles: int) -> None:
        steps, toward, frontier, exits = self.steps, self.toward, self._frontier, self._grid.exits
        for _ in range(tiles):
            if not frontier:
                return
            tile = frontier.popleft()
            farther = steps[tile] + 1
            for beside in exits(tile):
                if beside not in steps:
                    steps[beside] = farther
                    toward[beside] = tile
                    frontier.append(beside)

    def seek(self, goals: Container[Tile]) -> Tile | None:
        """Spreads as far as the nearest goal not yet passed."""
        while self._frontier:
            if (tile := self._visit()) in goals:
                return tile
        return None

    def steps_from(self, tile: Tile) -> int:
        """Spreads as far as the tile, which must have a route to the origin."""
        while tile not in self.steps:
            self._visit()
        return self.steps[tile]

    def next_from(self, tile: Tile) -> Tile:
        self.steps_from(tile)
        return self.toward[tile]

    def _visit(self) -> Tile:
        tile = self._frontier[0]
        self.spread(1)
        return tile


class Routes:
    """Remembers the shortest routes to recent targets, from the tiles near each."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._floods: dict[Tile, Flood] = {}

    def around(self, target: Tile) -> Flood:
        flood = self._floods.get(target)
        if flood is None:
            if len(self._floods) == _REMEMBERED_TARGETS:
                del self._floods[next(iter(self._floods))]
            flood = self._floods[target] = Flood(self._grid, target)
            flood.spread(NEARBY_TILES)
        return flood


class FlowField:
    """The way from anywhere to where a target lately was, shared by all distant chasers.

    It is surveyed afresh a slice each tick, so a vast maze costs staleness and never a stall.
    """

    def __init__(self, grid: Grid, target: Tile) -> None:
        self._grid = grid
        self._survey = Flood(grid, target)
        self._survey.spread(len(grid.floor))
        self.toward = self._survey.toward
        """The next tile toward the target, for every tile that has a route to it."""
        self.steps = self._survey.steps

    def follow(self, target: Tile) -> None:
        """Call once a tick."""
        if not self._survey.finished:
            self._survey.spread(_SURVEY_TILES_PER_TICK)
            return
        self.toward, self.steps = self._survey.toward, self._survey.steps
        if target != self._survey.origin:
            self._survey = Flood(self._grid, target)


def blind_alleys(grid: Grid) -> dict[Tile, tuple[Tile, int]]:
    """For each tile that can only be left the way it was entered: its alley's mouth, and how
    many steps in it lies. A maze with no loop has no mouths, so it has no alleys either.
    """
    ways = {tile: len(grid.exits(tile)) for tile, floor in enumerate(grid.floor) if floor}
    ends = [tile for tile, count in ways.items() if count == 1]
    for end in ends:  # It grows as each alley is bricked up from its far end.
        del ways[end]
        for beside in grid.exits(end):
            if beside in ways:
                ways[beside] -= 1
                if ways[beside] == 1:
                    ends.append(beside)
    alleys: dict[Tile, tuple[Tile, int]] = {}
    for tile in reversed(ends):
        for beside in grid.exits(tile):
            if beside in ways or beside in alleys:
                mouth, depth = alleys.get(beside, (beside, 0))
                alleys[tile] = (mouth, depth + 1)
    return alleys
