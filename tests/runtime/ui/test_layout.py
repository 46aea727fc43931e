"""Every screen fits every window, whatever the level is called."""

from dataclasses import replace

import pytest

from nightcat.cli.options import choose
from nightcat.games.night_cat.sim import EventKind
from nightcat.games.night_cat.ui.panels import ending, title
from nightcat.sim.core import Event, Outcome
from nightcat.ui.screens.pause import PauseMenu
from nightcat.ui.screens.picker import Picker
from nightcat_maze.limits import SEEDS
from support.staged_interface import StagedInterface, assert_tidy, choice_of

WINDOWS = [(640, 480), (1280, 720), (3840, 2160), (600, 1200)]
CROWDED = ("S" + "F" * 120 + "C" * 7 + "G",)


@pytest.mark.parametrize("size", WINDOWS, ids=str)
def test_every_screen_fits_the_window(size):
    staged = StagedInterface(choose("night-cat"), size)
    canvas = staged.canvas
    for menu in (title(canvas, staged, staged.game), Picker(canvas, staged)):
        staged.open(menu)
        assert_tidy(canvas)

    staged.open(None)
    hud = staged.show_hud()
    for kind in EventKind:
        hud.react([Event(kind, staged.game.player.x, staged.game.player.z)])
        staged.wait(0.9)
        assert hud.messages.rect
        assert_tidy(canvas)
    staged.open(PauseMenu(canvas, staged))
    assert_tidy(canvas)
    for staged.game.outcome in Outcome:
        staged.open(ending(canvas, staged, staged.game))
        assert_tidy(canvas)


def test_a_resized_window_is_redrawn_once_its_edge_has_stopped():
    staged = StagedInterface(choose("night-cat"), (1280, 720))
    staged.show_hud()
    menu = staged.open(PauseMenu(staged.canvas, staged))
    staged.interface.press_key("arrow_down")
    for width in range(1200, 640, -40):
        staged.canvas.follow((width, 480), 1 / 60)
    assert staged.canvas.size == (1280, 720)
    for _ in range(20):
        staged.canvas.follow((640, 480), 1 / 60)
    staged.wait(4)
    assert staged.canvas.size == (640, 480)
    assert [i for i, button in enumerate(menu.buttons) if button.state.focused] == [1]
    assert "Relics: 0/8" in staged.texts()
    assert_tidy(staged.canvas)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("W" * 5000, "WWWWWWWW"),
        ("\x01red\x01a\x02 {0} [b]%s", "reda {0} [b]%s"),
        ("two\nlines", "two lines"),
        ("Café 猫", "Café ?"),
    ],
    ids=["long", "markup", "newline", "missing glyph"],
)
def test_a_level_name_is_only_text(name, shown):
    staged = StagedInterface(choice_of("SFG", name=name))
    staged.open(title(staged.canvas, staged, staged.game))
    assert any(text.startswith(shown) for text in staged.texts())
    assert_tidy(staged.canvas)


def test_the_largest_counts_fit():
    staged = StagedInterface(choice_of(*CROWDED, rules={"hearts": 9}))
    staged.open(title(staged.canvas, staged, staged.game))
    assert "the blood gate." in " ".join(staged.texts())
    staged.open(None)
    staged.game.tick = 60 * 99_999
    staged.show_hud()
    assert {"Relics: 0/120", "Time: 99999 s"} <= set(staged.texts())
    assert_tidy(staged.canvas)


def test_the_seed_to_share_is_never_cut():
    config = choose(random=True, seed=SEEDS[-1], size=(21, 15))
    staged = StagedInterface(replace(config, setup=replace(config.setup, difficulty="hard")))
    staged.open(title(staged.canvas, staged, staged.game))
    assert f"Seed {SEEDS[-1]} · 21 × 15 · hard" in staged.texts()
    assert_tidy(staged.canvas)


def test_a_huge_error_stays_in_the_window():
    staged = StagedInterface(choose("night-cat"))
    staged.interface.notice.warn(("x" * 3000 + "\n") * 500)
    staged.wait(1)
    (notice,) = staged.interface.notice.sprites
    assert staged.canvas.rect.holds((notice.rect.x, notice.rect.y))
    assert notice.labels[-1].text == "..."


def test_an_error_is_shown_without_its_caret():
    staged = StagedInterface(choose("night-cat"))
    staged.interface.notice.warn("a.toml:2:3: Odd.\n    #.x\n      ^\na.toml: No gate.")
    staged.wait(1)
    (notice,) = staged.interface.notice.sprites
    assert [label.text for label in notice.labels] == ["a.toml:2:3: Odd.", "a.toml: No gate."]
