"""How long an artist waits."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

from benchmarks.measuring import QUICK_ROUNDS, ROUNDS, Cost, Figure, assets, python, ratio
from nightcat.session.build import shipped_build
from nightcat_maze.errors import UserError
from nightcat_maze.files import parse_level, shipped_levels
from nightcat_maze.generator import random_level
from nightcat_maze.level import FLOOR, WALL, Level
from nightcat_maze.scenery.lightmap import STRIP_HEIGHT
from nightcat_maze.space import CELL_SIZE, NEIGHBOURS, WALL_HEIGHT
from nightcat_maze.writer import to_toml
from nightcat_pipeline.scenery_jobs import PRESETS

LARGE = (45, 39)
TENFOLD = (50, 39)
"""Ten times night-cat's 15 × 13."""


def against_stock(scratch: Path) -> Iterator[Figure]:
    level, stock, ours = shipped_levels()["night-cat"], [], []
    for turn in range(ROUNDS):
        stock.append(python("-m", "benchmarks.stock_bake", level).cpu)
        ours.append(_cold(scratch, "night-cat", turn).cpu)
    yield ratio("Cold bake", ours, stock, 0.7)
    texels = PRESETS["standard"].texels * min(1 / CELL_SIZE, STRIP_HEIGHT / WALL_HEIGHT)
    yield Figure("Texels a unit in the maze, on its coarsest axis", texels, "", 7, True)
    build = _folder(scratch, "night-cat") / "build"
    psnr = python("-m", "benchmarks.bake_quality", build).said["psnr"]
    yield Figure("PSNR at standard", psnr, " dB", 45, True)


def one_wall_edit(scratch: Path) -> Iterator[Figure]:
    level = random_level(1, *LARGE)
    path = _written(scratch / "large.toml", level)
    cold, edits = _cold(scratch, path), []
    for turn in range(ROUNDS):
        level = with_a_wall_moved(level, turn)
        edits.append(_build(_folder(scratch, path), _written(path, level)))
    yield ratio("Moving a wall of 45 x 39", [edit.cpu for edit in edits], [cold.cpu], 0.12)


def nothing_to_do(scratch: Path) -> Iterator[Figure]:
    folder, bare, idle = scratch / "everything", [], []
    shutil.copytree(shipped_build(), folder / "build")
    first = _build(folder)
    for _ in range(QUICK_ROUNDS):
        bare.append(python("-c", "import click, rich"))
        idle.append(_build(folder))
    figure = ratio("Build with nothing to do", [c.cpu for c in idle], [c.cpu for c in bare], 10)
    yield replace(figure, detail=f"{figure.detail}; the first after a clone, {first.cpu:.3g} s")
    yield Figure("Jobs that it ran", sum(len(c.said["built"]) for c in idle), "", 0, False)


def ten_times_the_area(scratch: Path) -> Iterator[Figure]:
    small = _cold(scratch, "night-cat", 0)
    large = _cold(scratch, _written(scratch / "wide.toml", random_level(1, *TENFOLD)))
    times = f"{large.cpu:.0f} s, {small.cpu:.1f} s"
    yield Figure("Bake at ten times the area", large.cpu / small.cpu, "x", 11, False, times)
    peaks = f"{large.megabytes:.0f} MB, {small.megabytes:.0f} MB"
    yield Figure("Its peak memory", large.megabytes / small.megabytes, "x", 1.5, False, peaks)


@cache
def _cold(scratch: Path, level: str | Path, turn: int = 0) -> Cost:
    """A level's build from nothing, but with its theme already made."""
    folder = _folder(scratch, level, turn)
    shutil.copytree(_models(scratch), folder)
    return _build(folder, level)


@cache
def _models(scratch: Path) -> Path:
    """Everything but the levels. It is borrowed from the shipped build."""
    only = [f"--only={kind}:*" for kind in ("model", "sound", "image", "theme")]
    folders = "--out", scratch / "models/build", "--cache", scratch / "models/cache"
    python("-m", "nightcat_pipeline", "build", *only, *folders)
    return scratch / "models"


def _build(folder: Path, *arguments: object) -> Cost:
    return assets("build", *arguments, "--out", folder / "build", "--cache", folder / "cache")


def _folder(scratch: Path, level: str | Path, turn: int = 0) -> Path:
    return scratch / f"{Path(level).stem}-{turn}"


def _written(path: Path, level: Level) -> Path:
    path.write_text(to_toml(level), encoding="utf-8")
    return path


def with_a_wall_moved(level: Level, skip: int) -> Level:
    """By one cell, leaving every marker in reach. Of those that can, the nearest the middle."""
    middle = level.width / 2, level.height / 2
    walls = sorted(level.find(WALL), key=lambda c: abs(c[0] - middle[0]) + abs(c[1] - middle[1]))
    for (column, row), (east, south) in product(walls[2 * skip :], NEIGHBOURS):
        rows = [list(text) for text in level.rows]
        if rows[row + south][column + east] == FLOOR:
            rows[row][column], rows[row + south][column + east] = FLOOR, WALL
            moved = replace(level, rows=tuple(map("".join, rows)))
            with suppress(UserError):
                parse_level(to_toml(moved))
                return moved
    raise ValueError("no wall can be moved")
