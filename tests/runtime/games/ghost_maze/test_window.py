"""From the first title into Ghost Maze and back, in a real window with real keys and clicks."""

import pytest

from support.real_window import game_window
from support.xvfb import needs_x11, xvfb

pytestmark = [pytest.mark.gl, needs_x11]

SMALL = ("--window", "400x300", "--quality", "low")


def test_a_player_goes_into_ghost_maze_reads_a_sign_and_comes_back(tmp_path):
    with xvfb() as display, game_window(display, tmp_path, "play", *SMALL) as window:
        window.click("Ghost Maze")
        start = window.wait(lambda state: state.menu == "GhostMazeTitle")
        assert (start.mode, start.tick) == ("ghost-maze", 0)
        window.click("Play")
        window.wait(lambda state: state.phase == "playing")
        # Each walk ends at a wall, so a slow machine cannot overshoot.
        with window.holding("a"):
            window.wait(lambda state: state.x < 21.6)
        with window.holding("Up"):
            window.wait(lambda state: state.z < 63.6)
        with window.holding("a"):
            window.wait(lambda state: "Go north." in state.texts)
        window.key("r")
        window.wait(lambda state: (state.x, state.z) == (start.x, start.z))
        window.key("Escape")
        window.wait(lambda state: state.menu == "PauseMenu")
        window.click("Back to title")
        window.wait(lambda state: state.menu == "GhostMazeTitle")
        window.click("Night Cat Maze")
        window.wait(lambda state: (state.mode, state.menu) == ("night-cat", "Title"))
        window.click("Quit")
        status, out, errors = window.finish()
        assert (status, out) == (0, "")
        # Xlib itself remarks on an extension that Xvfb lacks.
        assert [line for line in errors.splitlines() if not line.startswith("Xlib:")] == []
