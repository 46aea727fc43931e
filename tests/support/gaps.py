"""Finds the gaps in a kit, by the background that shows through them."""

import numpy as np

from nightcat.scene.camera import Shot, middle_of
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.world import World
from nightcat_maze.space import cell_centre
from support.viewing import SETTLED, frame, hide_sprites

ROWS = ("#######", "#S....#", "#.##.##", "#.#...#", "#..#.G#", "#######")
"""It has inside and outside corners, and two walls that touch only at a corner."""
MAGENTA = (1.0, 0.0, 1.0)
HORIZON_ROWS = 50
"""The world's end shows in these."""


def holes(world):
    """How many pixels show the background, which is under every wall."""
    hide_sprites(world)
    world.scene.background = MAGENTA
    world.scene.vignette = 0
    picture = frame(world)[HORIZON_ROWS:]
    return int((np.abs(picture - np.multiply(MAGENTA, 255)).max(axis=2) < 3).sum())


def holes_all_round(context, level):
    """From three sides, and then with two walls cut away."""
    world, counts = World(context, level), []
    world.atmosphere.lift_fog()
    cuts = [Sightline(*cell_centre((column, 1)), 0) for column in (2, 3)]
    for eye, watched in (
        ((0, -9, 11), ()),
        ((7, -6, 11), ()),
        ((-7, 6, 11), ()),
        ((0, -9, 11), cuts),
    ):
        world.update(SETTLED, middle_of(level), Shot(eye=eye), watched)
        counts.append(holes(world))
    assert (2, 2) in world.cutaway.cut.gone
    return np.array(counts)
