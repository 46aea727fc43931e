"""Where the menus lead: the next level, the same maze or another, and the other games."""

import pytest

from nightcat.cli.options import choose
from nightcat.games import registry
from nightcat.games.registry import MODES, library
from nightcat.session import run_config
from nightcat.ui.backend import Image
from support.recorded_runs import SHORT_GRID


def finish(player):
    player.app.run.skip_to_end()
    player.wait(4)
    assert player.app.phase == "ended"
    return player.app.run.game


def focused(app):
    return next(role.name for role in app.canvas.output.buttons().values() if role.focused)


@pytest.fixture
def two_levels(player, tmp_path):
    """The user's own, with a broken file between their names. The first has just been won."""
    for name in "ac":
        text = f'name = "Walk {name}"\nidea = "Go east."\ngrid = """\n{SHORT_GRID}\n"""'
        (tmp_path / f"{name}.toml").write_text(text if name == "a" else text.replace(".G", "G."))
    (tmp_path / "b.toml").write_text("?")
    app = player.launch(config=choose(str(tmp_path / "a.toml")), bot="greedy")
    app.library = library(tmp_path)
    app.restart()
    finish(player)
    return app


def test_a_win_leads_to_the_next_level_and_the_last_to_one_not_yet_won(player, two_levels):
    app = two_levels
    assert focused(app) == "Next level Walk c"
    player.tap("enter")
    assert (app.phase, app.run.game.setup.level.name) == ("playing", "Walk c")
    finish(player)
    assert focused(app) == "Next level The Cloister"


def test_with_every_level_won_the_last_leads_to_a_new_maze(player, two_levels, monkeypatch):
    app = two_levels
    monkeypatch.setattr("nightcat.session.library.shipped_levels", dict)
    app.play_level(str(app.config.path.with_name("c.toml")))
    finish(player)
    assert focused(app) == "New maze That was the last level"
    player.tap("enter")
    assert (app.phase, app.config.random) == ("playing", True)


def test_the_next_level_is_still_offered_after_a_replay(player, two_levels):
    player.click("Watch replay")
    finish(player)
    player.click("Next level")
    assert (two_levels.watching, two_levels.run.game.setup.level.name) == (False, "Walk c")


def test_a_loss_leads_to_another_try(player):
    app = player.launch(config=choose("night-cat"), bot="idle")
    app.restart()
    finish(player)
    assert focused(app) == "Try Again The same maze"
    assert "Next level" not in player.texts()


def test_the_picker_shows_the_medal_and_idea_of_each_level(player, two_levels):
    two_levels.show_picker()
    player.wait(1)
    while "Walk a" not in player.texts():
        player.click("More")
    medals = [each.name for each in two_levels.canvas.output.items(Image) if "medal" in each.name]
    assert medals.count("medal_gold") == 1
    assert medals.count("medal_none") == len(medals) - 1 > 0
    assert "Go east." in player.texts()


@pytest.mark.parametrize(("button", "same"), [("Try Again", True), ("New maze", False)])
def test_maze_escape_offers_the_same_maze_and_a_new_one(player, button, same):
    app = player.launch(config=choose(mode="maze-escape", size=(11, 9)), bot="idle")
    app.restart()
    rows = finish(player).setup.level.rows
    player.click(button)
    assert (app.phase, app.run.game.setup.level.rows == rows) == ("playing", same)


@pytest.mark.parametrize(("button", "same"), [("Same maze", True), ("New maze", False)])
def test_so_does_its_pause_panel(player, button, same):
    app = player.launch(config=choose(mode="maze-escape", size=(11, 9)))
    app.restart()
    app.pause()
    rows = app.run.game.setup.level.rows
    player.click(button)
    assert (app.phase, app.run.game.setup.level.rows == rows) == ("playing", same)


def test_each_game_keeps_its_maze_through_a_visit_to_another(player):
    app = player.launch()
    app.open_level("cloister")
    player.click("Ghost Maze")
    app.choose(run_config.new_maze)
    crypt = app.config
    player.click("Night Cat Maze")
    assert app.run.game.setup.level.name == "The Cloister"
    player.click("Ghost Maze")
    assert (app.config, app.config.mode) == (crypt, MODES["ghost-maze"])


def test_a_game_starts_on_its_own_level_wherever_the_picker_has_it(monkeypatch):
    monkeypatch.setattr(registry, "shipped_names", lambda mode: ["cloister", "night-cat"])
    assert registry.default_level("night-cat") == "night-cat"
