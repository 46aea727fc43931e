"""A run's clock waits for the camera to come up from the title."""

import pytest

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun

FRAME = 1 / 60
MOVING_CAMERAS = ["night-cat", "ghost-maze"]


def frames_until_the_first_step(app):
    for frames in range(600):
        app.update(FRAME)
        if app.run.game.tick:
            return frames
    raise AssertionError("The run never began")


@pytest.mark.parametrize("mode", MOVING_CAMERAS)
def test_the_first_step_waits_for_the_camera(player, mode):
    app = player.launch(mode)
    app.restart()
    frames_until_the_first_step(app)
    camera, height = app.run.view.world.camera, app.run.view.world.camera.eye[2]
    assert app.run.game.tick == 1
    app.run.view.update(1, 10)
    assert height == pytest.approx(camera.eye[2], rel=0.07)


@pytest.mark.parametrize("mode", MOVING_CAMERAS)
def test_a_player_who_steers_at_once_hurries_the_camera_and_is_obeyed(player, mode):
    app = player.launch(mode)
    app.restart()
    start = app.run.game.player.x
    player.tap("d")
    assert frames_until_the_first_step(app) <= 12
    assert app.run.game.player.x > start


def test_a_restart_during_play_does_not_wait(player):
    app = player.launch()
    app.restart()
    player.wait(2)
    player.tap("r")
    assert frames_until_the_first_step(app) == 0


def test_a_camera_that_never_arrives_does_not_hold_the_run_for_ever(player, monkeypatch):
    monkeypatch.setattr("nightcat.scene.camera.ARRIVED", 0)
    app = player.launch()
    app.restart()
    assert frames_until_the_first_step(app) == pytest.approx(120, abs=1)


@pytest.mark.gl
def test_a_bots_seconds_are_the_runs_and_its_picture_is_of_a_player_at_the_keys():
    with BotRun(choose("night-cat"), size=(320, 240), quality="low") as run:
        run.skip_to(0)
        assert (run.game.tick, run.view.world.camera.arrived) == (0, True)
        run.skip_to(0.5)
        assert run.game.tick == 30
        assert (run.app.interface.stick.opacity, run.app.interface.corner.opacity) == (0, 0)
