"""One entry in `MODES` is all that this package needs to know of a game."""

import pytest

from nightcat_maze.files import parse_level, read_level
from nightcat_maze.level import GATE, SIGN, START, Level
from nightcat_maze.modes import MODES, MarkerRoles
from nightcat_maze.problems import LevelError
from nightcat_maze.routes import shortest_tour
from nightcat_maze.scenery.themes import theme_name
from nightcat_maze.writer import to_toml

LEVEL = Level(("S.G#?#F",), mode="tag", rules={"speed": 2})


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(MODES, "tag", MarkerRoles({START: "Start", GATE: "Home", SIGN: "Hints"}))


def test_a_new_games_level_is_written_read_and_measured():
    text = to_toml(LEVEL)
    assert "maze-escape, tag" in text
    assert parse_level(text) == LEVEL
    assert shortest_tour(LEVEL).steps == 2
    assert theme_name(LEVEL) == "graveyard"


def test_a_new_games_level_is_checked_by_its_own_roles(tmp_path):
    (tmp_path / "tag.toml").write_text(to_toml(LEVEL), encoding="utf-8")
    sign, fish = read_level(tmp_path / "tag.toml").warnings
    assert "nobody can read it" in sign.message
    assert "In tag, every F (fish) is plain floor" in fish.message


def test_a_new_game_is_offered_for_a_misspelt_mode():
    with pytest.raises(LevelError, match="Did you mean 'tag'"):
        parse_level('mode = "tagg"\ngrid = "S.G"')
