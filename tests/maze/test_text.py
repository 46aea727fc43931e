"""Every text file is decoded in one way, and TOML is parsed in one way."""

import codecs

import pytest

from nightcat.desktop.disk_store import user_profile
from nightcat_maze.files import parse_level
from nightcat_maze.generator import random_level

GRIDS = [("#######", "#S.F.*#", "#..C.G#", "#######"), *(random_level(n).rows for n in (1, 2))]
WESTERN = ["Café", "Größe", "Déjà vu…", "Ñandú", "ÀÉÎ", "€5 for Sam’s", "½"]
OTHERS = ["Лабиринт", "猫の迷路", "Łódź", "Ωμέγα", "미로", "🐈"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def toml(name, rows):
    return f'name = "{name}"\ngrid = """\n' + "\n".join(rows) + '\n"""'


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_name_is_read_as_it_was_typed(encoding):
    """With either length, as an even number of bytes can be taken for UTF-16."""
    for name in WESTERN + OTHERS * (encoding in UNICODE):
        for rows in GRIDS:
            for end in ("", "\n"):
                level = parse_level((toml(name, rows) + end).encode(encoding))
                assert (level.name, level.rows) == (name, rows)


@pytest.mark.parametrize(
    "title",
    [
        "猫の迷路、ー".encode("shift_jis"),
        "Лабиринт".encode("cp1251"),
        "Crêpe à la française".encode("mac_roman"),
        codecs.BOM_UTF8 + "Café".encode("cp1252"),
    ],
)
def test_a_comment_or_title_in_any_code_page_does_not_cost_the_level(title):
    mark = codecs.BOM_UTF8 * title.startswith(codecs.BOM_UTF8)
    for rows in GRIDS:
        for end in (b"", b"\n"):
            grid = "\n".join(rows).encode() + end
            assert parse_level(title + b"\n\n" + grid, "a.txt").rows == rows
            commented = mark + b"# " + title.removeprefix(mark) + b"\n" + toml("A", rows).encode()
            assert parse_level(commented + end).rows == rows


@pytest.mark.parametrize(
    "data", ["Ärger\n..G\nS #\n".encode("cp1252"), "Лабиринт\n..G\nS #".encode("utf-16-le")]
)
def test_a_file_that_is_mostly_title(data):
    assert parse_level(data, "a.txt").rows == ("..G", "S.#")


def test_curly_quotes_close_a_value_and_inside_one_are_text():
    level = parse_level('name = "My “big” maze"\nmode = “ghost-maze”\ngrid = “””\nS.G\n”””')
    assert (level.name, level.mode, level.rows) == ("My “big” maze", "ghost-maze", ("S.G",))
    assert parse_level('name = """\nA “big” one"""\ngrid = "SG"').name == "A “big” one"
    assert parse_level('name = “Sam’s”\ngrid = "SG"').name == "Sam’s"


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_saved_data_is_read_in_the_same_encodings(home, encoding):
    home.mkdir()
    text = '{"format": 1,\r\n\xa0"music": 0.3, "größe": 1}'
    (home / "settings.json").write_bytes(text.encode(encoding))
    profile = user_profile()
    [trouble] = profile.take_troubles()
    assert "no setting 'größe'" in trouble
    assert profile.preferences.settings.music == 0.3
