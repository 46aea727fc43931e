"""A copy of the program is given a game, by the steps in docs/architecture.md and no others."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import nightcat
import nightcat_maze
from nightcat.session.build import shipped_build
from nightcat_maze.files import shipped_levels

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parents[2]
REGISTRATION = '    "fish-dash": MarkerRoles({START: "Start", GATE: "Gate", FISH: "Fish"}),\n'


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    for package in (nightcat, nightcat_maze):
        shutil.copytree(package.__path__[0], root / package.__name__)
    (root / "nightcat/build").symlink_to(shipped_build())
    (root / "nightcat_maze/levels").symlink_to(shipped_levels()["night-cat"].parent)

    shutil.copytree(TESTS / "support/toy_game", root / "nightcat/games/fish_dash")
    modes = root / "nightcat_maze/modes.py"
    before, end, after = modes.read_text().rpartition("}\n")
    modes.write_text(before + REGISTRATION + end + after)

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=root,
            env={**os.environ, "PYTHONPATH": os.pathsep.join([str(root), str(TESTS)])},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def test_the_manual_shows_this_registration():
    assert REGISTRATION.strip() in (TESTS.parent / "docs/architecture.md").read_text()


def test_it_is_played_recorded_and_replayed(python):
    report = python("support.no_desktop", "fish-dash")
    assert {"Fish Dash", "Dash for the gate.", "Night Cat Maze"} <= set(report["title"])
    assert "Levels" not in report["title"]
    for name in ("run", "replay", "samples"):
        assert (report[name]["outcome"], report[name]["ticks"]) == ("won", report["run"]["ticks"])
        assert {"Points: 0", "Points: 1"} <= set(report[name]["hud"])
        assert "Dashed!" in report[name]["ending"]
    assert (report["replay"]["exact"], report["samples"]["exact"]) == (True, False)
    assert (report["saved"], report["bests"], report["models"]) == (1, 1, ["ghost"])
    assert "pickup_1" in report["sounds"]


def test_the_other_games_offer_it(python):
    assert "Fish Dash" in python("support.no_desktop", "ghost-maze")["title"]


def test_the_commands_take_it(python, tmp_path):
    level, replay = tmp_path / "dash.toml", tmp_path / "dash.replay"
    python("nightcat_pipeline", "new", level, "--mode", "fish-dash", "--json")
    assert python("nightcat_pipeline", "check", level, "--json")["ok"]
    assert python("nightcat_pipeline", "playtest", level, "--runs", 1, "--json")["ok"]
    run = python("nightcat", "simulate", level, "--bot", "greedy", "--record", replay, "--json")
    assert run["wins"] == 1
    assert python("nightcat", "replay", replay, "--verify", "--json")["digest"] == run["digest"]


@pytest.mark.gl
def test_the_desktop_draws_it(python, tmp_path):
    out = tmp_path / "dash.png"
    options = ("--bot", "greedy", "--at", 1.5, "--window", "640x360", "--out", out, "--json")
    assert python("nightcat", "screenshot", "--mode", "fish-dash", *options)["seconds"] == 1.5
    ghost = np.asarray(Image.open(out))[150:190, 305:335]
    assert (ghost.min(axis=2) > 150).sum() > 100
