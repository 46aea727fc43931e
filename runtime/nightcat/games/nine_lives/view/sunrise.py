"""The last scene: the ghost and the kitten sit on a wall, and the sun rises behind them."""

from itertools import product
from math import dist

from nightcat.games.nine_lives.view.night_cat import NightCat
from nightcat.scene.camera import Shot
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.staging import corners_round
from nightcat.scene.vectors import add, glide
from nightcat.scene.world import World
from nightcat.sim.core import Point
from nightcat.ui.screens.stage import ending_room, staged
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.dressing import prop_in
from nightcat_maze.scenery.terrain import Cover, cover
from nightcat_maze.scenery.themes import ThemedLevel
from nightcat_maze.space import WALL_HEIGHT, cell_centre, to_z_up

SHOT = Shot(eye=(0.0, -7.0, WALL_HEIGHT + 2.3), aim=(0.0, 0.0, WALL_HEIGHT + 1.5))
SEARCH = 4
"""How many cells from the gate a wall to sit on may be."""
BEST_SEAT = (2, -1)
"""From the gate, which must stand neither in front of them nor behind."""
APART = 0.85
FORWARD = 0.8
"""A tall window sees them from below, where the wall's edge would hide their feet."""
GHOST_GAZE, KITTEN_GAZE = (0.45, 1.0), (-0.5, 1.0)
SUN_BEHIND, SUN_RADIUS, SUN_RISE, RISE_RATE = 2.4, 2.9, 1.7, 0.7
CLEARING = SUN_RADIUS + 2.5
HEART = Sprite((1.0, 0.35, 0.45), 0.34, shape=Shape.HEART, wander=0.07)


class Sunrise:
    def __init__(self, world: World, level: Level) -> None:
        self._world = world
        self.seat, self._height = _seat(world.context.assets.themed(level))
        x, z = self.seat
        self.ghost_place = to_z_up(x - APART, z, self._height)
        self._sky = world.add_sprites(_sky(), fogged=False)
        self._heart = world.add_sprites([HEART], to_z_up(x + APART, z, self._height + 2.1))
        self._risen = 0.0

    def shot(self) -> Shot:
        foot = (0, 0, self._height)
        sun = add(foot, (0, SUN_BEHIND, SUN_RISE))
        rim = [add(sun, (side * SUN_RADIUS, 0, SUN_RADIUS)) for side in (-1, 1)]
        if self._world.atmosphere.settings.reduced_motion:
            self._world.camera.cut()
        return staged(self._world.context, ending_room, SHOT, [*corners_round(foot, 2, 2.4), *rim])

    def update(self, kitten: NightCat, dt: float) -> None:
        (x, z), still = self.seat, self._world.atmosphere.settings.reduced_motion
        self._risen = 1 if still else glide(self._risen, 1, RISE_RATE, dt)
        self._sky.position = to_z_up(x, z - SUN_BEHIND, self._height + SUN_RISE * self._risen)
        self._sky.opacity = self._heart.opacity = min(1.0, 3 * self._risen)
        self._world.scene.uniforms["clearing"] = (*self._sky.position[:2], CLEARING, 1.0)
        kitten.set_visible(True)
        kitten.eyes_open = False
        kitten.model.sharp = kitten.model.sharp or kitten.asset.ball()
        kitten.face(*KITTEN_GAZE)
        kitten.loop("gloat")
        kitten.stand(x + APART, z, self._height, dt)

    def destroy(self) -> None:
        for sprites in (self._sky, self._heart):
            self._world.scene.sprites.remove(sprites)


def _seat(themed: ThemedLevel) -> tuple[Point, float]:
    """The top of a bare wall near the gate or, with none, the floor there."""
    level = themed.level
    column, row = level.gate
    steps = product(range(-SEARCH, SEARCH + 1), repeat=2)
    around = [(column + east, row + south) for east, south in steps]
    walls = [c for c in around if cover(level, *c) is Cover.WALL and not prop_in(themed, c)]
    if not walls:
        return cell_centre(level.gate), 0.0
    best = min(walls, key=lambda cell: dist((abs(cell[0] - column), cell[1] - row), BEST_SEAT))
    x, z = cell_centre(best)
    return (x, z + FORWARD), WALL_HEIGHT - 0.05


def _sky() -> list[Sprite]:
    rng = Rng("motes")
    motes = [
        Sprite(
            (1.0, 0.85, 0.5),
            rng.between(0.06, 0.16),
            (rng.between(-9, 9), rng.between(-3, 1), rng.between(-2, 3)),
            Shape.STAR,
            life=rng.between(3, 6),
            phase=rng.fraction(),
            flight=(0.4, 0, 1.2),
        )
        for _ in range(40)
    ]
    return [Sprite((1.0, 0.66, 0.3), 4 * SUN_RADIUS, shape=Shape.SUN), *motes]
