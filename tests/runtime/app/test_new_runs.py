"""What another try, or an edit of the level, keeps and what it draws afresh."""

from itertools import count

import pytest

from nightcat.cli.options import choose
from nightcat.session import run_config
from nightcat_maze.errors import UserError

pytestmark = pytest.mark.slow


@pytest.fixture
def grid(tmp_path, monkeypatch):
    monkeypatch.setattr(run_config, "fresh_seed", count(500).__next__)
    path = tmp_path / "grid.txt"
    path.write_text("S......G\n")
    return path


def setups_of_three_tries(player):
    setups = []
    for _ in range(3):
        player.app.restart()
        player.wait(0.2)
        setups.append(player.app.run.game.setup)
    return setups


@pytest.mark.parametrize(
    ("seed", "fresh_seeds", "expected"),
    [(None, True, [1, 500, 501]), (7, True, [7, 7, 7]), (None, False, [1, 1, 1])],
)
def test_a_person_who_gave_no_seed_gets_a_new_one_each_try(
    player, grid, seed, fresh_seeds, expected
):
    player.launch(config=choose(str(grid), mode="ghost-maze", seed=seed), fresh_seeds=fresh_seeds)
    assert [setup.seed for setup in setups_of_three_tries(player)] == expected


def test_a_run_that_is_left_during_its_opening_does_not_steer_the_next(player):
    app = player.launch()
    start = app.run.game.players[0].x
    player.tap("space", "d")
    player.wait(1 / 60, frames_a_second=60)
    assert app.run.is_opening()
    app.show_title()
    player.wait(2)
    player.tap("space")
    player.wait_for_opening()
    player.wait(0.2)
    assert (app.run.game.tick, app.run.game.players[0].x) == (12, start)


def test_a_random_maze_stays_the_same(player):
    config = choose(mode="ghost-maze", random=True, size=(9, 9))
    player.launch(config=config, fresh_seeds=True)
    assert setups_of_three_tries(player) == [config.setup] * 3


def test_a_level_from_a_menu_does_not_count_as_seeded_by_the_player(player):
    app = player.launch("ghost-maze", seed=5)
    for open_ in (app.open_level, app.open_game):
        open_("ghost-maze")
        assert not app.config.seed_given


def test_a_reload_keeps_the_mode_given_and_refuses_a_maze_too_large_to_show(player, grid):
    app = player.launch(config=choose(str(grid), mode="maze-escape"))
    grid.write_text("S...G\n")
    app.reload(None)
    level = app.run.game.setup.level
    assert (level.mode, level.rows) == ("maze-escape", ("S...G",))
    grid.write_text("S" + "." * 100 + "G\n")
    with pytest.raises(UserError, match="at most 101"):
        app.reload(None)
    assert app.config.setup.level == level
