"""Nine Lives' HUD, its pause map and its tips, with no scene."""

import pytest

from nightcat.cli.options import choose
from nightcat.games.nine_lives.sim import CatState, EventKind
from nightcat.games.nine_lives.sim.lantern import FLARE, SHADE
from nightcat.games.nine_lives.ui import art, tips, wording
from nightcat.games.nine_lives.ui.hud import NineLivesHud
from nightcat.games.nine_lives.ui.markers import WATCHFUL_SIZE, marker_size
from nightcat.sim.core import Command, Event
from nightcat.ui import icons
from nightcat.ui.backend import Diagram, Image
from nightcat.ui.hud import guide
from nightcat.ui.screens.pause import PauseMenu
from nightcat_maze.limits import LONGEST_PROMPT
from support.staged_interface import StagedInterface, assert_tidy

EAST = Command(1, 0)
LEVEL = '''name = "The Lane"
idea = "Mind the lane."
mode = "nine-lives"
grid = """
####################
#S12.F*.o.......F.G#
####################
#..P.......N.b.b.b.#
####################
"""
[legend]
1 = { prompt = "Hold {shade}, tap {flare}, and {0} {wait}." }
2 = { prompt = "Second lesson." }
o = { thing = "golden-fish" }
b = { thing = "bones" }
N = { cat = "sleeper" }
P = { cat = "stalker", patrol = [], turn = 180 }
'''
FINALE = LEVEL.replace("bones", "beacon").replace("sleeper", "night-cat")
FINALE = FINALE.replace("G#\n####################", "G#\n##################.#")


@pytest.fixture
def stage(tmp_path):
    def make(text=LEVEL, size=(1280, 720)):
        (tmp_path / "lane.toml").write_text(text)
        staged = StagedInterface(choose(str(tmp_path / "lane.toml")), size)
        staged.interface.use_keys()
        staged.interface.show_hud(NineLivesHud(staged.canvas, staged.game, staged.project))
        staged.wait(0.5)
        return staged

    return make


def alts(staged):
    return [image.alt for image in staged.output.items(Image) if image.alt]


def test_it_opens_with_the_name_and_idea_which_then_go(stage):
    staged = stage()
    assert {"The Lane", "Mind the lane.", "Fish: 0/2", "Shade", "Flare"} <= set(staged.texts())
    staged.wait(6)
    assert "The Lane" not in staged.texts()


def test_the_eye_the_oil_and_the_golden_fish_follow_the_game(stage):
    staged = stage()
    assert "Visible" in staged.texts() and alts(staged).count("A drop of oil") == 3
    staged.walk(Command(0, 0, SHADE | FLARE), EventKind.FLARED)
    assert "Hidden" in staged.texts() and alts(staged).count("Spent oil") == 1
    staged.walk(Command(1, 0, SHADE), EventKind.REFILLED)
    assert "Lit up" in staged.texts() and "Spent oil" not in alts(staged)
    assert "Golden fish, not taken" in alts(staged)
    staged.walk(EAST, EventKind.GOLDEN_TAKEN)
    staged.game.cats[0].state = CatState.SUSPICIOUS
    staged.wait(0.1)
    assert "Golden fish, taken" in alts(staged)
    assert {"Seen!", "Lit up", "Hidden", "Visible"} & set(staged.texts()) == {"Seen!"}


def test_with_no_oil_neither_it_nor_the_flare_is_shown(stage):
    staged = stage(LEVEL.replace("tap {flare}", "tap") + "[rules]\noil = 0")
    assert "Flare" not in staged.texts() and not [alt for alt in alts(staged) if "oil" in alt]


def test_a_prompt_names_the_player_s_keys_and_waits_to_be_read(stage):
    staged, first = stage(), "Hold X, tap F, and {0} {wait}."
    staged.live_settings.bind({"shade": "x"})
    staged.walk(EAST, EventKind.PROMPTED)
    staged.walk(EAST, EventKind.PROMPTED)
    staged.interface.react([Event(EventKind.GATE_SHUT, 0, 0)])
    staged.wait(2)
    assert first in staged.texts()
    staged.wait(1)
    assert "Second lesson." in staged.texts()
    staged.wait(5)
    said = [text for text, _ in staged.output.announced]
    assert said == ["The Lane. Mind the lane.", first, "Second lesson."]


def test_a_frame_in_which_nothing_happens_paints_nothing(stage):
    staged = stage()
    staged.wait(6)
    staged.output.calls.clear()
    staged.game.shaded = True
    staged.wait(2)
    assert "Hidden" in staged.texts() and staged.output.calls["show"] == 0


def test_a_cat_is_marked_only_when_it_matters(stage):
    game = stage().game
    cat, player = game.cats[0], game.player

    def size_at(x, z):
        player.x, player.z = cat.x + x, cat.z + z
        return marker_size(game, cat, cat.distance_to(player.x, player.z))

    assert size_at(0, -6) == size_at(22, 0) == WATCHFUL_SIZE, "Facing a wall; down its own lane"
    assert size_at(9, -6) == size_at(27, 0) == 0
    for cat.state in (CatState.SUSPICIOUS, CatState.HUNTING, CatState.AMBUSHING):
        assert size_at(40, -6) == 1
    for cat.state in (CatState.SLEEPING, CatState.DAZZLED, CatState.PLAYING):
        assert size_at(6, 0) == 0


def test_the_finale_always_says_what_to_do_next_and_marks_where(stage):
    staged = stage(FINALE)
    game, markers, steps = staged.game, staged.interface.hud.markers, []

    def note():
        staged.wait(0.5)
        marked = (markers.beacon.present, markers.gate.present)
        steps.append((wording.objective(game).split()[0], *marked))

    note()
    for fish in game.fish:
        game.take(fish)
    note()
    game.oil = 0
    note()
    game.oil = 1
    for beacon in game.beacons:
        beacon.lit = True
        note()
    assert steps == [
        ("Feed", False, False),
        ("Creep", True, False),
        ("Fetch", True, False),
        ("Lure", True, False),
        ("Draw", True, False),
        ("Reach", False, True),
    ]
    assert alts(staged).count("Beacon, lit") == 3


@pytest.mark.parametrize("text_size", [1.0, 1.5])
@pytest.mark.parametrize("size", [(1280, 720), (720, 600), (390, 844), (390, 720)], ids=str)
def test_the_fullest_hud_is_tidy_and_nothing_is_cut(stage, size, text_size):
    longest = " ".join(["Mind where the cat will look."] * 9)[:LONGEST_PROMPT]
    staged = stage(FINALE.replace("Hold {shade}, tap {flare}, and {0} {wait}.", longest), size)
    staged.live_settings.set("text_size", text_size)
    for fish in staged.game.fish:
        staged.game.take(fish)
    staged.walk(EAST, EventKind.PROMPTED)
    staged.wait(0.5)
    staged.interface.hud.markers.fade(0)
    assert_tidy(staged.canvas)
    assert not [text for text in staged.texts() if text.endswith("...")]


def test_the_pause_map_has_only_what_has_been_seen(stage):
    staged = stage()

    def marks():
        staged.open(PauseMenu(staged.canvas, staged, staged.interface.hud.chart))
        (diagram,) = staged.output.items(Diagram)
        staged.open(None)
        return diagram.columns, [each.name for each in diagram.shapes if isinstance(each, Image)]

    assert marks() == (8, [icons.FISH, icons.GHOST])
    staged.walk(EAST, EventKind.GOLDEN_TAKEN)
    assert marks() == (15, [art.SHRINE, icons.GHOST])
    staged.walk(EAST, EventKind.PICKED_UP)
    assert marks() == (22, [art.SHRINE, icons.GATE, icons.GHOST])


def test_the_tip_suits_what_went_wrong(stage):
    game = stage().game
    assert "You still had oil" in tips.tip(game)
    game.oil = 0
    assert "Turn a corner" in tips.tip(game)
    game.player.x = game.cats[1].x
    assert tips.blame(game) == "A sleeper caught you." and "wake it" in tips.tip(game)
    game.exposed = game.shaded = True
    assert "Candles" in tips.tip(game)


def test_three_hints_in_a_row_keep_clear_of_the_guides_edge(stage):
    staged = stage()
    pause = next(rect for text, rect in staged.canvas.labels() if text == "Pause")
    assert "Flare" in staged.texts()
    assert staged.interface.hud.guide.rect.right - pause.right > guide.PADDING - 0.5
