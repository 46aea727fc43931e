import json
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from nightcat.cli.options import choose
from nightcat.cli.records import command
from nightcat.desktop.disk_store import read_replay, user_profile
from nightcat.games.registry import MODES
from nightcat.session.replay.file import decode
from nightcat.session.saved import records
from nightcat.session.saved.profile import Profile
from nightcat.session.store import BEST, RECENT, RECORDS
from nightcat.sim.core import Outcome
from nightcat.sim.par import medal_for
from nightcat.sim.trials import run_trial
from support.memory_store import MemoryStore
from support.recorded_runs import bot_replay, short_level, slowed


@pytest.fixture
def win(tmp_path):
    return bot_replay(level=short_level("night-cat", tmp_path))


def test_par_is_the_shortest_route_at_the_player_s_speed():
    par = MODES["night-cat"].par_seconds
    assert par(choose().setup) == pytest.approx(70 * 3 / 6.5)
    assert par(choose(difficulty="hard").setup) == pytest.approx(70 * 3 / 6)
    assert [medal_for(s, 20) for s in (20, 20.1, 40, 40.1)] == ["gold", "silver", "bronze", None]


@pytest.mark.slow
@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "nine-lives"])  # It has stars.
def test_gold_can_be_won(mode):
    def medal(seed):
        setup = choose(mode=mode, seed=seed).setup
        trial = run_trial(MODES[setup.level.mode], setup, "careful")
        return trial.won and medal_for(trial.ticks / 60, MODES[mode].par_seconds(setup))

    assert "gold" in map(medal, range(1, 60))


def test_only_a_faster_win_replaces_a_record_and_its_replay(win, store, launch):
    lost = replace(win, outcome=Outcome.LOST)
    runs = (lost, slowed(win, 9), slowed(win, 20), win, win)
    assert [launch().records.keep(run, 5.0) for run in runs] == [False, True, False, True, False]
    assert (
        launch().records.best(win.setup).ticks
        == launch().records.best_replay(win.setup).ticks
        == win.ticks
    )
    assert len(store.names(BEST)) == 1


def test_an_edited_level_or_another_difficulty_has_its_own_record(win, launch):
    launch().records.keep(win, None)
    setup, level = win.setup, win.setup.level
    rows = (level.rows[0].replace("#", ".", 1), *level.rows[1:])
    for other in (
        replace(setup, difficulty="hard"),
        replace(setup, players=2),
        replace(setup, level=replace(level, rows=rows)),
        replace(setup, level=replace(level, rules={"player_speed": 30})),
    ):
        assert launch().records.best(other) is None
    assert launch().records.best(
        replace(setup, seed=9, level=replace(level, name="Renamed", seed=4))
    )


def test_ai_players_alone_set_no_record(tmp_path, launch):
    run = bot_replay(level=short_level("maze-escape", tmp_path), ai=1)
    assert run.outcome is Outcome.WON
    assert not launch().records.keep(run, 5.0)


def test_recent_runs_and_generated_mazes_are_bounded_but_levels_are_not(
    win, store, launch, get, monkeypatch
):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 3)
    monkeypatch.setattr(records, "GENERATED_BESTS", 2)
    kept = launch().records
    kept.keep(win, None)
    for hearts in range(1, 6):
        setup = replace(win.setup, level=replace(win.setup.level, rules={"hearts": hearts}))
        kept.keep(replace(win, setup=setup, generated=True), None)
    recent = [decode(get(name), MODES) for name in kept.recent()]
    assert [replay.setup.level.rules["hearts"] for replay in recent] == [5, 4, 3]
    assert len(kept.bests()) == len(store.names(BEST)) == 3
    assert launch().records.best_replay(win.setup) and launch().records.best_replay(setup)


def test_a_second_copy_s_slower_win_does_not_replace_the_record(win, store, launch):
    one, other = launch().records, launch().records
    one.keep(win, None)
    other.keep(slowed(win, 30), None)
    assert launch().records.best_replay(win.setup).ticks == win.ticks
    assert len(store.names(BEST)) == 1


def test_a_damaged_record_or_replay_costs_no_other_record(win, store, launch, put, get):
    launch().records.keep(win, None)
    fields = json.loads(get(RECORDS))
    fields["bests"]["0" * 16] = {"ticks": "soon"}
    put(RECORDS, json.dumps(fields))
    put(*store.names(BEST), b"")
    profile = launch()
    assert profile.records.best(win.setup) and not profile.records.best_replay(win.setup)
    unreadable, short = profile.take_troubles()
    assert "cannot be read" in unreadable and "cut short" in short


@pytest.mark.parametrize(
    ("entry", "readable"),
    [
        ({"ticks": 1}, True),
        ({"ticks": 1, "par": 30, "level": None, "later": []}, True),
        *(({"ticks": ticks}, False) for ticks in (0, 2**31, 1.0, True, "1", None)),
        *(({"ticks": 1, "par": par}, False) for par in ("9", float("nan"), 10**400)),
        ({"ticks": 1, "\ud800": 1}, True),
        ([1], False),
    ],
)
def test_a_record_needs_only_a_time_and_is_never_rewritten(win, launch, put, get, entry, readable):
    put(RECORDS, json.dumps({"bests": {"0" * 16: entry}}))
    profile = launch()
    assert (len(profile.records.bests()), not profile.take_troubles()) == (readable, readable)
    profile.records.keep(win, None)
    assert json.dumps(json.loads(get(RECORDS))["bests"]["0" * 16]) == json.dumps(entry)


@pytest.mark.parametrize("key", ["../../settings", "0" * 16 + "\n", "\ud800"], ids=ascii)
def test_a_record_whose_key_could_not_name_its_replay_is_passed_over(launch, put, key):
    put(RECORDS, json.dumps({"bests": {key: {"ticks": 1}}}))
    profile = launch()
    assert not profile.records.bests() and "cannot be read" in profile.take_troubles()[0]


def test_only_recent_runs_that_this_version_named_are_dropped(win, store, launch, put, monkeypatch):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 1)
    stamp = f"{RECENT}/20000101-000000-000000"
    theirs = {f"{stamp}-night-cat-2.replay", f"{stamp}-golf.replay", f"{stamp}-night-cat.txt"}
    for name in (*theirs, f"{stamp}-night-cat.replay"):
        put(name, b"")
    launch().records.keep(win, None)
    assert {name for name in store.names(RECENT) if name.startswith(stamp)} == theirs


def test_a_full_store_gets_the_record_and_the_latest_runs_later(win, monkeypatch):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 1)
    profile = Profile(store := MemoryStore(), MODES)
    store.full = True
    assert [profile.records.keep(win, None) for _ in range(3)] == [True, False, False]
    assert profile.records.best_replay(win.setup) is win and not store.files
    assert ["no room" in trouble for trouble in profile.take_troubles()] == [True, True]
    store.full = False
    profile.save()
    assert Profile(store, MODES).records.best_replay(win.setup).digest == win.digest
    assert len(store.names(RECENT)) == 1


def test_with_no_store_settings_hold_and_no_run_is_kept(win, home):
    profile = Profile(None, MODES)
    profile.preferences.set("music", 0.5)
    assert not profile.records.keep(win, None)
    profile.save()
    assert profile.preferences.settings.music == 0.5
    assert not (profile.records.recent() or profile.records.best_replay(win.setup) or home.exists())


def test_the_command_lists_records_with_their_files(win):
    assert "No best times yet" in CliRunner().invoke(command).output
    user_profile().records.keep(win, 100.0)
    assert f"{win.ticks / 60:.2f} s, gold" in CliRunner().invoke(command).output
    listed = json.loads(CliRunner().invoke(command, ["--json"]).output)
    for path in (listed["bests"][0]["replay"], *listed["recent"]):
        assert read_replay(Path(path)).digest == win.digest
