import pytest

from nightcat.app.controls import Controls
from nightcat.sim.core import STAND, Command


def holding(*keys):
    controls = Controls()
    for key in keys:
        controls.press(key)
    return controls


@pytest.mark.parametrize(
    ("keys", "command"),
    [
        (["w"], (0, -1)),
        (["arrow_left"], (-1, 0)),
        (["s", "arrow_right"], (1, 1)),
        (["a", "d"], (0, 0)),
        (["d", "arrow_right", "w"], (1, -1)),
        (["i", "q"], (0, 0)),
    ],
)
def test_a_lone_player_has_wasd_and_the_arrows(keys, command):
    assert holding(*keys).commands(1) == [Command(*command)]


def test_each_of_several_players_has_their_own_keys():
    assert holding("w", "arrow_right", "k").commands(3) == [(0, -1, 0), (1, 0, 0), (0, 1, 0)]


def test_the_stick_drives_the_first_player():
    assert holding("w", "arrow_up").commands(2, Command(0.6, 0.8)) == [(0.6, 0.8, 0), (0, -1, 0)]


def test_a_tap_between_two_steps_counts_once():
    controls = holding("d")
    controls.release("d")
    assert [controls.commands(1), controls.commands(1)] == [[(1, 0, 0)], [STAND]]


def test_a_repeat_is_not_a_new_press():
    controls = Controls()
    assert [controls.press("r"), controls.press("r")] == [True, False]


def test_no_key_sticks_when_the_focus_goes():
    controls = holding("d", "w")
    controls.release_all()
    assert controls.commands(1) == [STAND]


def test_a_rebound_key_replaces_the_old_one():
    controls = holding("w", "k")
    controls.bindings.keys["p1_up"] = "k"
    assert controls.commands(1) == [(0, -1, 0)]
    controls.release("k")
    assert controls.commands(1) == [STAND]


def test_a_key_that_moves_a_player_never_restarts_the_run():
    bindings = Controls().bindings
    assert bindings.shortcut("r") == "restart"
    bindings.keys["pause"] = "r"
    assert bindings.shortcut("r") == "pause"
    bindings.keys["p1_up"] = "r"
    assert bindings.shortcut("r") is None
