"""Fresh mazes, level files, the command line, and runs that can be repeated."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat.cli.simulate import command
from nightcat.games.maze_escape.sim import MODE, MazeEscapeGame, MazeEscapeRules
from nightcat.sim.core import Command, Setup
from nightcat_maze.level import Level
from nightcat_maze.routes import distances
from nightcat_maze.space import NEIGHBOURS, cell_at
from support.escape_games import present
from support.sim_games import is_free

EXTREME_RULES = st.fixed_dictionaries(
    {}, optional={key: st.sampled_from(ends) for key, ends in MazeEscapeRules.ranges().items()}
)


def simulate(*arguments):
    return CliRunner().invoke(command, [*map(str, arguments)])


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_maze_has_no_dead_ends_and_its_holes_and_items_are_fairly_placed(seed):
    level = MODE.random_level(seed, None)
    steps = distances(level, level.start)
    assert (level.width, level.height) == (25, 17)
    assert level.rows != MODE.random_level(seed + 1, None).rows
    assert all(sum((x + e, z + s) in steps for e, s in NEIGHBOURS) > 1 for x, z in steps)
    for players, count in ((1, 3), (2, 4), (3, 4)):
        game = MazeEscapeGame(Setup(level, seed, players=players))
        holes = [cell_at(hole.x, hole.z) for hole in present(game)]
        assert len(holes) == count
        assert min(steps[cell] for cell in holes) >= 12
        counts = Counter(item.kind for item in game.items)
        assert counts == {"spinach": 3, "carrot": 3, "poop": 3, "wine": 2, "ice": 2, "sword": 2}
        cells = [*holes, level.start, level.gate, *(cell_at(i.x, i.z) for i in game.items)]
        assert len(set(cells)) == len(cells)


def test_the_ai_fills_the_last_slots():
    game = MazeEscapeGame(Setup(MODE.random_level(1, None), players=3, ai=2))
    assert [player.ai for player in game.players] == [False, True, True]


def test_a_levels_markers_place_the_holes_and_items():
    game = MazeEscapeGame(Setup(Level(("S.F.C.F.G",), mode="maze-escape")))
    assert [cell_at(hole.x, hole.z) for hole in present(game)] == [(4, 0)]
    assert sorted(cell_at(item.x, item.z) for item in game.items) == [(2, 0), (6, 0)]


@pytest.mark.parametrize("grid", ["SG", "S..G", "S#C\\n.##\\nG.F"])
def test_even_the_smallest_level_file_plays_to_an_end(tmp_path, grid):
    path = tmp_path / "level.toml"
    path.write_text(f'mode = "maze-escape"\ngrid = "{grid}"\n[rules]\nwake_seconds = 10\n')
    report = json.loads(simulate(path, "--players", 3, "--ai", 2, "--json").stdout)
    assert (report["wins"], report["timeouts"]) == (1, 0)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--mode maze-escape --players 2 --ai 3", "must be from 0 to 2"),
        ("--mode maze-escape --ai -1", "must be from 0 to 1"),
        ("--mode maze-escape --players 4", "from 1 to 3"),
        ("--mode night-cat --option exit-open", "has no --option exit-open"),
    ],
)
def test_an_impossible_setup_is_refused_on_the_command_line(arguments, complaint):
    result = simulate(*arguments.split())
    assert result.exit_code == 2
    assert complaint in result.output


@settings(max_examples=20)
@given(st.integers(0, 999), EXTREME_RULES, st.sampled_from([(5, 5), (12, 9)]))
def test_under_any_rules_nothing_enters_a_wall(seed, rules, size):
    level = replace(MODE.random_level(seed, size), rules={"wake_seconds": 0} | rules)
    game = MazeEscapeGame(Setup(level, seed, players=3, ai=2))
    for tick in range(300):
        game.step([Command((seed + tick // 40) % 3 - 1, tick // 25 % 3 - 1)])
        assert all(is_free(level, player) for player in game.players)
        assert not any(level.is_wall(*cell_at(hole.x, hole.z)) for hole in present(game))


def test_a_run_is_the_same_on_every_platform_and_python():
    """If a rule or the AI changes on purpose, so does this digest."""
    game = MazeEscapeGame(Setup(MODE.random_level(7, None), 7, players=2, ai=2))
    while game.outcome is None:
        game.step([])
    assert game.digest() == "d370879226c56fcfc825dc0ff4cc1a1048404dbecaf83e68607856a708e14d65"
