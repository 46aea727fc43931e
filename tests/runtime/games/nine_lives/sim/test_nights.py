"""The nine shipped nights. `tools/nights/bands.py` checks the whole table of bots' win rates."""

from pathlib import Path

import pytest

from nightcat.games.nine_lives.sim import MODE, NineLivesGame, Star
from nightcat.games.registry import MODES, open_level
from nightcat.session.replay.file import decode
from nightcat.sim.core import Setup
from nightcat.sim.trials import run_trial
from support.night_games import SHADE, hold, put, walk_to

NIGHTS = MODE.campaign.levels
RECORDINGS = Path(__file__).parents[1] / "stars"
UNTUNED_SEEDS = range(2001, 2006)


def wins(name, bot, difficulty="normal"):
    level = open_level(name).level
    return sum(run_trial(MODE, Setup(level, seed, difficulty), bot).won for seed in UNTUNED_SEEDS)


def test_the_nights_go_through_the_themes_and_no_two_have_one_size():
    files = [open_level(name) for name in NIGHTS]
    themes = [file.level.theme for file in files]
    assert themes == 3 * ["garden"] + 3 * ["ossuary"] + 2 * ["frost"] + ["graveyard"]
    assert len({(file.level.width, file.level.height) for file in files}) == 9
    assert not any(file.warnings for file in files)


@pytest.mark.parametrize("name", NIGHTS)
def test_a_night_has_one_golden_fish_a_prompt_and_a_safe_start(name):
    game = NineLivesGame(Setup(open_level(name).level))
    assert len(game.golden_fish) == 1
    assert game.prompts
    assert "hit" not in hold(game, 30)


@pytest.mark.parametrize("name", NIGHTS)
def test_a_kept_recording_wins_each_star(name):
    """After a deliberate change, record them again with `tools/nights/record_stars.py`."""
    stars = set()
    for path in RECORDINGS.glob(f"{name}-*.replay"):
        replay = decode(path.read_bytes(), MODES)
        # In the shipped level and by today's rules, not those that the recording carries.
        game = NineLivesGame(Setup(open_level(name).level, replay.setup.seed))
        for commands in replay.each_tick():
            game.step(commands)
        assert replay.matches(game)
        stars |= game.stars
    assert stars == set(Star)


@pytest.mark.slow
@pytest.mark.parametrize("name", NIGHTS[1:])
def test_a_night_cannot_be_won_without_looking(name):
    assert wins(name, "greedy") <= 1


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_the_first_night_is_won_with_care(difficulty):
    assert wins("night-1", "careful", difficulty) >= 4


def test_a_cracked_bone_lures_the_second_nights_keeper_off_the_golden_fish():
    game = NineLivesGame(Setup(open_level("night-2").level))
    put(game, (11, 10))
    assert "cracked" in hold(game, 0.27, south=-1)
    walk_to(game, (11, 11), (9, 11))
    walk_to(game, (9, 9), (7, 9), (9, 9), (9, 11), (7, 11), (7, 13), buttons=SHADE)
    assert (game.golden_fish[0].taken, game.hearts) == (True, 3)


def test_yarn_lures_the_fourth_nights_keeper_off_the_golden_fish():
    game = NineLivesGame(Setup(open_level("night-4").level))
    put(game, (10, 5))
    assert "playing" in walk_to(game, (10, 8), (12, 8), (10, 8), (10, 5))
    assert (game.golden_fish[0].taken, game.hearts) == (True, 3)


def test_yarn_rolled_round_a_corner_opens_the_fourth_nights_south_door():
    game = NineLivesGame(Setup(open_level("night-4").level))
    put(game, (29, 12))
    kinds = walk_to(game, (29, 17), (31, 17), (18, 17), (18, 16))
    assert (kinds.count("rolled"), game.hearts) == (2, 3)
    assert "playing" in kinds


def test_a_yowl_empties_the_sixth_nights_guarded_door():
    def hearts_after(*detour):
        game = NineLivesGame(Setup(open_level("night-6").level))
        put(game, (22, 11))
        walk_to(game, *detour, (22, 9), (23, 9), (23, 7), buttons=SHADE)
        return game.hearts

    assert hearts_after((22, 12), (29, 12), (22, 12)) == 3
    assert hearts_after() < 3
