from dataclasses import replace
from itertools import pairwise

import pytest

from nightcat.cli.options import choose
from nightcat.games.ghost_maze.plugin import PLUGIN
from nightcat.games.ghost_maze.sim import EventKind
from nightcat.games.ghost_maze.ui.title import gutter
from nightcat.games.ghost_maze.ui.wording import LESSONS, OBJECTIVE, inscription
from nightcat.session.library import shipped_names
from support.crypt_games import HALL, UNHAUNTED, summon
from support.sim_games import EAST, WEST
from support.staged_interface import StagedInterface, assert_tidy, choice_of

SIZES = [(640, 480), (1280, 720), (600, 1000)]


def staged(grid, size=(1280, 720), **settings):
    stage = StagedInterface(choice_of(*grid.split(), mode="ghost-maze", rules=UNHAUNTED), size)
    for name, value in settings.items():
        stage.live_settings.set(name, value)
    stage.hud = PLUGIN.hud(stage.canvas, stage.game, stage.project)
    stage.interface.show_hud(stage.hud)
    stage.wait(0.5)
    return stage


def test_the_screen_is_bare_once_the_guide_has_faded():
    stage = staged("S..G")
    assert OBJECTIVE in stage.texts()
    stage.game.tick = 301
    stage.wait(1.1)
    assert [text for text in stage.texts() if text] == ["Restart"]
    assert not stage.hud.pips.sprites


def test_a_sign_is_typed_out_lingers_and_goes():
    stage = staged("S..?...........G")
    stage.game.tick = 600
    stage.wait(1.1)
    stage.walk(EAST, until=EventKind.SIGN_READ)
    typed = []
    for _ in range(21):
        stage.wait(0.05)
        typed.append(" ".join(text for text in stage.texts() if text not in ("Restart", "")))
    assert typed[-1] == "Go east. 12 paces to the door. You can smell the rain."
    assert len(set(typed)) > 15
    assert all(later.startswith(earlier.strip()) for earlier, later in pairwise(typed))
    for _ in range(30):
        stage.game.step([WEST])
    stage.wait(1.5)
    assert "Go east." in stage.texts()
    stage.wait(1.5)
    assert "Go east." not in stage.texts()


@pytest.mark.parametrize(
    ("grid", "words", "degrees"),
    [("G?S", "west", -90), ("G ? S", "north", 0), ("S ? G", "south", 180)],
)
def test_a_signs_words_and_arrow_agree(grid, words, degrees):
    stage = staged(grid)
    stage.game.reading = 0
    stage.wait(1)
    assert f"Go {words}." in stage.texts()
    assert stage.node(stage.hud.dialogue.arrow).degrees == pytest.approx(degrees)


@pytest.mark.parametrize("name", shipped_names("ghost-maze"))
def test_what_a_crypt_says_of_its_walls_is_true(name):
    stage = StagedInterface(choose(name))
    stage.open(PLUGIN.title(stage.canvas, stage, stage.game))
    full_speed = stage.game.rules.wall_drag == 1
    assert ("walls do not slow it" in " ".join(stage.texts())) == full_speed
    signs = stage.game.signs
    asides = [inscription(sign, index, stage.game.rules)[-1] for index, sign in enumerate(signs)]
    first = max(range(len(signs)), key=lambda index: signs[index].steps)
    if full_speed:
        assert asides[first] == "No wall slows it here."
        assert "Keep a wall between you." not in asides
    else:
        assert "No wall slows it here." not in asides


def caption_arrows(stage):
    sprites = stage.hud.captions.sprites
    pairs = zip(sprites[::2], sprites[1::2], strict=True)
    return {words.labels[0].text: round(stage.node(arrow).degrees) for words, arrow in pairs}


def test_captions_point_at_each_ghost_within_its_hearing():
    stage = staged("L......S.G", captions=True)
    summon(stage.game, 0, 11.9)
    stage.wait(0.5)
    assert caption_arrows(stage) == {"Inky weeps": -90, "Blinky whispers": 180}
    stage.game.step([EAST])
    summon(stage.game, 12.1)
    stage.wait(1)
    assert caption_arrows(stage) == {}


def test_captions_are_off_until_asked_for_and_never_name_an_absent_blinky():
    for captions, east in ((False, 3), (True, None)):
        stage = staged(HALL, captions=captions)
        if east:
            summon(stage.game, east)
        stage.wait(0.5)
        assert caption_arrows(stage) == {}


def test_pips_count_health_when_asked_for():
    stage = staged("S.G", health_pips=True)
    stage.game.health = 3
    stage.wait(0.1)
    assert (stage.hud.pips.lit, len(stage.hud.pips.sprites)) == (3, 1)


@pytest.mark.parametrize("size", SIZES)
def test_the_hud_fits_with_everything_showing(size):
    stage = staged("LS?" + "." * 120 + "G", size, captions=True, health_pips=True)
    summon(stage.game, 9)
    stage.walk(EAST, until=EventKind.SIGN_READ)
    stage.wait(1.2)
    assert not any(text.endswith("...") for text in stage.texts())
    assert_tidy(stage.canvas)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("random", [False, True])
def test_the_title_fits(size, random):
    config = choose(mode="ghost-maze", random=random, seed=2**62)
    level = replace(config.setup.level, name="W" * 80)
    stage = StagedInterface(replace(config, setup=replace(config.setup, level=level)), size)
    stage.open(PLUGIN.title(stage.canvas, stage, stage.game))
    assert_tidy(stage.canvas)
    stage.click("Play")
    assert stage.asked == ["restart"]


@pytest.mark.parametrize("steady", [False, True])
def test_the_title_gutters_unless_the_light_is_steady(steady):
    stage = StagedInterface(choose("ghost-maze"))
    stage.live_settings.set("steady_light", steady)
    title = stage.open(PLUGIN.title(stage.canvas, stage, stage.game))
    flames = []
    for _ in range(60):
        stage.wait(0.1)
        flames.append(title.flame.opacity)
    assert max(flames) == 1
    assert min(flames) == 1 if steady else min(flames) < 0.6


def test_it_never_gutters_three_times_in_a_second():
    flames = [gutter(tick / 60) for tick in range(60 * 120)]
    dips = [at for at in range(1, len(flames) - 1) if flames[at - 1] > flames[at] < flames[at + 1]]
    assert min(third - first for first, third in zip(dips, dips[2:], strict=False)) > 60


@pytest.mark.parametrize(
    ("grid", "health", "words"),
    [
        ("S.G", 7, {"You got out!", "7/7", "Play Again"}),
        ("S^^^^^^.G", 1, {"You faded.", "Try Again"}),
    ],
)
def test_each_ending_gives_the_time_and_a_way_to_go_again(grid, health, words):
    stage = staged(grid)
    stage.game.health = health
    while not stage.game.outcome:
        stage.game.step([EAST])
    stage.interface.show_hud(None)
    stage.open(PLUGIN.ending(stage.canvas, stage, stage.game))
    assert words | {f"{stage.game.tick // 6 / 10} s"} <= set(stage.texts())
    assert_tidy(stage.canvas)


def test_the_lessons_are_few_and_short():
    assert len(LESSONS) <= 6
    assert max(len(lesson.text) for lesson in LESSONS) < 120
