"""The picture behind the title: a low shot of the ghost, with the cat against the moon."""

from math import sin

from nightcat.scene.camera import Shot
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.vectors import ease
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import Cover, cover
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_at, cell_centre, to_z_up

EYE = (0.6, -7.4, 3.9)
AIM = (0.0, 0.0, 2.35)
SIDESTEP = 2.5
"""For each unit of the window's aspect ratio: it puts the ghost left of the title's panel."""
CAT_SIDESTEP = 2.35
"""Times that from the ghost, which puts the cat to the panel's right."""
DRIFT, DRIFT_SPEED = 0.35, 0.25
GHOST_GAZE = (0.6, 1.0)
CAT_GAZE = (-1.0, 0.55)
PERCH_HEIGHT = WALL_HEIGHT - 0.05
MOON_DISTANCE = 5.0
"""Times as far from the camera as the cat."""
MOON_RISE = 6.5
MOON_RADIUS = 9.5
STARS = 70
FADE_RATE = 4.0
GONE = 0.01


class TitleScene:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sky = world.add_sprites(_sky(), fogged=False)
        self._opacity = 0.0

    def shot(self) -> Shot:
        atmosphere = self._world.atmosphere
        drift = (
            0
            if atmosphere.settings.reduced_motion
            else DRIFT * sin(DRIFT_SPEED * atmosphere.seconds)
        )
        aside = self._aside()
        return Shot((EYE[0] + aside + drift, *EYE[1:]), (AIM[0] + aside, *AIM[1:]))

    def update(self, dt: float, x: float, z: float, *, shown: bool) -> None:
        self._opacity += (shown - self._opacity) * ease(FADE_RATE, dt)
        self._sky.opacity, self._sky.visible = self._opacity, shown or self._opacity >= GONE
        if not self._sky.visible:
            return
        # On the line from the camera through the cat.
        camera = EYE[0] + self._aside()
        east = camera + (CAT_SIDESTEP * self._aside() - camera) * MOON_DISTANCE
        north = EYE[1] + (CELL_SIZE - EYE[1]) * MOON_DISTANCE
        self._sky.position = to_z_up(x + east, z - north, MOON_RISE)

    def perch(self, level: Level, x: float, z: float) -> tuple[float, float] | None:
        """Where the cat stands: on a wall behind the ghost, if there is one."""
        east = x + CAT_SIDESTEP * self._aside()
        column, row = cell_at(east, z - CELL_SIZE)
        on_wall = level.contains(column, row) and cover(level, column, row) == Cover.WALL
        return (east, cell_centre((column, row))[1]) if on_wall else None

    def _aside(self) -> float:
        width, height = self._world.context.renderer.size
        return SIDESTEP * width / height


def _sky() -> list[Sprite]:
    rng = Rng("stars")
    stars = [
        Sprite(
            (0.55, 0.6, 0.9),
            rng.between(0.15, 0.45),
            (rng.between(-85, 35), 0, rng.between(0, 16)),
            Shape.STAR,
            life=rng.between(4, 9),
            phase=rng.fraction(),
        )
        for _ in range(STARS)
    ]
    return [
        Sprite((0.13, 0.15, 0.42), 5 * MOON_RADIUS),
        Sprite((0.72, 0.78, 0.98), MOON_RADIUS, shape=Shape.MOON),
        *stars,
    ]
