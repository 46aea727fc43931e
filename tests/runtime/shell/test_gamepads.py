"""Gamepads, on synthetic devices: everything past Panda3D's list of them is the real thing."""

import pytest

from nightcat.input.gamepads import Gamepads, plugged_in
from nightcat.sim.modes import MODES
from support.fake_gamepad import FakeGamepad

pytestmark = pytest.mark.gl


class Sofa:
    def __init__(self, player, count=1):
        self.pads = [FakeGamepad() for _ in range(count)]
        self._player = player
        self.gamepads = Gamepads(player.app, lambda: self.pads)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.gamepads.poll()
            self._player.wait(0.1)

    def tap(self, *buttons):
        for button in buttons:
            self.pads[0].held = {button}
            self.wait(0.1)
            self.pads[0].held = set()
            self.wait(0.1)


def test_panda3d_can_be_asked_for_its_gamepads(small_window):
    assert all(device.device_class.name == "gamepad" for device in plugged_in())


@pytest.mark.parametrize("mode", MODES)
def test_a_whole_game_is_played_by_gamepad_alone(player, mode):
    app, sofa = player.launch(mode), Sofa(player)
    sofa.tap("start")
    assert app.phase == "playing"
    sofa.tap("start")
    assert app.phase == "paused"
    sofa.tap("face_b", "back")
    assert (app.phase, app.run.game.tick) == ("playing", 12)
    sofa.pads[0].tilts = {"left_x": 1.0}
    sofa.wait(7)
    assert (app.phase, app.run.game.outcome, app.interface.menu.focus) == ("ended", "won", 0)
    sofa.pads[0].tilts = {}
    sofa.tap("face_a")
    assert app.phase == "playing"


def test_each_player_has_one_and_unplugging_it_pauses(player):
    app, sofa = player.launch("maze-escape", players=3, ai=1), Sofa(player, 3)
    sofa.tap("start")
    first, second, spare = sofa.pads
    first.tilts, second.held = {"left_y": 1.0}, {"dpad_left"}
    sofa.wait(0.1)
    assert app.controls.commands(2) == [(0, -1), (-1, 0)]
    sofa.pads.remove(spare)
    sofa.wait(0.1)
    assert app.phase == "playing"

    first.connected = False
    sofa.wait(0.3)
    assert app.phase == "paused" and "Gamepad 1 is unplugged" in player.texts()
    assert app.controls.commands(2) == [(0, 0), (-1, 0)]
    sofa.pads.append(spare)
    spare.tilts = {"left_x": 1.0}
    sofa.wait(0.1)
    assert app.controls.commands(2) == [(1, 0), (-1, 0)]


def test_the_stick_has_a_dead_zone_a_side_and_a_sensitivity(player):
    app, sofa = player.launch(), Sofa(player)
    sofa.tap("start")

    def speed(**tilts):
        sofa.pads[0].tilts = tilts
        sofa.gamepads.poll()
        return app.controls.commands(1)[0].x

    assert (speed(left_x=0.15), speed(right_x=1), speed(left_x=0.45)) == pytest.approx((0, 0, 0.5))
    app.tuning.set("pad_sensitivity", "high")
    app.tuning.set("pad_stick", "right")
    assert (speed(left_x=1), speed(right_x=0.45)) == (0, 1)


def test_a_button_is_rebound_with_the_gamepad_alone(player):
    app, sofa = player.launch(), Sofa(player)
    sofa.tap("start", "start", "dpad_down")
    for lean in (-1.0, -0.5, -1.0, 0.0):
        sofa.pads[0].tilts = {"left_y": lean}
        sofa.wait(0.1)
    sofa.tap("face_a", "lshoulder", "dpad_down", "face_a", *["dpad_down"] * 4, "face_a")
    sofa.pads[0].tilts = {"right_trigger": 1.0}
    sofa.wait(0.1)
    assert app.controls.bindings.keys["pad_restart"] == "pad_rtrigger"


def test_a_window_in_the_background_ignores_its_buttons(player):
    app, sofa = player.launch(), Sofa(player)
    sofa.pads[0].held = {"start"}
    sofa.gamepads.poll(focused=False)
    sofa.wait(0.2)
    assert app.phase == "title"
