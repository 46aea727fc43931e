"""Times the frames of a bot's run."""

import time
from dataclasses import dataclass
from statistics import median, quantiles
from typing import cast

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GeomNode, NodePath

from nightcat.desktop.offscreen import BotRun
from nightcat.desktop.window import capture
from nightcat.sim.core import TICKS_PER_SECOND, ticks_in

MILLISECONDS = 1000


@dataclass(frozen=True)
class Timing:
    cpu_ms: float
    """Of a whole frame, on all threads: the mean."""
    python_ms: float
    """Simulation, bot, view, sound and interface: the median."""
    python_p99_ms: float
    draw_calls: int
    """The most in any frame."""
    frames: int


def time_frames(run: BotRun, seconds: float, frames: int) -> Timing:
    """Every 60 Hz update is timed. So many `frames`, evenly spread, are drawn as well."""
    ticks = max(ticks_in(seconds), frames, 2)
    drawn_at = {ticks * (frame + 1) // frames - 1 for frame in range(frames)}
    run.advance(0)
    updates, draws, calls = [], [], []
    for tick in range(ticks):
        if run.game.outcome is not None:
            run.app.restart()
        began = time.thread_time()
        run.app.update(1 / TICKS_PER_SECOND)
        updates.append(time.thread_time() - began)
        if tick in drawn_at:
            draws.append(time_drawing(run.base))
            calls.append(draw_calls(run.base))
    return Timing(
        MILLISECONDS * (sum(draws) / len(draws) + sum(updates) / len(updates)),
        MILLISECONDS * median(updates),
        MILLISECONDS * quantiles(updates, n=100, method="inclusive")[-1],
        max(calls),
        frames,
    )


def time_drawing(base: ShowBase) -> float:
    """CPU seconds. A frame is drawn beforehand, to compile what came into view since the last."""
    capture(base)
    began = time.process_time()
    base.graphicsEngine.render_frame()
    # Reading one pixel back waits for the driver to finish.
    corner = base.win.make_display_region(
        0, 1 / base.win.get_x_size(), 0, 1 / base.win.get_y_size()
    )
    corner.get_screenshot()
    base.win.remove_display_region(corner)
    return time.process_time() - began


def draw_calls(base: ShowBase) -> int:
    """In the last frame: the meshes that survived culling, in every pass."""
    results = (
        region.make_cull_result_graph()
        for output in base.graphicsEngine.windows
        for region in output.get_active_display_regions()
    )
    return sum(
        cast(GeomNode, found.node()).get_num_geoms()
        for result in results
        if result is not None
        for found in NodePath(result).find_all_matches("**/+GeomNode")
    )
