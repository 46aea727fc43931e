"""Shows a game of Maze Escape."""

from collections.abc import Iterable

from nightcat.games.maze_escape.sim import EventKind, Kind, MazeEscapeSnapshot
from nightcat.games.maze_escape.view.framing import Framing, Margins
from nightcat.games.maze_escape.view.holes import HoleFigure
from nightcat.games.maze_escape.view.props import ItemFigure, Portal
from nightcat.games.maze_escape.view.runner import Runner, colour_of
from nightcat.games.maze_escape.view.sparks import ABOVE_WALLS, EXIT, ITEM_COLOURS, VOID, pop
from nightcat.games.maze_escape.view.title import beside_menu
from nightcat.scene.backend import Vector
from nightcat.scene.camera import middle_of
from nightcat.scene.context import RenderContext
from nightcat.scene.view import GameView
from nightcat.scene.world import World
from nightcat.sim.core import Command, Event

NUDGES: dict[str, float] = {EventKind.FELL: 0.8, EventKind.SPLIT: 0.5}
BURSTS: dict[str, tuple[Vector, float]] = {
    EventKind.FELL: (VOID, 4.5),
    EventKind.FROZE: (ITEM_COLOURS[Kind.ICE], 5.0),
    EventKind.THAWED: (ITEM_COLOURS[Kind.ICE], 2.5),
    EventKind.SPLIT: (ITEM_COLOURS[Kind.SWORD], 6.0),
    EventKind.REMOVED: (VOID, 4.0),
    EventKind.EXIT_SHUT: ((1.0, 0.25, 0.3), 2.5),
}
"""Each one's colour and reach."""


class MazeEscapeView(GameView):
    def __init__(self, context: RenderContext, game: MazeEscapeSnapshot, margins: Margins) -> None:
        super().__init__(World(context, game.setup.level, overview=True))
        self.portal = Portal(self.world, *game.exit)
        self.runners: list[Runner] = []
        self.holes: list[HoleFigure] = []
        self.items: dict[int, ItemFigure] = {}
        self._framing = Framing(self.world, game.setup.level, margins)
        self.restart(game)

    def restart(self, game: MazeEscapeSnapshot) -> None:
        """The maze is the same, but the team may not be."""
        self._clear()
        self._game = game
        self.runners = [Runner(self.world, player.slot, self._framing) for player in game.players]
        self.holes = [HoleFigure(self.world) for _ in game.holes]
        self.items = {index: ItemFigure(self.world, item) for index, item in enumerate(game.items)}

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind in BURSTS:
                self._pop(event, *BURSTS[event.kind])
            elif event.kind == EventKind.PICKED_UP:
                self._pop(event, ITEM_COLOURS[self._game.items[event.index].kind], 3.0)
            elif event.kind in (EventKind.REVIVED, EventKind.ESCAPED):
                self._pop(event, colour_of(event.index), 6.0, life=1.0)
            elif event.kind == EventKind.WON:
                self._pop(event, EXIT, 24.0, life=2.2)
            if event.kind in NUDGES:
                self.world.camera.nudge(NUDGES[event.kind])

    def update(self, blend: float, dt: float, *, title: bool = False) -> None:
        level, shot = self._game.setup.level, self._framing.shot()
        if title or self._game.outcome:
            shot = beside_menu(self.world, level, shot, title=title)
        self.world.update(dt, middle_of(level), shot)
        with self._framing.facing_the_camera():
            self._pose(blend, dt)

    def in_world(self, command: Command) -> Command:
        return Command(*self._framing.in_world(command.x, command.z), command.buttons)

    def _pose(self, blend: float, dt: float) -> None:
        game = self._game
        self.portal.update(dt, is_open=game.exit_open)
        for runner, player in zip(self.runners, game.players, strict=True):
            runner.follow(player, blend, dt)
        for figure, hole in zip(self.holes, game.holes, strict=True):
            figure.follow(hole, blend, dt)
        for index, item in list(self.items.items()):
            if game.items[index].taken:
                self.items.pop(index).destroy()
            else:
                item.animate(self.world.atmosphere.seconds)

    def _pop(self, event: Event, colour: Vector, reach: float, life: float = 0.7) -> None:
        self.world.burst(pop(colour, reach, life), event.x, event.z, ABOVE_WALLS)

    def _clear(self) -> None:
        for runner in self.runners:
            runner.destroy()
        for hole in self.holes:
            hole.destroy()
        for item in self.items.values():
            item.destroy()
