"""`nightcat.api`, and the modules that the released artist's guide has people import."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from nightcat import api
from released.programs import FIXTURES, keys_of, read_json

SIGNATURES = {
    "load_level": lambda name_or_path: None,
    "random_level": lambda seed, *, size=None, mode="night-cat": None,
    "simulate": lambda level, *, bot="careful", runs=1, seed=1, difficulty="normal": None,
    "to_toml": lambda level: None,
    "Level": lambda rows, name="Untitled", mode="night-cat", seed=1, rules=...: None,
}
"""`...` stands for any default. A later signature may have more parameters, each with a default."""


def test_every_name_is_still_exported():
    assert {*SIGNATURES, "UserError"} <= set(api.__all__) & set(vars(api))


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_has_only_grown(name):
    now = dict(inspect.signature(getattr(api, name)).parameters)
    order = list(now)
    for place, old in enumerate(inspect.signature(SIGNATURES[name]).parameters.values()):
        new = now.pop(old.name)
        if old.kind is old.KEYWORD_ONLY:
            assert new.kind in (new.KEYWORD_ONLY, new.POSITIONAL_OR_KEYWORD)
        else:
            assert (new.kind, order[place]) == (old.kind, old.name)
        assert new.default is not new.empty if old.default is ... else new.default == old.default
    assert [new for new in now.values() if new.default is new.empty] == []


@pytest.mark.parametrize("kind", [str, Path])
def test_a_level_has_its_attributes_and_survives_being_written(kind, tmp_path):
    level = api.load_level(kind(FIXTURES / "levels/night-cat.toml"))
    assert isinstance(level, api.Level)
    assert (level.name, level.mode, level.seed) == ("Crème brûlée", "night-cat", 4)
    assert (level.width, level.height, level.rows[1]) == (11, 7, "#SF....*.F#")
    assert dict(level.rules) == {"player_speed": 7.5}
    (tmp_path / "copy.toml").write_text(api.to_toml(level), encoding="utf-8")
    assert api.load_level(tmp_path / "copy.toml") == level


@pytest.mark.parametrize(
    "name", ["night-cat", "cloister", "ossuary", "paupers-field", "three-sisters", "ghost-maze"]
)
def test_a_shipped_level_opens_by_its_name(name):
    assert api.load_level(name).mode == ("ghost-maze" if name == "ghost-maze" else "night-cat")


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze", "maze-escape"])
def test_a_seed_gives_the_same_maze(mode):
    released = api.load_level(FIXTURES / f"levels/seed-7-{mode}.toml")
    assert api.random_level(7, mode=mode) == released


def test_simulate_has_its_keys():
    found = api.simulate(api.load_level(FIXTURES / "levels/night-cat.toml"), difficulty="easy")
    assert set(read_json("expected/api-keys.json")) <= keys_of(found)


def test_bad_input_raises_the_error_that_is_exported():
    with pytest.raises(api.UserError, match="cannot be reached"):
        api.load_level(FIXTURES / "levels/broken.toml")


@pytest.mark.blender
def test_the_prop_in_the_artists_guide_still_builds():
    script = Path(__file__).with_name("pumpkin.py")
    done = subprocess.run([sys.executable, "-P", script], capture_output=True, text=True)
    assert "The pumpkin is 1.50 long." in done.stdout, done.stderr
