"""Everything in a run's maze: what the rules change, and what AI players and bots look at."""

from nightcat.games.maze_escape.sim.layout import place_holes, place_items, place_players
from nightcat.games.maze_escape.sim.rules import MazeEscapeRules
from nightcat.games.maze_escape.sim.state import EXIT_STAYS_OPEN, Item, Player, Status
from nightcat.sim.core import Setup
from nightcat.sim.routes import Routes
from nightcat.sim.simulation import Simulation
from nightcat_maze.space import cell_centre


class Maze(Simulation):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules = MazeEscapeRules.overridden(setup.level.rules)
        self._routes = Routes(self.grid)
        self.exit = cell_centre(setup.level.gate)
        self.players = place_players(setup)
        """Only those who have joined: the people first, then the AI."""
        self.holes = place_holes(setup, self.rules)
        """Its length never changes, so an index means one hole all through a run."""
        self.items: list[Item] = []
        self.item_on: dict[int, int] = {}
        """For each tile with an item still on it, the item's index."""
        for item in place_items(setup, self.rules, self.holes):
            self.add_item(item)

    @property
    def routes(self) -> Routes:
        """Shared by the holes, the AI players and the bots. A replay does not record it."""
        return self._routes

    @property
    def exit_open(self) -> bool:
        return EXIT_STAYS_OPEN in self.setup.options or not self.players_who_are(Status.FALLEN)

    def players_who_are(self, status: Status) -> list[Player]:
        return [player for player in self.players if player.status is status]

    def add_item(self, item: Item) -> None:
        self.item_on[self.grid.tile_at(item.x, item.z)] = len(self.items)
        self.items.append(item)
