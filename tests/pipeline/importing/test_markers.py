"""Where the start and the gate go, and what becomes of other letters."""

import pytest

from nightcat_maze.level import Level
from nightcat_maze.problems import LevelError
from nightcat_maze.routes import distances
from support.foreign_mazes import MAZE, generated, imported, put, text

GAPS = put(MAZE, gap=(0, 1), gap2=(5, 6))


@pytest.mark.parametrize(
    ("maze", "start", "gate"),
    [
        (put(GAPS, S=(3, 3), G=(3, 1), E=(7, 5)), (3, 3), (3, 1)),
        (put(GAPS, s=(3, 3), e=(3, 1)), (3, 3), (3, 1)),
        (GAPS, (0, 1), (5, 6)),
        (put(GAPS, S=(0, 1)), (0, 1), (5, 6)),
        (put(GAPS, G=(0, 1)), (5, 6), (0, 1)),
        (put(MAZE, S=(5, 1)), (5, 1), (1, 1)),
        (put(GAPS, gap=(7, 0)), (0, 1), (7, 5)),
    ],
)
def test_letters_come_first_then_gaps_then_distance(tmp_path, maze, start, gate):
    level = Level(imported(tmp_path, text(maze, 1, 0))[0])
    assert (level.start, level.gate) == (start, gate)


@pytest.mark.parametrize("seed", range(3, 60, 4))
def test_no_two_cells_are_farther_apart(tmp_path, seed):
    level = Level(imported(tmp_path, text(generated(seed), 1, 0))[0])
    steps = distances(level, level.start)
    assert steps[level.gate] == max(max(distances(level, cell).values()) for cell in steps)


def test_gaps_that_are_not_joined_are_not_the_ends(tmp_path):
    rows, notes = imported(tmp_path, text(("#.#####", "#.#....", "#.#.###", "#######"), 1, 0))
    assert rows == ("#.#####", "#.#...S", "#.#G###", "#######")
    assert "3 cells of floor that the start is not joined to, at (1, 0)" in notes


def test_a_start_and_gate_that_are_not_joined_are_refused(tmp_path):
    with pytest.raises(LevelError, match=r"No way leads from the start at \(1, 1\)"):
        imported(tmp_path, "1111111\n1S010G1\n1111111")


def test_what_a_level_cannot_have_is_left_out_and_named(tmp_path):
    rows, notes = imported(tmp_path, "XXXXXXXXXX\nXS k SGXFX\nXXXXXXXXXX")
    assert rows[1] == "#S....G#.#"
    for words in ("'k' in 1 cell", "S (start) at (5, 1)", "F (fish) at (8, 1), since it cannot"):
        assert words in notes
