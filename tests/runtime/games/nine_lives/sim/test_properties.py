"""Seeded properties of any run: bodies keep out of walls, and a run can be repeated."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat.games.nine_lives.sim import MODE, NineLivesGame, NineLivesRules
from nightcat.sim.core import Command, Setup
from nightcat.sim.trials import run_trial
from nightcat_maze.files import load_level
from nightcat_maze.rng import Rng
from support.night_games import put
from support.sim_games import is_free, play

NIGHTS = [load_level(name) for name in MODE.campaign.levels]
AXES = st.sampled_from([-1.0, 0.0, 1.0]) | st.floats()
SCRIPTS = st.lists(
    st.tuples(st.builds(Command, AXES, AXES, st.integers(0, 3)), st.integers(1, 40)),
    min_size=5,
    max_size=12,
)
EXTREME_RULES = st.fixed_dictionaries(
    {}, optional={key: st.sampled_from(ends) for key, ends in NineLivesRules.ranges().items()}
)


def begun_by_a_fish(level, seed):
    """A start is safe, so little would happen there."""
    game = NineLivesGame(Setup(level, seed))
    put(game, Rng(seed).pick(level.fish))
    return game


@settings(max_examples=60)
@given(st.sampled_from(NIGHTS), st.integers(0, 999), EXTREME_RULES, SCRIPTS)
def test_no_body_ever_enters_a_wall_or_a_door_that_is_not_its_own(level, seed, rules, script):
    game = begun_by_a_fish(replace(level, rules=rules), seed)
    for command, ticks in script:
        for _ in range(ticks):
            play(game, command)
            assert all(is_free(game.ghost_grid.level, body) for body in (game.player, *game.yarn))
            assert all(is_free(game.cat_grid.level, cat) for cat in game.cats)
            assert 0 <= game.oil <= game.rules.oil


@settings(max_examples=25)
@given(st.sampled_from(NIGHTS), st.integers(0, 999), SCRIPTS)
def test_the_same_seed_and_stored_commands_give_the_same_run(level, seed, script):
    live, replayed = begun_by_a_fish(level, seed), begun_by_a_fish(level, seed)
    for command, ticks in script:
        stored = Command.unpacked(*command.packed(), command.buttons)
        assert play(live, command, ticks) == play(replayed, stored, ticks)
    assert live.digest() == replayed.digest()


def test_another_seed_is_another_run():
    games = [NineLivesGame(Setup(NIGHTS[0], seed)) for seed in (1, 2)]
    for game in games:
        play(game, ticks=240)
    assert games[0].digest() != games[1].digest()


def test_a_bot_changes_nothing_but_by_its_commands():
    setup = Setup(NIGHTS[6], seed=3)
    game, again = NineLivesGame(setup), NineLivesGame(setup)
    bot = MODE.new_bot("careful", game)
    for _ in range(1200):
        command = bot.command()
        assert game.step([command]) == again.step([command])
    assert game.digest() == again.digest()


def test_the_careful_bot_can_win_a_random_maze():
    setups = (Setup(MODE.random_level(seed, None), seed) for seed in range(1, 4))
    assert any(run_trial(MODE, setup, "careful").won for setup in setups)
