import pytest
from pytest import approx

from nightcat.games.night_cat.sim import EventKind
from nightcat.sim.core import Outcome
from support.sim_games import EAST, WEST, game_of, kinds, place, play, speed_of

CAGED_CAT = "SF.F.G#C"
OPEN_ROAD = "S...C....FG"


@pytest.mark.parametrize(("difficulty", "speed"), [("easy", 7), ("normal", 6.5), ("hard", 6)])
def test_difficulty_sets_the_players_speed_relative_to_the_levels(difficulty, speed):
    usual = game_of(CAGED_CAT, difficulty=difficulty)
    quick = game_of(CAGED_CAT, difficulty=difficulty, player_speed=9.5)
    play(usual, EAST)
    play(quick, EAST)
    assert (speed_of(usual.player), speed_of(quick.player)) == approx((speed, speed + 3))


def test_a_run_starts_with_three_hearts_no_fish_and_a_closed_gate():
    game = game_of(CAGED_CAT)
    assert (game.hearts, game.taken, game.gate_open, game.seconds) == (3, 0, False, 0)
    assert (game.player.x, game.player.z, game.gate) == (1.5, 1.5, (16.5, 1.5))


def test_a_fish_is_taken_once_within_its_radius():
    game = game_of(CAGED_CAT)
    place(game.player, 10.5 - 1.26, 1.5)
    assert play(game) == []
    place(game.player, 10.5 - 1.24, 1.5)
    assert play(game, ticks=5) == [(EventKind.PICKED_UP, 10.5, 1.5, 1)]
    assert (game.taken, [fish.taken for fish in game.fish]) == (1, [False, True])


def test_the_last_fish_opens_the_gate_and_the_gate_wins():
    game = game_of(CAGED_CAT)
    events = play(game, EAST, 200)
    assert kinds(events) == [EventKind.PICKED_UP] * 2 + [EventKind.GATE_OPENED, EventKind.WON]
    assert game.outcome is Outcome.WON
    assert 1.4 - 6.5 / 60 < game.player.distance_to(*game.gate) <= 1.4
    assert game.seconds == approx((15 - 1.4) / 6.5, abs=1 / 60)


def test_the_closed_gate_reminds_once_a_visit():
    game = game_of("FSG#C")
    assert kinds(play(game, EAST, 100)) == [EventKind.GATE_SHUT]
    assert kinds(play(game, WEST, 30) + play(game, EAST, 30)) == [EventKind.GATE_SHUT]
    assert game.outcome is None


def test_with_no_fish_the_gate_starts_open():
    game = game_of("SG#C")
    assert game.gate_open
    assert kinds(play(game, EAST, 60)) == [EventKind.WON]


def test_a_touch_costs_a_heart_within_the_contact_radius():
    game = game_of(OPEN_ROAD, cat_top_speed=0)
    place(game.player, 13.5 - 1.26, 1.5)
    assert play(game) == []
    place(game.player, 13.5 - 1.24, 1.5)
    assert kinds(play(game)) == [EventKind.HIT]
    assert game.hearts == 2


def test_the_shield_lasts_its_time_and_the_third_touch_loses():
    game = game_of(OPEN_ROAD)
    timeline = [(game.tick, event.kind) for _ in range(600) for event in play(game)]
    first = timeline[0][0]
    hits = [(first + round(1.55 * 60) * hit, EventKind.HIT) for hit in range(3)]
    assert timeline == [*hits, (hits[-1][0], EventKind.LOST)]
    assert (game.hearts, game.outcome) == (0, Outcome.LOST)


def test_the_shield_adds_speed_and_bodies_pass_through_each_other():
    game = game_of(OPEN_ROAD)
    while not play(game, EAST):
        pass
    play(game, EAST, 30)
    assert speed_of(game.player) == approx(6.5 * 1.08)
    assert game.player.x > game.cats[0].x + 1
    play(game, EAST, 64)
    assert (game.shield_ticks, speed_of(game.player)) == (0, approx(6.5))


def test_the_cat_that_touched_pauses():
    game = game_of(OPEN_ROAD)
    while not play(game):
        pass
    cat = game.cats[0]
    x = cat.x
    play(game, ticks=round(game.rules.cat_pause_seconds * 60))
    assert cat.x == x
    play(game)
    assert cat.x < x


def test_two_cats_at_once_take_one_heart():
    game = game_of("C.S.C#FG")
    events = play(game, ticks=90)
    assert [(event.kind, event.index) for event in events] == [(EventKind.HIT, 0)]


def test_reaching_the_gate_beats_a_touch_in_the_same_tick():
    game = game_of("S.G.C", hearts=1)
    place(game.player, *game.gate)
    place(game.cats[0], *game.gate)
    assert kinds(play(game)) == [EventKind.WON]


def test_play_stops_at_the_end():
    game = game_of("SG.......C")
    play(game, EAST, 60)
    ended = game.digest()
    assert play(game, WEST, 60) == []
    assert game.digest() == ended
    assert speed_of(game.player) == speed_of(game.cats[0]) == 0
