import pytest

from nightcat.cli.options import choose
from nightcat.desktop.user_levels import find_level
from nightcat.games.registry import MODES, library
from nightcat.session.library import shipped_names
from nightcat_maze.problems import LevelError
from support.packs import TEXT, write_pack


@pytest.fixture
def folder(home):
    (home / "levels").mkdir(parents=True)
    return home / "levels"


def own(folder):
    return [entry for entry in library(folder).entries() if not entry.shipped]


def test_the_order_is_shipped_then_order_then_name_then_the_broken(folder):
    for name, order in (("b", ""), ("A", ""), ("z", "order = -1"), ("y", "order = 2.5")):
        (folder / f"{name}.toml").write_text(f'{order}\ngrid = "SG"')
    (folder / "0.nightcat").write_text("not a pack")
    for ignored in (".hidden.toml", "notes.md", "winter/theme.toml"):
        (folder / ignored).parent.mkdir(exist_ok=True)
        (folder / ignored).write_text("")
    entries = library(folder).of_game("night-cat")
    assert [each.name for each in entries] == [*shipped_names("night-cat"), *"zyAb0"]
    assert "not a zip" in str(entries[-1].fault)


@pytest.mark.parametrize("mode", MODES)
def test_the_quick_list_of_shipped_levels_is_the_pickers(mode):
    assert shipped_names(mode) == [entry.name for entry in library().of_game(mode)]


def test_each_listed_name_opens_its_own_level(folder):
    write_pack(folder / "one.nightcat", {"frost": TEXT, "night-cat": TEXT, "thaw": TEXT})
    write_pack(folder / "two.nightcat", {"frost": TEXT})
    for name in ("cloister.toml", "maze-escape.txt", "plain.txt"):
        (folder / name).write_text("S.G")
    entries = own(folder)
    assert {entry.name for entry in entries} == {
        *("one:frost", "one:night-cat", "thaw", "two:frost"),
        *("cloister.toml", "maze-escape.txt", "plain"),
    }
    assert [choose(each.name).path for each in entries] == [each.path for each in entries]
    assert find_level("two").path == folder / "two.nightcat"
    assert find_level("night-cat").level.pack is None
    with pytest.raises(LevelError, match="Choose from: one:frost, two:frost"):
        find_level("frost")


def test_a_file_comes_before_an_installed_level_and_a_folder_does_not(folder, monkeypatch):
    write_pack(folder / "w.nightcat", {"a": TEXT, "b": TEXT})
    here = write_pack(folder.parent / "w.nightcat", {"a": 'grid = "SG"'}).parent
    monkeypatch.chdir(here)
    (here / "a").write_text("S..G")
    (here / "b").mkdir()
    assert find_level("a").level.rows == ("S..G",)
    assert find_level("w.nightcat:a").level.rows == ("SG",)
    assert find_level("b").level.name == "Frost"


def test_a_loose_level_finds_the_theme_beside_it(folder):
    (folder / "frost.toml").write_text(TEXT)
    found = library(folder)
    assert "winter" in str(found.entries()[-1].fault)
    (folder / "winter").mkdir()
    (folder / "winter/theme.toml").write_text("")
    assert found.entries()[-1].level.lineages == {"winter": ("own.winter", "graveyard")}
