"""The screen offers only the controls that are of use."""

import pytest

from nightcat.app.gamepads import Gamepads, Reading

GAMES = ["night-cat", "ghost-maze", "maze-escape"]


def playing(player, mode="night-cat"):
    app = player.launch(mode)
    app.restart()
    player.wait(0.5)
    return app


def offered(player):
    player.wait(0.4)
    interface = player.app.interface
    return interface.stick.opacity > 0, interface.corner.opacity > 0


@pytest.mark.parametrize("mode", GAMES)
def test_the_pointers_controls_fade_with_a_key_and_return_with_the_pointer(player, mode):
    app = playing(player, mode)
    assert offered(player) == (True, True)
    player.tap("w")
    assert offered(player) == (False, False)
    app.interface.point(None)
    assert offered(player) == (False, False)
    app.interface.point((200, 200))
    assert offered(player) == (True, True)


def test_a_gamepads_slight_lean_fades_them_but_one_at_rest_does_not(player):
    gamepads = Gamepads(playing(player), ())
    for lean, shown in ((0.1, True), (0.35, False)):
        axes = {"leftx": lean, "lefty": 0, "lefttrigger": 0, "righttrigger": 0}
        gamepads.poll({0: Reading("Pad", set(), axes)})
        assert offered(player) == (shown, shown)


def test_a_touch_brings_them_back_without_pressing_a_button_that_was_hidden(player):
    app = playing(player)
    player.tap("w")
    player.wait(0.5)
    pause = app.interface.corner.buttons[1].rect.centre
    app.interface.press(pause)
    app.interface.release(pause)
    assert (app.phase, offered(player)) == ("playing", (True, True))


def test_a_stick_that_is_held_stays_while_another_player_types(player):
    app = playing(player)
    app.interface.press(app.interface.stick.rect.centre)
    player.tap("i")
    assert offered(player) == (True, False)


@pytest.mark.parametrize("mode", GAMES)
def test_a_replay_lists_only_a_viewers_keys(player, mode):
    app = playing(player, mode)
    assert "W" in player.texts()
    player.play_out()
    app.watch()
    player.wait(0.5)
    assert app.phase == "playing"
    assert {"Enter", "Skip", "Esc", "Pause"} <= player.texts()
    assert player.texts().isdisjoint({"W", "Move", "Restart"})
    app.restart()
    player.wait(0.5)
    assert "W" in player.texts()
    assert "Skip" not in player.texts()
