"""The title's picture, and the scene beside an ending, as the camera really frames them."""

from math import atan2, cos, radians

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.registry import MODES
from nightcat.session.library import shipped_names
from nightcat.ui.geometry import Rect
from nightcat.ui.screens.stage import ending_room
from nightcat_maze.space import cell_centre
from support.staged_interface import inside, overlap

WINDOWS = [(1280, 720), (640, 480), (390, 844)]


def launch(player, size, **options):
    player.resize(size)
    return player.launch(**options)


def assert_in_the_clear(app, x, z, height=0.0):
    """A figure that stands there."""
    spots = [app.canvas.from_view(app.run.project(x + e, z, height + e + 1)) for e in (-1, 1)]
    (left, bottom), (right, top) = spots
    figure = Rect(min(left, right), min(top, bottom), abs(right - left), abs(bottom - top))
    assert inside(figure, app.canvas.rect)
    assert not [each.labels for each in app.canvas.sprites() if overlap(each.rect, figure)]


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("mode", MODES)
def test_an_ending_stands_aside_from_the_hero_and_the_gate(player, mode, size, still):
    app = launch(player, size, mode=mode, bot="greedy")
    app.live_settings.set("reduced_motion", still)
    app.restart()
    app.run.skip_to_end()
    player.wait(5)
    game = app.run.game
    assert "Back to title" in player.texts()
    assert_in_the_clear(app, game.players[0].x, game.players[0].z)
    assert_in_the_clear(app, *cell_centre(game.setup.level.gate))


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_a_caught_ghost_lands_clear_of_the_panel_and_the_cat_turns_to_it(player, size):
    app = launch(player, size, config=choose("night-cat"), bot="idle")
    app.restart()
    while app.phase != "ended":
        player.wait(1)
    player.wait(5)
    east, north, _ = app.run.view.ghost.model.ground
    # The room leaves out the emblem, which rises above the panel.
    hem = app.canvas.from_view(app.run.project(east, 1 - north, 0))
    assert ending_room(app.canvas.rect).holds(hem)
    (cat,) = app.run.view.cats
    assert cos(radians(cat.heading) - atan2(east - cat.x, -north - cat.z)) > 0.99


@pytest.mark.parametrize("size", WINDOWS, ids=str)
@pytest.mark.parametrize("level", [*shipped_names("night-cat"), "open ground"])
def test_every_title_shows_the_ghost_and_one_cat(player, tmp_path, level, size):
    if level == "open ground":
        level = tmp_path / "field.txt"
        level.write_text("C...C\n.....\n.....\n..S..\n....G\n")
    app = launch(player, size, config=choose(str(level)))
    view = app.run.view
    (cat,) = [cat for cat in view.cats if cat.model.visible]
    assert_in_the_clear(app, view.ghost.x, view.ghost.z)
    assert_in_the_clear(app, cat.x, cat.z, cat.model.position[2])


@pytest.mark.gl
def test_the_moon_is_round_off_the_middle_of_a_wide_window():
    with BotRun(choose("night-cat"), size=(1200, 400), quality="low") as run:
        sky = run.view._title._sky
        for model in run.view.world.scene.models:
            model.visible = False
        sky.position = (sky.position[0] + 12, sky.position[1], sky.position[2] + 1)
        pictures = []
        for sky.visible in (True, False):
            run.view.world.draw()
            pictures.append(np.asarray(run.capture(interface=False).convert("L"), int))
    disc = pictures[0] - pictures[1] > 100
    across, down = disc.sum(axis=1).max(), disc.sum(axis=0).max()
    assert down > 50
    assert across == pytest.approx(down, rel=0.04)


@pytest.mark.gl
def test_no_tree_stands_behind_the_moon_until_play_begins():
    def trees_round_the_moon():
        pictures = []
        for world.scene.props in ([], props):
            world.draw()
            pictures.append(np.asarray(run.capture(interface=False).convert("L"), int))
        return (abs(pictures[0] - pictures[1]) > 2)[moon].sum()

    with BotRun(choose("night-cat"), size=(640, 360), quality="high") as run:
        world, sky = run.view.world, run.view._title._sky
        props = [each for each in world.scene.props if each.file.path.stem.startswith("tree")]
        moon = np.asarray(run.capture(interface=False).convert("L")) > 150
        moon[120:] = False
        sky.visible = False
        assert trees_round_the_moon() == 0
        run.view._title.update(10, 0, 0, shown=False)
        assert trees_round_the_moon() > 20
