"""What can be seen and heard of a run of Maze Escape, and what its AI players look at."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Annotated

from nightcat.games.maze_escape.sim.layout import place_holes, place_items, place_players
from nightcat.games.maze_escape.sim.rules import MazeEscapeRules
from nightcat.games.maze_escape.sim.state import (
    EXIT_STAYS_OPEN,
    EventKind,
    Hole,
    Item,
    Kind,
    Player,
    Status,
)
from nightcat.sim.core import Event, Setup
from nightcat.sim.routes import Routes
from nightcat.sim.simulation import Simulation, Snapshot
from nightcat.sim.stored import Stored
from nightcat_maze.space import cell_centre

FORMAT_1_NAMES = {
    "": ("outcome",),
    "players": ("x", "z", "status", "aim", "falls", "rescues", "effect_ticks"),
    "holes": ("x", "z", "present", "small", "rest_ticks", "frozen_ticks"),
    "items": ("kind", "x", "z", "taken", "taken_by"),
}
_OF_STATUS = (EventKind.FELL, EventKind.REVIVED, EventKind.ESCAPED)
_OF_PLAYERS = (*_OF_STATUS, EventKind.WORE_OFF, EventKind.EXIT_SHUT)
_OF_HOLES = (EventKind.FROZE, EventKind.THAWED, EventKind.SPLIT, EventKind.REMOVED)
_blank_item = partial(Item, Kind.ICE, 0.0, 0.0)


class MazeEscapeSnapshot(Snapshot):
    players: Annotated[list[Player], Stored("players")]
    """Only those who have joined: the people first, then the AI."""
    holes: Annotated[list[Hole], Stored("holes", blank=lambda: Hole(0.0, 0.0))]
    """Its length never changes, so an index means one hole all through a run."""
    items: Annotated[list[Item], Stored("items", only_on_events=True, blank=_blank_item)]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules = MazeEscapeRules.overridden(setup.level.rules)
        self.exit = cell_centre(setup.level.gate)
        self.players = place_players(setup)
        self.holes = place_holes(setup, self.rules)
        self.items = place_items(setup, self.rules, self.holes)

    @property
    def exit_open(self) -> bool:
        return EXIT_STAYS_OPEN in self.setup.options or not self.players_who_are(Status.FALLEN)

    def players_who_are(self, status: Status) -> list[Player]:
        return [player for player in self.players if player.status is status]

    def indexed(self) -> Mapping[str, Sequence[object]]:
        lists: dict[str, Sequence[object]] = dict.fromkeys(_OF_PLAYERS, self.players)
        return {**lists, **dict.fromkeys(_OF_HOLES, self.holes), EventKind.PICKED_UP: self.items}

    def after_sample(self, events: Sequence[Event]) -> None:
        for item in self.items:
            item.taken_by = min(item.taken_by, len(self.players) - 1)


class GameState(MazeEscapeSnapshot, Simulation):
    """The snapshot, with what the rules, the AI players and the bots share besides."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.routes = Routes(self.grid)
        self.item_on = {self.grid.tile_at(item.x, item.z): n for n, item in enumerate(self.items)}
        """For each tile with an item still on it, the item's index."""
