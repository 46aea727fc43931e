"""What an AI player should be doing, best first: a rescue, something useful, then the exit."""

from collections.abc import Callable, Container

from nightcat.games.maze_escape.sim.maze import Maze
from nightcat.games.maze_escape.sim.planner import Goal, Plan
from nightcat.games.maze_escape.sim.rules import Skill
from nightcat.games.maze_escape.sim.sight import Sight
from nightcat.games.maze_escape.sim.state import SHIELDS, Aim, Kind, Player
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.grid import Tile
from nightcat_maze.space import CELL_SIZE

WAIT_ROOM = 4.0
"""A waiting player moves on when a hole comes within so many cells."""
_POST_STEPS = 4
"""How near to the exit it waits."""
_POST_ROOM = WAIT_ROOM + 2
_ITEM_ROOM = 3.0
_USEFUL = (*SHIELDS, Kind.CARROT, Kind.ICE)
_SLIGHT_DETOUR = 6
"""A way that costs at most this more than its bare length is as good as clear."""
_NEARLY_OUT_STEPS = 8
"""So near to the exit, no item is worth a step."""

Planning = Callable[[Goal], Plan]


class Errands:
    def __init__(self, maze: Maze, player: Player, skill: Skill) -> None:
        self._maze = maze
        self._player = player
        self._skill = skill
        self._exit = maze.routes.around(maze.grid.tile_at(*maze.exit))

    def duty(self, here: Tile, sight: Sight) -> Goal:
        """Where it is bound in the end."""
        if sight.fallen:
            guides = [self._maze.routes.around(tile) for tile in sight.fallen]
            return Goal(Aim.RESCUE, min(guides, key=lambda guide: guide.steps_from(here)))
        if self._player.ai and sight.humans_in_maze:
            return Goal(Aim.WAIT, self._exit, _POST_STEPS, _POST_ROOM)
        return Goal(Aim.EXIT, self._exit)

    def detour(self, here: Tile, duty: Goal, way: Plan, plan: Planning) -> tuple[Goal, Plan] | None:
        """An item to fetch first, if one is worth it and can be reached safely."""
        if duty.aim is Aim.RESCUE:
            return self._shield_for(here, duty, way, plan)
        threatened = way.cost > duty.steps_left(here) + _SLIGHT_DETOUR
        if duty.steps_left(here) <= _NEARLY_OUT_STEPS and not threatened:
            return None
        from_here = self._maze.routes.around(here).steps
        for tile, kind in self._items(here, _USEFUL):
            if from_here[tile] > self._skill.item_cells:
                break
            if kind is not Kind.ICE and self._player.ticks_of(kind) > TICKS_PER_SECOND:
                continue
            added_steps = from_here[tile] + duty.steps_left(tile) - duty.steps_left(here)
            if added_steps > self._skill.item_cells and not threatened:
                continue
            goal = self._goal_at(tile, Aim.ITEM, 0 if kind in SHIELDS else _ITEM_ROOM)
            fetch = plan(goal)
            if fetch.safe and len(fetch.tiles) <= self._skill.item_cells:
                return goal, fetch
        return None

    def _shield_for(
        self, here: Tile, rescue: Goal, way: Plan, plan: Planning
    ) -> tuple[Goal, Plan] | None:
        """A shield makes the rest of a rescue cost only its length, as far as it lasts."""
        if way.cost <= rescue.steps_left(here) + _SLIGHT_DETOUR:
            return None
        rules = self._maze.rules
        cells_a_tick = rules.player_speed * self._skill.pace / CELL_SIZE / TICKS_PER_SECOND
        from_here = self._maze.routes.around(here).steps
        for tile, kind in self._items(here, SHIELDS):
            onward = rescue.steps_left(tile)
            lasts = onward <= rules.ticks_of(kind) * cells_a_tick or not way.safe
            if lasts and from_here[tile] + onward < way.cost:
                goal = self._goal_at(tile, Aim.ARM, 0)
                fetch = plan(goal)
                if fetch.safe and fetch.cost + onward < way.cost:
                    return goal, fetch
        return None

    def _items(self, here: Tile, kinds: Container[Kind]) -> list[tuple[Tile, Kind]]:
        """Nearest first."""
        maze = self._maze
        steps = maze.routes.around(here).steps
        found = [(tile, maze.items[index].kind) for tile, index in maze.item_on.items()]
        found = [(tile, kind) for tile, kind in found if kind in kinds and tile in steps]
        return sorted(found, key=lambda item: steps[item[0]])

    def _goal_at(self, tile: Tile, aim: Aim, room: float) -> Goal:
        return Goal(aim, self._maze.routes.around(tile), room=room)
