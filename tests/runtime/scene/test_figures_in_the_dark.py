"""The cat, the ghost, the gate and the fish, as pixels."""

import numpy as np
import pytest

from nightcat.games.ghost_maze.view.view import GhostMazeView
from nightcat.scene.backend import Anchor
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.sprites import Shape
from nightcat.scene.vectors import add
from nightcat.sim.core import Command
from support.crypt_games import crypt_of, summon
from support.viewing import (
    GREEN,
    SETTLED,
    frame,
    gap_to_walls,
    graph_of,
    hide_sprites,
    play,
    sprites_of,
    staged,
)

pytestmark = pytest.mark.gl

LUMA = (0.3, 0.59, 0.11)
LANTERN_RADIUS = 0.2
FIELD = ("#" * 11, "#.G..C..F.#", *["#.........#"] * 6, "#....S....#", "#" * 11)
"""The top row is far beyond the fog."""


def without(world, *things):
    """A frame in which these models or sprites are not drawn."""
    for each in things:
        each.visible = False
    picture = frame(world)
    for each in things:
        each.visible = True
    return picture


def pixel_at(world, picture, point):
    x, y = world.camera.project(point)
    assert max(abs(x), abs(y)) < 1
    rows, columns, _ = picture.shape
    return picture[int((1 - y) / 2 * rows), int((1 + x) / 2 * columns)]


def near_cat(context):
    game, view = staged(context, *FIELD)
    body = game.cats[0]
    body.x, body.z = game.player.x + 7, game.player.z
    body.settle()
    view.cats[0].reset(-90)
    view.update(1, SETTLED)
    return view.world, view.cats[0].model


def test_in_grey_the_cat_has_a_broad_pale_rim_round_a_dark_body(context):
    world, cat = near_cat(context)
    hide_sprites(world)
    picture, floor = frame(world), without(world, cat)
    cat.flash = GREEN
    green = frame(world)
    body = green[..., 1] - green[..., 2] > 100
    lighter = (picture - floor)[body] @ LUMA
    assert (lighter > 30).mean() > 0.25
    assert (lighter < -15).mean() > 0.15


def test_the_cat_throws_red_light_ahead_and_none_behind(context):
    world, cat = near_cat(context)
    added = frame(world) - without(world, *sprites_of(world, Shape.FAN))
    ahead, behind = (pixel_at(world, added, add(cat.ground, (x, 0, 0))) for x in (-2.4, 2.4))
    assert ahead[0] > 40 + ahead[1]
    assert not behind.any()


def test_beyond_the_fog_only_the_cats_eyes_show(context):
    _, view = staged(context, *FIELD)
    hide_sprites(view.world)
    added = frame(view.world) - without(view.world, view.cats[0].model)
    seen = added[np.abs(added).max(axis=2) > 16]
    assert 2 <= len(seen) < 30
    assert (seen[:, 0] > seen[:, 2] + 30).all()


def test_beyond_the_fog_a_fish_sparkles_and_the_gate_shows_shut_and_open(context):
    game, view = staged(context, *FIELD[:2], *FIELD[3:])
    world, gate = view.world, view.gate.figure.model
    [glint] = [each for each in sprites_of(world, Shape.STAR) if each.through_walls]
    assert (frame(world) - without(world, glint)).max() > 100
    assert (frame(world) - without(world, *sprites_of(world, Shape.KNOT))).max() > 40
    above = add(gate.position, (0, 1, 3.4))
    assert pixel_at(world, frame(world), above).max() < 30
    game.take(game.fish[0])
    view.update(1, SETTLED)
    assert pixel_at(world, frame(world), above)[0] > 120


def test_the_gate_is_dark_until_it_is_a_red_ring_round_a_black_core(context):
    game, view = staged(context, "#######", "#C..GF#", "#.....#", "#S....#", "#######")
    low, high = view.gate.figure.asset.bounds("Portal")
    middle = add(view.gate.figure.model.position, add(low, high), 0.5)
    ring = add(middle, (0.85 * high[0], 0, 0))
    assert pixel_at(view.world, frame(view.world), ring)[0] < 130
    game.take(game.fish[0])
    view.update(1, SETTLED)
    picture = frame(view.world)
    red, _, blue = pixel_at(view.world, picture, ring)
    assert red > 220 > 2 * blue - 60
    assert pixel_at(view.world, picture, middle).max() < 40


def test_a_figure_behind_a_wall_is_an_outline_and_not_a_flat_shape(context):
    game, view = staged(context, "#########", "#C..SF.G#", "#########")
    world, ghost = view.world, view.ghost.model
    ghost.position = add(ghost.position, (0, -1, -0.4))
    world.update(SETTLED, (game.player.x, game.player.z), PLAY_SHOT, watched=())
    hide_sprites(world)
    added = (frame(world) - without(world, ghost)) @ LUMA
    faint, bright = np.quantile(added[added > 8], (0.25, 0.9))
    assert bright > 2.5 * faint


@pytest.mark.parametrize("push", [(1, 0.6), (1, -0.6), (-1, 0.6), (-0.6, -1), (0.6, 1)])
@pytest.mark.parametrize("afraid", [False, True])
def test_the_lantern_stays_out_of_walls_that_the_ghost_slides_along(context, push, afraid):
    rows = ("#######", "#.....#", "#.#.#.#", "#..S..#", "#.#.#.#", "#C..FG#", "#######")
    game, view = staged(context, *rows)
    game.cats.clear()
    view.cats.clear()
    view.ghost.sense = lambda _: setattr(view.ghost, "afraid", afraid)
    gaps = []
    for _ in range(120):
        play(game, view, 1, Command(*push))
        flame = graph_of(view.world).locate(Anchor(view.ghost.model, "flame"))
        gaps.append(gap_to_walls(game.grid, flame))
    assert LANTERN_RADIUS + 0.1 < min(gaps) < 0.9


@pytest.mark.parametrize("push", [(1, -0.6), (-1, 0.6), (-0.6, -1), (0.6, 1)])
def test_it_stays_out_of_ghost_mazes_walls_too_as_the_ghost_flees_from_blinky(context, push):
    game = crypt_of("####### #.....# #.#.#.# #..S..# #.#.#.# #....G# #######")
    view, gaps = GhostMazeView(context, game), []
    view.update(1, SETTLED)
    for _ in range(60):
        summon(game, 5)
        play(game, view, 1, Command(*push))
        flame = graph_of(view.world).locate(Anchor(view.ghost.model, "flame"))
        gaps.append(gap_to_walls(game.grid, flame))
    assert view.ghost.weights["flee"] > 0.5
    assert min(gaps) > LANTERN_RADIUS


@pytest.mark.parametrize("ticks", [0, 25])
def test_the_lantern_has_a_halo_that_goes_with_it(context, ticks):
    game, view = staged(context, *FIELD)
    world = view.world
    frame(world)
    play(game, view, ticks, Command(1, 0))
    flame = graph_of(world).locate(Anchor(view.ghost.model, "flame"))
    halos = [each for each in world.scene.sprites if each.anchor == (view.ghost.model, "flame")]
    added = frame(world) - without(world, *halos)
    assert pixel_at(world, added, add(tuple(flame), (0.45, 0, 0)))[0] > 25
