from dataclasses import replace

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.games.night_cat.sim import NightCatGame
from nightcat.games.night_cat.view.view import NightCatView
from nightcat.scene.camera import PLAY_SHOT
from nightcat.scene.scenery.cutaway import Sightline
from nightcat.scene.world import World
from nightcat_maze.level import Level
from nightcat_maze.space import WALL_HEIGHT, cell_centre, to_z_up
from support.viewing import SETTLED, frame, hide_sprites, shares_seen, staged

pytestmark = pytest.mark.gl

CORRIDOR = ("#########", "#C..SF.G#", "#########")
MOMENTS = 10
TICKS_APART = 170
NEAR = 7.5


def test_walls_are_cut_away_for_the_ghost_the_cat_and_a_fish_in_an_east_west_corridor(context):
    game, view = staged(context, *CORRIDOR)
    figures = [view.ghost, view.cats[0], view.relics.shown[0].figure]
    cut = [seen / whole for seen, whole in shares_seen(view.world, figures)]
    view.world.update(SETTLED, (game.player.x, game.player.z), PLAY_SHOT, watched=())
    standing = [seen / whole for seen, whole in shares_seen(view.world, figures)]
    assert min(cut) > 0.9
    assert standing[0] < 0.6
    assert standing[2] < 0.25


def cut_and_whole(context):
    """A world whose south wall is cut at column 4, its picture, and its picture when whole."""
    world, place = World(context, Level(CORRIDOR)), cell_centre((4, 1))
    pictures = []
    for watched in ([Sightline(*place, 0)], ()):
        world.atmosphere.seconds = 0
        world.update(SETTLED, place, PLAY_SHOT, watched)
        hide_sprites(world)
        pictures.append(frame(world))
    return world, *pictures


def test_the_stone_beside_a_cut_does_not_move_by_a_pixel(context):
    world, cut, whole = cut_and_whole(context)
    changed = np.flatnonzero((np.abs(cut - whole).max(axis=2) > 2).any(axis=0))
    # The cut fades out within two thirds of a cell on either side.
    ends = [world.camera.project(to_z_up(x, 9.2, WALL_HEIGHT))[0] for x in (10, 17)]
    left, right = ((1 + x) / 2 * cut.shape[1] for x in ends)
    assert left < changed.min() < changed.max() < right
    assert len(changed) > 0.6 * (right - left)


def test_a_cut_leaves_a_footprint_that_is_a_low_wall_and_no_floor(context):
    world, cut, whole = cut_and_whole(context)
    height = world.atmosphere.air["melted_height"]

    def strongest_red(picture, z, up):
        x, y = world.camera.project(to_z_up(cell_centre((4, 2))[0], z, up))
        row, column = round((1 - y) / 2 * picture.shape[0]), round((1 + x) / 2 * picture.shape[1])
        red, _, blue = picture[row - 1 : row + 2, column - 8 : column + 8].transpose(2, 0, 1)
        return (red - blue).max()

    # The coping along its north edge has gone from the top, and is on the footprint.
    assert strongest_red(whole, 6.1, WALL_HEIGHT) > 0 > strongest_red(cut, 6.1, WALL_HEIGHT)
    assert strongest_red(cut, 6.1, height + 0.15) > 0 > strongest_red(whole, 6.1, height + 0.15)


def test_what_a_wall_still_covers_is_drawn_as_a_silhouette(context):
    game, view = staged(context, *CORRIDOR)
    view.world.update(SETTLED, (game.player.x, game.player.z), PLAY_SHOT, watched=())
    hide_sprites(view.world)
    fish = view.relics.shown[0].figure
    [(seen, whole)] = shares_seen(view.world, [fish])
    with_fish = frame(view.world)
    fish.set_visible(False)
    changed = (np.abs(with_fish - frame(view.world)).max(axis=2) > 40).sum()
    assert seen < 0.25 * whole
    assert changed > 0.8 * whole


def test_ten_moments_of_a_bots_run_show_the_ghost_and_whatever_is_near(context):
    config = choose("night-cat")
    game = NightCatGame(replace(config.setup, seed=1))
    view, bot = NightCatView(context, game), config.mode.new_bot("greedy", game)
    checked = {"ghost": 0, "cat": 0, "fish": 0}
    for _ in range(MOMENTS):
        for _ in range(TICKS_APART):
            game.step([bot.command()])
            view.update(1, 1 / 60)
        assert game.outcome is None
        others = [(game.cats[0], view.cats[0])]
        others += [(relic.fish, relic.figure) for relic in view.relics.shown.values()]
        near = [figure for body, figure in others if game.player.distance_to(body.x, body.z) < NEAR]
        figures = [view.ghost, *near]
        for figure, (seen, whole) in zip(figures, shares_seen(view.world, figures), strict=True):
            name = figure.asset.file.path.stem
            checked[name] += 1
            assert whole > 15, (name, game.tick)
            assert seen / whole > (0.8 if name == "ghost" else 0.6), (name, game.tick)
    assert min(checked.values()) >= 3
