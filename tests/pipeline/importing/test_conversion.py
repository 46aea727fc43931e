"""A maze is the same whichever way another tool saved it."""

import random

import pytest

from nightcat_maze.files import parse_level, read_level
from nightcat_maze.problems import LevelError
from support.foreign_mazes import FORMS, MAZE, generated, imported, put, text, values, walls


@pytest.mark.parametrize("form", FORMS)
def test_a_generated_maze_in_each_form_has_the_same_walls(tmp_path, form):
    for seed in (*range(7), 10):
        maze = generated(seed)
        assert walls(imported(tmp_path, FORMS[form](maze))[0]) == maze, seed


@pytest.mark.parametrize("form", FORMS)
def test_other_commands_answer_each_form_with_one_message(tmp_path, form):
    data = FORMS[form](MAZE)
    (path := tmp_path / "maze.dat").write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(LevelError) as caught:
        read_level(path)
    [problem] = caught.value.problems
    assert f"nightcat-assets import {path} --out maze.toml" in problem.message


@pytest.mark.parametrize("form", ["csv", "digits", "blocks", "+--+", "+-----+", "xlsx", "letters"])
def test_markers_stay_where_they_were(tmp_path, form):
    maze = put(MAZE, S=(1, 1), G=(7, 5), F=(3, 3), C=(5, 1))
    drawn = FORMS[form](maze)
    assert imported(tmp_path, drawn)[0] == maze


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp437"])
def test_a_text_maze_as_windows_saves_it(tmp_path, encoding):
    drawn = "Level one\n\n" + text(MAZE, "██", "  ")
    rows, notes = imported(tmp_path, drawn.replace("\n", "\r\n").encode(encoding))
    assert walls(rows) == MAZE
    assert "'Level one'" in notes


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("Dear diary,\nnothing much happened\nat all today.", "No maze was found"),
        ('name = "x"\ngrid = """\n1111\n1SG1\n1111\n"""', "Unknown character '1'"),
        (b"\0\1\2", "not a text file"),
        ("1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1", "maze.txt:3:1: This row has 3 cells"),
        ("1,1,1,1\n\n1,0,0,1\n1,0,0,1\n1,1,1,1", "maze.txt:1:1: A blank line"),
        ("", "No maze was found"),
        ("1111\n1001\n101\n1111", "maze.txt:3:1: This row has 3 cells"),
        ("XXXXX\nX\t X\nX   X\nXXXXX", "maze.txt:2:1: A tab"),
        ("\n".join(["1,0" + ",1" * 255] * 3), "257 x 3 cells"),
        ("type octile\nheight 512\nwidth 512\nmap\n@@", "512 x 512 cells"),
        ("type octile\nheight 3\nwidth 3\nmap\n@@@\n@..", "do not match"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_what_cannot_be_read_is_refused_with_its_cause(tmp_path, data, words):
    with pytest.raises(LevelError, match=words):
        imported(tmp_path, data)


@pytest.mark.parametrize("option", [{"layer": "Walls"}, {"cell_size": 4}])
def test_an_option_that_would_do_nothing_is_refused(tmp_path, option):
    with pytest.raises(LevelError, match="no use for"):
        imported(tmp_path, text(MAZE, 1, 0), **option)


def test_moving_ai_letters_are_terrain_and_not_markers(tmp_path):
    rows, notes = imported(tmp_path, "type octile\nheight 3\nwidth 6\nmap\n@OTW@@\n@.GS.@\n@@@@@@")
    assert rows == ("######", "#S..G#", "######")
    assert "swamp" in notes


def test_a_pelita_layout_loses_its_bots_and_food_with_a_note(tmp_path):
    rows, notes = imported(tmp_path, "########\n#ab. xy#\n########")
    assert rows == ("########", "#S....G#", "########")
    assert "'x' in 1 cell" in notes and "food" in notes


def test_lines_with_doors_in_them_are_a_cell_a_character(tmp_path):
    rows, _ = imported(tmp_path, "-------\n|S.|..|\n|....G|\n-------")
    assert rows == ("#######", "#S.#..#", "#....G#", "#######")


def test_headings_and_flipped_tiles_are_no_values(tmp_path):
    lines = text(MAZE, 4, -1, ",").replace("4", str(4 - 2**31), 3).split()
    drawn = "\n".join([",0,1,2,3,4,5,6,7,8", *(f"{n},{line}" for n, line in enumerate(lines))])
    assert walls(imported(tmp_path, drawn)[0]) == MAZE


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_file_gives_a_valid_level_or_a_message(tmp_path, form):
    rng, whole = random.Random(form), FORMS[form](MAZE)
    for _ in range(6):
        data = bytearray(whole.encode() if isinstance(whole, str) else whole)
        at = rng.randrange(len(data))
        data[at : at + rng.choice([0, 1, 9, len(data)])] = rng.choice(
            [b"", b"\n", b"S", b",", b"9"]
        )
        try:
            rows, _ = imported(tmp_path, bytes(data))
        except LevelError as error:
            assert error.problems
        else:
            assert parse_level("\n".join(rows), "a.txt").rows == rows


@pytest.mark.parametrize(("between", "wall", "floor"), [(",", "1", ""), ("", "█", " ")])
def test_blank_rows_and_columns_of_an_open_maze_are_floor(tmp_path, between, wall, floor):
    maze = (".......", ".#..#..", ".......", "..##...", ".#...#.", ".......")
    drawn = "\n".join(between.join(row) for row in values(maze, wall, floor))
    assert walls(imported(tmp_path, drawn)[0]) == maze


def test_empty_cells_round_an_outer_wall_are_left_out_with_a_note(tmp_path):
    rows, notes = imported(tmp_path, "," * 8 + "\n" + text(MAZE, 1, "", ","))
    assert walls(rows) == MAZE
    assert "empty rows" in notes
    assert "empty rows" not in imported(tmp_path, FORMS["LDtk csv"](MAZE))[1]


def test_a_title_that_opens_like_a_map_is_still_a_title():
    assert parse_level("<map one>\n\n####\n#SG#\n####", "a.txt").rows[1] == "#SG#"
