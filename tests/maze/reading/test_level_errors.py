"""What is wrong or ambiguous is refused, at its line and column in the file."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat_maze.files import parse_level
from nightcat_maze.level import LEGEND
from nightcat_maze.problems import LevelError

GRID = 'grid = "S.G"\n'


def refusal(data, filename="level.toml"):
    with pytest.raises(LevelError) as caught:
        parse_level(data, filename)
    return caught.value


def assert_only(error, line, column, words):
    [problem] = error.problems
    assert (problem.line, problem.column) == (line, column)
    assert words in problem.message


GRID_FAULTS = [
    ("####\n#SG\n####", 2, 4, "3 wide, but the grid is 4"),
    ("####\n#SG \n####", 2, 4, "never floor"),
    ("#####\n#SG#\n####", 1, 5, "same length"),
    ("####\n #SG#\n####", 2, 5, "Indent every row alike"),
    ("#####\n#S\tG#\n#####", 2, 3, "A tab"),
    ("#####\n#SxG#\n#####", 2, 3, LEGEND),
    ("##x##\n#S.G#\n#####", 1, 3, "Unknown character 'x'"),
    ("-----\n#S.G#\n#####", 1, 1, "Unknown character '-'"),
    ("S\u200bG", 1, 2, "U+200B ZERO WIDTH SPACE"),
    ("S.G\n..s", 2, 3, "already a start"),
    ("S.G\nG..", 2, 1, "already a gate"),
    ("..G", 1, 1, "no start"),
    ("S..", 1, 1, "no gate"),
    ("SG#\n##F", 2, 3, "fish cannot be reached"),
    ("S#G", 1, 3, "gate cannot be reached"),
]


@pytest.mark.parametrize(("grid", "line", "column", "words"), GRID_FAULTS)
def test_grid_faults_point_into_the_file(grid, line, column, words):
    indented = "".join(f"  {row}\n" for row in grid.split("\n"))
    for text, filename, down, right in [
        (grid, "a.txt", 0, 0),
        (f"My first maze\n\n{indented}".replace("\n", "\r\n"), "a.txt", 2, 2),
        (f'# grid = """\nname = "grid = x"\ngrid = """\n\n{indented}"""', "a.toml", 4, 2),
    ]:
        first = refusal(text, filename).problems[0]
        assert (first.line, first.column) == (line + down, column + right)
        assert words in first.message


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("#,#,#\nS,x,G", 2, 3, "Unknown character 'x'"),
        (',,\n,"S","##","G"', 2, 7, "'##' is not one marker"),
        (",x,\nS,,G", 1, 2, "Unknown character 'x'"),
        ("#;#;#\nS;G\n#;#;#", 2, 4, "2 wide"),
        ("Title,,\nS,#,G", 2, 5, "gate cannot be reached"),
    ],
)
def test_sheet_faults_point_into_the_file(text, line, column, words):
    assert_only(refusal(text, "a.csv"), line, column, words)


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        (GRID + 'nmae = "x"', 2, 1, "Did you mean 'name'?"),
        ('Gird = "SG"', 1, 1, "Did you mean 'grid'?"),
        (GRID + "[rule]\nhearts = 2", 2, 2, "Did you mean 'rules'?"),
        (GRID + "hearts = 2", 2, 1, "under a [rules] line"),
        (GRID + "[rules]\nseed = 2", 3, 1, "above [rules]"),
        (GRID + 'mode = "ghost"', 2, 8, "Did you mean 'ghost-maze'?"),
        (GRID + "mode = [1]", 2, 8, "must be text"),
        (GRID + "name = 5", 2, 8, "must be text"),
        (GRID + "seed = true", 2, 8, "whole number"),
        (GRID + "seed = 0x" + "f" * 20, 2, 8, "whole number"),
        (GRID + 'format = "1"', 2, 10, "format = 1"),
        ('format = 2\ngrid = "new markers!"\nlayers = 2', 1, 10, "newer"),
        (GRID + "rules = 3", 2, 9, "[rules]"),
        (GRID + "[rules]\nspeed = nan", 3, 9, "finite number"),
        (GRID + "[rules]\n'speed' = -inf", 3, 11, "finite number"),
        (GRID + "[rules]\nspeed = 1" + "0" * 400, 3, 9, "finite number"),
        (GRID + 'rules.speed = "7"', 2, 15, "finite number"),
        (GRID + "rules = {a = 1, speed = true}", 2, 25, "finite number"),
        (GRID + "name = My maze", 2, 8, "not valid TOML"),
        (GRID + "name = \u2018My maze\u2019", 2, 8, "straight quotes"),
        (GRID + "name = “My “big” maze”", 2, 13, "straight quotes"),
        (GRID + "“mode” = “ghost”", 2, 10, "Did you mean 'ghost-maze'?"),
        (GRID + "a." * 200 + "b = 1", 2, 257, "over 128 parts"),
        ('grid = """\nS.G\n', 2, 4, 'then """'),
        ('grid = ["SG"]', 1, 8, "must be text"),
        (r'grid = "S.G\n\u0023x."', 1, 20, "Unknown character 'x'"),
        ('grid = """\nS.G\n\n..."""', 3, 1, "blank line"),
        ('grid = " "', 1, 1, "empty"),
        ('name = "x"', 0, 0, "no grid"),
        ("", 0, 0, "empty"),
        ("grid = " + "[" * 5000, 0, 0, "deeply nested"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_toml_faults_point_into_the_file(text, line, column, words):
    assert_only(refusal(text), line, column, words)


@pytest.mark.parametrize("row", ["##we###", "Fx.#F", "FFxFF", "#we.#", "XXXXX", "## 1#"])
def test_a_top_row_with_a_slip_of_the_keys_is_no_title(row):
    assert refusal(f"{row}\n.S.G.\n#####", "a.txt").problems[0].line == 1


def test_all_errors_come_at_once_in_order():
    error = refusal('sede = 1\ngrid = """\nSx.#F\nS..#\n...##\n"""\n[rules]\na = nan')
    places = [(problem.line, problem.column) for problem in error.problems]
    assert places == [(1, 1), (3, 1), (3, 2), (3, 5), (4, 1), (4, 5), (8, 5)]


def test_the_message_shows_the_line_and_a_caret():
    assert str(refusal("\t#####\n\t#S#G#\n\t#####", "a.txt")).split("\n")[1:] == [
        "     #S#G#",
        "        ^",
    ]


def test_a_long_line_is_cut_round_the_caret():
    heading, excerpt, caret = str(refusal("S" + "." * 200 + "x...G", "a.txt")).split("\n")
    assert heading.startswith("a.txt:1:202: ")
    assert len(excerpt) < 80
    assert excerpt[caret.index("^")] == "x"


def test_a_message_never_carries_terminal_codes():
    assert "\x1b" not in str(refusal("S\x1b[2JG\n......", "\x1b.txt"))


def test_one_mistake_made_everywhere_is_not_listed_everywhere():
    problems = refusal("SG" + "@" * 50, "a.txt").problems
    assert len(problems) == 5
    assert "45 more" in problems[-1].message
    assert len(refusal("S" * 250 + "G", "a.txt").problems) == 101


def packed(marker, count):
    cells = ("SG" + marker * count).ljust(1100, ".")
    return "\n".join(cells[start : start + 100] for start in range(0, len(cells), 100))


@pytest.mark.parametrize(
    ("make", "limit", "words"),
    [
        (lambda n: "SG".ljust(n, "."), 256, "256 columns"),
        (lambda n: ",".join("SG".ljust(n, ".")), 256, "256 columns"),
        (lambda n: "\n".join("SG".ljust(n, ".")), 256, "257 rows"),
        (lambda n: ",#\n".join("SG".ljust(n, ".")) + ",#", 256, "257 rows"),
        (lambda n: packed("F", n), 1000, "1001 fish"),
        (lambda n: packed("C", n), 32, "33 chasers"),
        (lambda n: b"SG".ljust(n), 2**20, "1 MiB"),
    ],
)
def test_each_limit_is_allowed_and_one_more_is_not(make, limit, words):
    assert parse_level(make(limit), "a.txt").start == (0, 0)
    assert words in str(refusal(make(limit + 1), "a.txt"))


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"PK\x03\x04\x14\0", ".csv"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file")],
)
def test_binary_files_are_named_as_such(data, words):
    assert_only(refusal(data), 0, 0, words)


PIECES = [
    *"SG#.F x\t,;\n\r\"'\\=[]{}\0é\x0c\u2028",
    *["grid = ", '"""', "'''", "\n[rules]\n", "rules", "name", "mode", "seed", "format", " = "],
    *["nan", "1", "\\n", "\\u0053", "\\\n", "Title\n", "S.G\n"],
]
scraps = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
nearly_levels = st.builds(
    str.format,
    st.sampled_from(["{}{}", 'grid = """{}"""\n{}', "grid = '''S{}G'''\n{}", "{}\nS,G\n{}"]),
    scraps,
    scraps,
)
encoded = st.builds(str.encode, nearly_levels, st.sampled_from(["utf-8", "utf-16"]))


@settings(max_examples=400)
@given(st.binary() | encoded, st.sampled_from(["a.toml", "a.txt", "a.csv"]))
def test_no_bytes_raise_anything_but_a_level_error(data, filename):
    try:
        level = parse_level(data, filename)
    except LevelError as error:
        assert error.problems
        assert all(problem.column <= len(problem.source) + 1 for problem in error.problems)
    else:
        assert len(level.find("S")) == len(level.find("G")) == 1
        assert len(set(map(len, level.rows))) == 1
