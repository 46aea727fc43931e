"""What stands still in the maze."""

from nightcat.games.ghost_maze.sim import GhostMazeGame
from nightcat.games.ghost_maze.view.beacons import Exit, Inky, Signpost
from nightcat.games.ghost_maze.view.spikes import SpikePlate, in_the_light
from nightcat.scene.figures.nearby import Nearby
from nightcat.scene.world import World

SIGHT = 42.0
"""Past the corners of a wide window."""
LANDMARKS_FROM = 0.5


class Props:
    """They depend on the level alone, so they outlast a restart."""

    def __init__(self, world: World, game: GhostMazeGame) -> None:
        signs, spikes, inkies = game.signs, game.spikes, game.inkies
        self._world = world
        self.exit = Exit(world, game.setup.level, *game.exit)
        posts, plates = ([(each.x, each.z) for each in things] for things in (signs, spikes))
        self.signs = Nearby(posts, SIGHT, lambda index: Signpost(world, signs[index]))
        self.spikes = Nearby(plates, SIGHT, lambda index: SpikePlate(world, spikes[index]))
        self.inkies = Nearby(inkies, SIGHT, lambda index: Inky(world, *inkies[index]))

    def update(self, game: GhostMazeGame, blend: float, dt: float, light: float) -> None:
        self.exit.place(*game.exit)
        self.exit.model.spin_seconds += dt
        for nearby in (self.signs, self.inkies, self.spikes):
            if nearby.look_from(game.player.x, game.player.z):
                # Placing one samples the light, which is not known until its chunk has been built.
                for figure in nearby.shown.values():
                    x, y, _ = figure.model.position
                    figure.place(x, -y)
        for inky in self.inkies.shown.values():
            inky.animate(dt)
        traps = game.traps
        between_ticks = 0 if game.outcome else blend
        for index, plate in self.spikes.shown.items():
            lit = light * in_the_light(game, game.spikes[index])
            plate.show(traps, traps.phase(index, game.tick) + between_ticks, lit, dt)

    def show_landmarks(self, share: float) -> None:
        """On the title they are put out: from so low a camera they would clutter its name."""
        for light in ("moon", "gate"):
            self._world.atmosphere.dim(light, share)
        for landmark in (self.exit, *self.inkies.shown.values()):
            landmark.set_visible(share > LANDMARKS_FROM)
