"""What stands still in the maze. Only what is near is on stage, however much the level has."""

from collections.abc import Callable, Sequence
from math import hypot
from typing import Generic, TypeVar

from nightcat.sim.core import Point
from nightcat.sim.ghost_maze import GhostMazeGame
from nightcat.view.figure import Figure
from nightcat.view.ghost_maze.beacons import Exit, Inky, Signpost
from nightcat.view.ghost_maze.spikes import SpikePlate, in_the_light
from nightcat.view.world import World
from nightcat_maze.space import Cell, cell_at

SIGHT = 42.0
"""Past the corners of a wide window."""
LANDMARKS_FROM = 0.5

F = TypeVar("F", bound=Figure)


class Nearby(Generic[F]):
    def __init__(self, places: Sequence[Point], make: Callable[[int], F]) -> None:
        self._places = places
        self._make = make
        self._chosen_from: Cell | None = None
        self.shown: dict[int, F] = {}

    def around(self, x: float, z: float) -> dict[int, F]:
        if cell_at(x, z) != self._chosen_from:
            self._chosen_from = cell_at(x, z)
            for index, (east, south) in enumerate(self._places):
                near = hypot(east - x, south - z) < SIGHT
                if near and index not in self.shown:
                    self.shown[index] = self._make(index)
                elif not near and index in self.shown:
                    self.shown.pop(index).destroy()
            for figure in self.shown.values():
                # Placing it samples the light, which is not known until its chunk has been built.
                figure.place(figure.node.get_x(), -figure.node.get_y())
        return self.shown


class Props:
    """They depend on the level alone, so they outlast a restart."""

    def __init__(self, world: World, game: GhostMazeGame) -> None:
        signs, spikes, inkies = game.signs, game.spikes, game.inkies
        self._world = world
        self.exit = Exit(world, game.setup.level, *game.exit)
        self.signs = Nearby([(s.x, s.z) for s in signs], lambda i: Signpost(world, signs[i]))
        self.spikes = Nearby([(s.x, s.z) for s in spikes], lambda i: SpikePlate(world, spikes[i]))
        self.inkies = Nearby(inkies, lambda i: Inky(world, *inkies[i]))

    def update(self, game: GhostMazeGame, blend: float, dt: float, light: float) -> None:
        x, z = game.player.x, game.player.z
        self.exit.place(*game.exit)
        self.exit.spinner.turn(dt)
        self.signs.around(x, z)
        for inky in self.inkies.around(x, z).values():
            inky.animate(dt)
        traps = game.traps
        between_ticks = 0 if game.outcome else blend
        for index, plate in self.spikes.around(x, z).items():
            lit = light * in_the_light(game, game.spikes[index])
            plate.show(traps, traps.phase(index, game.tick) + between_ticks, lit, dt)

    def show_landmarks(self, share: float) -> None:
        """On the title they are put out: from so low a camera they would clutter its name."""
        for light in ("moon", "gate"):
            self._world.night.dim(light, share)
        for landmark in (self.exit, *self.inkies.shown.values()):
            landmark.set_visible(share > LANDMARKS_FROM)

    def destroy(self) -> None:
        for inky in self.inkies.shown.values():
            inky.destroy()
