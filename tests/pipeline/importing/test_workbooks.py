"""Workbooks, with what people put round a maze."""

import pytest

from nightcat_maze.problems import LevelError
from support.foreign_mazes import MAZE, generated, imported, put, values, walls, xlsx

MARKED = put(MAZE, S=(1, 1), G=(7, 5))


def test_a_title_a_legend_and_other_sheets_are_left_out(tmp_path):
    grid = [["", *row, ""] for row in values(MARKED, "#", "")]
    grid[0] += ["#", "wall"]
    grid[1] += ["S", "start"]
    book = xlsx(Notes=[["Ideas for later"]], Plan=[["My maze"], [], *grid])
    rows, notes = imported(tmp_path, book)
    assert rows == MARKED
    assert all(words in notes for words in ("'Notes'", "'My maze'", "'S start'"))


def test_layer_chooses_among_several_mazes(tmp_path):
    book = xlsx(One=values(MAZE, 1, 0), Two=values(generated(3), 1, 0))
    with pytest.raises(LevelError, match=r"'One' and 'Two'.*--layer"):
        imported(tmp_path, book)
    with pytest.raises(LevelError, match="no sheet 'Three'"):
        imported(tmp_path, book, layer="Three")
    assert walls(imported(tmp_path, book, layer="two")[0]) == generated(3)


@pytest.mark.parametrize("maze", [MAZE, MARKED, put(MARKED, F=(3, 3), C=(5, 5))])
def test_a_maze_in_cell_colours_is_named_as_such(tmp_path, maze):
    with pytest.raises(LevelError, match="cell colours"):
        imported(tmp_path, xlsx(One=values(maze, None, "")))


@pytest.mark.parametrize("far", ["A400", "XFD1048576"])
def test_a_sheet_past_the_limit_is_refused(tmp_path, far):
    cells = "".join(f'<row><c r="{place}"><v>1</v></c></row>' for place in ("A1", far))
    with pytest.raises(LevelError, match="at most 256 x 256"):
        imported(tmp_path, xlsx(One=cells))


@pytest.mark.parametrize("data", [xlsx(One=[[1]])[:400], b"\xd0\xcf\x11\xe0" + bytes(99)], ids=len)
def test_a_damaged_workbook(tmp_path, data):
    with pytest.raises(LevelError, match="cannot be read"):
        imported(tmp_path, data)


def test_an_open_border_says_where_the_grid_ended(tmp_path):
    field = values(("#....", "..#..", ".....", "....#"), "#", "")
    assert "ends at its last value" in imported(tmp_path, xlsx(One=field))[1]
    assert "last value" not in imported(tmp_path, xlsx(One=values(MAZE, "#", "")))[1]
