import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from nightcat.sim.core import Body, Command
from nightcat.sim.grid import Grid
from nightcat.sim.movement import move
from nightcat_maze.level import Level
from support.sim_games import EAST, NORTH, SOUTH, WEST, game_of, is_free, place, play, speed_of

ROOM = "...#C .S.## ...#G"
SIDE_DOOR = "S..#C #.### #.##G"


@pytest.mark.parametrize("command", [EAST, WEST, NORTH, SOUTH])
def test_commands_are_in_world_axes(command):
    game = game_of(ROOM)
    play(game, command, 6)
    assert (game.player.x, game.player.z) == approx(
        (4.5 + 0.65 * command.x, 4.5 + 0.65 * command.z)
    )


@pytest.mark.parametrize(
    ("command", "speed"),
    [
        ((1, 1), 6.5),
        ((1e308, -1e308), 6.5),
        ((0.5, 0), 3.25),
        ((math.nan, 1), 0),
        ((math.inf, 0), 0),
    ],
)
def test_no_command_is_faster_than_a_straight_one(command, speed):
    game = game_of(ROOM)
    play(game, Command(*command))
    assert speed_of(game.player) == approx(speed, rel=0.01)


def test_a_wall_stops_a_body_at_its_walk_radius():
    game = game_of(ROOM)
    play(game, EAST, 120)
    assert game.player.x == approx(9 - 0.55)


def test_outside_the_grid_is_solid():
    game = game_of(ROOM)
    play(game, Command(-1, -1), 120)
    assert (game.player.x, game.player.z) == approx((0.55, 0.55), abs=1e-5)


def test_a_body_slides_along_a_wall():
    game = game_of(ROOM)
    place(game.player, 8.44, 2)
    play(game, Command(1, 1), 30)
    assert (game.player.x, game.player.z) == approx((8.45, 2 + 3.25 / math.sqrt(2)))


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(("off", "enters"), [(0.1, True), (0.59, True), (0.61, False)])
def test_corner_assist_slides_a_near_miss_into_the_opening(side, off, enters):
    game = game_of(SIDE_DOOR)
    place(game.player, 4.5 + side * (1.5 - 0.55 + off), 1.5)
    for _ in range(40):
        play(game, SOUTH)
        assert speed_of(game.player) <= 6.5 + 1e-9
    assert (game.player.z > 3) == enters


def test_corner_assist_can_be_turned_off():
    game = game_of(SIDE_DOOR, corner_assist=0)
    place(game.player, 5.6, 1.5)
    play(game, SOUTH, 40)
    assert (game.player.x, game.player.z) == approx((5.6, 2.45))


def test_corner_assist_does_not_drag_back_a_player_who_is_leaving():
    game = game_of(SIDE_DOOR)
    place(game.player, 5.6, 2.44)
    play(game, Command(0.8, 1), 20)
    assert game.player.x > 6.5


def test_one_huge_step_does_not_jump_a_wall():
    body = Body(1.5, 1.5)
    move(Grid(Level(("..#...",))), body, 12, 0)
    assert body.x == approx(5.45)


@given(
    st.lists(st.text("..#", min_size=5, max_size=5), min_size=5, max_size=5),
    st.lists(st.tuples(*[st.floats(-1, 1) | st.floats(-1e9, 1e9)] * 2), max_size=40),
)
def test_no_step_of_any_length_ends_in_a_wall(rows, steps):
    rows[2] = rows[2][:2] + "." + rows[2][3:]
    level = Level(tuple(rows))
    grid, body = Grid(level), Body(7.5, 7.5)
    for step in steps:
        move(grid, body, *step, assist=1.5)
        assert is_free(level, body)


@given(st.floats(), st.floats())
def test_a_command_survives_being_stored_in_two_bytes(x, z):
    packed = Command(x, z).packed()
    assert all(-127 <= axis <= 127 for axis in packed)
    assert Command.unpacked(*packed).packed() == packed
