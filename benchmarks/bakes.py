"""How long an artist waits."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from benchmarks.measuring import ROUNDS, Cost, Figure, assets, least, python
from nightcat_maze.generator import random_level
from nightcat_maze.level import FLOOR, WALL, Level
from nightcat_maze.scenery.lightmap import STRIP_HEIGHT
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT
from nightcat_maze.writer import to_toml
from nightcat_pipeline.scenery_jobs import PRESETS

LARGE = (45, 39)
TENFOLD = (50, 39)
"""Ten times night-cat's 15 × 13."""


def against_stock(scratch: Path) -> Iterator[Figure]:
    targets = {"standard": 25, "draft": 100}
    stocks, costs = [], []
    for turn in range(ROUNDS):
        stocks.append(python("-m", "benchmarks.stock_bake").said)
        costs.append({quality: _cold(scratch, "night-cat", quality, turn) for quality in targets})
    stock = min(stocks, key=lambda said: said["cpu"])
    subset = f"{stock['cpu']:.0f} s (from {stock['baked']} of {stock['objects']} objects)"
    for quality, target in targets.items():
        ours = min(cost[quality].cpu for cost in costs)
        what = f"Cold bake at {quality}"
        yield Figure(what, stock["cpu"] / ours, "x less", target, True, f"{ours:.1f} s, {subset}")
    texels = PRESETS["standard"].texels * min(1 / CELL_SIZE, STRIP_HEIGHT / WALL_HEIGHT)
    yield Figure("Texels a unit in the maze, on its coarsest axis", texels, "", 7, True)
    build = _folder(scratch, "night-cat", "standard") / "build"
    psnr = python("-m", "benchmarks.bake_quality", build).said["psnr"]
    yield Figure("PSNR at standard", psnr, " dB", 45, True)


def one_wall_edit(scratch: Path) -> Iterator[Figure]:
    level = random_level(1, *LARGE)
    path = _written(scratch / "large.toml", level)
    cold = _cold(scratch, path, "standard")
    _written(path, _without_a_wall(level))
    edit = _build(_folder(scratch, path, "standard"), path)
    detail = (
        f"{edit.cpu:.1f} s for {len(edit.said['built'])} jobs, "
        f"{cold.cpu:.0f} s for {len(cold.said['built'])}"
    )
    yield Figure("One-wall edit of 45 x 39", 100 * edit.cpu / cold.cpu, "%", 12, False, detail)


def nothing_to_do(scratch: Path) -> Iterator[Figure]:
    cold = _build(scratch / "everything", "--force")
    idle = least([_build(scratch / "everything") for _ in range(3)])
    detail = f"{idle.cpu:.2f} s, {cold.cpu:.0f} s for {len(cold.said['built'])} jobs"
    yield Figure("Build with nothing to do", 100 * idle.cpu / cold.cpu, "%", 1, False, detail)
    yield Figure("Jobs that it ran", len(idle.said["built"]), "", 0, False)


def ten_times_the_area(scratch: Path) -> Iterator[Figure]:
    small = _cold(scratch, "night-cat", "standard", 0)
    large = _cold(scratch, _written(scratch / "wide.toml", random_level(1, *TENFOLD)), "standard")
    times = f"{large.cpu:.0f} s, {small.cpu:.1f} s"
    yield Figure("Bake at ten times the area", large.cpu / small.cpu, "x", 11, False, times)
    peaks = f"{large.megabytes:.0f} MB, {small.megabytes:.0f} MB"
    yield Figure("Its peak memory", large.megabytes / small.megabytes, "x", 1.5, False, peaks)


@cache
def _cold(scratch: Path, level: str | Path, quality: str, turn: int = 0) -> Cost:
    """A level's build from nothing, but with the models and sounds already made."""
    folder = _folder(scratch, level, quality, turn)
    shutil.copytree(_models(scratch), folder)
    return _build(folder, level, "--quality", quality)


@cache
def _models(scratch: Path) -> Path:
    _build(scratch / "models", "--only", "model:*", "--only", "sound:*")
    return scratch / "models"


def _build(folder: Path, *arguments: object) -> Cost:
    return assets("build", *arguments, "--out", folder / "build", "--cache", folder / "cache")


def _folder(scratch: Path, level: str | Path, quality: str, turn: int = 0) -> Path:
    return scratch / f"{Path(level).stem}-{quality}-{turn}"


def _written(path: Path, level: Level) -> Path:
    path.write_text(to_toml(level), encoding="utf-8")
    return path


def _without_a_wall(level: Level) -> Level:
    """The one nearest the middle."""
    middle = level.width / 2, level.height / 2
    column, row = min(level.find(WALL), key=lambda c: abs(c[0] - middle[0]) + abs(c[1] - middle[1]))
    rows = list(level.rows)
    rows[row] = rows[row][:column] + FLOOR + rows[row][column + 1 :]
    return replace(level, rows=tuple(rows))
