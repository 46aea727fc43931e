"""The bots of Night Cat Maze. They know the map, and act only through ordinary commands."""

from collections.abc import Container, Iterator

from nightcat.games.night_cat.sim.game import NightCatGame
from nightcat.sim.bots import REACTION_SECONDS, Reaction, Walker
from nightcat.sim.core import TICKS_PER_SECOND, Command, ticks_in
from nightcat.sim.grid import Tile
from nightcat.sim.routes import Flood, Routes, blind_alleys
from nightcat_maze.rng import Rng
from nightcat_maze.space import CELL_SIZE

_THINK_TICKS = 6
_HORIZON_STEPS = 16
"""How far ahead the careful bot plans, and how far off a cat is worth a thought."""
_MARGIN_SECONDS = 0.35
"""How long before a cat the careful bot wants to be on any tile of its way."""
_PATIENCE_SECONDS = 30
"""With no fish for this long it runs the gauntlet, since some cats can never be lured away."""

_Sighting = tuple[float, float, int]
"""A cat's x, z and ticks of pause."""
_Threat = tuple[dict[Tile, int], float]
"""A cat's steps to each tile near it, and the seconds until it sets off."""
_Reach = tuple[dict[Tile, int], float]
"""A cat's steps to each tile near it, and how many it has time for."""


class GoalPicker:
    """The way to the nearest fish or, when there is none, to the gate."""

    def __init__(self, game: NightCatGame) -> None:
        self._game = game
        self._gate = (game.grid.tile(game.setup.level.gate),)
        self._guide: Flood | None = None

    @property
    def goals(self) -> Container[Tile]:
        return self._game.fish_left or self._gate

    def guide(self, here: Tile) -> Flood:
        """Keeps to one goal until it is gone."""
        if self._guide is None or self._guide.origin not in self.goals:
            nearest = Flood(self._game.grid, here).seek(self.goals)
            self._guide = Flood(self._game.grid, nearest or here)
        return self._guide

    def aim_at(self, goal: Tile) -> None:
        if self._guide is None or self._guide.origin != goal:
            self._guide = Flood(self._game.grid, goal)


class GreedyBot:
    """Takes the shortest way to the nearest fish, whatever stands in it."""

    def __init__(self, game: NightCatGame) -> None:
        self._game = game
        self._picker = GoalPicker(game)
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))

    def command(self) -> Command:
        grid, player = self._game.grid, self._game.player
        here = grid.tile_at(player.x, player.z)
        return self._walker.toward(here, self._picker.guide(here).next_from(here))


class CarefulBot:
    """Keeps to tiles that it can reach before any cat, and runs when no fish lies on them."""

    def __init__(self, game: NightCatGame) -> None:
        self._game = game
        self._picker = GoalPicker(game)
        self._walker = Walker(game.grid, game.player, Rng("bot", game.setup.seed))
        self._routes = Routes(game.grid)
        self._alleys = blind_alleys(game.grid)
        self._reaction: Reaction[list[_Sighting]] = Reaction()
        self._here: Tile = 0
        self._ahead: Tile = 0
        self._taken = 0
        self._fed_at = 0

    def command(self) -> Command:
        game = self._game
        cats = self._reaction.noticed([(cat.x, cat.z, cat.pause_ticks) for cat in game.cats])
        here = game.grid.tile_at(game.player.x, game.player.z)
        if game.taken != self._taken:
            self._taken, self._fed_at = game.taken, game.tick
        if here != self._here or game.tick % _THINK_TICKS == 0:
            self._here = here
            self._ahead = self._next_tile(here, cats)
        return self._walker.toward(here, self._ahead)

    def _next_tile(self, here: Tile, cats: list[_Sighting]) -> Tile:
        threats = self._threats(here, cats)
        impatient = self._game.tick - self._fed_at > ticks_in(_PATIENCE_SECONDS)
        if not threats or impatient:
            return self._picker.guide(here).next_from(here)
        goals = self._picker.goals
        first_steps: dict[Tile, Tile] = {}
        for tile, first_step, steps in self._safe_ways(here, threats):
            first_steps[tile] = first_step
            if tile in goals and self._can_leave(tile, steps, threats):
                self._picker.aim_at(tile)
                return first_step
        guide = self._picker.guide(here)

        def appeal(tile: Tile) -> tuple[bool, int, int]:
            room = min(_HORIZON_STEPS, *(steps.get(tile, _HORIZON_STEPS) for steps, _ in threats))
            return tile not in self._alleys, room, -guide.steps_from(tile)

        refuge = max(first_steps, key=appeal)
        # Cornered, it may as well lose the heart on the way to a fish.
        return guide.next_from(here) if refuge == here else first_steps[refuge]

    def _threats(self, here: Tile, cats: list[_Sighting]) -> list[_Threat]:
        grid = self._game.grid
        from_here = self._routes.around(here).steps
        threats = []
        for x, z, pause_ticks in cats:
            tile = grid.tile_at(x, z)
            if from_here.get(tile, _HORIZON_STEPS) < _HORIZON_STEPS:
                delay = pause_ticks / TICKS_PER_SECOND - REACTION_SECONDS
                threats.append((self._routes.around(tile).steps, delay))
        return threats

    def _safe_ways(self, here: Tile, threats: list[_Threat]) -> Iterator[tuple[Tile, Tile, int]]:
        """Where it can get to unharmed, nearest first, with each way's first step and length."""
        yield here, here, 0
        first_steps = {here: here}
        ring = [here]
        for steps in range(1, _HORIZON_STEPS + 1):
            reaches = self._reaches(steps, threats)
            next_ring = []
            for tile in ring:
                for beside in self._game.grid.exits(tile):
                    if beside not in first_steps and _beyond(beside, reaches):
                        first_steps[beside] = beside if tile == here else first_steps[tile]
                        next_ring.append(beside)
                        yield beside, first_steps[beside], steps
            ring = next_ring
            if not ring:
                break

    def _can_leave(self, goal: Tile, steps: int, threats: list[_Threat]) -> bool:
        """A fish in a blind alley is bait, unless there is time to come out again."""
        if self._game.gate_open or goal not in self._alleys:
            return True
        mouth, depth = self._alleys[goal]
        return _beyond(mouth, self._reaches(steps + depth, threats))

    def _reaches(self, own_steps: int, threats: list[_Threat]) -> list[_Reach]:
        """How far each cat can get while the bot walks so many steps, unless a shield lasts."""
        game = self._game
        seconds = own_steps * CELL_SIZE / game.player_speed + _MARGIN_SECONDS
        if seconds * TICKS_PER_SECOND <= game.shield_ticks:
            return []
        speed = game.rules.cat_speed_when(taken=game.taken, gate_open=game.gate_open, close=True)
        return [(steps, max(0.0, seconds - delay) * speed / CELL_SIZE) for steps, delay in threats]


def _beyond(tile: Tile, reaches: list[_Reach]) -> bool:
    return all(tile not in steps or steps[tile] > reach for steps, reach in reaches)
