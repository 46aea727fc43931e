"""What every screen keeps to: room for a finger, the player's own keys, and no shell commands."""

import re

import pytest

from nightcat.cli.options import choose
from nightcat.games.registry import MODES, card_of, library, plugin_of
from nightcat.session.build import REBUILD
from nightcat.session.saved.records import Best
from nightcat.session.saved.score_summary import ScoreSummary
from nightcat.sim.core import Outcome
from nightcat.ui.screens.lessons import Lessons
from nightcat.ui.screens.pause import PauseMenu
from nightcat.ui.screens.picker import Picker
from nightcat.ui.screens.settings.keys import KeysPage
from nightcat.ui.screens.settings.page import SettingsPage
from nightcat.ui.screens.settings.tabs import TABS
from support.staged_interface import StagedInterface, assert_tidy

COMMAND = re.compile(r"(?<!\.)nightcat[ -]|`|--[a-z]")


def every_menu(staged):
    canvas, game = staged.canvas, staged.game
    plugin = plugin_of(game.setup.level.mode)
    staged.score_summary = ScoreSummary(300.0, Best("", 12_000, 300.0, {}))
    yield staged.open(plugin.title(canvas, staged, game))
    yield staged.open(Lessons(canvas, staged, plugin.lessons))
    for page in (Picker, KeysPage, PauseMenu):
        yield staged.open(page(canvas, staged))
    for tab in TABS:
        staged.open(None)
        yield staged.open(SettingsPage(canvas, staged, tab))
    for game.outcome in Outcome:
        yield staged.open(plugin.ending(canvas, staged, game))


@pytest.mark.parametrize("text_size", [1.0, 1.5])
@pytest.mark.parametrize("size", [(390, 844), (390, 720)], ids=str)
@pytest.mark.parametrize("mode", MODES)
def test_a_phone_shaped_window_has_every_menu_whole_and_no_small_button(mode, size, text_size):
    staged = StagedInterface(choose(mode=mode), size)
    staged.live_settings.set("text_size", text_size)
    for menu in every_menu(staged):
        assert_tidy(staged.canvas)
        assert not [text for text in staged.texts() if text.endswith("...")]
        sides = [side for button in menu.buttons for side in button.rect[2:]]
        assert min(sides) * staged.canvas.scale >= 44, menu


@pytest.mark.parametrize("mode", MODES)
def test_every_title_has_a_card_for_each_game(mode):
    staged = StagedInterface(choose(mode=mode))
    next(every_menu(staged))
    roles = {role.name: role.selected for role in staged.output.buttons().values()}
    assert [roles[each.title] for each in MODES.values()] == [name == mode for name in MODES]
    assert {card_of(name).emblem for name in MODES} <= set(staged.output.image_names())


@pytest.mark.parametrize("mode", MODES)
def test_no_menu_shows_a_command(mode, tmp_path):
    (tmp_path / "lost.toml").write_text('theme = "./x"\ngrid = "S.G"')
    (tmp_path / "bad.nightcat").write_text("not a pack")
    staged = StagedInterface(choose(mode=mode, random=True), (1280, 720))
    staged.library = library(tmp_path)
    for _ in every_menu(staged):
        assert not COMMAND.search(" ".join(staged.texts()))


@pytest.mark.parametrize(
    ("error", "shown"),
    [
        (f"a.glb is damaged. {REBUILD}", "a.glb is damaged. Install the game again."),
        (
            "Too big. Make it smaller, or run it with `nightcat simulate`.",
            "Too big. Make it smaller.",
        ),
        ("Odd. Ask for it again with `nightcat-assets pack`.", "Odd. Ask for it again."),
        ("Odd. Convert it: `nightcat-assets import a. b --out c`. Do.", "Odd. Do."),
        ("Odd. Give --mode.\nb.toml: No `gate`.", "Odd. b.toml: No `gate`."),
    ],
)
def test_a_notice_keeps_the_cause_and_drops_the_command(error, shown):
    staged = StagedInterface(choose("night-cat"), (1280, 720))
    staged.interface.notice.warn(error)
    (notice,) = staged.interface.notice.sprites
    assert " ".join(label.text for label in notice.labels) == shown


@pytest.mark.parametrize("mode", MODES)
def test_how_to_play_names_the_keys_as_bound(mode):
    players = MODES[mode].most_players
    staged = StagedInterface(choose(mode=mode, players=players), (390, 844))
    staged.live_settings.bind({"p1_up": "space", "p3_up": "t", "pause": "p", "restart": "lshift"})
    staged.open(Lessons(staged.canvas, staged, plugin_of(mode).lessons))
    texts = set(staged.texts())
    assert {"Space", "A", "S", "D", "P", "L Shift"} <= texts
    assert ("W" in texts, "T" in texts) == (False, players == 3)
    assert_tidy(staged.canvas)
