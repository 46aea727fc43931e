"""The whole program through the nights: what counts, what opens, and where each button leads."""

import pytest

from nightcat.cli.options import choose
from nightcat.desktop.disk_store import user_profile
from nightcat.games.nine_lives.ui.credits import PARTS, Credits
from nightcat.games.nine_lives.ui.night_map import NightMap
from nightcat.games.registry import library
from nightcat.ui.screens.stage import ending_room, is_tall
from support.short_nights import NIGHT, ship_short_nights, win_nights
from support.staged_interface import assert_tidy


@pytest.fixture(autouse=True)
def shipped(monkeypatch, tmp_path):
    return ship_short_nights(monkeypatch, tmp_path)


def launch(player, level="night-1", *, won=0, bot=None, **options):
    win_nights(user_profile().progress, won)
    return player.launch(config=choose(str(level), **options), bot=bot)


def win(player, *, golden=False):
    player.app.restart()
    player.wait_for_opening()
    if golden:
        player.app.press_key("a")
        player.wait(1)
        player.app.controls.release("a")
    player.play_out()


def focused(app):
    return next(role.name for role in app.canvas.output.buttons().values() if role.focused)


def saved(night="night-1"):
    return user_profile().progress.stars(night)


def showing(app):
    return app.phase, app.run.game.setup.level.name


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_win_saves_its_stars_costs_a_life_and_leads_to_the_next_night(player, difficulty):
    app = launch(player, difficulty=difficulty)
    win(player)
    assert saved() == {"escaped", "untouched"}
    assert "The Night Cat loses a life. 8 to go!" in player.texts()
    assert focused(app) == "Next night Night 2: Walk 2"
    player.tap("enter")
    assert (*showing(app), app.config.setup.difficulty) == ("playing", "Walk 2", difficulty)


def test_only_new_stars_are_celebrated(player, monkeypatch):
    app, heard = launch(player), []
    monkeypatch.setattr(app, "sound", heard.append)
    for golden, chimes, remark in (
        (False, 2, "The Night Cat loses a life. 8 to go!"),
        (True, 3, "A new star!"),
        (False, 3, "And not a claw was laid on you."),
    ):
        win(player, golden=golden)
        assert (heard.count("star"), remark in player.texts()) == (chimes, True)
    assert len(saved()) == 3


def test_a_bot_s_run_and_its_replay_win_nothing_and_lead_to_no_locked_night(player):
    app = launch(player, bot="greedy")
    win(player)
    assert focused(app).startswith("Play Again")
    player.click("Watch replay")
    player.play_out()
    assert (app.run.game.outcome, saved()) == ("won", set())
    assert focused(app).startswith("Play Again")


def test_an_edited_copy_wins_nothing_and_leads_to_no_locked_night(player, tmp_path):
    (tmp_path / "mine").mkdir()
    copy = tmp_path / "mine/night-1.toml"
    copy.write_text(NIGHT.format(number=1).replace("F..G", ".F.G"))
    app = launch(player, copy)
    app.library = library(copy.parent, None, app.progress.is_locked)
    for _ in range(2):
        win(player)
    assert saved() == set()
    assert focused(app) == "Next level Walk 1"
    assert [each.name for each in app.library.of_game("nine-lives")] == ["night-1", "night-1.toml"]


def test_stars_outlast_a_retuned_night(player, shipped):
    launch(player)
    win(player)
    (shipped / "night-1.toml").write_text(NIGHT.format(number=1).replace("F..G", ".F.G"))
    launch(player)
    win(player, golden=True)
    assert "A new star!" in player.texts()


def test_the_title_opens_on_the_first_night_not_yet_won(player):
    app = launch(player, "night-cat", won=2)
    player.click("Nine Lives")
    assert showing(app) == ("title", "Walk 3")
    win(player)
    player.click("Back to title")
    assert showing(app) == ("title", "Walk 4")


def test_no_menu_reaches_a_locked_night(player):
    app = launch(player, won=1)
    player.click("Other mazes")
    player.wait(0.5)
    assert {text for text in player.texts() if text.startswith("Walk")} == {"Walk 1", "Walk 2"}
    assert {"New maze", "Maze of the day"} <= player.texts()
    player.tap("escape")
    player.click("Map of the nights")
    player.wait(0.5)
    assert focused(app) == "Night 2: Walk 2. No stars yet. Idea 2"
    player.tap("arrow_right", "enter")
    player.wait(0.5)
    assert focused(app) == "Night 3 is locked. Escape night 2 to open it."
    assert app.phase == "title" and "Escape night 2 to open it." in player.texts()
    player.tap("pad_dpad_left", "pad_dpad_left")
    assert focused(app) == "Night 1: Walk 1. Stars: escape. Idea 1"
    player.tap("pad_face_a")
    assert showing(app) == ("playing", "Walk 1")


def test_a_locked_night_that_is_named_plays_and_counts(player):
    app = launch(player, "night-5")
    assert "Night 5 of 9" in player.texts()
    win(player)
    assert "escaped" in saved("night-5") and focused(app) == "Next night Night 6: Walk 6"


@pytest.mark.parametrize("won", [0, 9])
@pytest.mark.parametrize("size", [(1280, 720), (720, 600), (390, 844), (390, 720)], ids=str)
def test_the_map_is_tidy_and_the_arrows_reach_every_button(player, size, won):
    player.resize(size)
    app = launch(player, won=won)
    app.show_page(page := NightMap(app.canvas, app))
    player.wait(1)
    assert_tidy(app.canvas)
    assert min(side for button in page.buttons for side in button.rect[2:]) >= 44
    assert ("Credits" in player.texts()) == bool(won)
    reached, waiting = set(), [page.focus]
    while waiting:
        reached.add(start := waiting.pop())
        for way in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            page.move_focus(start)
            page.steer(way)
            waiting += {page.focus} - reached
    assert len(reached) == len(page.buttons) == 10 + bool(won)


def test_a_loss_names_the_cat_and_one_press_retries_within_a_second(player, shipped):
    night = NIGHT.format(number=1).replace("#P#", "###").replace("F..G", "FP.G")
    (shipped / "night-1.toml").write_text(night.replace("[] }", "[], turn = 270 }"))
    app = launch(player)
    app.restart()
    for _ in range(600):
        if app.phase == "playing":
            player.wait(0.1)
    player.wait(0.7)
    assert "A stalker caught you." in player.texts() and saved() == set()
    player.tap("enter")
    player.wait(0.9)
    assert app.phase == "playing" and 0 < app.run.game.tick < 60


def test_the_last_night_leads_to_dawn_and_credits_that_roll_and_can_be_seen_again(player):
    app = launch(player, "night-9", won=8)
    win(player)
    player.wait(2)
    assert {"Dawn breaks", "The Night Cat has lost its last life."} <= player.texts()
    player.tap("enter")
    seen = set()
    for _ in range(40):
        player.wait(1)
        seen |= player.texts()
    assert {"Nine nights, and nine lives.", "Fredoka One, © 2011 Milena Brandao"} <= seen
    assert {"You have 10 of the 27 stars.", "Done"} <= player.texts()
    assert "Dawn" not in player.texts()
    player.tap("enter")
    player.click("Credits")
    player.click("Skip")
    assert isinstance(app.interface.menu, NightMap)


def test_with_reduced_motion_the_credits_stand_still_and_go_by_pages(player):
    app = launch(player, won=9)
    app.live_settings.set("reduced_motion", True)
    player.click("Map of the nights")
    player.click("Credits")
    player.wait(1)
    before = app.canvas.labels()
    player.wait(10)
    assert app.canvas.labels() == before
    for heading in ("Starring", "Made with", "Typeface", "Thank you for playing"):
        player.tap("enter")
        assert heading in player.texts()
        assert_tidy(app.canvas)
    player.tap("enter")
    assert isinstance(app.interface.menu, NightMap)


@pytest.mark.parametrize("text_size", [1.0, 1.5])
@pytest.mark.parametrize("size", [(1280, 720), (720, 600), (390, 720)], ids=str)
def test_every_part_of_the_credits_can_be_read_and_leaves_the_dawn_in_sight(
    player, size, text_size
):
    player.resize(size)
    app = launch(player, "night-9", won=8)
    app.live_settings.set("text_size", text_size)
    app.show_page(page := Credits(app.canvas, app, NightMap, at_dawn=True))
    clearest, window = {}, app.canvas.rect
    for _ in range(500):
        page.update(0.1)
        for sprite in page.sprites:
            for text, _ in sprite.labels:
                clearest[text] = max(clearest.get(text, 0), sprite.opacity)
    seen = [sprite.rect for sprite in page.sprites if sprite.opacity]
    assert page.shade == 0
    assert is_tall(window) or not any(rect.overlaps(ending_room(window)) for rect in seen)
    assert all(clearest[part.heading] > 0.9 for part in PARTS)
