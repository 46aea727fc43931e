"""How long an artist waits for a save to show."""

import json
import os
import signal
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.bakes import with_a_wall_moved
from benchmarks.measuring import TOP, Figure, python, ratio
from nightcat.games.registry import open_level
from nightcat_maze.writer import to_toml

SAVES = 5
"""Of each kind. No two are alike, so none is in the cache."""
PAUSE_SECONDS = 1.0
START_SECONDS = 10.0
"""The artist's first look round, in which Blender starts."""
TARGETS = {
    "a wall": 4,
    "a rule": 4,
    "a light's colour": 4,
    "a kit's colour": 8,
    "a wall, baked": 20,
}
THEME = '[light]\nmoon = "#80a0{:02x}"\n[wall]\nstone = "#5754{:02x}"\n'
Shown = dict[str, Any]


def save_to_frame(scratch: Path) -> Iterator[Figure]:
    folder = scratch / "watched"
    (folder / "mine").mkdir(parents=True)
    level_file, theme_file = folder / "maze.toml", folder / "mine/theme.toml"
    level = replace(open_level("night-cat").level, theme="mine")
    level_file.write_text(to_toml(level), encoding="utf-8")
    theme_file.write_text(THEME.format(0, 0), encoding="utf-8")
    waits: dict[str, list[float]] = defaultdict(list)
    windows = []
    with _watch_and_game(level_file) as (scenes, game):

        def until(wanted: Callable[[Shown], bool]) -> Shown:
            return next(filter(wanted, scenes))

        def save(path: Path, text: str) -> float:
            time.sleep(PAUSE_SECONDS)
            path.write_text(text, encoding="utf-8")
            return time.monotonic()

        shown = until(lambda scene: scene["baked"])
        time.sleep(START_SECONDS)
        for turn in range(1, SAVES + 1):
            level = with_a_wall_moved(level, turn)
            saved = save(level_file, to_toml(level))
            rows = list(level.rows)
            shown = until(lambda scene: scene["rows"] == rows)  # noqa: B023
            waits["a wall"].append(shown["time"] - saved)
            shown = shown if shown["baked"] else until(lambda scene: scene["baked"])
            waits["a wall, baked"].append(shown["time"] - saved)
            level = replace(level, rules={"hearts": 3 + turn})
            for what, key, path, text in (
                ("a light's colour", "moon", theme_file, THEME.format(turn, turn - 1)),
                ("a kit's colour", "kit", theme_file, THEME.format(turn, turn)),
                ("a rule", "rules", level_file, to_toml(level)),
            ):
                saved, before = save(path, text), shown[key]
                shown = until(lambda scene: scene[key] != before)  # noqa: B023
                waits[what].append(shown["time"] - saved)
            time.sleep(2 * PAUSE_SECONDS)
            game.send_signal(signal.SIGSTOP)  # The baseline has the machine to itself.
            windows.append(python("-m", "benchmarks.starts", "empty").wall)
            game.send_signal(signal.SIGCONT)
    for what, target in TARGETS.items():
        yield ratio(f"From a save of {what} to its frame", waits[what], windows, target)


@contextmanager
def _watch_and_game(level: Path) -> Iterator[tuple[Iterator[Shown], "subprocess.Popen[bytes]"]]:
    """In a real window. The game is started here, so that it can be asked what it has drawn."""
    out = level.with_name("out")
    with ExitStack() as stack:

        def start(*command: object, **environment: str) -> "subprocess.Popen[bytes]":
            child = subprocess.Popen(
                list(map(str, command)),
                cwd=TOP,
                env=os.environ | environment,
                stdout=subprocess.PIPE,
            )
            stack.enter_context(child)
            stack.callback(child.terminate)
            return child

        screen = start("Xvfb", "-displayfd", 1, "-screen", 0, "1280x720x24", "-nolisten", "tcp")
        watch = ("-m", "nightcat_pipeline", "watch", level, "--no-game", f"--out={out}")
        start(sys.executable, *watch, NIGHTCAT_CACHE=str(level.with_name("cache")))
        while not (out / "status.json").exists():
            time.sleep(0.1)
        assert screen.stdout
        game = start(
            *(sys.executable, "-m", "benchmarks.watched_game", level),
            *(f"--assets={out}", f"--reload={out / 'status.json'}"),
            DISPLAY=f":{int(screen.stdout.readline())}",
            ALSOFT_DRIVERS="null",
            NIGHTCAT_HOME=str(level.with_name("home")),
        )
        assert game.stdout
        yield map(json.loads, game.stdout), game
