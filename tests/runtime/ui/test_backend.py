"""What a back end is told: enough for real buttons and a screen reader, and all plain data."""

import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from nightcat.cli.options import choose
from nightcat.games.registry import MODES, plugin_of
from nightcat.session.assets import Assets
from nightcat.sim.core import Outcome
from nightcat.ui import icons
from nightcat.ui.backend import ROOT, Diagram, Image, Text
from nightcat.ui.screens.lessons import Lessons
from nightcat.ui.screens.pause import PauseMenu
from nightcat.ui.screens.picker import Picker
from nightcat.ui.screens.settings.keys import KeysPage
from nightcat.ui.screens.settings.page import SettingsPage
from support.staged_interface import StagedInterface

WITH_NO_DESKTOP = """
import pkgutil, sys
from importlib import import_module
sys.modules.update(dict.fromkeys(["panda3d", "direct", "PIL"]))
import nightcat.games
games = [each.name for each in pkgutil.iter_modules(nightcat.games.__path__) if each.ispkg]
for name in ("nightcat.ui", *(f"nightcat.games.{game}.ui" for game in games)):
    for module in pkgutil.walk_packages(import_module(name).__path__, f"{name}."):
        import_module(module.name)
assert "nightcat.games.registry" not in sys.modules
from nightcat.games.night_cat.ui.panels import title
from support.staged_interface import StagedInterface, choice_of
staged = StagedInterface(choice_of("SFG"))
staged.open(title(staged.canvas, staged, staged.game))
print(*staged.texts())
"""


@pytest.fixture
def staged():
    return StagedInterface(choose("night-cat"))


def every_screen(staged):
    """Opens each in turn, and lastly the HUD."""
    canvas, game = staged.canvas, staged.game
    plugin = plugin_of(game.setup.level.mode)
    staged.interface.use_pad(plugin.pad)
    yield staged.open(plugin.title(canvas, staged, game))
    yield staged.open(Picker(canvas, staged))
    yield staged.open(Lessons(canvas, staged, plugin.lessons))
    for page in (SettingsPage, KeysPage, PauseMenu):
        yield staged.open(page(canvas, staged))
    for game.outcome in Outcome:
        yield staged.open(plugin.ending(canvas, staged, game))
    game.outcome = None
    staged.interface.show_hud(plugin.hud(canvas, game, staged.project))
    staged.open(None)
    yield staged.interface.corner


def test_the_interface_runs_with_no_panda3d_and_no_pillow():
    path = {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-c", WITH_NO_DESKTOP]
    done = subprocess.run(command, env=os.environ | path, capture_output=True, text=True)
    assert "Maze of the day" in done.stdout, done.stderr


@pytest.mark.parametrize("mode", MODES)
def test_every_button_has_a_name_of_its_own_and_a_place_in_the_order(mode):
    staged = StagedInterface(choose(mode=mode))
    for menu in every_screen(staged):
        roles = list(staged.output.buttons().values())
        assert [role.order for role in roles] == list(range(len(menu.buttons)))
        assert len({role.name for role in roles} - {""}) == len(roles), roles
        assert [role.order for role in roles if role.focused] == [menu.focus] * menu.takes_keys


@pytest.mark.parametrize("mode", MODES)
def test_every_screen_is_plain_data_that_names_only_built_images(mode):
    staged = StagedInterface(choose(mode=mode))
    for _ in every_screen(staged):
        sent = msgspec.json.decode(msgspec.json.encode(list(staged.output.pictures().values())))
        lines = [item["text"] for picture in sent for item in picture["items"] if "text" in item]
        texts = {*lines, *map(" ".join, pairwise(lines))}  # A card's name may take two lines.
        assert set(staged.texts()) - {staged.config.mode.title} <= texts
    assets = Assets.find()
    for name in (*staged.output.image_names(), *icons.MEDALS.values()):
        assert assets.file(f"images/{name}.png").is_file()


@pytest.mark.parametrize("mode", MODES)
def test_a_logo_says_the_name_of_its_game(mode):
    staged = StagedInterface(choose(mode=mode))
    next(every_screen(staged))
    assert MODES[mode].title in [image.alt for image in staged.output.items(Image)]


def test_a_map_is_a_diagram_of_the_level():
    staged = StagedInterface(choose(random=True))
    next(every_screen(staged))
    level, (diagram,) = staged.config.setup.level, staged.output.items(Diagram)
    walls = next(shape.rows for shape in diagram.shapes if hasattr(shape, "rows"))
    assert [row.count("#") for row in walls] == [row.count("#") for row in level.rows]
    assert (diagram.columns, diagram.alt) == (level.width, f"Map of {level.name}")


def test_a_set_of_buttons_says_which_is_chosen():
    staged = StagedInterface(choose(mode="maze-escape", players=2))
    next(every_screen(staged))
    chosen = [role.name for role in staged.output.buttons().values() if role.selected]
    rows = ["Players: 2", "AI players: 0", "AI skill: Normal", "The exit: Waits for all"]
    assert chosen == [*rows, "Maze Escape"]


def test_a_button_works_by_its_id_only_while_its_menu_is_up(staged):
    staged.wait(1)
    corner = {role.name: sprite for sprite, role in staged.output.buttons().items()}
    staged.interface.activate(corner["Pause"])
    staged.open(PauseMenu(staged.canvas, staged))
    menu = {role.name: sprite for sprite, role in staged.output.buttons().items()}
    staged.interface.activate(corner["Restart"])
    staged.interface.focus(menu["Settings"])
    assert staged.output.buttons()[menu["Settings"]].focused
    staged.interface.activate(menu["Quit"])
    assert staged.asked == ["pause", "quit"]


def test_messages_and_notices_are_announced_once_and_whole(staged):
    staged.show_hud()
    staged.interface.notice.tell("Reloaded")
    staged.interface.notice.warn("Odd. " * 900)
    staged.canvas.resize((1280, 720))
    staged.wait(1)
    assert staged.output.announced == [
        ("Find 8 relics. Beware the cat!", False),
        ("Reloaded", False),
        ("Odd. " * 900, True),
    ]


def test_hiding_and_destroying_leave_nothing(staged):
    staged.show_hud()
    assert staged.output.items(Text)
    staged.canvas.set_visible(False)
    assert not staged.output.is_visible(ROOT)
    staged.canvas.destroy()
    assert not staged.output.nodes
