"""What a player who cannot hear is told."""

import pytest

from nightcat.cli.options import choose
from nightcat.games.nine_lives.noises import LOOPS, ONE_SHOTS
from nightcat.games.nine_lives.sim import CatState
from nightcat.games.nine_lives.ui.captions import WORDS, SoundCaptions
from nightcat.ui.hud.captions import MOST_LINES, Captions
from nightcat_maze.stealth import Thing
from support.sound_scenes_nights import finale, happening, lawn, put
from support.staged_interface import StagedInterface

EAST, WEST = 90, -90


def read(game, *events):
    """Each line on the screen, and the way that its arrow points, if it has one."""
    staged = StagedInterface(choose("night-cat"))
    staged.live_settings.set("captions", True)
    captions = Captions(staged.canvas)
    sounds = SoundCaptions(captions, game)
    sounds.update()
    sounds.react(events)
    captions.update(0.2)
    arrows = captions.sprites[1::2]
    ways = [round(staged.node(arrow).degrees) if arrow.opacity else None for arrow in arrows]
    return dict(zip(staged.texts(), ways, strict=True))


def test_only_the_players_own_handling_goes_without_words():
    assert {*ONE_SHOTS, *LOOPS} ^ set(WORDS) == {"shade", "unshade", "yarn_nudged"}


def test_every_state_of_a_cat_has_its_own_words_and_an_arrow():
    said = set()
    for state in CatState:
        game = lawn()
        put(game, game.cats[0], -6)
        lines = read(game, happening(game, state))
        lines.pop("Birds sing", None)
        ((words, way),) = lines.items()
        assert way == WEST
        said.add(words)
    assert len(said) == len(CatState)


@pytest.mark.parametrize(("east", "lines"), [(8, {"A fat cat snores": EAST}), (20, {})])
def test_a_lasting_sound_is_named_only_in_earshot(east, lines):
    game = lawn("ZF")
    put(game, game.cats[0], east)
    assert read(game) == lines


@pytest.mark.parametrize(
    ("cat", "state", "words"),
    [
        ("C", CatState.PROWLING, "Soft paws"),
        ("N", CatState.PROWLING, "Heavy paws shake the ground"),
        ("a", CatState.HUNTING, "A lean cat growls"),
    ],
)
def test_a_moving_cat_has_one_line(cat, state, words):
    game = lawn(f"{cat}F")
    put(game, game.cats[0], 8, state)
    game.cats[0].x += 0.1
    assert read(game) == {words: EAST}


def test_a_flap_is_named_as_a_cat_passes():
    game = lawn("CF.D")
    ((game.cats[0].x, _),) = game.places_of(Thing.FLAP)
    game.player.x = game.cats[0].x - 6
    game.cats[0].settle()
    assert read(game) == {"A cat flap swings": EAST}


def test_the_beaten_night_cat_is_a_kitten():
    game = finale(3)
    put(game, game.night_cat, 4, CatState.BEATEN)
    assert read(game) == {"A kitten purrs": EAST}


def test_a_warning_gets_a_line_however_much_else_is_heard():
    game = lawn("ZCF")
    game.hearts = 1
    put(game, game.cats[0], 4)
    put(game, game.cats[1], -9)
    others = ("cracked", "shrine_ready", "yarn_stopped", "beacon_missed")
    events = [happening(game, "suspicious", index=1), *(happening(game, k, 20) for k in others)]
    lines = read(game, *events)
    assert len(lines) == MOST_LINES
    assert lines["A cat chirps: who's there?"] == WEST
