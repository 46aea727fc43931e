"""Holes, falling, reviving and the endings."""

import pytest

from nightcat.games.maze_escape.sim import EXIT_STAYS_OPEN, EventKind, Kind, Status
from nightcat.sim.core import STAND, Outcome
from support.escape_games import escape_of, fell, run, until
from support.sim_games import EAST, WEST, kinds, place, speed_of


def test_each_player_obeys_its_own_command_at_speed_6_and_they_pass_through_each_other():
    game = escape_of("S1..2.3..G", players=3)
    one, two, three = game.players
    run(game, EAST, WEST, STAND, ticks=90)
    assert (one.x, two.x, three.x) == pytest.approx((13.5, 4.5, 19.5))


def test_holes_sleep_for_3_seconds_then_move_at_their_speed():
    game = escape_of("S.......C.G", wake_seconds=3)
    hole = game.holes[0]
    assert kinds(run(game, ticks=180)) == [EventKind.HOLES_WOKE]
    assert hole.x == 25.5
    run(game, ticks=10)
    assert speed_of(hole) == pytest.approx(3.6)


def test_a_hole_goes_for_the_player_nearest_by_route_not_by_line():
    game = escape_of("S...1.. ######. 2...C.. G######", players=2)
    one, two = game.players
    hole = game.holes[0]
    assert hole.distance_to(one.x, one.z) < hole.distance_to(two.x, two.z)
    assert until(game, EventKind.FELL)[0].index == 1


@pytest.mark.parametrize("status", [Status.FALLEN, Status.ESCAPED])
def test_holes_ignore_fallen_and_escaped_players(status):
    game = escape_of("S1C......2G", players=2)
    game.players[0].status = status
    run(game, ticks=60)
    assert game.holes[0].x == pytest.approx(7.5 + 3.6)
    place(game.players[0], game.holes[0].x, game.holes[0].z)
    assert run(game) == []


def test_holes_with_one_quarry_form_a_line_and_never_merge():
    game = escape_of("C..C ..#. .... .### .### .### .### S##G")
    first, second = game.holes[:2]
    while game.outcome is None:
        run(game)
        assert first.distance_to(second.x, second.z) > 1.5


def test_a_walled_in_hole_stays_where_it_is():
    game = escape_of("S.G#C.")
    run(game, ticks=30)
    assert (game.holes[0].x, game.outcome) == (13.5, None)


def test_a_hole_finds_a_player_from_the_far_end_of_a_vast_maze():
    game = escape_of(" ".join(["S" + "." * 39, *["." * 40] * 28, "G" + "." * 38 + "C"]))
    assert until(game, EventKind.LOST, seconds=70)


@pytest.mark.parametrize(("small", "radius"), [(False, 1.5), (True, 1.1)])
def test_the_catch_radius(small, radius):
    game = escape_of("S.C.G", hole_speed=0, small_hole_speed=0)
    game.holes[0].small = small
    place(game.players[0], 7.5 - radius - 0.01, 1.5)
    assert run(game) == []
    place(game.players[0], 7.5 - radius + 0.01, 1.5)
    assert kinds(run(game)) == [EventKind.FELL, EventKind.LOST]


def test_a_fallen_player_stays_there_and_the_hole_rests():
    game = escape_of("S1C......2G", players=2)
    until(game, EventKind.FELL)
    fallen, hole = game.players[0], game.holes[0]
    places = (fallen.x, hole.x)
    run(game, WEST, ticks=90)
    assert (fallen.x, hole.x) == places
    run(game, ticks=5)
    assert hole.x > places[1]


def test_a_touch_revives_and_shields_both():
    game = fell(escape_of("S1.2G", players=2), 0)
    fallen, rescuer = game.players
    place(rescuer, fallen.x + 1.66, fallen.z)
    assert run(game) == []
    place(rescuer, fallen.x + 1.64, fallen.z)
    assert kinds(run(game)) == [EventKind.REVIVED]
    assert fallen.status is Status.ACTIVE
    assert (fallen.ticks_of(Kind.SPINACH), rescuer.ticks_of(Kind.SPINACH)) == (180, 90)


def test_a_rescue_does_not_shorten_the_rescuers_spinach():
    game = fell(escape_of("S1s2G", players=2), 0)
    until(game, EventKind.REVIVED, STAND, WEST)
    assert game.players[1].ticks_of(Kind.SPINACH) > 360


def test_all_fall_at_once():
    game = escape_of("S.C.G", players=3)
    for player in game.players:
        place(player, 1.5, 1.5)
    assert kinds(until(game, EventKind.FELL)) == [*[EventKind.FELL] * 3, EventKind.LOST]
    assert game.outcome is Outcome.LOST


@pytest.mark.parametrize("players", [1, 2, 3])
def test_the_last_joined_player_out_wins_and_unused_slots_count_for_nothing(players):
    game = escape_of("S.G", players)
    assert len(game.players) == players
    for slot in range(players):
        assert game.outcome is None
        until(game, EventKind.ESCAPED, *[STAND] * slot, EAST)
    assert game.outcome is Outcome.WON
    digest = game.digest()
    assert (run(game, WEST), game.digest()) == ([], digest)


def test_escaping_is_final():
    game = escape_of("S1G2", players=2)
    until(game, EventKind.ESCAPED, EAST)
    x = game.players[0].x
    run(game, WEST, ticks=30)
    assert (game.players[0].x, game.players[0].status) == (x, Status.ESCAPED)


def test_the_exit_stays_shut_while_anyone_is_down_and_says_so_once():
    game = fell(escape_of("S2.1G", players=2), 1)
    assert kinds(run(game, EAST, ticks=90)) == [EventKind.EXIT_SHUT]
    until(game, EventKind.REVIVED, WEST)
    assert until(game, EventKind.ESCAPED, EAST)


def test_with_the_option_one_may_leave_a_teammate_behind_and_lose():
    game = fell(escape_of("S2.1G", players=2, options=[EXIT_STAYS_OPEN]), 1)
    assert kinds(until(game, EventKind.ESCAPED, EAST)) == [EventKind.ESCAPED, EventKind.LOST]


def test_one_step_resolves_revivals_then_exits_then_catches():
    game = fell(escape_of("S.G.C", players=3, hole_speed=0, rescuer_seconds=0), 1)
    for body, x in zip((*game.players, game.holes[0]), (7.5, 6.0, 9.6, 8.5), strict=True):
        place(body, x, 1.5)
    happened = [(event.kind, event.index) for event in run(game)]
    assert happened == [(EventKind.REVIVED, 1), (EventKind.ESCAPED, 0), (EventKind.FELL, 2)]
