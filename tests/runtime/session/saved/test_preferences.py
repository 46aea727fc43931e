import json
from dataclasses import asdict

import pytest

from nightcat.cli.options import choose
from nightcat.desktop import disk
from nightcat.desktop.folders import user_folders
from nightcat.session.saved.profile import Profile
from nightcat.session.settings import STEPS, Settings


def launch():
    return Profile(user_folders())


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_every_setting_can_be_changed_and_is_remembered():
    assert STEPS.keys() == asdict(Settings()).keys()
    first = launch().preferences
    for name, steps in STEPS.items():
        assert getattr(Settings(), name) in steps
        first.set(name, next(step for step in steps if step != getattr(Settings(), name)))
    first.bind({"p2_left": "lshift", "pad_pause": "pad_face_y"})
    second = launch()
    assert second.preferences.settings == first.settings
    assert second.preferences.bindings.keys == first.bindings.keys
    assert second.take_troubles() == []


def test_a_launch_that_changes_nothing_writes_nothing(home):
    launch().save()
    assert not home.exists()


def test_without_the_variable_the_platform_decides(monkeypatch):
    monkeypatch.delenv("NIGHTCAT_HOME")
    assert all("night-cat-maze" in folder.parts for folder in user_folders())


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"music": 0.',
        b"\x00\xff\xfe\x01",
        b"[]",
        b"[" * 99_999,
        b'{"keys": 3}',
        b'{"format": "x"}',
    ],
    ids=lambda damage: repr(damage[:14]),
)
def test_a_damaged_file_is_set_aside_every_time(file, damage):
    for number in (1, 2):
        file.write_bytes(damage)
        profile = launch()
        profile.preferences.set("music", 0.5)
        aside = file.with_name(f"settings.damaged-{number}.json")
        (trouble,) = profile.take_troubles()
        assert "is damaged" in trouble and str(aside) in trouble
        assert aside.read_bytes() == damage
    assert launch().preferences.settings == Settings(music=0.5)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"music": 7}, "a number from 0 to 1"),
        ({"music": float("nan")}, "a number from 0 to 1"),
        ({"music": True}, "a number from 0 to 1"),
        ({"stick": "false"}, "true or false"),
        ({"quality": ["low"]}, "one of auto, low"),
        ({"musik": 0.5}, "music"),
        ({"keys": {"p1_up": 4}}, 'such as "w"'),
        ({"keys": {"p1_up": "pad_start"}}, 'such as "w"'),
        ({"keys": {"jump": "x"}}, "no action"),
        ({"games": {"night-cat": {"players": 3}}}, "from 1 to 1"),
        ({"games": {"night-cat": []}}, "JSON object"),
    ],
    ids=str,
)
def test_one_bad_value_is_explained_and_costs_no_other(file, fields, words):
    file.write_text(json.dumps({"format": 1, "effects": 0.35, **fields}))
    profile, setup = launch(), choose().setup
    assert profile.preferences.settings == Settings(effects=0.35)
    assert profile.preferences.restore(setup) == setup
    (trouble,) = profile.take_troubles()
    assert words in trouble


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(file, encoding):
    file.write_bytes(
        '{\r\n"quality": "High",\r\n"games": {"night-cat": {"difficulty": "Hard "}}}'.encode(
            encoding
        )
    )
    preferences = launch().preferences
    assert preferences.settings.quality == "high"
    assert preferences.restore(choose().setup).difficulty == "hard"


@pytest.mark.parametrize("before_launch", [True, False])
def test_a_newer_version_s_file_is_left_alone(file, before_launch):
    newer = '{"format": 2, "music": 0.1, "keys": []}'
    profile = None if before_launch else launch()
    file.write_text(newer)
    profile = profile or launch()
    profile.preferences.set("effects", 0.5)
    profile.save()
    assert file.read_text() == newer
    assert profile.preferences.settings == Settings(effects=0.5)
    (trouble,) = profile.take_troubles()
    assert "newer version" in trouble


def test_two_copies_keep_each_other_s_changes():
    one, other = launch().preferences, launch().preferences
    one.set("music", 0.2)
    other.bind({"restart": "x"})
    one.bind({"pause": "p"})
    merged = launch().preferences
    keys = merged.bindings.keys
    assert (merged.settings.music, keys["restart"], keys["pause"]) == (0.2, "x", "p")


def test_a_change_that_meets_a_busy_folder_is_saved_later(home, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    profile = launch()
    with disk.locked(home):
        profile.preferences.set("music", 0.2)
    assert "Another copy" in profile.take_troubles()[0]
    profile.save()
    assert launch().preferences.settings.music == 0.2
