"""The bots of Ghost Maze. They act only through ordinary commands."""

from nightcat.games.ghost_maze.sim.game import GhostMazeGame
from nightcat.games.ghost_maze.sim.lookahead import Lookahead
from nightcat.games.ghost_maze.sim.signs import Sign
from nightcat.sim.bots import Walker
from nightcat.sim.core import Command
from nightcat.sim.grid import Grid, Tile
from nightcat.sim.routes import Flood
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE


class GreedyBot:
    """Takes the shortest way to the exit, whatever stands in it."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._game = game
        self._guide = Flood(game.grid, game.grid.tile_at(*game.exit))
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))

    def command(self) -> Command:
        here = self._game.grid.tile_at(self._game.player.x, self._game.player.z)
        return self._walker.toward(here, self._guide.next_from(here))


class CarefulBot:
    """Waits for spikes while Blinky allows, and leads it into walls to get past it."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._guide = Flood(game.grid, game.grid.tile_at(*game.exit))
        self._lookahead = Lookahead(game, game.grid)

    def command(self) -> Command:
        return self._lookahead.follow(self._guide)


class KnownGrid(Grid):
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


class ExplorerBot:
    """Has no map: it makes for the nearest unknown that the best sign read does not rule out."""

    def __init__(self, game: GhostMazeGame) -> None:
        self._game = game
        self.known = KnownGrid(game.grid)
        self._lookahead = Lookahead(game, self.known)
        self._rng = Rng("explorer", game.setup.seed)
        # A tile is lit well enough to show its openings when its far side is within the light.
        self._reach = int(game.rules.light_radius / CELL_SIZE - 0.5)
        self._looked_from: Tile = 0
        self._sign: Sign | None = None
        self._guide = Flood(self.known, game.grid.tile_at(game.player.x, game.player.z))

    def command(self) -> Command:
        game = self._game
        here = game.grid.tile_at(game.player.x, game.player.z)
        if not self.known.floor[here] or (here != self._looked_from and not game.dark):
            self._looked_from = here
            if self.known.look_from(here, 0 if game.dark else self._reach):
                self._choose_goal(here)
        if game.reading is not None and not game.dark:
            sign = game.signs[game.reading]
            if self._sign is None or sign.steps < self._sign.steps:
                self._sign = sign
                self._choose_goal(here)
        return self._lookahead.follow(self._guide)

    def _choose_goal(self, here: Tile) -> None:
        goal = self.known.tile_at(*self._game.exit)
        if not self.known.floor[goal]:
            walk = Flood(self.known, here)
            choices = self._rng.shuffled(sorted(self._promising() or self.known.edge))
            goal = min(choices, key=walk.steps_from)
        self._guide = Flood(self.known, goal)

    def _promising(self) -> list[Tile]:
        """The unknowns that are quickest to reach from the sign by the way that it points."""
        known, sign = self.known, self._sign
        if sign is None:
            return []
        post = known.tile_at(sign.x, sign.z)
        onward = post + sign.east + sign.south * known.stride
        if not known.floor[onward]:
            return [post]
        from_post, from_onward = Flood(known, post), Flood(known, onward)
        return [
            tile for tile in known.edge if from_onward.steps_from(tile) < from_post.steps_from(tile)
        ]
