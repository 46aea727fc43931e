"""The settings, keys and help pages, and the player's record."""

from dataclasses import replace

import pytest

from nightcat.cli.options import choose
from nightcat.games.registry import MODES, plugin_of
from nightcat.session.bindings import DEFAULTS
from nightcat.session.saved.records import Best
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.session.settings import STEPS, Settings
from nightcat.sim.core import Outcome
from nightcat.ui import theme
from nightcat.ui.hud.captions import Captions
from nightcat.ui.screens.lessons import Lessons
from nightcat.ui.screens.settings.keys import KeysPage
from nightcat.ui.screens.settings.page import SettingsPage
from nightcat.ui.screens.settings.tabs import TABS
from support.recorded_runs import bot_replay
from support.staged_interface import StagedInterface, assert_tidy

DPAD = [f"pad_dpad_{way}" for way in ("up", "down", "left", "right")]


@pytest.fixture
def staged():
    return StagedInterface(choose("night-cat"))


def press(staged, *keys):
    for key in keys:
        staged.interface.press_key(key)


def decorated(staged):
    """With a gold medal, a record and a replay to show."""
    run = replace(bot_replay(most_ticks=1), outcome=Outcome.WON, ticks=12_345)
    staged.score_summary = ScoreSummary(300.0, Best("", 12_000, 300.0, {}), run)


def screens(staged):
    canvas, shown = staged.canvas, plugin_of(staged.config.setup.level.mode)
    yield shown.title(canvas, staged, staged.game)
    yield Lessons(canvas, staged, shown.lessons)
    staged.game.outcome = Outcome.WON
    yield shown.ending(canvas, staged, staged.game)


def assert_whole(staged):
    assert_tidy(staged.canvas)
    assert not [text for text in staged.texts() if text.endswith("...")]


@pytest.mark.parametrize(
    ("size", "text_size"),
    [
        ((640, 480), 1.0),
        ((640, 480), 1.5),
        ((1280, 720), 1.5),
        ((600, 1200), 1.2),
    ],
    ids=str,
)
def test_every_page_fits_with_nothing_cut(size, text_size):
    for mode in MODES:
        staged = StagedInterface(choose(mode=mode), size)
        staged.live_settings.set("text_size", text_size)
        decorated(staged)
        for menu in screens(staged):
            staged.open(menu)
            assert_whole(staged)
    staged.open(SettingsPage(staged.canvas, staged))
    for rows in TABS.values():
        for row in rows:
            press(staged, "s")
            staged.wait(0.05)
            assert row.hint in " ".join(staged.texts())
            assert_whole(staged)
        press(staged, "pad_rshoulder")
    staged.live_settings.bind({"p1_up": "lcontrol", "restart": "lcontrol"})
    staged.open(KeysPage(staged.canvas, staged))
    assert_whole(staged)


def test_the_pages_fit_at_4k():
    staged = StagedInterface(choose("night-cat"), (3840, 2160))
    for page in (SettingsPage, KeysPage):
        staged.open(page(staged.canvas, staged))
        assert_whole(staged)


@pytest.mark.parametrize("mode", MODES)
def test_a_gamepad_reaches_every_button(mode):
    staged = StagedInterface(choose(mode=mode), (360, 300))
    decorated(staged)
    for menu in (*screens(staged), KeysPage(staged.canvas, staged)):
        staged.open(menu)
        reached = [0]
        for index in reached:
            for key in DPAD:
                menu.focus = index
                press(staged, key)
                if menu.focus not in reached:
                    reached.append(menu.focus)
        assert sorted(reached) == list(range(len(menu.buttons)))


@pytest.mark.parametrize("device", ["keyboard", "gamepad", "mouse"])
def test_every_setting_can_be_changed_by_each_device(staged, device):
    page = staged.open(SettingsPage(staged.canvas, staged))
    down, right, accept = {"gamepad": (DPAD[1], DPAD[3], "pad_face_a")}.get(
        device, ("s", "d", "enter")
    )
    for tab, rows in TABS.items():
        if device == "mouse":
            staged.click(tab)
        for index, row in enumerate(rows, start=len(TABS)):
            if device == "mouse":
                rect = page.buttons[index].rect
                lower = row.name in ("music", "effects", "speed")
                place = (rect.right - (220 if lower else 30), rect.centre[1])
                staged.interface.press(place)
                staged.interface.release(place)
            else:
                press(staged, down, accept)
        if device != "mouse":
            press(staged, down, down, right)
    assert [
        n for n in STEPS if getattr(staged.live_settings.settings, n) == getattr(Settings(), n)
    ] == []
    assert (staged.config.setup.difficulty, staged.asked) == ("hard", ["show_keys"])


def test_larger_text_is_larger_in_any_window():
    for size in ((640, 480), (1920, 1080)):
        staged, heights = StagedInterface(choose("night-cat"), size), []
        staged.show_hud()
        for text_size in (1.0, 1.5):
            staged.live_settings.set("text_size", text_size)
            label = next(
                each for each in staged.canvas.labels() if each.text.startswith("Find 8 relics.")
            )
            heights.append(label.rect.height * staged.canvas.scale)
        assert heights[1] == pytest.approx(heights[0] * 1.5)


def test_a_conflict_is_shown_until_it_is_mended(staged):
    staged.open(KeysPage(staged.canvas, staged))
    press(staged, "enter", "r")
    assert "Conflict: R is the key for player 1 up and restart." in staged.texts()
    staged.click("Reset")
    assert staged.canvas.bindings.keys == DEFAULTS
    assert not any("Conflict" in text for text in staged.texts())


@pytest.mark.parametrize("key", ["escape", "pad_face_b"])
def test_asking_for_a_key_can_be_called_off(staged, key):
    staged.open(KeysPage(staged.canvas, staged))
    press(staged, "enter", key)
    assert (staged.canvas.bindings.keys, staged.asked) == (DEFAULTS, [])
    assert "Press..." not in staged.texts()


def test_the_hud_shows_the_keys_as_bound_and_menus_keep_the_arrows(staged):
    staged.show_hud()
    staged.live_settings.bind({"p1_up": "space", "p1_left": "lshift", "p2_down": "x", "pause": "p"})
    assert {"Space", "L Shift", "Move", "P"} <= set(staged.texts())
    assert_tidy(staged.canvas)
    page = staged.open(KeysPage(staged.canvas, staged))
    press(staged, "arrow_down")
    assert page.focus == 4


def test_the_stick_can_be_put_away(staged):
    staged.live_settings.set("stick", False)
    staged.show_hud()
    staged.interface.press(staged.interface.stick.rect.centre)
    assert not (staged.interface.stick.opacity or staged.interface.stick.held)


def test_captions_show_only_when_wanted_and_point_at_the_sound(staged):
    captions = Captions(staged.canvas)
    for wanted in (False, True):
        staged.live_settings.set("captions", wanted)
        captions.say("Sobbing", (1, 0))
        captions.update(0.5)
        assert ("Sobbing" in staged.texts()) == wanted
    assert staged.node(captions.sprites[1]).degrees == pytest.approx(90)
    captions.update(2)
    assert not captions.sprites


def test_night_cat_captions_its_cat(staged):
    staged.live_settings.set("captions", True)
    staged.game.cats[0].x, staged.game.cats[0].z = staged.game.player.x + 3, staged.game.player.z
    staged.show_hud()
    assert "A cat growls, close by" in staged.texts()


def test_every_text_colour_stands_out_from_a_panel():
    def luminance(colour):
        linear = [((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    for colour in (theme.CREAM, theme.LILAC, theme.MUTED, theme.GOLD, theme.ROSE):
        assert (luminance(colour) + 0.05) / (luminance(theme.PANEL.fill[0]) + 0.05) >= 4.5
