"""A released replay shows the run that it recorded, by its commands and by its samples alone."""

import hashlib
import json
import zlib

import pytest
from PIL import ImageStat

from released import internals
from released.programs import FIXTURES, read_json, report

RUNS = read_json("expected/replays.json")
"""By file: its length, every event with its tick, and the scene at some ticks."""
ROUNDING = 0.011
"""A sample holds two decimals, and so does what is expected."""
EVENT_COUNTS = {"4b1dd386ea0e5579": 111, "a1e2b4c5fd18d2df": 5, "f688eff94685320c": 10}
LEAST_CONTRAST = 5
"""In display levels. A blank picture has none."""


def with_another_digest(name, folder):
    """The replay as a version with other rules finds it: its commands lead somewhere else."""
    fields = json.loads(zlib.decompress((FIXTURES / name).read_bytes().partition(b"\n")[2]))
    body = zlib.compress(json.dumps({**fields, "digest": "0" * 64}).encode())
    header = f"nightcat-replay 1 {len(body)} {hashlib.sha256(body).hexdigest()}\n"
    (folder / "other.replay").write_bytes(header.encode() + body)
    return folder / "other.replay"


def test_every_replay_in_the_fixtures_is_checked():
    contents = {path.read_bytes() for path in FIXTURES.rglob("*.replay")}
    assert contents == {(FIXTURES / name).read_bytes() for name in RUNS}
    for key, count in EVENT_COUNTS.items():
        assert [len(run["events"]) for name, run in RUNS.items() if key in name] == [count]


@pytest.mark.parametrize("by_samples", [False, True], ids=["commands", "samples"])
@pytest.mark.parametrize("name", RUNS)
def test_it_has_the_same_events_and_positions(name, by_samples, tmp_path):
    file = with_another_digest(name, tmp_path) if by_samples else FIXTURES / name
    released, events = RUNS[name], []
    for tick, (happened, describe) in enumerate(internals.each_tick(file), 1):
        events += [[tick, *event] for event in happened]
        if expected := released["scenes"].get(str(tick)):
            scene = describe()
            assert scene["by_samples"] is by_samples
            for part, values in expected.items():
                assert scene[part] == pytest.approx(values, abs=ROUNDING), (tick, part)
    assert tick == released["ticks"]
    assert events == [pytest.approx(event, abs=ROUNDING) for event in released["events"]]


@pytest.mark.parametrize("name", [name for name in RUNS if name.startswith("recorded/")])
def test_a_bot_run_verifies_with_the_digest_that_simulate_printed(name):
    simulated = read_json(name.replace(".replay", ".json"))
    verified = report("nightcat", "replay", FIXTURES / name, "--verify")
    assert (verified["digest"], verified["ticks"]) == (simulated["digest"], simulated["ticks"])


@pytest.mark.gl
@pytest.mark.parametrize("by_samples", [False, True], ids=["commands", "samples"])
@pytest.mark.parametrize("name", [name for name in RUNS if name.startswith("home/")])
def test_the_game_shows_it_to_its_end(name, by_samples, tmp_path):
    file = with_another_digest(name, tmp_path) if by_samples else FIXTURES / name
    tick, picture = internals.watch(file)
    assert tick == RUNS[name]["ticks"]
    assert ImageStat.Stat(picture.convert("L")).stddev[0] > LEAST_CONTRAST
