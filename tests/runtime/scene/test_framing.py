from itertools import product

import numpy as np
import pytest
from panda3d.core import LPoint3f

from nightcat.games.levels import open_level
from nightcat.scene.camera import PLAY_SHOT, middle_of, overview_shot
from nightcat.scene.figures.rival import Rival
from nightcat.scene.scenery import frustum as sight
from nightcat.scene.world import World
from nightcat_maze.generator import random_level
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_centre
from support.viewing import SETTLED, SIZE, frame, staged

pytestmark = pytest.mark.gl


def test_the_camera_stands_where_the_rules_say(stage):
    _, view = staged(stage, "#####", "#S.G#", "#####")
    camera = view.world.camera
    assert tuple(camera.node.get_pos(view.ghost.node.get_parent()) - view.ghost.node.get_pos()) == (
        pytest.approx((0, -13.5, 12.5), abs=1e-3)
    )
    assert camera.lens.get_vfov() == pytest.approx(58)


@pytest.mark.parametrize("size", [(25, 17), (7, 21)])
def test_an_overview_fills_the_room_that_its_margins_leave(stage, size):
    level, margins = random_level(1, *size), (60, 40, 10, 20)
    world = World(stage, level, overview=True)
    world.update(SETTLED, middle_of(level), overview_shot(level, SIZE, margins))
    corners = product((0, size[0] * CELL_SIZE), (0, -size[1] * CELL_SIZE), (0, WALL_HEIGHT))
    pixels = (np.array([world.camera.project(LPoint3f(*c)) for c in corners]) * (1, -1) + 1) / 2
    pixels *= SIZE
    gaps = np.array([*pixels.min(axis=0), *(SIZE - pixels.max(axis=0))]) - margins
    assert gaps.min() == pytest.approx(0, abs=0.5)
    assert gaps[:2] == pytest.approx(gaps[2:], abs=0.5)


def test_leaving_out_what_is_out_of_sight_changes_nothing_to_be_seen(stage, monkeypatch):
    level = open_level("night-cat").level

    def pictures():
        world = World(stage, level)
        for x, z in (cell_centre((1, 1)), cell_centre((12, 10))):
            world.update(SETTLED, (x, z), PLAY_SHOT)
            # As far as the camera can go before the choice is made again.
            world.update(SETTLED, (x + 0.95 * sight.SLACK, z), PLAY_SHOT)
            world.root.find_all_matches("**/sprites").hide()
            yield frame(world)
        world.destroy()

    culled = np.array(list(pictures()))
    monkeypatch.setattr(sight.Sight, "sees", lambda _, centres, _radii: np.ones(len(centres), bool))
    assert np.abs(culled - np.array(list(pictures()))).max() < 14


def test_the_rival_is_translucent(stage):
    game, view = staged(stage, "#####", "#S..#", "#...#", "#..G#", "#####")
    without = frame(view.world)
    rival = Rival(view.world)
    rival.follow(game.player.x + 3, game.player.z, 0)
    faint = np.abs(frame(view.world) - without).sum()
    rival.set_opacity(1)
    assert 0.2 < faint / np.abs(frame(view.world) - without).sum() < 0.6


def test_more_samples_than_the_driver_has_are_cut_down(stage):
    _, view = staged(stage, "#####", "#S.G#", "#####")
    jagged = frame(view.world)
    stage.set_msaa(256)
    view.update(1, 0)
    smooth = frame(view.world)
    stage.set_msaa(0)
    assert np.abs(np.diff(smooth, axis=1)).sum() < np.abs(np.diff(jagged, axis=1)).sum()
    assert smooth.mean() == pytest.approx(jagged.mean(), rel=0.03)


def test_the_picture_survives_many_changes_of_quality(stage):
    _, view = staged(stage, "#####", "#S.G#", "#####")
    view.world.scenery.node.hide()
    for samples in (16, 0) * 12:
        stage.set_msaa(samples)
        view.update(1, 0)
        assert frame(view.world).max() > 100
