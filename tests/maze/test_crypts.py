from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from nightcat_maze.crypts import random_crypt
from nightcat_maze.errors import UserError
from nightcat_maze.files import load_level, read_level
from nightcat_maze.routes import distances, path, shortest_tour
from nightcat_maze.space import NEIGHBOURS
from nightcat_maze.writer import to_toml


def apart(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def ways(level, cell):
    return [side for side in NEIGHBOURS if not level.is_wall(cell[0] + side[0], cell[1] + side[1])]


def read(folder, grid, mode="ghost-maze"):
    (folder / "mine.toml").write_text(f'mode = "{mode}"\ngrid = """\n{grid}\n"""')
    return read_level(folder / "mine.toml")


@pytest.mark.parametrize("seed", ["shipped", *range(12)])
def test_spikes_signs_and_inky_are_fairly_placed(seed):
    level = load_level("ghost-maze") if seed == "shipped" else random_crypt(seed)
    route, steps = path(level, level.start, level.gate), distances(level, level.start)
    spikes, signs, [inky] = (level.find(marker) for marker in "^?L")
    assert (level.width, level.height, len(spikes), len(signs)) == (25, 25, 14, 8)
    assert all(len(ways(level, cell)) == 2 and steps[cell] > 4 for cell in spikes)
    assert all(apart(a, b) > 1 for a, b in combinations(spikes, 2))
    assert 0 < len(set(spikes) & set(route)) <= len(route) // 10
    assert len(set(signs) & set(route)) >= 4
    assert steps[inky] + len(path(level, inky, level.gate)) <= len(route) + 2
    assert 0.4 <= steps[inky] / len(route) <= 0.6
    links = sum(len(ways(level, cell)) for cell in steps) // 2
    assert links - len(steps) + 1 >= 3, "loops"


@settings(max_examples=30)
@given(st.integers(), st.integers(5, 30), st.integers(5, 30), st.floats(0, 1))
@example(1, 5, 5, 1.0)
def test_any_size_gives_a_level_that_reads_back_with_no_warning(
    tmp_path_factory, seed, width, height, loops
):
    level = random_crypt(seed % 2**63, width, height, loops=loops)
    file = tmp_path_factory.mktemp("crypt") / "crypt.toml"
    file.write_text(to_toml(level), encoding="utf-8")
    assert (read_level(file).level, read_level(file).warnings) == (level, ())
    assert len(level.find("L")) == 1


def test_a_seed_means_the_same_maze_for_ever():
    assert random_crypt(1, 9, 7).rows == (
        "#########",
        "#.#...^.#",
        "#G#L###.#",
        "#.#.#..?#",
        "#.#.#.#.#",
        "#...#..S#",
        "#########",
    )


def test_a_seed_that_a_file_cannot_hold_is_refused():
    with pytest.raises(UserError, match="too long"):
        random_crypt(2**63)


@pytest.mark.parametrize(
    ("grid", "mode", "column", "words"),
    [
        ("SG#?", "ghost-maze", 4, "nobody can read it"),
        ("SG#L", "ghost-maze", 4, "leads players astray"),
        ("SG#^", "ghost-maze", 4, "spikes cannot be reached"),
        ("S.^^^.G", "ghost-maze", 4, "no floor between to wait on"),
        ("SG#FF", "ghost-maze", 4, "every F (fish) is plain floor"),
        ("S^^G", "night-cat", 2, "set its mode"),
    ],
)
def test_a_marker_that_cannot_do_its_job_is_a_warning(tmp_path, grid, mode, column, words):
    [warning] = read(tmp_path, grid, mode).warnings
    assert (warning.line, warning.column) == (3, column)
    assert words in warning.message


def test_blinky_cannot_be_walled_off(tmp_path):
    assert read(tmp_path, "SG#C").warnings == ()


@pytest.mark.parametrize(
    ("mode", "steps"), [("night-cat", 6), ("ghost-maze", 2), ("maze-escape", 2)]
)
def test_the_route_takes_in_fish_only_where_they_must_be_collected(tmp_path, mode, steps):
    assert shortest_tour(read(tmp_path, "F.S.G", mode).level).steps == steps
