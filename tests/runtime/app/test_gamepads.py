"""The game played on SDL's virtual controllers."""

import json

import pytest

from nightcat.app.gamepads import Gamepads
from nightcat.desktop.sdl import BUTTONS, Controllers
from nightcat.games.registry import MODES
from support.virtual_gamepad import VirtualGamepad

pytestmark = pytest.mark.slow


class Sofa:
    def __init__(self, player):
        self._player = player
        self.pads = []

    def sit(self, count=1):
        self.gamepads = Gamepads(self._player.app, BUTTONS)
        self.controllers = Controllers()
        for _ in range(count):
            self.plug_in()
        self.wait(0.1)

    def plug_in(self):
        self.pads.append(VirtualGamepad())
        self.pads[-1].hold()
        return self.pads[-1]

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.gamepads.poll(self.controllers.read())
            self._player.wait(0.1)

    def tap(self, *buttons):
        for button in buttons:
            self.pads[0].hold(button)
            self.wait(0.1)
            self.pads[0].hold()
            self.wait(0.1)


@pytest.fixture
def sofa(player):
    seats = Sofa(player)
    yield seats
    seats.controllers.close()


@pytest.mark.parametrize("mode", MODES)
def test_a_whole_game_is_played_by_gamepad_alone(player, sofa, mode):
    app = player.launch(mode)
    sofa.sit()
    sofa.tap("start")
    assert app.phase == "playing"
    player.wait_for_opening()
    sofa.tap("start")
    assert app.phase == "paused"
    sofa.tap("b", "back")
    assert (app.phase, app.run.game.tick) == ("playing", 12)
    sofa.pads[0].hold(leftx=1)
    sofa.wait(7)
    assert (app.phase, app.run.game.outcome, app.interface.menu.focus) == ("ended", "won", 0)
    sofa.pads[0].hold()
    sofa.tap("a")
    assert app.phase == "playing"


def test_each_player_has_one_and_unplugging_it_pauses(player, sofa):
    app = player.launch("maze-escape", players=3, ai=1)
    sofa.sit(3)
    sofa.tap("start")
    first, second, spare = sofa.pads
    first.hold(lefty=-1)
    second.hold("dpleft")
    sofa.wait(0.1)
    assert app.controls.commands(2) == [(0, -1, 0), (-1, 0, 0)]
    spare.unplug()
    sofa.wait(0.1)
    assert app.phase == "playing"

    first.unplug()
    sofa.wait(0.3)
    assert app.phase == "paused" and "Gamepad 1 is unplugged" in player.texts()
    assert app.controls.commands(2) == [(0, 0, 0), (-1, 0, 0)]
    sofa.plug_in().hold(leftx=1)
    sofa.wait(0.1)
    assert app.controls.commands(2) == [(1, 0, 0), (-1, 0, 0)]


def test_the_stick_has_a_dead_zone_a_side_and_a_sensitivity(player, sofa):
    app = player.launch()
    sofa.sit()
    sofa.tap("start")

    def speed(**tilts):
        sofa.pads[0].hold(**tilts)
        sofa.gamepads.poll(
            sofa.controllers.read(),
        )
        return app.controls.commands(1)[0].x

    assert (speed(leftx=0.15), speed(rightx=1), speed(leftx=0.45)) == pytest.approx(
        (0, 0, 0.5), abs=1e-4
    )
    app.live_settings.set("pad_sensitivity", "high")
    app.live_settings.set("pad_stick", "right")
    assert (speed(leftx=1), speed(rightx=0.45)) == (0, 1)


def test_a_button_is_rebound_with_the_gamepad_alone(player, sofa):
    app = player.launch()
    sofa.sit()
    sofa.tap("start", "start", "dpdown")
    for lean in (1.0, 0.5, 1.0, 0.0):
        sofa.pads[0].hold(lefty=lean)
        sofa.wait(0.1)
    sofa.tap("a", "leftshoulder", "dpdown", "a", *["dpdown"] * 4, "a")
    sofa.pads[0].hold(righttrigger=1)
    sofa.wait(0.1)
    assert app.controls.bindings.keys["pad_restart"] == "pad_rtrigger"


def test_the_triggers_shade_and_flare(player, sofa):
    app = player.launch("nine-lives")
    sofa.sit()
    sofa.tap("a")
    player.wait_for_opening()
    game = app.run.game
    start, oil = game.player.x, game.oil
    sofa.pads[0].hold(leftx=1, lefttrigger=1, righttrigger=1)
    sofa.wait(0.5)
    assert (game.shaded, game.oil) == (True, oil - 1) and game.player.x > start
    sofa.pads[0].unplug()
    sofa.wait(0.1)
    app.resume()
    sofa.wait(0.1)
    assert (game.shaded, game.oil) == (False, oil - 1)


def test_a_window_in_the_background_ignores_its_buttons(player, sofa):
    app = player.launch()
    sofa.sit()
    sofa.pads[0].hold("start")
    sofa.gamepads.poll(sofa.controllers.read(), focused=False)
    sofa.wait(0.2)
    assert app.phase == "title"


def save_keys(home, **keys):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": keys}))


def test_buttons_saved_under_panda3ds_names_still_work(player, sofa, home):
    saved_names = {
        **{f"face_{letter}": letter for letter in "abxy"},
        **{name: name for name in ("back", "guide", "start")},
        **{f"{s[0]}{part}": s + part for s in ("left", "right") for part in ("stick", "shoulder")},
        "rgrip": "paddle1",
        "lgrip": "paddle2",
    }
    save_keys(home, pad_pause="pad_face_y")
    app = player.launch()
    sofa.sit()
    app.restart()
    sofa.tap("y")
    assert app.phase == "paused"
    for saved, button in saved_names.items():
        app.live_settings.bind({"pad_pause": f"pad_{saved}"})
        app.resume()
        sofa.tap(button)
        assert app.phase == "paused", saved


def test_a_saved_button_that_sdl_lacks_is_named_and_kept(player, sofa, home):
    save_keys(home, pad_pause="pad_face_c", pad_restart="pad_ltrigger")
    app = player.launch()
    sofa.sit()
    sofa.wait(0.3)
    shown = " ".join(label.text for label in app.canvas.labels())
    assert "button for pause, Face C, cannot be read" in shown and "for restart" not in shown
    assert app.controls.bindings.keys["pad_pause"] == "pad_face_c"


def test_a_fourth_gamepad_waits_for_a_free_place(player, sofa):
    app = player.launch()
    sofa.sit(4)
    sofa.pads[3].hold(leftx=1)
    sofa.wait(0.1)
    assert app.controls.commands(3) == [(0, 0, 0)] * 3
    sofa.pads[1].unplug()
    sofa.gamepads.poll(
        sofa.controllers.read(),
    )
    assert app.controls.commands(3) == [(0, 0, 0), (1, 0, 0), (0, 0, 0)]
