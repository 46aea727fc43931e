import re
from dataclasses import replace

import pytest

from nightcat.cli.options import choose
from nightcat.games.night_cat.ui.panels import ending, title
from nightcat.games.registry import MODES, library, open_level
from nightcat.session.library import shipped_names
from nightcat.sim.core import STAND, Outcome
from nightcat.ui.screens.pause import PauseMenu
from nightcat.ui.screens.picker import Picker
from support.staged_interface import StagedInterface, assert_tidy


@pytest.fixture
def staged():
    return StagedInterface(choose("night-cat"))


def open_title(staged):
    return staged.open(title(staged.canvas, staged, staged.game))


def press(staged, *keys):
    for key in keys:
        staged.interface.press_key(key)


def test_the_pause_panel_works_by_mouse_keyboard_and_gamepad(staged):
    staged.open(PauseMenu(staged.canvas, staged))
    for text in ("Resume", "Restart", "Back to title", "Quit"):
        staged.click(text)
    press(staged, "tab", "enter", "s", "space", "arrow_down", "s", "enter", "d", "enter")
    press(staged, *["pad_dpad_up"] * 3)
    for moves in ((), ("down",), ("down", "down"), ("right",)):
        press(staged, *(f"pad_dpad_{way}" for way in moves), "pad_face_a")
    press(staged, "escape", "pad_face_b")
    assert staged.asked == ["resume", "restart", "show_title", "quit"] * 3 + ["resume"] * 2


def test_a_click_that_slides_off_its_button_does_nothing(staged):
    staged.open(PauseMenu(staged.canvas, staged))
    staged.interface.press(staged.place_of("Resume"))
    staged.interface.release(staged.place_of("Quit"))
    assert staged.asked == []


def test_arrow_keys_reach_every_button_of_the_title_and_picker(staged):
    for menu in (title(staged.canvas, staged, staged.game), Picker(staged.canvas, staged)):
        staged.open(menu)
        reached = [0]
        for index in reached:
            for key in "wasd":
                menu.focus = index
                press(staged, key)
                if menu.focus not in reached:
                    reached.append(menu.focus)
        assert sorted(reached) == list(range(len(menu.buttons)))


def test_an_ending_ignores_keys_until_it_shows(staged):
    staged.game.outcome = Outcome.LOST
    staged.interface.open(ending(staged.canvas, staged, staged.game))
    press(staged, "s", "enter")
    assert staged.asked == []
    staged.wait(2)
    press(staged, "enter")
    assert staged.asked == ["restart"]


def test_the_stick_starts_the_game_from_the_title_and_steers(staged):
    open_title(staged)
    interface = staged.interface
    x, y = interface.stick.rect.centre
    interface.press((x + 2, y))
    assert (staged.asked, interface.stick.command) == (["restart"], STAND)
    interface.point((x + 300, y - 400))
    assert interface.stick.command == pytest.approx((0.6, -0.8, 0))
    staged.open(PauseMenu(staged.canvas, staged))
    assert interface.stick.command == STAND
    interface.press((x + 30, y))
    assert (staged.asked, interface.stick.command) == (["restart"], STAND)


def test_the_picker_offers_every_shipped_level(staged):
    staged.open(Picker(staged.canvas, staged))
    for slug in shipped_names("night-cat"):
        staged.click(open_level(slug).level.name)
        assert staged.asked.pop() == ("open_level", slug)


def test_the_picker_turns_pages_and_survives_a_broken_level(staged, tmp_path):
    paths = [tmp_path / f"{number}.toml" for number in range(8)]
    for number, path in enumerate(paths):
        path.write_text(f'name = "Maze {number} {"long " * 9}"\ngrid = "S.F.G"' if number else "?")
    staged.library = library(tmp_path)
    staged.open(Picker(staged.canvas, staged))
    shown = []
    for page in (1, 2, 3):
        assert f"Page {page} of 3" in staged.texts()
        assert ("Cannot be read" in staged.texts()) == (page == 3)
        assert_tidy(staged.canvas)
        shown += [text[:6] for text in staged.texts() if text.startswith("Maze")]
        # After a click, the key presses the same button.
        press(staged, "enter") if page > 1 else staged.click("More")
    assert shown == [f"Maze {number}" for number in range(1, 8)]
    press(staged, "a", "enter", "enter")
    staged.click("7.toml")
    assert staged.asked == [("open_level", str(paths[7]))]


@pytest.mark.parametrize("size", [(720, 600), (390, 844)])
def test_a_card_shows_its_idea_and_any_text_stays_inside_it(staged, tmp_path, size):
    idea = "Ice keeps no secrets, \\u0001red\\u0001 迷路 {0} " + "W" * 30
    (tmp_path / f"{'w' * 90}.toml").write_text(f'idea = "{idea}"\ngrid = "S.G"', "utf-8")
    staged.library = library(tmp_path)
    staged.canvas.resize(size)
    staged.open(Picker(staged.canvas, staged))
    assert any(text.startswith("Ice keeps no secrets") for text in staged.texts())
    assert_tidy(staged.canvas)


@pytest.mark.parametrize("button", ["New maze", "Maze of the day"])
def test_the_seed_and_size_on_the_title_give_the_same_maze(staged, button):
    open_title(staged)
    staged.click(button)
    open_title(staged)
    shown = re.search(r"Seed (\d+) · (\d+) × (\d+)", "\n".join(staged.texts()))
    seed, *size = map(int, shown.groups())
    assert choose(random=True, seed=seed, size=tuple(size)).setup == staged.config.setup


def test_a_second_game_has_room_on_the_title(staged):
    staged.games["other"] = replace(MODES["night-cat"], title="Other Maze")
    open_title(staged)
    assert "Other Maze" in staged.texts()
    assert_tidy(staged.canvas)
