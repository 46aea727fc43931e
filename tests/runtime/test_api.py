import json
import subprocess
import sys

import pytest

from nightcat import api


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze", "maze-escape"])
def test_a_random_level_can_be_saved_read_back_and_played(tmp_path, mode):
    level = api.random_level(3, size=(17, 13), mode=mode)
    (tmp_path / "mine.toml").write_text(api.to_toml(level), encoding="utf-8")
    assert api.load_level(tmp_path / "mine.toml") == level
    assert (level.width, level.height, level.mode) == (17, 13, mode)
    assert api.simulate(level, bot="idle")["wins"] == 0


def test_simulate_agrees_with_the_command():
    command = [sys.executable, "-m", "nightcat", "simulate", "--runs", "2", "--seed", "5", "--json"]
    printed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert api.simulate(api.load_level("night-cat"), runs=2, seed=5).items() <= printed.items()


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: api.load_level("no-such-level"),
        lambda: api.random_level(1, mode="chess"),
        lambda: api.random_level(1, size=(1, 1)),
        lambda: api.simulate(api.random_level(1), bot="clever"),
        lambda: api.simulate(api.random_level(1), difficulty="brutal"),
        lambda: api.simulate(api.random_level(1), runs=0),
    ],
)
def test_mistakes_raise_user_error(mistake):
    with pytest.raises(api.UserError):
        mistake()
