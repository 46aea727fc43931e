import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nightcat_maze
from nightcat_maze.files import load_level, parse_level, read_level, shipped_levels, slug_of
from nightcat_maze.problems import LevelError

TOO_LONG = "read|no such file" if sys.platform == "win32" else "read"


def saved(folder, text):
    path = folder / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("slug", shipped_levels())
def test_shipped_levels_open_by_name_with_no_warning(slug):
    file = read_level(slug)
    assert (file.warnings, slug_of(file.path)) == ((), slug)


@pytest.mark.slow
def test_an_installed_copy_finds_the_levels_inside_its_package(tmp_path):
    package = shutil.copytree(Path(nightcat_maze.__file__).parent, tmp_path / "nightcat_maze")
    for folder in (package / "levels", tmp_path / "levels"):  # the second is another project's
        folder.mkdir()
    saved(package / "levels", 'grid = "SG"')
    script = "from nightcat_maze.files import *; print(*shipped_levels())"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.strip() == "mine"


def test_a_misspelt_name_suggests_a_shipped_level():
    with pytest.raises(LevelError, match="Did you mean 'night-cat'"):
        load_level("nightcat")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "is a folder"),
        ("zzz.toml", "night-cat"),
        ("a\0b", "no such file"),
        ("x" * 999, TOO_LONG),
    ],
    ids=["folder", "missing", "impossible name", "unreadable"],
)
def test_what_cannot_be_read_is_a_level_error(tmp_path, name, words):
    with pytest.raises(LevelError, match=words):
        load_level(tmp_path / name)


def test_warnings_name_a_walled_off_chaser_and_each_sealed_pocket(tmp_path):
    file = read_level(saved(tmp_path, 'grid = """\nSG#C#..#*\n"""'))
    assert [(warning.line, warning.column) for warning in file.warnings] == [(2, 4), (2, 6)]
    assert "chaser" in file.warnings[0].message
    assert "2 floor cells" in file.warnings[1].message


def test_a_game_s_complaints_about_rules_come_with_the_other_errors(tmp_path):
    path = saved(tmp_path, 'mode = "ghost-maze"\ngrid = "S#G"\n[rules]\n  hearts = 0')
    with pytest.raises(LevelError) as caught:
        read_level(path, lambda mode, rules: [("mode", mode), *((key, "Few.") for key in rules)])
    found = [(problem.line, problem.column, problem.message) for problem in caught.value.problems]
    assert found[::2] == [(1, 8, "ghost-maze"), (4, 3, "Few.")]
    assert "gate" in found[1][2]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"../../[red]{x}%s", "../../[red]{x}%s"),
        (r"\u0001big\u0001a\nb\u001b", "big a b"),
        ("  ", "level"),
        ("é" * 500, "é" * 80),
    ],
    ids=["markup", "controls", "blank", "long"],
)
def test_a_name_is_one_line_of_plain_text(written, shown):
    assert parse_level(f'name = "{written}"\ngrid = "SG"').name == shown


def test_plain_file_names_make_plain_slugs():
    assert slug_of(Path("levels") / "My Maze_2.csv") == "my-maze_2"


def test_slugs_that_lose_letters_stay_apart():
    names = ["迷路.toml", "猫.toml", "café.txt", "cafè.txt", "caf.txt", "a" * 90, "a" * 91]
    assert len({slug_of(name) for name in names}) == len(names)


@given(st.text() | st.sampled_from(["..", "", "CON.toml", "a/../..", "-x", "a\udc80"]))
def test_any_slug_is_a_safe_folder_name_and_its_own_slug(name):
    slug = slug_of(name)
    assert re.fullmatch(r"[a-z0-9_][a-z0-9_-]{0,59}", slug)
    assert slug != "con"
    assert slug_of(slug) == slug


@pytest.mark.parametrize("mode", ["[1]", "{ a = 1 }"])
def test_the_rules_of_a_mode_that_is_not_text_are_not_checked(tmp_path, mode):
    path = saved(tmp_path, f'grid = "S.G"\nmode = {mode}')
    with pytest.raises(LevelError, match="mode must be text"):
        read_level(path, lambda mode, rules: pytest.fail("There is no such game to ask."))
