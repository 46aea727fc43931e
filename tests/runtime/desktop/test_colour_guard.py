"""Red is an accent, and the maze is dark but not black."""

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun

TIMES = (3, 8, 14, 21, 30)
MOST_RED = 0.12
LEAST_BLACK, MOST_BLACK = 0.25, 0.6


@pytest.mark.gl
def test_five_unposed_frames_of_night_cat_keep_to_the_colour_guard():
    with BotRun(choose("night-cat", seed=1), bot="careful") as run:
        for seconds in TIMES:
            run.skip_to(seconds)
            assert run.game.outcome is None
            for interface in (True, False):
                frame = run.capture(interface=interface)
                hue, saturation, value = np.asarray(frame.convert("HSV")).transpose(2, 0, 1) / 255
                is_red = (hue >= 300 / 360) | (hue <= 10 / 360)
                assert (is_red & (saturation > 0.45) & (value > 0.13)).mean() <= MOST_RED, seconds
                black = (np.asarray(frame.convert("L")) < 20).mean()
                assert LEAST_BLACK <= black <= MOST_BLACK, seconds
