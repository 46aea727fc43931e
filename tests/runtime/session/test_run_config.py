import datetime

import click
import pytest

from nightcat.cli.options import choose
from nightcat.session import run_config
from nightcat_maze.limits import SEEDS

DAY = datetime.date(2031, 10, 31)


def test_the_maze_of_the_day_is_the_same_for_everyone_and_changes_daily():
    mine = run_config.maze_of_the_day(choose("night-cat", seed=4), DAY)
    yours = run_config.maze_of_the_day(choose(random=True, seed=9, size=(21, 9)), DAY)
    tomorrow = run_config.maze_of_the_day(mine, DAY + datetime.timedelta(days=1))
    assert mine.setup == yours.setup
    assert mine.setup.level.rows != tomorrow.setup.level.rows
    assert run_config.day_of(mine.setup.seed) == DAY


def test_other_seeds_are_no_days():
    assert not any(map(run_config.day_of, (0, 120_102, 20311301, SEEDS[-1])))


def test_a_new_maze_keeps_the_size_and_difficulty(monkeypatch):
    monkeypatch.setattr(run_config, "fresh_seed", lambda: 123_456)
    made = run_config.new_maze(choose(random=True, size=(21, 9), difficulty="hard"))
    assert made.setup == choose(random=True, seed=123_456, size=(21, 9), difficulty="hard").setup


def test_a_player_gets_a_fresh_seed_unless_they_gave_one():
    assert run_config.seeded(choose(random=True, seed=7)).setup.seed == 7
    assert run_config.seeded(choose(random=True)).setup.seed in run_config.SHORT_SEEDS


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ({}, (3, 2, "hard", {"exit-open"})),
        ({"difficulty": "normal"}, (3, 2, "normal", {"exit-open"})),
        ({"players": 1}, (1, 0, "hard", {"exit-open"})),
        ({"ai": 1}, (3, 1, "hard", {"exit-open"})),
    ],
)
def test_the_last_setup_fills_in_what_the_command_line_leaves_out(flags, expected):
    last = choose(mode="maze-escape", players=3, ai=2, difficulty="hard", options=["exit-open"])
    setup = run_config.remembered(choose(mode="maze-escape", **flags), last.setup, flags).setup
    assert (setup.players, setup.ai, setup.difficulty, setup.options) == expected


def test_ai_alone_brings_enough_players():
    assert choose(mode="maze-escape", ai=2).setup.players == 2
    for flags in ({"players": 1, "ai": 2}, {"ai": 4}):
        with pytest.raises(click.UsageError, match="--ai counts among --players"):
            choose(mode="maze-escape", **flags)


def test_a_games_name_chooses_it_unless_a_file_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert choose("maze-escape", size=(9, 9)) == choose(mode="maze-escape", size=(9, 9))
    (tmp_path / "maze-escape").write_text("S.G")
    assert choose("maze-escape").setup.level.rows == ("S.G",)
