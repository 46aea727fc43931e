"""Maze Escape in a real window under Xvfb, with real key and mouse events from xdotool."""

import pytest

from support.escape_window import escape_window
from support.xvfb import needs_x11, xvfb

pytestmark = [pytest.mark.gl, needs_x11]

SMALL = ("--window", "480x360", "--quality", "low")
# Every walk ends at a wall and nothing hunts, so a slow machine cannot overshoot.
LEVEL = '''mode = "maze-escape"
grid = """
#####
#G..#
#.S.#
#...#
#####
"""
[rules]
team_holes = 0
solo_holes = 0
poop_count = 0
wine_count = 0
'''
NEAR_SIDE, FAR_SIDE = 3.6, 11.4


def test_three_play_at_once_by_keys_and_buttons_and_the_setup_is_remembered(tmp_path):
    (tmp_path / "level.toml").write_text(LEVEL)
    with xvfb() as display:
        with escape_window(display, tmp_path, "play", "level.toml", *SMALL) as window:
            window.click("Players 3")
            start = window.wait(lambda state: len(state.places) == 3).places
            window.key("space")
            window.wait(lambda state: state.tick > 0)
            with window.holding("a"), window.holding("Right"), window.holding("i"):
                moved = window.wait(
                    lambda state: (
                        state.places[0][0] < NEAR_SIDE
                        and state.places[1][0] > FAR_SIDE
                        and state.places[2][1] < NEAR_SIDE
                    )
                )
            one, two, three = moved.places
            assert (one[1], two[1], three[0]) == (start[0][1], start[1][1], start[2][0])

            window.key("space")
            after = window.wait_frames(10)
            assert (after.phase, after.places) == ("playing", moved.places)
            assert after.tick > moved.tick

            left, top, size = after.pad
            window.point(left + size // 2, top + size * 5 // 6)
            window.xdotool("mousedown", 1)
            steered = window.wait(lambda state: state.places[0][1] > FAR_SIDE)
            window.xdotool("mouseup", 1)
            window.wait(lambda state: not state.pad_held)
            assert (steered.places[0][0], steered.places[1:]) == (one[0], [two, three])

            window.key("Escape")
            window.click("Back to title")
            chosen = [3, 2, "hard", ["exit-open"]]
            for place, button in enumerate(("AI players 2", "Hard", "Stays open"), start=1):
                window.click(button)
                window.wait(lambda state, place=place: state.setup[place] == chosen[place])
            window.click("Quit")
            assert window.finish()[0] == 0

        again = ("play", "--mode", "maze-escape", "--size", "11x9", *SMALL)
        with escape_window(display, tmp_path, *again) as window:
            first = window.wait()
            assert first.setup == chosen
            window.key("space")
            window.wait(lambda state: state.tick > 0)
            window.click_in_corner("Restart")
            assert window.wait(lambda state: state.rows != first.rows).setup == chosen
