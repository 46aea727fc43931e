"""The obvious walls are taken and named. Nothing else is guessed."""

import pytest

from nightcat_maze.problems import LevelError
from support.foreign_mazes import MAZE, imported, put, text, walls

THREE_VALUES = "1,1,1,2,2\n1,0,0,0,2\n1,3,3,0,2\n1,1,2,2,2"


def test_the_choice_is_said(tmp_path):
    assert "Took 0 for walls" in imported(tmp_path, text(MAZE, 0, 1))[1]


def test_values_are_listed_when_none_is_obvious(tmp_path):
    with pytest.raises(LevelError, match=r"1 in 7 cells, 2 in 7 cells, 0 in 4 .* 3 in 2 .*--wall"):
        imported(tmp_path, THREE_VALUES)


@pytest.mark.parametrize("given", [("1", "2"), ("1,2",), ("1-2",), ("1.0", "2")])
def test_wall_names_them_and_the_rest_is_floor(tmp_path, given):
    rows, notes = imported(tmp_path, THREE_VALUES, walls=given)
    assert walls(rows) == ("#####", "#...#", "#...#", "#####")
    assert "floor of 3 in 2 cells" in notes


def test_a_wall_that_no_cell_has_is_refused(tmp_path):
    with pytest.raises(LevelError, match=r"No cell has the value '7'.*1 in 7 cells"):
        imported(tmp_path, THREE_VALUES, walls=["1", "7"])


def test_a_start_and_a_goal_as_numbers_leave_the_walls_obvious(tmp_path):
    drawn = text(put(MAZE, **{"2": (1, 1), "3": (7, 5)}), 1, 0, ",")
    rows, notes = imported(tmp_path, drawn)
    assert walls(rows) == MAZE
    assert "2 in 1 cell and 3 in 1 cell" in notes


@pytest.mark.parametrize(
    "maze",
    [
        ("..#..", ".....", "...#.", "#....", "....."),
        ("." * 11, *(f".{row}." for row in MAZE), "." * 11),
    ],
    ids=["open field", "margin"],
)
def test_floor_round_the_border_is_kept_and_is_no_wall(tmp_path, maze):
    rows, _ = imported(tmp_path, text(maze, 1, 0, ","))
    assert walls(rows) == maze
    assert "S" not in rows[0] or "#" in maze[0]


def test_walls_drawn_with_a_marker_become_walls(tmp_path):
    maze = put(MAZE, S=(1, 1), G=(7, 5))
    assert imported(tmp_path, text(maze, "*", " "))[0] == maze


def test_a_ring_round_one_cell_is_the_floor(tmp_path):
    rows, notes = imported(tmp_path, "111\n101\n111")
    assert rows == ("S..", ".#.", "..G")
    assert "no room" in notes
