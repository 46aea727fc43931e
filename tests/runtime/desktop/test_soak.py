"""Restarts and switches of game leave nothing behind."""

import gc
import itertools
import math
import sys
from pathlib import Path

import pytest

from nightcat.games.registry import MODES
from nightcat.session import run_config

pytestmark = [
    pytest.mark.gl,
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc"),
]
STEPS_A_LAP = 4 * len(MODES)
WARMING_LAPS = 12
"""The bounded caches of the interface and the driver take this long to fill."""
SETTLING_FRAMES = 8
"""Panda3D lets go of a state a frame after the state that held it."""
MOST_MEGABYTES = 12
MOST_OBJECTS = 1000
"""Caches of lettering and icons are bounded, but what is in them varies."""


def lap(player, *, requality=False):
    """In each game: a switch to it, then three runs, one of them long enough to be saved."""
    app = player.app
    for mode in (*list(MODES)[1:], next(iter(MODES))):
        app.open_game(mode)
        for seconds in (0.3, 3.2, 0.3):
            app.restart()
            player.wait(seconds)
            app.backend.renderer.base.taskMgr.step()
        app.pause()
        app.show_settings()
    for quality in ("medium", "low") if requality else ():
        app.live_settings.set("quality", quality)
        app.backend.renderer.base.taskMgr.step()
    app.show_title()
    player.wait(3)


def census(app):
    base = app.backend.renderer.base
    gc.collect()
    for _ in range(SETTLING_FRAMES):
        base.taskMgr.step()
    prepared = base.win.get_gsg().get_prepared_objects()
    counts = {
        "nodes": base.render.count_num_descendants() + base.render2d.count_num_descendants(),
        "textures": prepared.get_num_prepared_textures(),
        "shaders": prepared.get_num_prepared_shaders(),
        "buffers": len(base.graphicsEngine.windows),
        "regions": base.win.get_num_display_regions(),
        "tasks": len(base.taskMgr.getAllTasks()),
        "layers": len(app.canvas.layers),
        "voices": len(app.host.mixer.voices),
    }
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return counts, int(status["RssAnon"].split()[0]) / 1024, len(gc.get_objects())


def test_restarts_and_switches_leave_everything_flat(player, monkeypatch):
    # The same mazes come round on each lap, so the counts can be compared exactly.
    seeds = itertools.cycle(range(100_000, 100_000 + len(MODES) + 2))
    monkeypatch.setattr(run_config, "fresh_seed", lambda: next(seeds))
    app = player.launch(bot="greedy")
    censuses = []
    for count in (WARMING_LAPS, math.ceil(200 / STEPS_A_LAP)):
        for left in reversed(range(count)):
            lap(player, requality=left % 4 == 0)
        censuses.append(census(app))
    (counts, megabytes, objects), (counts_after, megabytes_after, objects_after) = censuses
    print(*censuses, sep="\n")
    assert counts_after == counts
    assert objects_after - objects < MOST_OBJECTS
    assert megabytes_after - megabytes < MOST_MEGABYTES
