"""Fog, mist and weather."""

import numpy as np
import pytest

from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.figures.hero import Hero
from nightcat.scene.sprites import Shape
from nightcat.scene.world import World
from nightcat.sim.core import Body
from nightcat_maze.level import Level
from nightcat_maze.space import cell_centre
from support.viewing import SETTLED, colour_at, frame, hide_sprites

pytestmark = pytest.mark.gl

HALL = ("S" + "." * 16, *["." * 17] * 13, "." * 16 + "G")
MIDDLE = (8, 11)
SHAPE_COLUMN = 14


def hall(context, rows=HALL, theme="graveyard"):
    world = World(context, Level(rows, theme=theme))
    world.atmosphere.dim("gate", 0)
    world.update(SETTLED, cell_centre(MIDDLE), PLAY_SHOT)
    return world


def mist_of(world):
    """How much brighter the mist makes each pixel."""
    hide_sprites(world)
    misty, usual = frame(world), world.scene.uniforms["mist"]
    world.scene.uniforms["mist"] = (*usual[:3], 0)
    clear = frame(world)
    world.scene.uniforms["mist"] = usual
    return misty - clear


def only(world, shape):
    """What the sprites of that shape add to the picture."""
    hide_sprites(world)
    without = frame(world)
    for sprites in world.scene.sprites:
        sprites.visible = bool((sprites.table[:, SHAPE_COLUMN] == shape).all())
    return frame(world) - without


def test_the_maze_is_readable_two_cells_out_and_black_by_six(context):
    world = hall(context)
    picture = frame(world)
    assert colour_at(world, picture, (8, 9)).max() > 50
    assert colour_at(world, picture, (8, 5)).max() < 25


def test_a_flame_shows_beyond_the_fog(context):
    rows = [*HALL[:3], "." * 8 + "*" + "." * 8, *HALL[4:]]
    world = hall(context, tuple(rows))
    assert colour_at(world, only(world, Shape.FAR_FLAME), (8, 3), 1.15)[0] > 40


def test_mist_is_uneven_and_drifts(context):
    world = hall(context)
    before = mist_of(world)[110:200, 160:320, 2]
    world.update(3, cell_centre(MIDDLE), PLAY_SHOT)
    after = mist_of(world)[110:200, 160:320, 2]
    assert before.std() > 6
    assert np.abs(after - before).mean() > 4


def test_mist_parts_round_a_figure_and_closes_behind_it(context):
    world = hall(context)
    cells = [(column, row) for column in range(6, 11) for row in (10, 11)]
    thick = mist_of(world)
    cell = max(cells, key=lambda each: colour_at(world, thick, each)[2])
    ghost = Hero(world)
    ghost.model.opacity = 0
    left = []
    for place in (cell, (0, 0)):
        ghost.follow(Body(*cell_centre(place)), 1, SETTLED)
        world.update(0, cell_centre(MIDDLE), PLAY_SHOT)
        left.append(colour_at(world, mist_of(world), cell)[2])
    whole = colour_at(world, thick, cell)[2]
    assert left[0] < 0.4 * whole
    assert left[1] == pytest.approx(whole, abs=2)


def test_snow_falls_in_the_frost_unless_motion_is_reduced(context):
    world = hall(context, theme="frost")
    before = only(world, Shape.SPECK).max(axis=2) > 12
    world.update(0.5, cell_centre(MIDDLE), PLAY_SHOT)
    after = only(world, Shape.SPECK).max(axis=2) > 12
    assert before.sum() > 60
    assert (before & after).sum() < 0.3 * before.sum()
    context.settings.reduced_motion = True
    world.update(0, cell_centre(MIDDLE), PLAY_SHOT)
    specks = [each for each in world.scene.sprites if each.table[0, SHAPE_COLUMN] == Shape.SPECK]
    assert [each.visible for each in specks] == [False]
