import pytest

pytestmark = pytest.mark.gl


def test_an_alt_key_that_moves_a_player_makes_no_shortcut_of_enter(player):
    app = player.launch()
    app.live_settings.bind({"p3_left": "lalt"})
    app.press_key("lalt")
    player.tap("enter")
    assert (app.settings.fullscreen, app.phase) == (False, "playing")
    app.press_key("ralt")
    player.tap("enter")
    assert (app.settings.fullscreen, app.phase) == (True, "playing")
