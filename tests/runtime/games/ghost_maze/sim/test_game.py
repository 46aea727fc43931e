from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat.games.ghost_maze.sim import MODE, EventKind, GhostMazeGame, GhostMazeRules
from nightcat.session.library import shipped_names
from nightcat.sim.core import Command, Outcome, Setup
from nightcat_maze.crypts import random_crypt
from nightcat_maze.files import load_level
from nightcat_maze.routes import path
from nightcat_maze.space import cell_at
from support.crypt_games import UNHAUNTED, crypt_of, summon, until
from support.sim_games import EAST, WEST, is_free, kinds, place, play


def on_spikes(**rules):
    game = crypt_of("S.^.G", **UNHAUNTED, **rules)
    place(game.player, 7.5, 1.5)
    return game


def test_spikes_warn_for_point_four_seconds_and_stand_one_second_in_three():
    game = crypt_of("S.^.G", **UNHAUNTED)
    until(game, EventKind.SPIKES_LOWERED)
    start, ticks = game.tick, []
    for kind in (EventKind.SPIKES_WARNED, EventKind.SPIKES_RAISED, EventKind.SPIKES_LOWERED):
        until(game, kind)
        ticks.append(game.tick - start)
    assert ticks == [96, 120, 180]
    raised = (game.traps.raised(0, game.tick + tick) for tick in range(180))
    assert [(up, len(list(run))) for up, run in groupby(raised)] == [(False, 120), (True, 60)]


def test_spikes_keep_their_own_time_and_are_heard_only_nearby():
    game = crypt_of("S.^.^.^.^.^.G", **UNHAUNTED)
    assert len({spikes.lead_ticks for spikes in game.spikes}) > 3
    assert {event.index for event in play(game, ticks=180)} == {0, 1}


def test_waiting_for_spikes_is_free_and_crossing_them_costs_one():
    for cue, health in ((EventKind.SPIKES_LOWERED, 7), (EventKind.SPIKES_RAISED, 6)):
        game = crypt_of("S^..G", **UNHAUNTED)
        until(game, cue)
        until(game, EventKind.WON, EAST)
        assert game.health == health


def test_nobody_squeezes_past_spikes_along_a_wall():
    game = crypt_of("S^..G", **UNHAUNTED)
    until(game, EventKind.SPIKES_RAISED)
    until(game, EventKind.WON, Command(1, 0.9))
    assert game.health == 6


def test_a_hit_gives_one_second_of_immunity():
    game = crypt_of("S.^.G", spikes_raised_seconds=10, **UNHAUNTED)
    until(game, EventKind.SPIKES_RAISED)
    place(game.player, 7.5, 1.5)
    until(game, EventKind.SPIKED)
    first = game.tick
    until(game, EventKind.SPIKED)
    assert game.tick - first == 60


def test_seven_spike_hits_kill_and_six_do_not():
    for seed in range(1, 21):
        game = on_spikes(seed=seed)
        for _ in range(6):
            until(game, EventKind.SPIKED)
        assert (game.health, game.outcome) == (1, None)
        until(game, EventKind.SPIKED)
        assert (game.health, game.outcome) == (0, Outcome.LOST)


def test_a_sign_is_read_once_on_walking_up_and_play_goes_on():
    game = crypt_of("S..?...G", **UNHAUNTED)
    until(game, EventKind.SIGN_READ, EAST)
    assert (game.reading, game.player.x) == (0, pytest.approx(10.5 - 2.6, abs=0.09))
    assert not play(game, EAST, 70)
    assert game.reading is None
    assert kinds(play(game, WEST, 30)) == [EventKind.SIGN_READ]


def test_a_sign_cannot_be_read_through_a_wall_or_a_corner():
    game = crypt_of("S#? .#. G#. ?#?", sign_radius=2.8, **UNHAUNTED)
    play(game, EAST, 60)
    assert game.reading is None
    assert len(game.signs) == 1


def test_a_sign_turns_round_when_the_level_is_edited():
    rings = ("S.?.G .###. .....", "S.?#G .###. .....")
    [before], [after] = (crypt_of(ring).signs for ring in rings)
    assert [(sign.east, sign.south, sign.steps) for sign in (before, after)] == [
        (1, 0, 2),
        (-1, 0, 10),
    ]


def test_every_sign_points_along_a_true_shortest_route():
    for level in (*map(load_level, shipped_names("ghost-maze")), *map(random_crypt, range(100))):
        signs = GhostMazeGame(Setup(level)).signs
        assert len(signs) == len(level.find("?")) > 0
        for sign in signs:
            column, row = cell_at(sign.x, sign.z)
            onward = path(level, (column + sign.east, row + sign.south), level.gate)
            assert len(onward) == len(path(level, (column, row), level.gate)) - 1 == sign.steps


def test_inky_is_harmless_and_stays_put():
    game = crypt_of("S.L..G", **UNHAUNTED)
    assert kinds(play(game, EAST, 200)) == [EventKind.WON]
    assert (game.health, game.inkies) == (7, [(7.5, 1.5)])


def test_within_one_point_four_of_the_exit_wins_and_stops_play():
    game = crypt_of("S..G")
    place(game.player, 10.5 - 1.41, 1.5)
    assert not play(game)
    assert (kinds(play(game, EAST)), game.outcome) == ([EventKind.WON], Outcome.WON)
    digest = game.digest()
    assert (play(game, WEST, 10), game.digest()) == ([], digest)


def test_reaching_the_exit_beats_a_fatal_touch_in_the_same_tick():
    game = crypt_of("S..G", health=1)
    place(game.player, 10.5 - 1.41, 1.5)
    summon(game, 0.5)
    assert kinds(play(game, EAST)) == [EventKind.WON]


def test_an_edited_level_keeps_the_run_going():
    old, new = on_spikes(), crypt_of("S...?.G")
    until(old, EventKind.SPIKED)
    MODE.carry_over(old, new)
    assert (new.tick, new.health, new.player.x) == (old.tick, 6, 7.5)


EXTREME_RULES = st.fixed_dictionaries(
    {}, optional={key: st.sampled_from(ends) for key, ends in GhostMazeRules.ranges().items()}
)


@settings(max_examples=25)
@given(st.integers(0, 999), st.integers(5, 12), EXTREME_RULES, st.sampled_from(list(MODE.bots)))
def test_any_rules_give_a_run_that_its_commands_repeat(seed, side, rules, name):
    setup = Setup(replace(random_crypt(seed, side, side), rules=rules), seed)
    live, replayed = GhostMazeGame(setup), GhostMazeGame(setup)
    bot = MODE.new_bot(name, live)
    for _ in range(600):
        command = bot.command()
        assert play(live, command) == play(replayed, Command.unpacked(*command.packed()))
        assert is_free(setup.level, live.player)
    assert live.digest() == replayed.digest()


def test_a_bots_run_is_the_same_on_every_platform_and_python():
    """If a rule changes on purpose, so does this digest."""
    game = GhostMazeGame(Setup(load_level("ghost-maze"), seed=7))
    bot = MODE.new_bot("explorer", game)
    while game.outcome is None:
        game.step([bot.command()])
    assert game.digest() == "0e4ac61f6d42e8bde9f68d79e17828160d5283518adf85fea98d1b798c8d4a69"
