"""Shows a game of Maze Escape. It reads the simulation and never changes it."""

from collections.abc import Callable, Iterable

from panda3d.core import LPoint3f

from nightcat.sim.core import Event
from nightcat.sim.maze_escape import Happened, Kind, MazeEscapeGame
from nightcat.view.camera import Shot
from nightcat.view.maze_escape.holes import HoleFigure
from nightcat.view.maze_escape.props import ItemFigure, Portal
from nightcat.view.maze_escape.runner import Runner, colour_of
from nightcat.view.maze_escape.sparks import ABOVE_WALLS, EXIT, ITEM_COLOURS, VOID, pop
from nightcat.view.overview import middle_of, overview_shot
from nightcat.view.sprites import Vector
from nightcat.view.stage import Stage
from nightcat.view.world import World
from nightcat_maze.level import WALL, Level
from nightcat_maze.space import to_z_up

Sides = tuple[float, float, float, float]
Margins = Callable[[tuple[int, int], float], Sides]
"""From the window's size and the text size: the pixels that the interface needs round the maze."""

PITCH = 70.0
BORDER_COVERED = 0.75
"""How much of the outer wall's thickness the interface may lie over."""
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


class MazeEscapeView:
    def __init__(self, stage: Stage, game: MazeEscapeGame, margins: Margins) -> None:
        self.world = World(stage, game.setup.level, overview=True)
        self.baked = self.world.scenery.baked
        self.portal = Portal(self.world, *game.exit)
        self.runners: list[Runner] = []
        self.holes: list[HoleFigure] = []
        self.items: dict[int, ItemFigure] = {}
        self._margins = margins
        self._framed: tuple[tuple[tuple[int, int], float], Shot] | None = None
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
        self.world.update(dt, middle_of(game.setup.level), self._shot())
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

    def project(self, x: float, z: float, height: float) -> tuple[float, float]:
        return self.world.camera.project(LPoint3f(*to_z_up(x, z, height)))

    def destroy(self) -> None:
        self._clear()
        self.world.destroy()

    def _shot(self) -> Shot:
        stage = self.world.stage
        window = max(1, stage.base.win.get_x_size()), max(1, stage.base.win.get_y_size())
        frame = (window, stage.comfort.text_size)
        if self._framed is None or self._framed[0] != frame:
            level = self._game.setup.level
            margins = _over_border(level, window, self._margins(*frame))
            self._framed = frame, overview_shot(level, window, margins, PITCH)
            self.world.camera.cut()
        return self._framed[1]

    def _pop(self, event: Event, colour: Vector, reach: float, life: float = 0.7) -> None:
        self.world.burst(pop(colour, reach, life), event.x, event.z, ABOVE_WALLS)

    def _clear(self) -> None:
        for runner in self.runners:
            runner.destroy()
        for hole in self.holes:
            hole.destroy()
        for item in self.items.values():
            item.destroy()


def _over_border(level: Level, window: tuple[int, int], margins: Sides) -> Sides:
    """Nothing happens on a maze's outer wall, so covering some of it buys a larger maze."""
    rows = level.rows
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {WALL}:
        return margins
    left, top, right, bottom = margins
    cell = min((window[0] - left - right) / level.width, (window[1] - top - bottom) / level.height)
    left, top, right, bottom = (max(0, side - BORDER_COVERED * cell) for side in margins)
    return left, top, right, bottom
