import pytest

from nightcat.games.night_cat.sim import NightCatRules
from nightcat.games.registry import MODES, default_level, open_level
from nightcat.session.library import shipped_names
from nightcat_maze.errors import UserError
from nightcat_maze.files import shipped_levels
from nightcat_maze.problems import LevelError
from nightcat_maze.routes import path
from nightcat_maze.space import NEIGHBOURS


def level_with(tmp_path, rules):
    path = tmp_path / "level.toml"
    path.write_text(f'grid = "S.F.G"\n[rules]\n{rules}\n')
    return path


def test_a_level_overrides_rules(tmp_path):
    level = open_level(level_with(tmp_path, "hearts = 5.0\ncat_speed = 4")).level
    rules = NightCatRules.overridden(level.rules)
    assert (repr(rules.hearts), repr(rules.cat_speed), rules.player_speed) == ("5", "4.0", 6.5)


def test_every_bad_rule_is_reported_at_its_line(tmp_path):
    with pytest.raises(LevelError) as error:
        open_level(level_with(tmp_path, "  player_sped = 7\ncat_speed = 99\nhearts = 2.5"))
    misspelt, too_large, fraction = error.value.problems
    assert [problem.line for problem in error.value.problems] == [3, 4, 5]
    assert misspelt.column == 3
    assert "Did you mean 'player_speed'?" in misspelt.message
    assert "from 0 to 30" in too_large.message
    assert "whole number" in fraction.message


@pytest.mark.parametrize("value", [float("nan"), float("inf"), -1, 10**400])
def test_a_game_refuses_bad_rules_that_came_from_no_file(value):
    with pytest.raises(UserError, match="hearts must be"):
        NightCatRules.overridden({"hearts": value})


def test_a_mode_that_the_game_lacks_is_refused(tmp_path, monkeypatch):
    monkeypatch.delitem(MODES, "night-cat")
    with pytest.raises(LevelError, match="cannot play night-cat"):
        open_level(level_with(tmp_path, ""))


def test_every_shipped_level_is_listed_under_its_mode():
    listed = {slug: mode for mode in MODES for slug in shipped_names(mode)}
    assert listed == {slug: open_level(slug).level.mode for slug in shipped_levels()}
    assert [default_level(mode) for mode in sorted(MODES)] == [
        "ghost-maze",
        None,
        "night-cat",
        "night-1",
    ]


@pytest.mark.parametrize("slug", shipped_names("ghost-maze"))
def test_a_shipped_crypt_has_signs_spikes_and_inky_halfway_along_its_route(slug):
    level = open_level(slug).level
    route, [inky] = path(level, level.start, level.gate), level.find("L")
    assert 0.4 <= len(path(level, level.start, inky)) / len(route) <= 0.6
    assert set(level.find("^")) & set(route)
    assert len(level.find("?")) >= 4


@pytest.mark.parametrize("slug", shipped_names("night-cat"))
def test_a_shipped_level_is_closed_and_its_candles_stand_by_walls(slug):
    file = open_level(slug)
    level = file.level
    assert file.warnings == ()
    border = level.rows[0] + level.rows[-1] + "".join(row[0] + row[-1] for row in level.rows)
    assert set(border) == {"#"}
    for column, row in level.candles:
        assert any(level.is_wall(column + east, row + south) for east, south in NEIGHBOURS)
