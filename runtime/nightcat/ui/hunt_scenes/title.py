"""The title's picture: a low shot of the ghost, with a cat behind it against the moon."""

from math import sin
from typing import NamedTuple

from nightcat.scene.backend import Vector
from nightcat.scene.camera import Shot
from nightcat.scene.sprites import Shape, Sprite
from nightcat.scene.staging import corners_round
from nightcat.scene.vectors import add, ease
from nightcat.scene.world import World
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import is_tall, staged, title_room
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.scenery.terrain import Cover, cover
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, Cell, to_z_up

EYE, AIM = (0.0, -8.0, 4.4), (0.0, 0.0, 2.6)
TALL_AIM = (0.0, 0.0, 1.2)
"""A tall window has its picture high up. The camera tips, so as not to sink among the walls."""
DRIFT, DRIFT_SPEED = 0.25, 0.25
GHOST_GAZE, CAT_GAZE = (0.35, 1.0), (-1.0, 0.9)
GHOST_BOX, CAT_BOX = (1.0, 2.2), (1.2, 2.6)
"""How far each reaches round its feet, and its height."""
PERCHES = ((1, -1), (0, -1), (1, -2), (0, -2), (-1, -1))
"""Cells east and south of the ghost, best first. All are well inside the fog."""
MOON_BEHIND, MOON_RISE, MOON_RADIUS = 1.8, 2.2, 2.5
"""From the cat's feet. It hangs so near that no tree or wall can come in front of it."""
CLEARING = MOON_RADIUS + 1.5
"""A tree behind the moon would give its nearness away, so those there are cleared."""
LOWEST_MOON = WALL_HEIGHT + 0.88 * MOON_RADIUS
STARS, SKY = 70, (45.0, 14.0)
FADE_RATE = 4.0
GONE = 0.01


class TitleStage(NamedTuple):
    cell: Cell
    """Where the ghost stands."""
    cat_box: tuple[float, float] = CAT_BOX


class TitleScene:
    def __init__(self, world: World, level: Level, stage: TitleStage) -> None:
        self._world = world
        self.perch = _perch(level, stage.cell)
        """Where the cat stands: east and south of the ghost, and how high."""
        east, south, height = self.perch
        cat = to_z_up(east, south, height)
        self._moon = (1.25 * east, cat[1] + MOON_BEHIND, max(LOWEST_MOON, height + MOON_RISE))
        rim = [add(self._moon, (side * MOON_RADIUS, 0, MOON_RADIUS)) for side in (-1, 1)]
        self._subject = [
            *corners_round((0, 0, 0), *GHOST_BOX),
            *corners_round(cat, *stage.cat_box),
            *rim,
        ]
        self._sky = world.add_sprites(_sky(), fogged=False)
        self._opacity = 0.0

    def shot(self) -> Shot:
        atmosphere = self._world.atmosphere
        drift = DRIFT * sin(DRIFT_SPEED * atmosphere.seconds)
        eye = add(EYE, (0 if atmosphere.settings.reduced_motion else drift, 0, 0))
        context = self._world.context
        aim = TALL_AIM if is_tall(Rect(0, 0, *context.renderer.size)) else AIM
        return staged(context, title_room, Shot(eye, aim), self._subject)

    def update(self, dt: float, x: float, z: float, *, shown: bool) -> None:
        self._opacity += (shown - self._opacity) * ease(FADE_RATE, dt)
        self._sky.opacity, self._sky.visible = self._opacity, shown or self._opacity >= GONE
        if shown:
            self._sky.position = add(to_z_up(x, z, 0), self._moon)
        cleared = 1.0 if shown else self._opacity * self._sky.visible
        self._world.scene.uniforms["clearing"] = (*self._sky.position[:2], CLEARING, cleared)


def _perch(level: Level, ghost: Cell) -> Vector:
    """The top of a bare wall. With none near, the floor."""
    cells = {(x, z): (ghost[0] + x, ghost[1] + z) for x, z in PERCHES}
    bare = [step for step, cell in cells.items() if not _has_prop(level, *cell)] or [PERCHES[0]]
    walls = [step for step in bare if cover(level, *cells[step]) is Cover.WALL]
    east, south = (walls or bare)[0]
    # Nearer the middle of the picture than the middle of its cell, but never straight behind.
    x = east * CELL_SIZE + (-0.3 * CELL_SIZE * east if east else 0.3 * CELL_SIZE)
    return x, south * CELL_SIZE, WALL_HEIGHT - 0.05 if walls else 0.0


def _has_prop(level: Level, column: int, row: int) -> bool:
    entry = level.entry_at((column, row))
    return bool(entry and entry.prop)


def _sky() -> list[Sprite]:
    rng, (across, high) = Rng("stars"), SKY
    stars = [
        Sprite(
            (0.55, 0.6, 0.9),
            rng.between(0.12, 0.32),
            (rng.between(-across, across), 20, rng.between(-2, high)),
            Shape.STAR,
            life=rng.between(4, 9),
            phase=rng.fraction(),
        )
        for _ in range(STARS)
    ]
    return [
        Sprite((0.13, 0.15, 0.42), 3 * MOON_RADIUS),
        Sprite((0.78, 0.82, 0.98), MOON_RADIUS, shape=Shape.MOON),
        *stars,
    ]
