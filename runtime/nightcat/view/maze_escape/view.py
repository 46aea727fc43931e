"""Shows a game of Maze Escape."""

from collections.abc import Iterable

from nightcat.sim.core import Event
from nightcat.sim.maze_escape import Happened, Kind, MazeEscapeGame
from nightcat.view.game_view import GameView
from nightcat.view.maze_escape.framing import Framing, Margins
from nightcat.view.maze_escape.holes import HoleFigure
from nightcat.view.maze_escape.props import ItemFigure, Portal
from nightcat.view.maze_escape.runner import Runner, colour_of
from nightcat.view.maze_escape.sparks import ABOVE_WALLS, EXIT, ITEM_COLOURS, VOID, pop
from nightcat.view.overview import middle_of
from nightcat.view.sprites import Vector
from nightcat.view.stage import Stage
from nightcat.view.world import World

NUDGES: dict[str, float] = {Happened.FELL: 0.8, Happened.SPLIT: 0.5}
BURSTS: dict[str, tuple[Vector, float]] = {
    Happened.FELL: (VOID, 4.5),
    Happened.FROZE: (ITEM_COLOURS[Kind.ICE], 5.0),
    Happened.THAWED: (ITEM_COLOURS[Kind.ICE], 2.5),
    Happened.SPLIT: (ITEM_COLOURS[Kind.SWORD], 6.0),
    Happened.REMOVED: (VOID, 4.0),
    Happened.EXIT_SHUT: ((1.0, 0.25, 0.3), 2.5),
}
"""Each one's colour and reach."""


class MazeEscapeView(GameView):
    def __init__(self, stage: Stage, game: MazeEscapeGame, margins: Margins) -> None:
        super().__init__(World(stage, game.setup.level, overview=True))
        self.portal = Portal(self.world, *game.exit)
        self.runners: list[Runner] = []
        self.holes: list[HoleFigure] = []
        self.items: dict[int, ItemFigure] = {}
        self._framing = Framing(self.world, game.setup.level, margins)
        self.restart(game)

    def restart(self, game: MazeEscapeGame) -> None:
        """The maze is the same, but the team may not be."""
        self._clear()
        self._game = game
        self.runners = [Runner(self.world, player.slot) for player in game.players]
        self.holes = [HoleFigure(self.world) for _ in game.holes]
        self.items = {index: ItemFigure(self.world, item) for index, item in enumerate(game.items)}

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind in BURSTS:
                self._pop(event, *BURSTS[event.kind])
            elif event.kind == Happened.PICKED_UP:
                self._pop(event, ITEM_COLOURS[self._game.items[event.index].kind], 3.0)
            elif event.kind in (Happened.REVIVED, Happened.ESCAPED):
                self._pop(event, colour_of(event.index), 6.0, life=1.0)
            elif event.kind == Happened.WON:
                self._pop(event, EXIT, 24.0, life=2.2)
            if event.kind in NUDGES:
                self.world.camera.nudge(NUDGES[event.kind])

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        game = self._game
        self.world.update(dt, middle_of(game.setup.level), self._framing.shot())
        self.portal.update(dt, is_open=game.exit_open)
        for runner, player in zip(self.runners, game.players, strict=True):
            runner.follow(player, blend, dt)
        for figure, hole in zip(self.holes, game.holes, strict=True):
            figure.follow(hole, blend, dt)
        for index, item in list(self.items.items()):
            if game.items[index].taken:
                self.items.pop(index).destroy()
            else:
                item.animate(self.world.night.seconds)

    def destroy(self) -> None:
        self._clear()
        super().destroy()

    def _pop(self, event: Event, colour: Vector, reach: float, life: float = 0.7) -> None:
        self.world.burst(pop(colour, reach, life), event.x, event.z, ABOVE_WALLS)

    def _clear(self) -> None:
        for runner in self.runners:
            runner.destroy()
        for hole in self.holes:
            hole.destroy()
        for item in self.items.values():
            item.destroy()
