"""What the explorer bot knows of the maze."""

from nightcat.sim.grid import Grid, Tile


class Chart(Grid):
    """The maze as far as it has been seen. All the rest counts as wall."""

    def __init__(self, truth: Grid) -> None:
        super().__init__(truth.level)
        self.floor = [False] * len(truth.floor)
        self.edge: set[Tile] = set()
        """Seen floor that may lead somewhere unseen."""
        self._truth = truth

    def look_from(self, here: Tile, reach: int) -> bool:
        """Light runs down each straight corridor, and into the openings off it. Any news?"""
        lit = [here]
        for side in self._sides:
            tile = here + side
            while self._truth.floor[tile] and abs(tile - here) <= reach * abs(side):
                lit.append(tile)
                tile += side
        fresh = [tile for tile in lit if tile in self.edge or not self.floor[tile]]
        for tile in fresh:
            self.floor[tile] = True
        for tile in fresh:
            self.edge.discard(tile)
            for beside in self._truth.exits(tile):
                if not self.floor[beside]:
                    self.floor[beside] = True
                    self.edge.add(beside)
        if fresh:
            self.exits.cache_clear()
        return bool(fresh)
