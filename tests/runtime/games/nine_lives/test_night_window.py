"""From a fresh profile to the second night, in a real window and by real keys."""

import json

import pytest

from nightcat.cli.options import choose
from nightcat.sim.core import ticks_in
from support.night_window import wins_by_keys
from support.real_window import DRIVER, game_window
from support.xvfb import needs_x11, xvfb

pytestmark = [pytest.mark.gl, pytest.mark.long, needs_x11]

SMALL = ("--window", "400x300", "--quality", "low")
NIGHT_DRIVER = DRIVER.with_name("night_window.py")


def play_by_keys(window):
    held = set()

    def hold(keys):
        changes = [("keyup", key) for key in held - keys] + [("keydown", k) for k in keys - held]
        window.xdotool(*(word for change in changes for word in change))
        return keys

    while True:
        state = window.wait(lambda s, held=held: s.phase == "ended" or set(s.wanted) != held)
        if state.phase == "ended":
            break
        held = hold(set(state.wanted))
    if held:
        hold(set())


def test_night_one_is_won_by_keys_and_a_relaunch_finds_its_star(tmp_path, home):
    setups = (choose("night-1", seed=seed).setup for seed in range(1, 40))
    seed = next(each.seed for each in setups if wins_by_keys(each, ticks_in(300)))
    second = choose("night-2").setup.level
    with xvfb((800, 720)) as display:
        arguments = ("play", "--mode", "nine-lives", "--seed", seed, *SMALL)
        with game_window(display, tmp_path, *arguments, driver=NIGHT_DRIVER) as window:
            assert "Night 1 of 9" in window.wait().texts
            window.key("Return")
            play_by_keys(window)
            state = window.wait(lambda state: state.menu)
            assert {"Next night", "The Night Cat loses a life. 8 to go!"} <= set(state.texts)
            window.key("Return")
            window.wait(lambda state: state.phase == "playing" and state.rows == [*second.rows])
        # That copy was killed, and never quit.
        stars = json.loads((home / "progress.json").read_text())["stars"]
        assert list(stars) == ["night-1"] and "escaped" in stars["night-1"]

        with game_window(display, tmp_path, "play", "--mode", "nine-lives", *SMALL) as window:
            assert "Night 2 of 9" in window.wait().texts
            window.click("Map of the nights")
            state = window.wait(lambda state: state.menu == "NightMap")
            assert {f"{len(stars['night-1'])}/27", f"Night 2: {second.name}"} <= set(state.texts)
            assert {"1", "2"} <= set(state.buttons) and "3" not in state.buttons
            window.key("Return")
            window.wait(lambda state: state.tick and state.rows == [*second.rows])
