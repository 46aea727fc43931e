"""Whatever is passed over, or may not mean what its author thinks, gets a warning."""

import subprocess
import sys

import pytest

from nightcat_maze.files import parse_level, read_level
from nightcat_maze.generator import random_level
from nightcat_maze.problems import LevelError

ROWS = ("#######", "#S.F.*#", "#.###.#", "#..C.G#", "#######")
GRID = "\n".join(ROWS)
SHEET = "\n".join(map(",".join, ROWS))


def read(tmp_path, text, name="mine.txt"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read_level(tmp_path / name)


@pytest.mark.parametrize(
    ("text", "lines", "words"),
    [
        (f'mode = "ghost-maze"\n[rules]\nplayer_speed = 12\n\n{GRID}', [1, 2, 3], "a setting"),
        (f"My maze\nMode: ghost-maze\n{GRID}", [2], "a setting"),
        (f"{GRID}\n\n[rules]\nhearts=2", [7, 8], "a setting"),
        (f"mode,ghost-maze,,\n{SHEET}\nplayer_speed,12", [1, 7], "a setting"),
        (f"XXXXXX\n{GRID}", [1], "If it is a row"),
        (f"#xyzzy#\n\n{GRID}", [1], "If it is a row"),
        (f"{GRID}\n\nXXXXXXX", [7], "If it is a row"),
        (f"XX,XX,XX,XX,XX,XX,XX\n{SHEET}", [1], "If it is a row"),
    ],
)
def test_each_ignored_setting_or_row_is_named(tmp_path, text, lines, words):
    file = read(tmp_path, text)
    assert file.level.rows == ROWS
    assert [warning.line for warning in file.warnings] == lines
    assert all(words in w.message and w.source[:5] in w.message for w in file.warnings)


@pytest.mark.parametrize(
    "text",
    [
        f"Catacombs\n=========\n\n{GRID}\n\nS = start, G = gate",
        f"###### Crypt ######\n```\n{GRID}\n```",
        f"sep=,\nA,B,C,D,E,F,G\n{SHEET}",
        f'```toml\ngrid = """\n{GRID}\n"""\n```',
    ],
)
def test_plain_titles_and_notes_need_no_warning(tmp_path, text):
    file = read(tmp_path, text)
    assert (file.level.rows, file.warnings) == (ROWS, ())


@pytest.mark.parametrize("row", ["XXXXXX", "XXXXXXX", "##we###", "-------", "#######x"])
def test_a_badly_drawn_bottom_row_is_no_note(row):
    with pytest.raises(LevelError) as caught:
        parse_level(f"{GRID}\n{row}", "a.txt")
    assert {problem.line for problem in caught.value.problems} == {6}


@pytest.mark.parametrize("marker", "*^?L")
def test_walls_drawn_with_another_marker_are_questioned(tmp_path, marker):
    grid = GRID.replace("*", ".").replace("#", marker)
    assert any("Walls are #" in warning.message for warning in read(tmp_path, grid).warnings)


@pytest.mark.parametrize("text", ["S F G", "#####\n#S G#\n# # #\n#####"])
def test_spaces_are_still_floor_unless_they_part_every_cell(text):
    assert parse_level(text, "a.txt").rows == tuple(text.replace(" ", ".").split("\n"))


def test_a_fault_in_a_spaced_grid_points_at_its_cell():
    with pytest.raises(LevelError) as caught:
        parse_level(" # # # #\n # S G x\n # # # #", "a.txt")
    assert [(problem.line, problem.column) for problem in caught.value.problems] == [(2, 8)]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_headings_run_past_z_and_past_nine(tmp_path, delimiter):
    rows = random_level(1, 27, 31).rows
    letters = ["", *"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA"]
    table = [letters, *([str(number), *row] for number, row in enumerate(rows, 1))]
    file = read(tmp_path, "\n".join(map(delimiter.join, table)))
    assert (file.level.rows, file.warnings) == (rows, ())


def test_a_command_that_plays_a_level_says_what_was_ignored(tmp_path):
    path = read(tmp_path, f'mode = "ghost-maze"\n{GRID}').path
    command = [sys.executable, "-m", "nightcat", "simulate", path, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "ghost-maze" in done.stderr and "was ignored" in done.stderr
