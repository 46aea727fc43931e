import pytest

from nightcat_maze import theme_folders
from nightcat_maze.style_text import StyleError
from nightcat_maze.theme_folders import NoSuchThemeError, find_theme, shipped_themes
from support.themes import write_theme


def fault(name, beside, read=lambda theme: theme.models):
    with pytest.raises(StyleError) as caught:
        read(find_theme(name, beside))
    [problem] = caught.value.problems
    return problem.path.relative_to(beside).as_posix(), problem.line, problem.message


def test_every_shipped_theme_comes_down_from_the_graveyard():
    assert list(shipped_themes())[:2] == ["graveyard", "crypt"]
    assert all(find_theme(name).lineage[-1] == "graveyard" for name in shipped_themes())


@pytest.mark.parametrize("parent", ["../Deep Winter", "Deep Winter", "..\\\\Deep Winter"])
def test_a_theme_extends_a_folder_beside_its_own(tmp_path, parent):
    write_theme(tmp_path / "art/Deep Winter", 'extends = "crypt"')
    write_theme(tmp_path / "art/thaw", f'extends = "{parent}"')
    lineage = find_theme("art/thaw", tmp_path).lineage
    assert lineage == ("own.thaw", "own.deep-winter", "crypt", "graveyard")


@pytest.mark.parametrize("text", ["", 'extends = "graveyard"'])
def test_a_folder_with_a_shipped_name_is_the_users_and_may_extend_the_shipped(tmp_path, text):
    write_theme(tmp_path / "graveyard", text)
    assert find_theme("graveyard", tmp_path).lineage == ("own.graveyard", "graveyard")


def test_a_folder_that_is_no_theme_does_not_hide_a_shipped_one(tmp_path):
    (tmp_path / "crypt").mkdir()
    assert find_theme("crypt", tmp_path).shipped


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("wintre", "Did you mean 'winter'?"),
        ("cript", "Did you mean 'crypt'?"),
        ("bare", "has no theme.toml"),
        *((name, "There is no theme") for name in ("", "a\0b", "x" * 5000)),
    ],
)
def test_a_theme_that_is_not_there_is_named_with_its_cure(tmp_path, name, said):
    write_theme(tmp_path / "winter")
    (tmp_path / "bare").mkdir()
    with pytest.raises(NoSuchThemeError) as caught:
        find_theme(name, tmp_path)
    assert said in str(caught.value)


def test_a_circle_is_spelt_out_at_the_line_that_closes_it(tmp_path):
    write_theme(tmp_path / "a", 'extends = "b"')
    write_theme(tmp_path / "b", '# Snow\nextends = "a"')
    write_theme(tmp_path / "c", 'extends = "."')
    file, line, message = fault("a", tmp_path)
    assert (file, line) == ("b/theme.toml", 2)
    assert "circular: a extends b extends a" in message
    assert "circular: c extends c" in fault("c", tmp_path)[2]


def test_a_misspelt_parent_is_placed_in_the_theme_that_names_it(tmp_path):
    write_theme(tmp_path / "a", '\n\nextends = "graveyrd"')
    assert fault("a", tmp_path)[:2] == ("a/theme.toml", 3)


def test_models_are_known_by_their_files_names_and_inherited(tmp_path):
    base = write_theme(tmp_path / "base", statue=b"", wall=b"", cat=b"", _draft=b"")
    (base / "statue.blend1").touch()
    (write_theme(tmp_path / "thaw", 'extends = "base"') / "Ice Fox.GLB").touch()
    theme = find_theme("thaw", tmp_path)
    assert theme.props == ("ice-fox", "statue")
    assert [theme.unknown_prop(name) for name in ("Ice Fox", "statue", "tree")] == [None] * 3
    assert "Did you mean 'statue'?" in theme.unknown_prop("statu")


def test_two_files_cannot_be_one_model(tmp_path):
    (write_theme(tmp_path / "a", statue=b"") / "Statue.blend").touch()
    assert "is the statue too" in fault("a", tmp_path)[2]


def test_a_theme_past_a_limit_is_refused(tmp_path):
    most = theme_folders.MOST_MODELS
    write_theme(tmp_path / "many", **{f"prop{n}": b"" for n in range(most + 1)})
    assert f"may hold {most} models" in fault("many", tmp_path)[2]
    with (write_theme(tmp_path / "large") / "statue.glb").open("wb") as file:
        file.truncate(theme_folders.MOST_MEGABYTES * 10**6 + 1)
    assert "MB of models" in fault("large", tmp_path)[2]
    for n in range(theme_folders.MOST_ANCESTORS + 1):
        write_theme(tmp_path / f"t{n}", f'extends = "t{n - 1}"' if n else "")
    assert len(find_theme(f"t{n - 1}", tmp_path).lineage) == theme_folders.MOST_ANCESTORS + 1
    assert "ancestors" in fault(f"t{n}", tmp_path)[2]
