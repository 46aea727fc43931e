"""Another tool's maze is named as such, and a slip in one of ours is not."""

import pytest

from nightcat_maze.files import read_level
from nightcat_maze.problems import LevelError
from support.foreign_mazes import FORMS, MAZE, put, text

OURS = "\n".join(put(MAZE, S=(1, 1), G=(7, 5)))


def problems(tmp_path, data, name="a.txt"):
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    with pytest.raises(LevelError) as caught:
        read_level(tmp_path / name)
    return caught.value.problems


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (FORMS["csv"](MAZE), "grid of numbers"),
        (FORMS["blocks"](MAZE), "block characters"),
        (FORMS["box"](MAZE), "lines"),
        (FORMS["letters"](MAZE), "other characters"),
        (FORMS["hashes"](MAZE), "no start (S) or gate (G)"),
        (FORMS["Moving AI"](MAZE), "Moving AI"),
        (FORMS["LDtk"](MAZE), "LDtk"),
        (FORMS["ods"](MAZE), "workbook"),
        (FORMS["gif"](MAZE), "picture"),
        (OURS.replace("G", "E"), "E for its exit"),
        (text(put(MAZE, a=(1, 1), b=(2, 1), x=(7, 5), y=(7, 4)), "#", " "), "Pelita"),
        (("1,0," * 500 + "1\n") * 600, "grid of numbers"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_the_message_names_the_form(tmp_path, data, words):
    [problem] = problems(tmp_path, data)
    assert words in problem.message


@pytest.mark.parametrize(
    "data",
    [
        OURS.replace(".", "0", 2),
        OURS.replace("#", "X", 9),
        OURS.replace("G", "."),
        OURS.replace("S", "5"),
        OURS.replace("G", "E").replace(".", "G", 1),
        OURS.replace("\n", "\n\n", 2).replace("G", ".").replace(".", "G", 1),
        "S....\n..x..\n....G",
        "\n".join(map(",".join, OURS.replace(".", "1", 1).split())),
        'grid = """\n' + FORMS["digits"](MAZE) + '"""',
    ],
)
def test_a_level_of_ours_with_a_slip_keeps_its_precise_errors(tmp_path, data):
    assert all(each.line and "import" not in each.message for each in problems(tmp_path, data))


def test_the_command_can_be_pasted(tmp_path):
    [problem] = problems(tmp_path, FORMS["csv"](MAZE), "my maze.csv")
    assert problem.message.replace('"', "'").endswith("maze.csv' --out 'my maze.toml'`.")


@pytest.mark.parametrize("data", ["1\n2\n3\n", "0\n1\n\n0\n"])
def test_row_numbers_with_no_rows_are_an_error(tmp_path, data):
    assert problems(tmp_path, data)
