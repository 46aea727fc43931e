"""All that lies below the back end runs without the desktop, and tells it only plain data."""

import json
import subprocess
import sys
from dataclasses import fields, is_dataclass
from numbers import Real
from pathlib import Path

import numpy as np
import pytest

import nightcat
from nightcat.games.registry import MODES
from nightcat.scene import backend, quality
from support.no_desktop import LAYERS

SHOWN = {
    "night-cat": ("Hearts:", {"ghost", "cat", "fish", "gate"}, "start"),
    "ghost-maze": ("Find the green door.", {"ghost", "crypt_exit"}, "descent"),
    "maze-escape": ("Player 1", {"ghost", "portal", "hole_large"}, "ready_steady"),
}
"""A text of each game's HUD, some of its models, and its opening sound."""


@pytest.mark.slow
@pytest.mark.parametrize("game", SHOWN)
def test_a_game_runs_with_panda3d_and_pillow_unimportable(game):
    done = subprocess.run(
        [sys.executable, "-m", "support.no_desktop", game],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    report, (text, models, opening) = json.loads(done.stdout), SHOWN[game]
    files = [file for layer in LAYERS for file in Path(nightcat.__path__[0], layer).rglob("*.py")]
    assert len(report["modules"]) + len(LAYERS) == len(files)
    assert MODES[game].title in report["title"]
    for name in ("run", "replay", "samples"):
        assert text in report[name]["hud"]
        assert report[name]["outcome"] == report["run"]["outcome"] is not None
        assert "Back to title" in report[name]["ending"]
    assert models <= set(report["models"]) and report["chunks"]
    assert opening in report["sounds"]
    assert report["saved"] == 1


def strangers(value):
    """The types within it that are neither plain nor declared by the seam."""
    if is_dataclass(value) or hasattr(value, "_fields"):
        if type(value).__module__ not in (backend.__name__, quality.__name__):
            return {type(value)}
        value = [getattr(value, f.name) for f in fields(value)] if is_dataclass(value) else [*value]
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return set().union(*map(strangers, value))
    plain = (
        value is None or type(value) is str or isinstance(value, Real | np.ndarray | Path | bytes)
    )
    return set() if plain else {type(value)}


@pytest.mark.parametrize("game", MODES)
def test_a_scene_is_only_declared_records_of_plain_data(player, game):
    app = player.launch(game, bot="greedy")
    assert not strangers(app.backend.renderer.scene)
    app.restart()
    for _ in range(4):
        player.wait(0.5)
        assert not strangers(app.backend.renderer.scene)
    assert strangers([app.run.game.setup]) and strangers({"view": app.run.view})
