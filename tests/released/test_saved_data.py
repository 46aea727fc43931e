"""A released home keeps every value and record."""

import pytest

from released import internals
from released.programs import FIXTURES, read_json, report

HOMES = ["home", "first-home"]
RECORDS = {
    ("home", "night-cat"): ("levels/night-cat.toml", {"difficulty": "easy"}),
    ("home", "ghost-maze"): ("levels/ghost-maze.toml", {"difficulty": "hard"}),
    ("home", "maze-escape"): (
        "levels/maze-escape.toml",
        {"players": 3, "ai": 1, "options": ["exit-open"]},
    ),
    ("first-home", "night-cat"): ("night-cat", {}),
    ("first-home", "ghost-maze"): ("ghost-maze", {}),
    ("first-home", "maze-escape"): (None, {"mode": "maze-escape", "random": True, "seed": 1}),
}
"""What was played for each record: a file, a shipped level or a random maze, and the flags."""


@pytest.fixture(params=HOMES)
def name(request, folder, monkeypatch):
    monkeypatch.setenv("NIGHTCAT_HOME", str(folder / request.param))
    return request.param


def assert_holds(settings):
    found = internals.preferences(settings["games"])
    assert found["complaints"] == []
    assert settings["keys"].items() <= found["keys"].items()
    values = {key: value for key, value in settings.items() if key not in ("format", "keys")}
    assert {key: found[key] for key in values} == values


def assert_lists_the_records(name):
    listed = report("nightcat", "records")["bests"]
    for best in read_json("expected/records.json")[name]:
        assert [found for found in listed if best.items() <= found.items()], best


def test_every_setting_key_and_setup_is_read(name):
    assert_holds(read_json(f"{name}/settings.json"))


def test_saving_one_setting_keeps_all_the_others(name):
    internals.change_setting("music", 0.1)
    assert_holds({**read_json(f"{name}/settings.json"), "music": 0.1})


def test_every_record_and_replay_is_listed(name):
    assert_lists_the_records(name)
    found = report("nightcat", "records")
    listed = [*(best["replay"] for best in found["bests"]), *found["recent"]]
    contents = [(FIXTURES / path).read_bytes() for path in listed]
    kept = [path.read_bytes() for path in (FIXTURES / name).rglob("*.replay")]
    assert sorted(contents) == sorted(kept)


def test_a_new_record_costs_none_of_the_old(name, folder):
    internals.add_record(folder / "recorded/maze-escape-teammates.replay")
    assert len(report("nightcat", "records")["bests"]) == len(RECORDS) / len(HOMES) + 1
    assert_lists_the_records(name)


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze", "maze-escape"])
def test_a_level_finds_its_record_and_the_replay_of_it(name, mode):
    level, flags = RECORDS[name, mode]
    bests = read_json(f"{name}/records.json")["bests"].values()
    [ticks] = [best["ticks"] for best in bests if best["mode"] == mode]
    assert internals.best_ticks(level, **flags) == (ticks, ticks)
