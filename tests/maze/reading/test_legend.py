"""A level's theme, idea, order and legend."""

from dataclasses import replace

import pytest

from nightcat_maze.files import parse_level, read_level
from nightcat_maze.level import LegendEntry
from nightcat_maze.limits import LONGEST_NAME, MOST_LEGEND_ENTRIES, MOST_WALL_THEMES
from nightcat_maze.modes import MODES
from nightcat_maze.problems import LevelError
from nightcat_maze.writer import to_toml

WINTER = '''theme = "winter"
idea = "Ice keeps no secrets."
order = 15
grid = """
#########
#S.b.T.F#
#.HHH.#.#
#...C..G#
#########
"""

[legend]
T = { prop = "statue", solid = true, turn = 180 }
b = { prop = "shrine", lamp = "#3A8CFF" }
H = { wall = "crypt" }
'''
STATUE = 'T = { prop = "shrine", solid = true }'


def level_text(grid, legend, settings=""):
    """The grid begins on line 2, and its rows are parted by blanks."""
    return "grid = '''\n" + "\n".join(grid.split()) + f"\n'''\n{settings}[legend]\n{legend}\n"


@pytest.fixture
def read(tmp_path):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").write_text("")
    (tmp_path / "winter/statue.glb").write_text("")

    def read(text, **options):
        (tmp_path / "level.toml").write_text(text, encoding="utf-8")
        return read_level(tmp_path / "level.toml", **options)

    return read


@pytest.fixture
def errors(read):
    def errors(text, **options):
        with pytest.raises(LevelError) as caught:
            read(text, **options)
        return [(each.line, each.column, each.message) for each in caught.value.problems]

    return errors


def test_the_rows_hold_markers_and_the_legend_holds_the_rest(read, tmp_path):
    file = read(WINTER)
    level = file.level
    assert (level.theme, level.idea, level.order) == ("winter", "Ice keeps no secrets.", 15)
    assert level.rows[1:3] == ("#S...#.F#", "#.###.#.#")
    assert level.placed == {(3, 1): "b", (5, 1): "T", (2, 2): "H", (3, 2): "H", (4, 2): "H"}
    assert level.entry_at((5, 1)) == LegendEntry("statue", solid=True, turn=180)
    assert level.entry_at((3, 1)) == LegendEntry("shrine", lamp="#3a8cff")
    assert level.lineages == {
        "winter": ("own.winter", "graveyard"),
        "crypt": ("crypt", "graveyard"),
    }
    assert (file.themes["winter"].path, file.themes["crypt"].shipped) == (tmp_path / "winter", True)
    assert file.warnings == ()


def test_sub_tables_read_as_inline_ones_do(read):
    tables = '[legend.T]\nprop = "shrine"\nsolid = true'
    assert read(level_text("SGT", tables)).level == read(level_text("SGT", STATUE)).level


def test_text_with_no_folder_looks_for_no_theme_or_prop(monkeypatch):
    monkeypatch.setattr("os.stat", None)
    level = parse_level(WINTER, lineages={"winter": ("own.winter", "crypt", "graveyard")})
    bare = parse_level(WINTER)
    monkeypatch.undo()
    assert level.lineages == {"winter": ("own.winter", "crypt", "graveyard")}
    assert (bare.lineages, bare.placed) == ({}, level.placed)


@pytest.mark.parametrize("wall", 'Hh1~`-="é█木🌲')
def test_a_border_of_any_legend_character_is_not_a_title_a_fence_or_a_label(wall):
    grid = "HHHHH HS.GH HHHHH".replace("H", wall)
    level = parse_level(level_text(grid, f"'{wall}' = {{ wall = 'crypt' }}"))
    assert (level.rows, len(level.placed)) == (("#####", "#S.G#", "#####"), 12)


def test_digits_down_the_side_are_cells_if_the_legend_has_them():
    legend = "\n".join(f"{digit} = {{ wall = 'crypt' }}" for digit in "123")
    assert parse_level(level_text("1S# 2.# 3G#", legend)).rows == ("#S#", "#.#", "#G#")


def test_a_spaced_and_titled_grid_keeps_its_legend():
    text = f'grid = """\nThe Tower\n\n  # T #\n  S . G\n"""\n[legend]\n{STATUE}'
    assert parse_level(text).placed == {(1, 0): "T"}


def test_each_case_of_a_letter_is_an_entry_of_its_own(errors):
    level = parse_level(level_text("StGT", f'{STATUE}\nt = {{ lamp = "#ffffff" }}'))
    assert level.rows == ("S.G#",)
    [(line, column, message)] = errors(level_text("StGT", STATUE))
    assert (line, column) == (2, 2)
    assert "has 'T', and case matters" in message


@pytest.mark.parametrize(
    ("entry", "column", "words"),
    [
        ('T = { prop = "shrin" }', 14, "no prop 'shrin'. Did you mean 'shrine'?"),
        ('T = { prop = "statue" }', 14, "The theme graveyard has no prop 'statue'"),
        ('T = { wall = "cript" }', 14, "Did you mean 'crypt'?"),
        ('T = { porp = "shrine", solid = true }', 7, "legend key 'porp'. Did you mean 'prop'?"),
        ("T = { prop = 3 }", 14, "name of a model"),
        ('T = { wall = "" }', 14, "name of a theme"),
        ('T = { prop = "tree", solid = "yes" }', 30, "true or false"),
        ('T = { prop = "tree", turn = nan }', 29, "finite number"),
        ('T = { prop = "tree", turn = true }', 29, "finite number"),
        ('T = { lamp = "blue" }', 14, "six hex digits"),
        ("T = { lamp = true }", 14, "six hex digits"),
        ("T = { solid = true }", 7, "unseen wall"),
        ('T = { lamp = "#ffffff", turn = 9 }', 25, "Only a prop"),
        ('T = { wall = "crypt", lamp = "#ffffff" }', 23, "cannot stand on a wall"),
        ('T = { wall = "crypt", solid = false }', 23, "always solid"),
        ("T = {}", 1, "puts nothing"),
        ('T = "shrine"', 5, "in braces"),
    ],
)
def test_a_faulty_entry_is_one_error_at_its_place(errors, entry, column, words):
    [(*place, message)] = errors(level_text("SGT", entry))
    assert place == [5, column]
    assert words in message


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("S", "built-in marker for start"),
        ("f", "built-in marker for fish"),
        ('"#"', "built-in marker for wall"),
        ("TT", "not one character"),
        ('""', "not one character"),
        ('"e\u0301"', "may be made of several"),
        ('" "', "U+0020 cannot be seen"),
        ('"\\u001b"', "U+001B cannot be seen"),
        ("theme", "Move it above [legend]"),
    ],
)
def test_a_character_that_cannot_be_one_is_refused_at_its_key(errors, key, words):
    [(*place, message)] = errors(level_text("SG", f'{STATUE}\n{key} = {{ prop = "tree" }}'))
    assert place == [6, 1]
    assert words in message


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ('@ = { prop = "tree" }', "character in quotes"),
        ("[legend.é]", "character in quotes"),
        ("b = { lamp = #3a8cff }", "colour in quotes"),
        ("T = { prop = tree }", "legend entry once, on one line"),
    ],
)
def test_an_entry_that_is_not_toml_gets_a_cure_of_its_own(errors, entry, words):
    [(line, _, message)] = errors(level_text("SG", entry))
    assert line >= 5
    assert words in message


def test_an_entry_for_the_wall_marker_is_not_passed_over_as_a_comment(read):
    [warning] = read(level_text("SG", '# = { wall = "crypt" }')).warnings
    assert (warning.line, warning.misread) == (5, True)


def test_every_error_comes_at_once(errors):
    text = level_text("SxGT", 'T = { lamp = 1 }\nC = { prop = "tree" }', 'theme = "wintre"\n')
    found = errors(f'order = "first"\nidea = 3\n{text}')
    assert [line for line, _, _ in found] == [1, 2, 4, 6, 8, 9]
    assert "Add it to the [legend], which has T" in found[2][2]
    assert "Did you mean 'winter'?" in found[3][2]


def test_an_unknown_character_points_to_the_legend_where_there_is_none(errors):
    assert "[legend]" in errors('grid = "SxG"')[0][2]


def test_a_fault_in_a_theme_is_reported_where_the_level_names_it(errors, tmp_path):
    (tmp_path / "winter/theme.toml").write_text('\nextends = "winter"')
    [(line, column, message)] = errors(WINTER)
    assert (line, column) == (1, 9)
    assert "theme.toml:2: extends is circular" in message


def test_a_solid_prop_is_blamed_once_for_all_that_it_cuts_off(errors):
    [(line, column, message)] = errors(level_text("TS.T.FG", STATUE))
    assert (line, column) == (2, 4)
    assert "'shrine' at (3, 0) cuts off the gate at (6, 0) and 1 more" in message


def test_only_the_fewest_props_that_open_a_way_are_blamed(errors):
    assert [place for *place, _ in errors(level_text("STTG .##. ..T.", STATUE))] == [[4, 3]]
    assert [place for *place, _ in errors(level_text("ST.TG", STATUE))] == [[2, 2], [2, 4]]


def test_a_prop_is_not_blamed_for_what_a_wall_cuts_off(errors):
    [(_, column, message)] = errors(level_text("ST#G", STATUE))
    assert (column, message[:27]) == (4, "This gate cannot be reached")


def test_an_unused_entry_and_a_long_idea_are_warnings_but_a_niche_is_not(read):
    settings = f'idea = "a\\nb\\u001b{"c" * LONGEST_NAME}"\n'
    file = read(level_text("SG#b", f'b = {{ lamp = "#ffffff" }}\n{STATUE}', settings))
    assert [(each.line, each.message[:17]) for each in file.warnings] == [
        (4, "Only the first 80"),
        (7, "The grid has no '"),
    ]
    assert file.level.idea == "a b " + "c" * (LONGEST_NAME - 4)


@pytest.mark.parametrize(
    ("most", "entry"), [(MOST_LEGEND_ENTRIES, 'prop = "p%d"'), (MOST_WALL_THEMES, 'wall = "t%d"')]
)
def test_the_counts_are_limited(most, entry):
    lines = [f'"{chr(0x4E00 + number)}" = {{ {entry % number} }}' for number in range(most + 1)]
    assert len(parse_level(level_text("SG", "\n".join(lines[:most]))).legend) == most
    with pytest.raises(LevelError, match=rf"level.toml:{5 + most}:\d+: .* {most} "):
        parse_level(level_text("SG", "\n".join(lines)))


def test_a_game_may_add_keys_of_its_own(monkeypatch, errors):
    text = level_text("SdG", "d = { depth = 2.5 }")
    assert "Unknown legend key 'depth'" in errors(text)[0][2]
    monkeypatch.setitem(
        MODES, "night-cat", replace(MODES["night-cat"], legend_keys={"depth": float})
    )
    level = parse_level(text)
    assert level.entry_at((1, 0)).extras == {"depth": 2.5}
    assert parse_level(to_toml(level)) == level
    assert "depth must be a finite number" in errors(text.replace("2.5", '"deep"'))[0][2]


def test_the_new_keys_names_mean_what_they_did_in_notes_and_rules(read, errors):
    assert read("Theme: winter\nIdea: a trap\n\n###\nS.G\n###").warnings == ()
    ruled = 'grid = "SG"\n[rules]\norder = 3'
    assert parse_level(ruled).rules == {"order": 3}
    assert "Move it above [rules]" in errors(ruled, check_rules=lambda mode, rules: ())[0][2]
