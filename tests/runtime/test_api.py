import json
import subprocess
import sys
from dataclasses import replace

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


def test_numpys_numbers_and_whole_floats_are_numbers():
    """In a process of its own, as counting through every seed cannot be interrupted."""
    script = """
import dataclasses, numpy as np
from nightcat import api
for mode in ("night-cat", "ghost-maze", "maze-escape"):
    level = api.random_level(7, size=(9, 7), mode=mode)
    for seven in (np.int64(7), np.uint8(7), 7.0):
        same = api.random_level(seven, size=np.array([9, 7]), mode=mode)
        assert api.to_toml(same) == api.to_toml(level)
    for seed in ("7", None, 7.5, float("nan"), [7], 2**63):
        try:
            api.random_level(seed, mode=mode)
        except api.UserError as error:
            assert "whole number" in str(error)
        else:
            raise AssertionError(seed)
report = api.simulate(level, runs=np.int32(2), seed=np.int64(7))
assert report == api.simulate(level, runs=2, seed=7)
tuned = dataclasses.replace(level, rules={"player_speed": np.float32(6.5)})
assert "player_speed = 6.5" in api.to_toml(tuned)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


SMALL = api.Level(("S..", "..G"))


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: api.load_level(None), "a path"),
        (lambda: api.load_level(SMALL), "a path"),
        (lambda: api.random_level(1, size="21x15"), r"such as \(21, 15\)"),
        (lambda: api.random_level(1, size=21), r"such as \(21, 15\)"),
        (lambda: api.random_level(1, size=(21, 15, 3)), r"such as \(21, 15\)"),
        (lambda: api.random_level(1, size=("21", "15")), "whole number"),
        (lambda: api.simulate("night-cat"), "load_level"),
        (lambda: api.to_toml("night-cat"), "load_level"),
        (lambda: api.simulate(SMALL, bot=None), "careful"),
        (lambda: api.simulate(SMALL, runs="3"), "whole number"),
        (lambda: api.simulate(SMALL, seed=None), "whole number"),
        (lambda: api.simulate(api.Level(())), "one string for each row"),
        (lambda: api.simulate(api.Level("S.G")), "tuple of strings"),
        (lambda: api.simulate(api.Level((["S", "G"],))), "tuple of strings"),
        (lambda: api.simulate(api.Level(("S.\n.G",))), "one string for each row"),
        (lambda: api.simulate(api.Level(("s.g",))), "S start"),
        (lambda: api.simulate(api.Level(("..G",))), "no start"),
        (lambda: api.simulate(api.Level(("S#G",))), "cannot be reached"),
        (lambda: api.simulate(api.Level(("S..", "..G", "."))), "3:2: This row is 1 wide"),
        (lambda: api.simulate(api.Level(("SG",), mode="chess")), "night-cat"),
        (lambda: api.simulate(api.Level(("SG",), rules=None)), "dict"),
        (lambda: api.simulate(api.Level(("SG",), rules={"hearts": "3"})), "a number"),
        (lambda: api.simulate(api.Level(("SG",), rules={"harts": 3})), "no rule"),
    ],
)
def test_a_wrong_type_or_an_unplayable_level_is_a_user_error(mistake, words):
    with pytest.raises(api.UserError, match=words):
        mistake()


def test_a_level_made_in_a_program_may_be_a_list_with_spaces_for_floor():
    assert api.simulate(api.Level(["S  ", "  G"])) == api.simulate(SMALL)


@pytest.fixture
def themed(tmp_path):
    legend = 'T = { prop = "shrine", solid = true }\nb = { lamp = "#3a8cff" }'
    text = f'theme = "crypt"\nidea = "Go round."\ngrid = """\nSTG\n.b.\n"""\n[legend]\n{legend}'
    (tmp_path / "themed.toml").write_text(text)
    return api.load_level(tmp_path / "themed.toml")


def saved(level, folder):
    (folder / "copy.toml").write_text(api.to_toml(level), encoding="utf-8")
    return api.load_level(folder / "copy.toml")


def test_a_themed_level_is_written_whole_and_plays_as_its_rows_do(themed, tmp_path):
    copy = saved(themed, tmp_path)
    assert (copy, copy.idea, copy.placed) == (themed, "Go round.", {(1, 0): "T", (1, 1): "b"})
    assert api.simulate(themed) == api.simulate(api.Level(("S#G", "...")))


@pytest.mark.parametrize(
    ("rows", "placed"),
    [
        (("S.G",), {}),
        (("S#G", "#F#", "..."), None),
        (("S.G", "..."), {(1, 1): "b"}),
        (("SbG", "T##"), {(1, 0): "b", (0, 1): "T"}),
    ],
)
def test_new_rows_count_for_more_than_what_was_placed_in_the_old(themed, tmp_path, rows, placed):
    level = replace(themed, rows=rows)
    if placed is None:
        with pytest.raises(api.UserError, match="cannot be reached"):
            api.simulate(level)
    else:
        assert saved(level, tmp_path).placed == placed
        assert api.simulate(level)["runs"] == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda level: {"theme": 3},
        lambda level: {"order": "first"},
        lambda level: {"legend": {"T": {"prop": "tree"}}},
        lambda level: {"legend": {"S": level.legend["b"]}},
        lambda level: {"legend": {"b": replace(level.legend["b"], lamp="blue")}},
        lambda level: {"placed": {1: "T"}},
        lambda level: {"rows": ("S.G", ".")},
    ],
)
def test_a_bad_theme_or_legend_raises_user_error(themed, change):
    with pytest.raises(api.UserError):
        api.simulate(replace(themed, **change(themed)))
