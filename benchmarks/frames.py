"""What a frame costs."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.measuring import ROUNDS, Figure, nightcat, python, ratio, spread
from nightcat.cli.options import choose
from nightcat.scene.quality import QUALITIES
from nightcat.sim.core import TICKS_PER_SECOND
from nightcat.sim.trials import Tally, run_trial

SECONDS, FRAMES = 20, 10
FRAME_MS = 1000 / TICKS_PER_SECOND
MODES = {
    "night-cat": (),
    "nine-lives": ("night-6",),  # The dearest night.
    "ghost-maze": (),
    "maze-escape": ("--players", 3, "--ai", 3, "--difficulty", "hard"),
}
SEEDS = (1, 2, 3)
SIMULATED_RUNS = 50


def against_stock(_scratch: Path) -> Iterator[Figure]:
    for quality, target in (("medium", 6), ("low", 12)):
        msaa = QUALITIES[quality].msaa
        rounds = [
            (
                python("-m", "benchmarks.stock_frame", msaa, SECONDS, FRAMES).said["cpu_ms"],
                _bench("night-cat", "--quality", quality)["cpu_ms"],
            )
            for _ in range(ROUNDS)
        ]
        stock, ours = zip(*rounds, strict=True)
        detail = f"{spread(ours, 'ms')} against {spread(stock, 'ms')}, MSAA {msaa}"
        saving = median(stock) / median(ours)
        yield Figure(f"A frame at {quality}", saving, "x less", target, True, detail)


def large_maze(_scratch: Path) -> Iterator[Figure]:
    small, large = (
        [_bench("--random", "--size", size, "--seed", seed) for seed in SEEDS]
        for size in ("15x13", "101x101")
    )
    small_ms, large_ms = ([run["cpu_ms"] for run in runs] for runs in (small, large))
    yield ratio("A frame on 101 x 101", large_ms, small_ms, 1.3, "ms")
    yield Figure("Its draw calls", max(run["draw_calls"] for run in large), "", 100, False)


def python_share(_scratch: Path) -> Iterator[Figure]:
    for mode, options in MODES.items():
        timing = _bench("--mode", mode, *options, "--quality", "low")
        for name, key, target in (("median", "python_ms", 15), ("99th", "python_p99_ms", 50)):
            share = 100 * timing[key] / FRAME_MS
            what = f"Python's share of a frame in {mode}, {name}"
            yield Figure(what, share, "%", target, False, f"{timing[key]:.2f} ms")


def simulation(_scratch: Path) -> Iterator[Figure]:
    config = choose("night-cat")
    began = time.process_time()
    trials = [
        run_trial(config.mode, config.with_seed(seed), "careful") for seed in range(SIMULATED_RUNS)
    ]
    took = time.process_time() - began
    played = Tally(trials).ticks / TICKS_PER_SECOND
    detail = f"{played:.0f} s of play in {took:.2f} s"
    yield Figure("Simulation with the careful bot", played / took, "x real time", 200, True, detail)


def _bench(*arguments: object) -> dict[str, Any]:
    return nightcat("bench", *arguments, "--seconds", SECONDS, "--frames", FRAMES).said
