import pytest

from nightcat.games.maze_escape.sim import EventKind, Kind, Status
from support.escape_games import ITEMS, escape_of, present, run, until
from support.sim_games import EAST, kinds, place, speed_of

LONG = "." * 30 + "G"


@pytest.mark.parametrize(("letter", "seconds"), [*zip("scxpw", (7, 6, 8, 4, 4), strict=True)])
def test_an_item_is_taken_once_and_lasts_its_time(letter, seconds):
    game = escape_of(f"S{letter}.G")
    until(game, EventKind.PICKED_UP, EAST)
    assert game.items[0].taken
    assert run(game, ticks=60 * seconds - 1) == []
    assert game.players[0].ticks_of(Kind(ITEMS[letter])) == 1
    assert kinds(run(game)) == [EventKind.WORE_OFF]


@pytest.mark.parametrize(("items", "factor"), [("c", 1.4), ("p", 0.6), ("cp", 0.84), ("cc", 1.4)])
def test_carrot_and_poop_multiply(items, factor):
    game = escape_of(f"S{items}{LONG}")
    run(game, EAST, ticks=90)
    assert speed_of(game.players[0]) == pytest.approx(6 * factor)


def test_a_repeat_pickup_renews_the_timer_and_does_not_add_to_it():
    game = escape_of("Ss.s.G")
    until(game, EventKind.PICKED_UP, EAST)
    until(game, EventKind.PICKED_UP, EAST)
    assert game.players[0].ticks_of(Kind.SPINACH) == 420


def test_only_the_first_of_two_players_on_an_item_gets_it():
    game = escape_of("Sc.G", players=2)
    for player in game.players:
        place(player, 4.5, 1.5)
    assert kinds(run(game)) == [EventKind.PICKED_UP]


@pytest.mark.parametrize("ai", [0, 1])
def test_wine_reverses_the_controls_of_people_and_of_the_ai(ai):
    game = escape_of(f"S..w{LONG}", ai=ai, difficulty="easy")
    until(game, EventKind.PICKED_UP, EAST)
    x = game.players[0].x
    run(game, EAST, ticks=30)
    assert game.players[0].x < x - 2


def test_spinach_survives_contact_and_protects_only_while_it_lasts():
    game = escape_of("Ss.C.G")
    until(game, EventKind.PICKED_UP, EAST)
    player, hole = game.players[0], game.holes[0]
    assert run(game, ticks=419) == []
    assert hole.distance_to(player.x, player.z) < 0.1
    assert kinds(run(game)) == [EventKind.WORE_OFF, EventKind.FELL, EventKind.LOST]


def test_falling_ends_every_effect():
    game = escape_of("ScC.....2G", players=2)
    until(game, EventKind.FELL, EAST)
    assert not any(game.players[0].effect_ticks)


def test_ice_takes_the_nearest_hole_which_is_still_and_harmless_for_5_seconds():
    game = escape_of("C" + "." * 20 + "Si...C.G")
    far, near = game.holes[:2]
    assert until(game, EventKind.FROZE, EAST)[-1].index == 1
    x, far_x = near.x, far.x
    place(game.players[0], near.x, near.z)
    assert run(game, ticks=299) == []
    assert near.x == x
    assert far.x > far_x + 15
    assert kinds(run(game)) == [EventKind.THAWED, EventKind.FELL, EventKind.LOST]


def test_ice_with_no_hole_left_does_nothing():
    assert kinds(until(escape_of("Si.G"), EventKind.PICKED_UP, EAST)) == [EventKind.PICKED_UP]


def test_a_sword_splits_a_hole_then_after_the_cooldown_removes_the_halves_for_good():
    game = escape_of("Sx..C.....G")
    until(game, EventKind.PICKED_UP, EAST)
    until(game, EventKind.SPLIT)
    player, halves = game.players[0], present(game)
    assert [hole.small for hole in halves] == [True, True]
    run(game, ticks=20)
    assert halves[0].distance_to(halves[1].x, halves[1].z) > 4
    events = run(game, ticks=68)
    for hole in halves:
        place(hole, player.x, player.z)
    assert events + run(game) == []
    assert kinds(run(game)) == [EventKind.REMOVED] * 2
    run(game, ticks=600)
    assert (present(game), player.status) == ([], Status.ACTIVE)


def test_small_holes_are_faster_and_catch_whoever_has_no_sword():
    game = escape_of("S1xC.......2G", players=2)
    until(game, EventKind.SPLIT, EAST)
    game.players[0].status = Status.ESCAPED
    run(game, ticks=60)
    assert [speed_of(hole) for hole in present(game)] == pytest.approx([4.14, 4.14])
    assert until(game, EventKind.FELL)[0].index == 1
