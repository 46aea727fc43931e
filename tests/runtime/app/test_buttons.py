"""Shade and flare, from each device to the rules."""

import json

import pytest

from nightcat.app.gamepads import Gamepads, Reading
from nightcat.cli.options import choose
from nightcat.games.registry import MODES
from nightcat.session.bindings import BUTTONS
from nightcat.ui.hud.corner import corner_rect
from nightcat.ui.hud.messages import above_the_stick
from nightcat.ui.theme import BUTTON
from nightcat.ui.widgets.action_buttons import button_name, buttons_rect
from nightcat.ui.widgets.stick import stick_rect
from support.button_levels import night
from support.staged_interface import inside

FULL = 3


@pytest.fixture
def begin(player, tmp_path):
    def begin(oil=FULL, **settings):
        app = player.launch(config=choose(str(night(tmp_path, oil))))
        for name, value in settings.items():
            app.live_settings.set(name, value)
        app.restart()
        player.wait_for_opening()
        player.wait(0.3)
        return app

    return begin


def lantern(player):
    player.wait(0.1)
    return player.app.run.game.shaded, player.app.run.game.oil


def places(app):
    return {button.name: place for button, place in app.interface.buttons.places.items()}


def touch(app, at):
    app.interface.press(at)
    app.interface.release(at)


def test_every_games_buttons_have_keys_and_room():
    for mode in MODES.values():
        assert {button.name for button in mode.buttons} <= set(BUTTONS)
        assert len(mode.buttons) <= 2


@pytest.mark.parametrize(("shade", "flare"), [("space", "f"), ("pad_ltrigger", "pad_rtrigger")])
def test_shade_is_held_and_a_flare_is_spent_once_a_press(player, begin, shade, flare):
    app = begin()
    app.press_key(shade)
    app.press_key(flare)
    app.press_key(flare)
    assert [lantern(player), lantern(player)] == [(True, 2), (True, 2)]
    app.controls.release(shade)
    assert lantern(player) == (False, 2)


def test_taps_shorter_than_a_step_count_even_in_steps_that_follow_each_other(player, begin):
    app, bits = begin(), []
    for keys in (["space", "f"], ["f"], [], []):
        player.tap(*keys)
        bits.append(app.controls.commands(1)[0].buttons)
    assert bits == [0b11, 0, 0b10, 0]


@pytest.mark.parametrize("key", ["enter", "pad_face_a"])
@pytest.mark.parametrize("menu", ["title", "paused", "ended"])
def test_the_press_that_leaves_a_menu_spends_no_flare(player, begin, menu, key):
    app = begin()
    app.live_settings.bind({"flare": "enter", "pad_flare": "pad_face_a"})
    {"title": app.show_title, "paused": app.pause, "ended": player.play_out}[menu]()
    player.wait(1)
    app.press_key(key)
    player.wait_for_opening()
    assert lantern(player) == (False, FULL)
    app.controls.release(key)
    player.tap(key)
    assert lantern(player) == (False, FULL - 1)


def test_a_flare_pressed_in_a_menu_or_before_the_first_step_is_not_spent(player, begin):
    app = begin()
    player.tap("escape", "f", "escape")
    assert lantern(player) == (False, FULL)
    app.show_title()
    player.wait(2)
    player.tap("enter", "f", "d")
    assert app.run.is_opening()
    player.wait_for_opening()
    start = app.run.game.player.x
    assert lantern(player) == (False, FULL) and app.run.game.player.x > start


@pytest.mark.parametrize("how", ["pause", "lose_focus"])
@pytest.mark.parametrize("device", ["key", "pointer"])
def test_pausing_or_losing_the_focus_lets_go_of_shade(player, begin, how, device):
    app = begin()
    if device == "key":
        app.press_key("space")
    else:
        app.interface.press(places(app)["shade"].centre, 2)
    assert lantern(player) == (True, FULL)
    getattr(app, how)()
    app.resume()
    assert lantern(player) == (False, FULL)


def test_shade_can_be_taken_up_before_resuming_but_the_key_that_resumes_does_not(player, begin):
    app = begin()
    for key, shaded in (("space", False), ("pad_ltrigger", True)):
        app.pause()
        app.press_key(key)
        app.resume()
        assert lantern(player) == (shaded, FULL)


def test_a_toggle_outlasts_a_pause_but_not_a_restart_or_its_setting(player, begin):
    app = begin(toggle_held=True)
    player.tap("space", "escape", "pad_ltrigger", "escape")
    assert lantern(player) == (True, FULL)
    player.tap("r")
    player.wait_for_opening()
    assert lantern(player) == (False, FULL)
    player.tap("space")
    assert lantern(player) == (True, FULL)
    for toggles in (False, True):
        app.live_settings.set("toggle_held", toggles)
        assert lantern(player) == (False, FULL)


@pytest.mark.parametrize("device", ["key", "pointer"])
def test_a_run_of_single_presses_shades_walks_flares_and_replays(player, begin, device):
    app = begin(toggle_held=True)
    game, stick, start = app.run.game, app.interface.stick.rect, app.run.game.player.x

    def press(key, at, seconds=0.1):
        app.press_key(key) if device == "key" else app.interface.press(at)
        player.wait(seconds)
        app.controls.release(key) if device == "key" else app.interface.release(at)

    shade, flare = (places(app)[name].centre for name in ("shade", "flare"))
    east = (stick.right - 1, stick.centre[1])
    press("space", shade)
    press("d", east, 1)
    press("f", flare)
    assert lantern(player) == (True, FULL - 1) and game.player.x > start + 1
    press("space", shade)
    assert lantern(player) == (False, FULL - 1)
    press("d", east, 8)
    assert game.outcome == "won"
    replay = app.profile.records.best_replay(game.setup)
    assert replay.matches(replay.rerun()) and replay.rerun().oil == FULL - 1


def test_each_finger_keeps_its_own_control(player, begin):
    app = begin()
    interface, stick, at = app.interface, app.interface.stick.rect, places(app)
    interface.press((stick.right - 1, stick.centre[1]), 7)
    interface.press(at["shade"].centre, 8)
    interface.point(stick.centre, 8)
    interface.press(at["flare"].centre, 9)
    interface.release(at["flare"].centre, 9)
    assert lantern(player) == (True, FULL - 1) and interface.stick.command.x == 1
    interface.release(None, 7)
    assert lantern(player) == (True, FULL - 1) and not interface.stick.held
    interface.release(corner_rect(app.canvas).centre, 8)
    assert lantern(player) == (False, FULL - 1)


def test_they_show_when_down_and_fade_with_the_stick(player, begin):
    app = begin()
    buttons = app.interface.buttons

    def lit():
        player.wait(0.1)
        return [sprite.opacity for sprite in buttons.sprites]

    assert lit() == [1, 0, 1, 0]
    app.interface.press(places(app)["shade"].centre)
    assert lit() == [0, 1, 1, 0]
    app.interface.release(None)
    player.tap("w")
    player.wait(0.4)
    assert buttons.opacity == app.interface.stick.opacity == 0
    touch(app, places(app)["flare"].centre)
    assert lantern(player) == (False, FULL) and buttons.opacity


def test_only_the_buttons_on_offer_are_shown_or_recorded(player, begin):
    app = begin(oil=0)
    player.tap("f")
    assert list(places(app)) == ["shade"] and app.controls.commands(1)[0].buttons == 0
    app = player.launch("night-cat")
    app.restart()
    player.tap("space")
    assert not places(app) and app.controls.commands(1)[0].buttons == 0


def test_a_replay_has_none(player, begin):
    app = begin()
    player.play_out()
    app.watch()
    app.interface.point((1, 1))
    player.wait(0.5)
    assert app.interface.corner.opacity and not app.interface.buttons.opacity


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (390, 720), (640, 480)])
def test_they_suit_a_fingertip_and_keep_clear_of_the_rest(player, begin, size):
    canvas = (app := begin()).canvas
    player.resize(size)
    player.wait(0.5)
    room = buttons_rect(canvas)
    for place in places(app).values():
        assert inside(place, room) and place.width * canvas.scale >= BUTTON
    assert not (room.overlaps(stick_rect(canvas)) or room.overlaps(corner_rect(canvas)))
    assert size[0] > size[1] or not room.overlaps(above_the_stick(canvas))


def test_a_button_is_named_for_the_device_last_used(player, begin):
    app = begin()
    app.live_settings.bind({"flare": "lshift"})

    def names():
        return [button_name(app.canvas, name) for name in BUTTONS]

    app.interface.point((5, 5))
    assert names() == ["Space", "L Shift"]
    axes = {"leftx": 0.35, "lefty": 0, "lefttrigger": 0, "righttrigger": 0}
    Gamepads(app, ()).poll({0: Reading("Pad", set(), axes)})
    assert names() == ["LT", "RT"]
    touch(app, (5, 5))
    assert names() == ["the Shade button", "the Flare button"]
    app.live_settings.set("stick", False)
    assert names() == ["Space", "L Shift"]


def test_a_default_gives_way_to_a_key_that_the_player_chose(player, home):
    chosen = {"p1_up": "space", "restart": "f", "p3_up": "e", "pad_pause": "pad_ltrigger"}
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"format": 1, "keys": chosen}))
    app = player.launch()
    keys = app.controls.bindings.keys
    assert chosen.items() <= keys.items() and len(set(keys.values())) == len(keys)
    assert (keys["shade"], keys["flare"], keys["pad_shade"]) == ("c", "q", "pad_lshoulder")
    app.live_settings.bind({"pause": "c", "flare": "f"})
    assert (keys["shade"], keys["flare"], keys["restart"]) == ("v", "f", "f")
    assert player.launch().controls.bindings.keys == keys


def test_a_key_that_flares_may_still_pause_but_never_restarts(player, begin):
    app = begin()
    app.live_settings.bind({"flare": "r", "shade": "p", "pause": "p"})
    game = app.run.game
    player.tap("r")
    assert lantern(player) == (False, FULL - 1) and app.run.game is game
    player.tap("p")
    assert app.phase == "paused"
