import shutil
from itertools import product

import numpy as np
import pytest
from panda3d.core import LPoint2f

from nightcat.games.registry import open_level
from nightcat.scene.camera import PLAY_SHOT, Shot, middle_of, overview_shot
from nightcat.scene.context import RenderContext
from nightcat.scene.figures.rival import Rival
from nightcat.scene.scenery import frustum
from nightcat.scene.world import World
from nightcat.session.assets import Assets
from nightcat.session.build import Build, shipped_build
from nightcat_maze.generator import random_level
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_centre
from support.viewing import SETTLED, SIZE, frame, graph_of, hide_sprites, set_msaa, staged

pytestmark = pytest.mark.gl


def test_the_camera_stands_where_the_rules_say(context):
    _, view = staged(context, "#####", "#S.G#", "#####")
    view.world.draw()
    base = context.renderer.base
    assert tuple(base.camera.get_pos() - view.ghost.model.position) == (
        pytest.approx((0, -13.5, 12.5), abs=1e-3)
    )
    assert base.cam.node().get_lens().get_vfov() == pytest.approx(58)


def test_a_point_is_projected_to_where_the_renderer_draws_it(context):
    _, view = staged(context, "#####", "#S.G#", "#####")
    view.world.update(SETTLED, (4, 5), Shot((3, -9, 7), (-1, 2, 1), 41))
    view.world.draw()
    base, drawn, point = context.renderer.base, LPoint2f(), (6, -2, 1.5)
    base.cam.node().get_lens().project(base.cam.get_relative_point(base.render, point), drawn)
    assert view.world.camera.project(point) == pytest.approx(tuple(drawn), abs=1e-4)


@pytest.mark.parametrize("size", [(25, 17), (7, 21)])
def test_an_overview_fills_the_room_that_its_margins_leave(context, size):
    level, margins = random_level(1, *size), (60, 40, 10, 20)
    world = World(context, level, overview=True)
    world.update(SETTLED, middle_of(level), overview_shot(level, SIZE, margins))
    corners = product((0, size[0] * CELL_SIZE), (0, -size[1] * CELL_SIZE), (0, WALL_HEIGHT))
    pixels = (np.array([world.camera.project(c) for c in corners]) * (1, -1) + 1) / 2
    pixels *= SIZE
    gaps = np.array([*pixels.min(axis=0), *(SIZE - pixels.max(axis=0))]) - margins
    assert gaps.min() == pytest.approx(0, abs=0.5)
    assert gaps[:2] == pytest.approx(gaps[2:], abs=0.5)


def test_leaving_out_what_is_out_of_sight_changes_nothing_to_be_seen(context, monkeypatch):
    level = open_level("night-cat").level

    def pictures():
        world = World(context, level)
        for x, z in (cell_centre((1, 1)), cell_centre((12, 10))):
            world.update(SETTLED, (x, z), PLAY_SHOT)
            # As far as the camera can go before the choice is made again.
            world.update(SETTLED, (x + 0.95 * frustum.SLACK, z), PLAY_SHOT)
            hide_sprites(world)
            yield frame(world)

    culled = np.array(list(pictures()))
    monkeypatch.setattr(
        frustum.Frustum, "sees", lambda _, centres, *_sizes: np.ones(len(centres), bool)
    )
    assert np.abs(culled - np.array(list(pictures()))).max() < 14


def test_the_rival_is_translucent(context):
    game, view = staged(context, "#####", "#S..#", "#...#", "#..G#", "#####")
    without = frame(view.world)
    rival = Rival(view.world)
    rival.follow(game.player.x + 3, game.player.z, 0)
    faint = np.abs(frame(view.world) - without).sum()
    rival.model.opacity = 1
    assert 0.2 < faint / np.abs(frame(view.world) - without).sum() < 0.6


def test_more_samples_than_the_driver_has_are_cut_down(context):
    _, view = staged(context, "#####", "#S.G#", "#####")
    jagged = frame(view.world)
    set_msaa(context, 256)
    view.update(1, 0)
    smooth = frame(view.world)
    set_msaa(context, 0)
    assert np.abs(np.diff(smooth, axis=1)).sum() < np.abs(np.diff(jagged, axis=1)).sum()
    assert smooth.mean() == pytest.approx(jagged.mean(), rel=0.03)


def test_the_picture_survives_many_changes_of_quality(context):
    _, view = staged(context, "#####", "#S.G#", "#####")
    graph_of(view.world).scenery.node.hide()
    for samples in (16, 0) * 12:
        set_msaa(context, samples)
        view.update(1, 0)
        assert frame(view.world).max() > 100


def test_a_model_is_drawn_as_it_was_read_though_a_rebuild_takes_its_file(context, tmp_path):
    build = shutil.copytree(shipped_build(), tmp_path / "build")
    assets = Assets([Build.open(build)])
    own = RenderContext(context.renderer, assets, context.quality, context.settings)
    # A prop is read when its chunk is built, and may come into sight much later.
    world = staged(own, "#####", "#S*G#", "#####")[1].world
    shutil.rmtree(build / "models")
    with_props = frame(world)
    world.scene.props = []
    assert (np.abs(with_props - frame(world)).max(axis=2) > 8).mean() > 0.02
