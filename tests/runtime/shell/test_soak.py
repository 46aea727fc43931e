"""Restarts and switches of game leave nothing behind."""

import gc
import sys
from pathlib import Path

import pytest
from panda3d.core import RenderState, TransformState

from nightcat import choices
from nightcat.sim.modes import MODES

pytestmark = [pytest.mark.gl, pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc")]
STEPS_A_LAP = 4 * len(MODES)
MOST_MEGABYTES = 12
MOST_OBJECTS = 1000
"""Caches of lettering and icons are bounded, but what is in them varies."""


def lap(player):
    """In each game: a switch to it, three restarts and a change of quality."""
    app = player.app
    for mode in (*list(MODES)[1:], next(iter(MODES))):
        app.open_game(mode)
        for restart in range(3):
            app.restart()
            player.wait(3.2 if restart == 1 else 0.3)
            app.base.graphicsEngine.render_frame()
        app.pause()
        app.show_settings()
        for quality in ("medium", "low"):
            app.tuning.set("quality", quality)
            app.base.graphicsEngine.render_frame()
    app.show_title()
    player.wait(3)


def census(app):
    base = app.base
    gc.collect()
    for _ in range(3):
        RenderState.garbage_collect()
        TransformState.garbage_collect()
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
        "voices": len(app.theatre.mixer.voices),
    }
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return counts, int(status["RssAnon"].split()[0]) / 1024, len(gc.get_objects())


@pytest.fixture
def seasoned(player, monkeypatch):
    """The same mazes come round, so the counts can be compared exactly."""
    seeds = iter(range(10**6))
    monkeypatch.setattr(choices, "fresh_seed", lambda: 100_000 + next(seeds) % 3)
    player.launch(bot="greedy")
    lap(player)
    return player


@pytest.mark.long
def test_two_hundred_restarts_and_switches_leave_everything_flat(seasoned):
    for _ in range(3):
        lap(seasoned)
    counts, megabytes, objects = census(seasoned.app)
    for _ in range(-(-200 // STEPS_A_LAP)):
        lap(seasoned)
    counts_after, megabytes_after, objects_after = census(seasoned.app)
    print(counts_after, f"{megabytes:.0f} to {megabytes_after:.0f} MB", objects, objects_after)
    assert counts_after == counts
    assert megabytes_after - megabytes < MOST_MEGABYTES
    assert objects_after - objects < MOST_OBJECTS
