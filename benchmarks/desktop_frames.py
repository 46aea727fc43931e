"""The desktop's side of `web.script_time`: Python's median time in the same frames."""

import json
import sys
import time
from statistics import median

from benchmarks.web import SMALL
from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.desktop.window import capture
from nightcat.sim.core import TICKS_PER_SECOND

level, frames, is_drawn = sys.argv[1], int(sys.argv[2]), sys.argv[3] == "True"
times = []
with BotRun(choose(level, seed=1), size=SMALL, quality="low") as run:
    run.advance(0)
    for _ in range(frames):
        began = time.thread_time()
        run.app.update(1 / TICKS_PER_SECOND)
        times.append(time.thread_time() - began)
        if is_drawn:
            capture(run.base)
print(json.dumps({"ms": 1000 * median(times)}))
