"""What stands still in the maze. Signs, Inky and the exit shine, to be seen from afar."""

from collections.abc import Sequence
from math import atan2, degrees

from nightcat.games.ghost_maze.sim import GhostMazeSnapshot, Sign
from nightcat.games.ghost_maze.view.spikes import SpikePlate, in_the_light
from nightcat.scene.backend import ORIGIN
from nightcat.scene.figures.character import Character
from nightcat.scene.figures.figure import Figure
from nightcat.scene.figures.nearby import Nearby
from nightcat.scene.sprites import Sprite, shown, spray
from nightcat.scene.vectors import add
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.space import NEIGHBOURS

SIGHT = 42.0
"""Past the corners of a wide window."""
LANDMARKS_FROM = 0.5


SIGN_SETBACK = (-0.6, -0.45)
"""From the middle of its cell, so that the player walks past it and not through it."""
INKY_SCALE = 1.35
LAMP = (0, 0, 2)
"""For a hand-made signpost that marks none."""


class Signpost(Figure):
    def __init__(self, world: World, sign: Sign) -> None:
        super().__init__(world, "signpost")
        self.place(sign.x + SIGN_SETBACK[0], sign.z + SIGN_SETBACK[1])
        self.model.parts = {"arrow": (ORIGIN, degrees(atan2(sign.east, sign.south)))}
        colour = world.atmosphere.light["candle"]
        halos = [Sprite(shown(colour, 0.3), 2.4, flicker=1), Sprite(shown(colour, 0.8), 0.7)]
        lamp = add(self.model.position, self.asset.glows().get("glow", LAMP))
        self.add_sprites(halos, fogged=False).position = lamp


class Inky(Character):
    def __init__(self, world: World, x: float, z: float) -> None:
        super().__init__(world, "inky", turn_rate=0)
        self.place(x, z)
        self.model.scale = INKY_SCALE
        colour = world.atmosphere.light["moon"]
        glow = [Sprite(shown(colour, 0.14), 3.6, (0, 0.5, 1)), *_motes(colour, 16, 2.6)]
        self.add_sprites(glow, fogged=False)


class Exit(Figure):
    def __init__(self, world: World, level: Level, x: float, z: float) -> None:
        super().__init__(world, "crypt_exit")
        self.place(x, z)
        column, row = level.gate
        ways = (side for side in NEIGHBOURS if not level.is_wall(column + side[0], row + side[1]))
        self.turn(degrees(atan2(*next(ways, NEIGHBOURS[0]))))
        colour = world.atmosphere.light["gate"]
        glow = [Sprite(shown(colour, 0.3), 4.6, (0, 0, 2)), *_motes(colour, 28, 1.6)]
        self.add_sprites(glow, fogged=False)


def _motes(colour: Sequence[float], count: int, reach: float) -> list[Sprite]:
    rng = Rng("motes", count)
    return [
        Sprite(
            shown(colour, 1.4),
            rng.between(0.1, 0.22),
            spray(rng, reach, 0.6),
            life=rng.between(2.5, 5),
            phase=rng.fraction(),
            flight=(0, rng.between(0, 1.5), rng.between(2.5, 6)),
            wander=0.4,
        )
        for _ in range(count)
    ]


class Props:
    """They depend on the level alone, so they outlast a restart."""

    def __init__(self, world: World, game: GhostMazeSnapshot) -> None:
        signs, spikes, inkies = game.signs, game.spikes, game.inkies
        self._world = world
        self.exit = Exit(world, game.setup.level, *game.exit)
        posts, plates = ([(each.x, each.z) for each in things] for things in (signs, spikes))
        sight = world.sight(SIGHT)
        self.signs = Nearby(posts, sight, lambda index: Signpost(world, signs[index]))
        self.spikes = Nearby(plates, sight, lambda index: SpikePlate(world, spikes[index]))
        self.inkies = Nearby(inkies, sight, lambda index: Inky(world, *inkies[index]))

    def update(self, game: GhostMazeSnapshot, blend: float, dt: float, light: float) -> None:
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
