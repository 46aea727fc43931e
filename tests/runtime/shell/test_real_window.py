"""The game in a real window under Xvfb, with real key and mouse events from xdotool."""

import json
import shutil
import signal

import pytest

from nightcat import levels
from support.real_window import game_window
from support.xvfb import xvfb

pytestmark = [
    pytest.mark.gl,
    pytest.mark.skipif(
        not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="Needs Xvfb and xdotool"
    ),
]

SMALL = ("--window", "400x300", "--quality", "low")
START = 4.5
# Every walk ends at a wall and the cat is sealed in, so a slow machine cannot overshoot.
LEVEL = '''grid = """
#######
#S.F#C#
#.#.###
#G#..F#
#######
"""
'''


@pytest.fixture(scope="module")
def display():
    with xvfb() as started:
        yield started


@pytest.fixture
def level(tmp_path):
    (tmp_path / "level.toml").write_text(LEVEL)
    return tmp_path / "level.toml"


def assert_standing(window):
    before = window.wait_frames()
    after = window.wait(lambda state: state.tick > before.tick + 10)
    assert (after.x, after.z) == (before.x, before.z)


def test_a_player_plays_by_keys_and_mouse(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        assert window.wait_frames().tick == 0
        window.click("Play")
        window.wait(lambda state: state.tick > 0 and "Play" not in state.texts)

        # Shift must not change what a key means.
        with window.holding("shift"), window.holding("d"):
            window.wait(lambda state: "Relics: 1/2" in state.texts and state.x > 11)
        with window.holding("Down"):
            window.wait(lambda state: state.z > 11)
        window.key("r")
        state = window.wait(lambda state: "Relics: 0/2" in state.texts)
        assert (state.x, state.z) == (START, START)

        x, y = state.stick
        window.point(x, y)
        window.xdotool("mousedown", 1)
        window.wait(lambda state: state.stick_held)
        window.point(x + 60, y)
        window.wait(lambda state: state.taken == 1)
        window.xdotool("mouseup", 1)
        window.wait(lambda state: not state.stick_held)

        window.key("Escape")
        paused = window.wait(lambda state: state.menu == "PauseMenu")
        assert window.wait_frames().tick == paused.tick
        window.key("Escape")
        window.wait(lambda state: state.tick > paused.tick and "Resume" not in state.texts)

        window.click("Restart")
        assert window.wait(lambda state: state.taken == 0).x == START
        assert_standing(window)

        window.key("Escape")
        window.wait(lambda state: state.menu == "PauseMenu")
        window.click("Quit")
        status, out, errors = window.finish()
        assert (status, out) == (0, "")
        # Xlib itself remarks on an extension that Xvfb lacks.
        assert [line for line in errors.splitlines() if not line.startswith("Xlib:")] == []


def test_the_stick_starts_a_run_and_losing_focus_pauses_it(display, tmp_path, level):
    no_sound_device = {"ALSOFT_DRIVERS": "none"}
    with game_window(display, tmp_path, "play", level, *SMALL, **no_sound_device) as window:
        window.point(*window.wait().stick)
        window.wait_frames(2)
        window.xdotool("click", 1)
        window.wait(lambda state: state.phase == "playing")

        # The key comes up while the window cannot hear it.
        with window.holding("d"):
            window.wait(lambda state: state.x > START)
            window.point(700, 700)
            desktop = window.xdotool("search", "--maxdepth", 0, "--name", "")
            window.xdotool("windowfocus", desktop)
            window.wait(lambda state: state.phase == "paused" and not state.focused)
        window.focus()
        window.key("r")
        assert window.wait(lambda state: state.phase == "playing").x == START
        assert_standing(window)

        window.process.send_signal(signal.SIGINT)
        status, out, errors = window.finish()
        assert (status, out) == (130, "")
        assert "Traceback" not in errors


def test_the_title_survives_a_resize_and_picks_a_level_by_keyboard(display, tmp_path, level):
    with game_window(display, tmp_path, "play", level, *SMALL) as window:
        window.xdotool("windowsize", window.wait().window, 360, 520)
        window.wait(lambda state: state.size == [360, 520])
        window.click("Levels")
        window.wait(lambda state: state.menu == "Picker")
        window.point(0, 0)
        window.wait_frames(2)
        window.key("Escape")
        window.wait(lambda state: state.menu == "Title")
        for key in ("Tab", "Return"):
            window.key(key)
        window.wait(lambda state: state.menu == "Picker")
        for key in ("Right", "Return"):
            window.key(key)
        second = levels.open_level(levels.shipped("night-cat")[1]).level
        state = window.wait(lambda state: state.menu == "Title")
        assert tuple(state.rows) == second.rows
        assert second.name in state.texts


def test_a_saved_level_reloads_in_place_and_a_bad_one_is_shown(display, tmp_path, level):
    status = tmp_path / "status.json"

    def report(serial, state, message=""):
        fields = {"serial": serial, "state": state, "message": message}
        status.with_suffix(".new").write_text(json.dumps(fields))
        status.with_suffix(".new").replace(status)

    with game_window(display, tmp_path, "play", level, "--reload", status, *SMALL) as window:
        window.key("Return")
        with window.holding("d"):
            window.wait(lambda state: state.x > 11.4)
        before = window.wait_frames()

        report(1, "building")
        window.wait(lambda state: "Rebuilding..." in state.texts)
        report(1, "error", "style.toml: no such colour")
        window.wait(lambda state: "style.toml: no such colour" in state.texts)

        level.write_text(LEVEL.replace("G", "."))
        report(2, "ok")
        failed = window.wait(lambda state: any("level.toml" in text for text in state.texts))
        assert (failed.rows, failed.phase) == (before.rows, "playing")

        level.write_text(LEVEL.replace("#S.F#C#", "#S.F.##").replace("#G#..F#", "#G#.F#C"))
        report(3, "ok")
        after = window.wait(lambda state: state.rows != before.rows)
        assert (after.window, after.x, after.taken) == (before.window, before.x, 1)
        assert after.tick > before.tick
        with window.holding("d"):
            window.wait(lambda state: state.x > 14)
        assert not any("level.toml" in text for text in window.wait().texts)
