"""What lies far from the player costs a frame nothing. Work is counted in lines of Python."""

import sys

import pytest

from nightcat.cli.options import choose

pytestmark = [pytest.mark.gl, pytest.mark.long]

WIDTH, NEAR_ROWS, FAR_ROWS = 70, 30, 60
FRAMES = 150
"""Enough to cross several cells and to build a chunk."""


def crowded(folder, mode, marker, count):
    """The player walks along the top. A few markers are near, and `count` far to the south."""
    near = ["S" + "." * (WIDTH - 2) + "G", "#" * (WIDTH - 1) + ".", marker * 3 + "." * (WIDTH - 3)]
    near += ["." * WIDTH] * NEAR_ROWS
    far = (marker * count).ljust(WIDTH * FAR_ROWS - 1, ".") + "C"
    rows = near + [far[at : at + WIDTH] for at in range(0, len(far), WIDTH)]
    path = folder / f"crowded-{count}.txt"
    path.write_text("\n".join(rows))
    return choose(str(path), mode=mode)


def lines_run(action):
    count = 0

    def trace(_frame, event, _argument):
        nonlocal count
        count += event == "line"
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(before)
    return count


@pytest.mark.parametrize(
    ("mode", "marker", "many"),
    [
        *(("ghost-maze", marker, 4000) for marker in "^?L*"),
        ("night-cat", "F", 990),
        ("night-cat", "*", 4000),
    ],
)
def test_far_markers_add_no_work_to_a_frame(player, tmp_path, mode, marker, many):
    def work(count):
        app = player.launch(config=crowded(tmp_path, mode, marker, count))
        app.restart()
        app.press_key("d")
        lines = lines_run(lambda: player.wait(FRAMES / 60, 60))
        assert app.run.game.player.x > 12
        return lines

    some = many // 4
    work(some)  # It fills the caches.
    # Less than one look at each, in all of those frames.
    assert work(many) - work(some) < many - some
