"""However a level is saved, it is the same level."""

import codecs
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nightcat_maze.files import load_level, parse_level
from nightcat_maze.level import Level
from nightcat_maze.modes import MODES
from nightcat_maze.problems import LevelError
from nightcat_maze.writer import to_toml

WALLED = ("#######", "#S.F.*#", "#.^?L.#", "#..C.G#", "#######")
OPEN = ("..#..", "S.#F.", ".....", "#C.*G")


def toml(grid):
    return f'name = "Café"\ngrid = """\n{grid}\n"""\n'


def sheet(rows, delimiter=",", cell="{}"):
    return "\n".join(delimiter.join(cell.format(c.strip(".")) for c in row) for row in rows)


def heading(labels, rows):
    return ",".join(labels[: len(rows[0])])


def numbered(rows, first):
    return "\n".join(f"{number},{sheet([row])}" for number, row in enumerate(rows, first))


def each(text, form):
    return "\n".join(form.format(line) for line in text.split("\n"))


TYPED = {
    "clean": lambda grid: grid,
    "trailing blanks": lambda grid: grid.replace("\n", " \t \n", 2),
    "blank lines round it": lambda grid: f"\n  \n{grid}\n\t\n\n",
    "indented": lambda grid: each(grid, "    {}"),
    "indented by tabs": lambda grid: each(grid, "\t{}"),
    "indented by no-break spaces": lambda grid: each(grid, "\xa0\xa0{}"),
    "lower case": str.lower,
    "spaces for floor": lambda grid: "\n".join(
        row[:-1].replace(".", " ") + row[-1] for row in grid.split("\n")
    ),
    "title": lambda grid: f"The cat’s café, part 2\n{grid}",
    "title as wide as the grid": lambda grid: "My maze"[: grid.index("\n")] + f"\n{grid}",
    "framed title": lambda grid: f"###### Crypt ######\n{grid}",
    "underlined title": lambda grid: f"Catacombs\n=========\n\n{each(grid, '  {}')}",
    "spaced": lambda grid: "\n".join(map(" ".join, grid.split("\n"))),
    "widely spaced": lambda grid: each("\n".join(map("  ".join, grid.split("\n"))), " {} "),
    "fenced": lambda grid: f"```\n{grid}\n```",
    "in a README": lambda grid: f"# My maze\n\nTry it:\n~~~text\n{grid}\n~~~\nGood luck!",
    "note below": lambda grid: f"{grid}\n\nS = start, G = gate",
    "legend below": lambda grid: f"{grid}\n# wall\n. floor\n* = candle\n\n-----\nby Sam",
    "numbered rows": lambda grid: "\n".join(
        f"{number:2} {row}" for number, row in enumerate(grid.split("\n"))
    ),
}
SHEETS = {
    "commas": sheet,
    "semicolons": lambda rows: sheet(rows, ";"),
    "tabs": lambda rows: sheet(rows, "\t"),
    "dots": lambda rows: "\n".join(",".join(row.lower()) for row in rows),
    "all quoted": lambda rows: sheet(rows, cell='"{}"'),
    "padded": lambda rows: sheet(rows, cell=" {} "),
    "not in the corner": lambda rows: f",,,\n{each(sheet(rows), ',,{},')}\n,,,\n\n",
    "tabs, not in the corner": lambda rows: each(sheet(rows, "\t"), "\t{}\t"),
    "title": lambda rows: f'"Cats, cats, cats";;;;\n;;;;\n{sheet(rows, ";")}',
    "separator line": lambda rows: f"sep=;\n{sheet(rows, ';')}",
    "lettered columns": lambda rows: f"{heading('ABCDEFG', rows)}\n{sheet(rows)}",
    "numbered rows": lambda rows: numbered(rows, 1),
    "both headings": lambda rows: f"Crypt\n,{heading('ABCDEFG', rows)}\n{numbered(rows, 1)}",
    "an index": lambda rows: f"y,{heading('0123456', rows)}\n{numbered(rows, 0)}",
    "legend below": lambda rows: f"{sheet(rows)}\n,,\nS,start\n#,wall\nMade by Sam,,",
    "fenced": lambda rows: f"```csv\n{sheet(rows)}\n```",
    "pasted into one column": "\n".join,
}


@pytest.mark.parametrize("rows", [WALLED, OPEN])
@pytest.mark.parametrize("form", TYPED)
def test_typed_grids(form, rows):
    grid = TYPED[form]("\n".join(rows))
    assert parse_level(grid, "crypt.txt") == Level(rows, name="crypt")
    assert parse_level(toml(grid)) == Level(rows, name="Café")


@pytest.mark.parametrize("rows", [WALLED, OPEN])
@pytest.mark.parametrize("form", SHEETS)
@pytest.mark.parametrize("filename", ["crypt.CSV", "crypt.tsv", "crypt.txt"])
def test_spreadsheets(form, rows, filename):
    assert parse_level(SHEETS[form](rows), filename) == Level(rows, name="crypt")


def test_a_blank_line_in_a_sheet_is_skipped_only_where_it_cannot_be_floor():
    assert parse_level(sheet(WALLED).replace("\n", "\n\n"), "a.csv").rows == WALLED
    with pytest.raises(LevelError, match="blank line"):
        parse_level(sheet(OPEN).replace("\n", "\n\n", 1), "a.csv")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "windows-1252"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_encodings_and_line_endings(mark, encoding, ending):
    grid = "\n".join(OPEN)
    texts = {"a.toml": toml(grid), "Café.txt": f"Déjà vu…\n{grid}", "Café.csv": sheet(OPEN)}
    for filename, text in texts.items():
        data = mark + text.replace("\n", ending).encode(encoding)
        assert parse_level(data, filename) == Level(OPEN, name="Café")


@pytest.mark.parametrize("grid", ["'''\nS.\n.G'''", r'"S.\n.G"', '"""S.\n.G"""'])
def test_any_toml_string_holds_a_grid(grid):
    assert parse_level(f"grid = {grid}").rows == ("S.", ".G")


def test_toml_that_notepad_saved_as_text():
    assert parse_level(toml("SG"), "level.toml.txt") == Level(("SG",), name="Café")


def test_a_format_1_file_still_opens():
    assert load_level(Path(__file__).parent / "samples" / "format-1.toml") == Level(
        ("#########", "#S.F.*.^#", "#.##.##?#", "#L.C...G#", "#########"),
        name="Café of the Dead",
        mode="ghost-maze",
        seed=7,
        rules={"player_speed": 7.0, "hearts": 4},
    )


@st.composite
def levels(draw):
    """Any markers at all, over a bottom row that joins the start to the gate."""
    width = draw(st.integers(3, 6))
    rows = draw(st.lists(st.text("#.C*^?L", min_size=width, max_size=width), max_size=4))
    name = st.text(min_size=1, max_size=20).filter(lambda s: s.isprintable() and s == s.strip())
    numbers = st.integers(-99, 99) | st.floats(allow_nan=False, allow_infinity=False)
    return Level(
        (*rows, "S" + "F" * (width - 2) + "G"),
        name=draw(name),
        mode=draw(st.sampled_from(list(MODES))),
        seed=draw(st.integers(-(2**63), 2**63 - 1)),
        rules=draw(st.dictionaries(st.text('ab_ ."é', max_size=4), numbers, max_size=3)),
    )


@given(levels())
def test_write_then_read_gives_the_same_level(level):
    assert parse_level(to_toml(level).encode()) == level
    assert parse_level("\n".join(level.rows), "a.txt").rows == level.rows
    assert parse_level("\n".join(map(";".join, level.rows)), "a.csv").rows == level.rows
