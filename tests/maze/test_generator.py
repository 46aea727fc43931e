import hashlib
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat_maze.errors import UserError
from nightcat_maze.files import parse_level
from nightcat_maze.generator import random_level
from nightcat_maze.routes import distances
from nightcat_maze.space import NEIGHBOURS
from nightcat_maze.writer import to_toml

seeds = st.integers(0, 2**63 - 1)
sides = st.integers(5, 24)


def exits(level):
    """For each cell that can be reached, how many ways lead out of it."""
    return [
        sum(not level.is_wall(column + east, row + south) for east, south in NEIGHBOURS)
        for column, row in distances(level, level.start)
    ]


def assert_valid(level, width, height):
    assert (level.width, level.height) == (width, height)
    rim = level.rows[0] + level.rows[-1] + "".join(row[0] + row[-1] for row in level.rows)
    assert set(rim) == {"#"}
    assert len(distances(level, level.start)) == width * height - len(level.find("#"))
    assert level.fish
    assert level.chasers
    assert level.candles
    assert parse_level(to_toml(level)) == level


@given(seeds, sides, sides, st.floats(0, 1))
def test_every_maze_is_valid_and_solvable(seed, width, height, loops):
    assert_valid(random_level(seed, width, height, loops=loops), width, height)


@pytest.mark.parametrize("width", range(5, 9))
def test_the_tiniest_mazes_always_have_room(width):
    for height in range(5, 8):
        for seed in range(20):
            assert_valid(random_level(seed, width, height, loops=seed % 2), width, height)


@pytest.mark.slow
def test_every_length_of_side_works():
    for side in range(5, 257):
        size = (side, 6) if side % 4 < 2 else (5, side)
        assert_valid(random_level(side, *size), *size)


@pytest.mark.slow
def test_the_largest_and_fullest_maze_is_valid():
    level = random_level(1, 256, 256, fish=1000, chasers=32)
    assert_valid(level, 256, 256)
    assert (len(level.fish), len(level.chasers)) == (1000, 32)


@settings(max_examples=30)
@given(seeds, sides, sides)
def test_loops_run_from_a_tree_to_no_dead_end(seed, width, height):
    tree = exits(random_level(seed, width, height, loops=0))
    assert sum(tree) // 2 == len(tree) - 1
    assert min(exits(random_level(seed, width, height, loops=1))) == 2


def test_more_loops_means_fewer_dead_ends():
    counts = [exits(random_level(1, 31, 31, loops=loops)).count(1) for loops in (0, 0.3, 0.7)]
    assert counts[0] > counts[1] > counts[2] > 0


def test_default_mazes_are_fair_and_all_different():
    levels = [random_level(seed) for seed in range(50)]
    assert len({level.rows for level in levels}) == len(levels)
    for level in levels:
        steps = {cell: distances(level, cell) for cell in (level.start, *level.fish)}
        assert len(level.fish) == 8
        assert steps[level.start][level.gate] >= 18
        assert steps[level.start][level.chasers[0]] >= 10
        assert all(steps[a][b] >= 3 for a, b in combinations(steps, 2))


def test_a_seed_means_the_same_maze_for_ever():
    """Players share seeds. If this fails, their mazes have changed: undo it."""
    assert random_level(1, 10, 7).rows == (
        "##########",
        "#..*.C*F.#",
        "#G#.####.#",
        "#...#*...#",
        "#.###F##.#",
        "#..F....S#",
        "##########",
    )
    levels = [random_level(seed, *size) for seed in range(5) for size in [(), (26, 17)]]
    drawn = "".join(row for level in levels for row in level.rows)
    assert hashlib.sha256(drawn.encode()).hexdigest()[:16] == "36d7c7a469e6af2a"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"width": 4}, "from 5 to 256"),
        ({"height": 10**9}, "from 5 to 256"),
        ({"loops": float("nan")}, "from 0"),
        ({"loops": 1.1}, "from 0"),
        ({"fish": 500}, "fish, not 500"),
        ({"fish": -1}, "fish, not -1"),
        ({"chasers": 33}, "0 to 32 chasers"),
        ({"seed": 2**63}, "too long"),
    ],
)
def test_impossible_requests_are_refused(arguments, message):
    with pytest.raises(UserError, match=message):
        random_level(**{"seed": 1} | arguments)
