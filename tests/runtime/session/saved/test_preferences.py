import json
from dataclasses import asdict

import pytest

from nightcat.cli.options import choose
from nightcat.desktop import disk
from nightcat.games.registry import MODES
from nightcat.session.saved.profile import Profile
from nightcat.session.settings import STEPS, Settings
from nightcat.session.store import SETTINGS
from support.memory_store import MemoryStore


def test_every_setting_can_be_changed_and_is_remembered(launch):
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
def test_a_damaged_file_is_set_aside_every_time(store, launch, put, get, damage):
    for number in (1, 2):
        put(SETTINGS, damage)
        profile = launch()
        profile.preferences.set("music", 0.5)
        aside = f"settings.damaged-{number}.json"
        (trouble,) = profile.take_troubles()
        assert "is damaged" in trouble and store.locate(aside) in trouble
        assert get(aside) == damage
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
def test_one_bad_value_is_explained_and_costs_no_other(launch, put, fields, words):
    put(SETTINGS, json.dumps({"format": 1, "effects": 0.35, **fields}))
    profile, setup = launch(), choose().setup
    assert profile.preferences.settings == Settings(effects=0.35)
    assert profile.preferences.restore(setup) == setup
    (trouble,) = profile.take_troubles()
    assert words in trouble


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(launch, put, encoding):
    put(
        SETTINGS,
        '{\r\n"quality": "High",\r\n"games": {"night-cat": {"difficulty": "Hard "}}}'.encode(
            encoding
        ),
    )
    preferences = launch().preferences
    assert preferences.settings.quality == "high"
    assert preferences.restore(choose().setup).difficulty == "hard"


@pytest.mark.parametrize("before_launch", [True, False])
def test_a_newer_version_s_file_is_left_alone(launch, put, get, before_launch):
    newer = '{"format": 2, "music": 0.1, "keys": []}'
    profile = None if before_launch else launch()
    put(SETTINGS, newer)
    profile = profile or launch()
    profile.preferences.set("effects", 0.5)
    profile.save()
    assert get(SETTINGS).decode() == newer
    assert profile.preferences.settings == Settings(effects=0.5)
    (trouble,) = profile.take_troubles()
    assert "newer version" in trouble


def test_two_copies_keep_each_other_s_changes(launch):
    one, other = launch().preferences, launch().preferences
    one.set("music", 0.2)
    other.bind({"restart": "x"})
    one.bind({"pause": "p"})
    merged = launch().preferences
    keys = merged.bindings.keys
    assert (merged.settings.music, keys["restart"], keys["pause"]) == (0.2, "x", "p")


def test_a_change_that_meets_a_busy_folder_is_saved_later(store, launch, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    profile = launch()
    with store.locked(SETTINGS):
        profile.preferences.set("music", 0.2)
    assert "Another copy" in profile.take_troubles()[0]
    profile.save()
    assert launch().preferences.settings.music == 0.2


def test_what_this_version_cannot_use_is_saved_again_as_it_was(launch, put, get):
    fields = {"format": 1, "keys": {"jump": "x"}, "games": {"golf": [1]}, "music": 7, "hat": {}}
    put(SETTINGS, json.dumps(fields))
    launch().preferences.set("effects", 0.5)
    assert json.loads(get(SETTINGS)) == {**fields, "effects": 0.5}


def test_a_store_that_fails_gives_the_place_the_cause_and_the_cure():
    profile = Profile(store := MemoryStore(), MODES)
    store.full = True
    profile.preferences.set("music", 0.2)
    assert profile.take_troubles() == [
        "Cannot save memory:settings.json: There is no room. Changes last until you quit. "
        "To keep them, free some room."
    ]
