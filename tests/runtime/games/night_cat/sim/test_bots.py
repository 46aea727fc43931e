from functools import cache
from itertools import pairwise

import pytest

from nightcat.cli.options import choose
from nightcat.games.registry import MODES
from nightcat.session.library import shipped_names
from nightcat.sim.core import STAND, Outcome
from nightcat.sim.trials import Tally, run_trial
from nightcat_maze.errors import UserError
from support.sim_games import game_of, place

MODE = MODES["night-cat"]
LEVELS = shipped_names("night-cat")
RING = "S..C..F .#####. ......G"


def played(game, name):
    bot = MODE.new_bot(name, game)
    while game.outcome is None and game.seconds < 120:
        game.step([bot.command()])
    return game


@cache
def trial_of(level, bot, seed):
    """With no level, each seed has its own random maze."""
    return run_trial(MODES["night-cat"], choose(level, random=level is None, seed=seed).setup, bot)


def tally(level, bot, runs):
    return Tally([trial_of(level, bot, seed) for seed in range(1, runs + 1)])


def test_the_idle_bot_stands_still():
    assert MODE.new_bot("idle", game_of(RING)).command() == STAND


def test_the_greedy_bot_walks_through_a_cat_and_the_careful_one_goes_round():
    greedy, careful = (played(game_of(RING, cat_top_speed=0), bot) for bot in ("greedy", "careful"))
    assert (greedy.outcome, greedy.hearts) == (Outcome.WON, 2)
    assert (careful.outcome, careful.hearts) == (Outcome.WON, 3)


def test_the_careful_bot_runs_the_gauntlet_when_there_is_no_other_way():
    game = played(game_of("S....C..FG", cat_top_speed=0), "careful")
    assert (game.outcome, game.hearts) == (Outcome.WON, 2)


@pytest.mark.parametrize("appears_at", range(70, 76))
def test_the_careful_bot_takes_a_quarter_of_a_second_to_react(appears_at):
    game = game_of("........S..............FG#C", cat_top_speed=0)
    bot = MODE.new_bot("careful", game)
    for _ in range(appears_at):
        game.step([bot.command()])
    place(game.cats[0], game.player.x + 6, 1.5)
    while (command := bot.command()).x > 0:
        game.step([command])
    assert 0.25 <= (game.tick - appears_at) / 60 <= 0.35


def test_an_unknown_bot_is_refused():
    with pytest.raises(UserError, match="Did you mean 'careful'"):
        MODE.new_bot("carefull", game_of(RING))


@pytest.mark.slow
def test_a_run_that_passes_ten_minutes_is_lost():
    trial = run_trial(MODES["night-cat"], game_of("SFG#C").setup, "idle")
    assert (trial.won, trial.timed_out, trial.ticks) == (False, True, 10 * 60 * 60)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "low", "high"), [("idle", 0, 0), ("greedy", 0.1, 0.5), ("careful", 0.55, 0.9)]
)
@pytest.mark.long
def test_win_bands(bot, low, high):
    result = tally("night-cat", bot, 200)
    assert low <= result.win_rate <= high
    assert result.timeouts == 0


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["greedy", "careful"])
def test_seeds_really_vary_a_moving_bots_runs(bot):
    assert len({trial.digest for trial in tally("night-cat", bot, 200).trials}) > 150


@pytest.mark.slow
@pytest.mark.long
def test_the_careful_bot_wins_two_in_five_random_mazes():
    assert tally(None, "careful", 200).win_rate >= 0.4


@pytest.mark.slow
@pytest.mark.long
def test_a_bot_wins_every_shipped_level():
    assert [level for level in LEVELS if not tally(level, "careful", 30).wins] == []


@pytest.mark.slow
@pytest.mark.long
def test_each_level_is_harder_than_the_last():
    rates = [tally(level, "careful", 30).win_rate for level in LEVELS]
    assert rates == sorted(rates, reverse=True)
    # In so few runs the flagship ties with the level before it.
    del rates[LEVELS.index("night-cat")]
    assert all(easier > harder for easier, harder in pairwise(rates)), rates
