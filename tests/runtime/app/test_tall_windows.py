"""Play in a window of a phone's shape."""

from itertools import pairwise, product

import numpy as np
import pytest

from nightcat.app.app import App
from nightcat.cli.options import choose
from nightcat.games.ghost_maze.view import shots
from nightcat.games.night_cat.sim import EventKind
from nightcat.scene.camera import PLAY_SHOT, STEEP_SHOT
from nightcat.session.assets import Assets
from nightcat.sim.core import Event
from nightcat_maze.space import CELL_SIZE
from support.escape_games import escape_of
from support.recording import recording_backend
from support.staged_interface import assert_tidy, inside

PHONE = (390, 844)
SHOTS = [PLAY_SHOT, STEEP_SHOT, shots.PLAY_SHOT]


def playing(config, size=PHONE, quality="low"):
    app = App(recording_backend(size), config, Assets.find(), quality)
    app.restart()
    wait(app, 2)
    return app


def wait(app, seconds):
    for _ in range(round(seconds * 10)):
        app.update(0.1)


def pixel_of(app, x, z):
    return np.array(app.canvas.from_view(app.run.project(x, z, 0))) * app.canvas.scale


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze"])
def test_seven_cells_are_seen_across_and_all_controls_are_a_fingers_size(mode):
    app = playing(choose(mode=mode, seed=1))
    x, z = app.run.game.player.x, app.run.game.player.z
    cell = pixel_of(app, x + CELL_SIZE, z)[0] - pixel_of(app, x, z)[0]
    assert 7 <= PHONE[0] / cell < 7.2
    for button in app.interface.corner.buttons:
        assert min(button.rect[2:]) * app.canvas.scale >= 44 - 1e-6
    assert_tidy(app.canvas)


@pytest.mark.parametrize("shot", SHOTS)
def test_a_wide_window_keeps_its_shot_and_narrower_ones_leave_it_smoothly(shot):
    assert {shot.eye_for(aspect) for aspect in (5 / 4, 16 / 9, 32 / 9)} == {shot.eye}
    eyes = [np.array(shot.eye_for(percent / 100)) for percent in range(45, 130)]
    assert max(np.linalg.norm(a - b) / np.linalg.norm(a) for a, b in pairwise(eyes)) < 0.03


def test_the_walls_round_the_hero_keep_their_detail_and_shadows_reach_as_far_south():
    app = playing(choose("night-cat"), quality="medium")
    world = app.run.view.world
    near = np.array([world.camera.target], np.float32)
    assert world.scenery._frustum.wants_detail(near, np.array([[0, 0, 1]], np.float32))[0]
    assert world.scene.shadow_map.y == pytest.approx(world.camera.target[1], abs=2)


@pytest.mark.parametrize("text_size", [1, 1.5])
def test_every_message_and_caption_fits_whole(text_size):
    app = playing(choose("night-cat"))
    app.live_settings.set("text_size", text_size)
    app.live_settings.set("captions", True)
    for kind in EventKind:
        app.interface.react([Event(kind, 4, 4)])
        wait(app, 0.9)
        app.interface.hud.captions.say("A cat growls, close by", (1, 0))
        app.interface.hud.captions.update(0.3)
        app.interface.hud.markers.fade(0)
        assert_tidy(app.canvas)
        assert not any(label.text.endswith("...") for label in app.canvas.labels())


def test_maze_escape_uses_the_height_and_leaves_its_corridors_clear():
    app = playing(choose(mode="maze-escape", seed=4, players=3, ai=1))
    level, interface = app.run.game.setup.level, app.interface
    inner = product(*((CELL_SIZE, (n - 1) * CELL_SIZE) for n in (level.width, level.height)))
    corners = np.array([pixel_of(app, x, z) for x, z in inner])
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    assert bottom - top > 0.58 * PHONE[1]
    assert left >= 0 and right <= PHONE[0]
    for layer in (interface.hud.cards, interface.hud.messages, interface.stick, interface.corner):
        for sprite in filter(lambda sprite: sprite.opacity, layer.sprites):
            assert inside(sprite.rect, app.canvas.rect)
            assert sprite.rect.bottom <= top or sprite.rect.y >= bottom
    assert not any(label.text.endswith("...") for label in app.canvas.labels())


@pytest.mark.parametrize("size", [PHONE, (1280, 720)])
@pytest.mark.parametrize(("key", "way"), [("w", (0, -1)), ("d", (1, 0))])
def test_maze_escapes_keys_go_by_the_window_and_its_replay_by_the_maze(size, key, way):
    field = ["." * 21] * 3
    setup = escape_of(" ".join([*field, "." * 10 + "S" + "." * 9 + "G", *field])).setup
    config = choose(mode="maze-escape")
    app = playing(type(config)(config.mode, setup), size)
    player = app.run.game.players[0]
    start = pixel_of(app, player.x, player.z)
    app.press_key(key)
    wait(app, 0.5)
    moved = pixel_of(app, player.x, player.z) - start
    assert tuple(moved / np.linalg.norm(moved)) == pytest.approx(way, abs=0.05)
    replay = app.run.driver.take_replay()
    assert replay.rerun().digest() == app.run.game.digest()
    x, y = app.interface.hud.tags.players[0].badge.rect.centre - pixel_of(app, player.x, player.z)
    assert abs(x) < 4 < -y


def test_maze_escapes_figures_face_the_camera_as_the_window_changes_shape():
    app = playing(choose(mode="maze-escape", seed=4))
    view = app.run.view
    for size in (PHONE, (1280, 720), PHONE):
        app.backend.renderer.size = size
        wait(app, 0.3)
        w, _, _, z = view.portal.figure.model.rotation
        heading = 2 * np.arctan2(z, w)
        assert (np.cos(heading), np.sin(heading), 0) == pytest.approx(view.world.camera.right)
