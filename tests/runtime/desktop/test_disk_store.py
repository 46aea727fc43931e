"""What only files can show. All else is in session/saved, which runs on this store too."""

import pytest

from nightcat.desktop.disk import locked
from nightcat.desktop.disk_store import DiskStore, user_profile
from nightcat.desktop.folders import Folders, user_folders
from nightcat.games.registry import MODES
from nightcat.session.saved.profile import Profile
from support.recorded_runs import bot_replay, short_level


@pytest.fixture
def win(tmp_path):
    return bot_replay(level=short_level("night-cat", tmp_path))


def test_a_launch_that_changes_nothing_writes_nothing(home):
    user_profile().save()
    assert not home.exists()


def test_without_the_variable_the_platform_decides(monkeypatch):
    monkeypatch.delenv("NIGHTCAT_HOME")
    assert all("night-cat-maze" in folder.parts for folder in user_folders())


def test_settings_go_in_one_folder_and_all_else_in_the_other(home, win):
    profile = Profile(DiskStore(Folders(home / "config", home / "data", home / "logs")), MODES)
    profile.preferences.set("music", 0.5)
    profile.records.keep(win, None)
    found = [*home.rglob("*.json"), *(path.parent for path in home.rglob("*.replay"))]
    assert sorted(path.relative_to(home).as_posix() for path in found) == [
        "config/settings.json",
        "data/records.json",
        "data/replays/best",
        "data/replays/recent",
    ]


@pytest.mark.parametrize(("folder", "words"), [(".", "records.json"), ("replays", "save replays")])
def test_it_takes_the_locks_that_the_first_release_takes(home, win, monkeypatch, folder, words):
    monkeypatch.setattr("nightcat.desktop.disk.LOCK_SECONDS", 0)
    profile = user_profile()
    with locked(home / folder):
        profile.records.keep(win, None)
    (trouble,) = profile.take_troubles()
    assert words in trouble and "Another copy" in trouble


def test_what_a_killed_save_left_is_removed_by_the_next(home, win):
    for folder in (".", "replays/best", "replays/recent"):
        (home / folder).mkdir(parents=True)
        (home / folder / ".1.nightcat-part").touch()
    user_profile().records.keep(win, None)
    assert not list(home.rglob("*.nightcat-part"))
