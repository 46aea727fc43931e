import pytest

from nightcat.games.ghost_maze.sim import EventKind
from nightcat.sim.core import Outcome
from nightcat_maze.space import cell_at
from support.crypt_games import HALL, NEVER, UNHAUNTED, crypt_of, gap_of, summon, until
from support.sim_games import EAST, kinds, play, speed_of

SEEDS = range(1, 31)


@pytest.mark.parametrize(("difficulty", "speed"), [("easy", 4.2), ("normal", 4.5), ("hard", 4.75)])
def test_difficulty_sets_blinkys_speed_and_not_the_players(difficulty, speed):
    game = crypt_of(HALL, difficulty=difficulty)
    summon(game, -8)
    play(game, EAST)
    assert (speed_of(game.blinky), speed_of(game.player)) == pytest.approx((speed, 5))


def test_it_falls_behind_a_walker_and_gains_on_one_who_stops():
    game = crypt_of(HALL)
    summon(game, -8)
    play(game, EAST, 120)
    assert gap_of(game) == pytest.approx(9)
    play(game, ticks=60)
    assert gap_of(game) == pytest.approx(4.5)


def test_it_comes_straight_through_walls_which_drag_it_to_two_fifths_of_its_speed():
    game = crypt_of("S.##.. .G....", **UNHAUNTED)
    summon(game, 14)
    speeds = {}
    while EventKind.TOUCHED not in kinds(play(game)):
        assert game.blinky.z == game.player.z
        speeds[cell_at(game.blinky.previous_x, 1.5)[0]] = round(speed_of(game.blinky), 6)
    assert speeds == {5: 4.5, 4: 4.5, 3: 1.8, 2: 1.8, 1: 4.5, 0: 4.5}


def test_it_arrives_after_six_seconds_at_its_marker():
    game = crypt_of("S....C..G")
    play(game, ticks=359)
    assert not game.blinky.present
    assert play(game)[0][:3] == (EventKind.ARRIVED, 16.5, 1.5)


@pytest.mark.parametrize("grid", [HALL, "S.G", "SC.G"], ids=["open", "tiny", "marker too near"])
def test_or_else_from_14_to_18_away(grid):
    for seed in SEEDS:
        game = crypt_of(grid, seed=seed, arrival_seconds=0)
        until(game, EventKind.ARRIVED)
        assert 14 <= gap_of(game) <= 18
        assert speed_of(game.blinky) == 0


def test_it_cannot_touch_while_it_is_away():
    game = crypt_of("S.G")
    assert (gap_of(game), play(game, ticks=300), game.health) == (0, [], 7)


def test_its_touch_costs_three_and_it_returns_eight_seconds_later_from_afar():
    game = crypt_of(HALL, **UNHAUNTED)
    summon(game, 1.1)
    assert not play(game)
    assert kinds(play(game)) == [EventKind.TOUCHED]
    assert (game.health, game.blinky.present) == (4, False)
    until(game, EventKind.ARRIVED)
    assert game.tick == 2 + 8 * 60
    assert 14 <= gap_of(game) <= 18


def test_a_player_who_stands_still_is_caught():
    for seed in SEEDS:
        game = crypt_of("#### #S.# ##G#", seed=seed)
        until(game, EventKind.LOST)
        assert (game.outcome, game.health) == (Outcome.LOST, 0)


def test_outrun_by_18_it_relocates_nearer_and_sometimes_ahead():
    ahead = 0
    for seed in SEEDS:
        game = crypt_of(HALL, seed=seed, **UNHAUNTED)
        summon(game, -17.5)
        assert not play(game, EAST, 45)
        event = until(game, EventKind.RELOCATED, EAST, seconds=1)
        assert 11 <= gap_of(game) <= 15
        ahead += event.x > game.player.x
    assert 8 <= ahead <= 22


def test_rules_that_relocate_it_beyond_being_outrun_do_not_make_it_flit():
    game = crypt_of(HALL, relocation_distance=30, blackout_gap_seconds=NEVER)
    summon(game, 40)
    assert kinds(play(game, ticks=60)) == [EventKind.RELOCATED]
