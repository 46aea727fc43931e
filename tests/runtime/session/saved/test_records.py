import json
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from nightcat.cli.options import choose
from nightcat.cli.records import command
from nightcat.desktop.folders import user_folders
from nightcat.desktop.replays import read_replay
from nightcat.games.registry import MODES, PRESENTATIONS
from nightcat.games.trials import run_trial
from nightcat.session.saved import bests, records
from nightcat.session.saved.profile import Profile
from nightcat.sim.core import Outcome
from nightcat.sim.par import medal_for
from support.recorded_runs import bot_replay, short_level, slowed


def launch():
    return Profile(user_folders()).records


@pytest.fixture
def win(tmp_path):
    return bot_replay(level=short_level("night-cat", tmp_path))


def test_par_is_the_shortest_route_at_the_player_s_speed():
    par = PRESENTATIONS["night-cat"].par_seconds
    assert par(choose().setup) == pytest.approx(70 * 3 / 6.5)
    assert par(choose(difficulty="hard").setup) == pytest.approx(70 * 3 / 6)
    assert [medal_for(s, 20) for s in (20, 20.1, 40, 40.1)] == ["gold", "silver", "bronze", None]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_gold_can_be_won(mode):
    def medal(seed):
        setup = choose(mode=mode, seed=seed).setup
        trial = run_trial(setup, "careful")
        return trial.won and medal_for(trial.ticks / 60, PRESENTATIONS[mode].par_seconds(setup))

    assert "gold" in map(medal, range(1, 60))


def test_only_a_faster_win_replaces_a_record_and_its_replay(win, home):
    lost = replace(win, outcome=Outcome.LOST)
    runs = (lost, slowed(win, 9), slowed(win, 20), win, win)
    assert [launch().keep(run, 5.0) for run in runs] == [False, True, False, True, False]
    assert launch().best(win.setup).ticks == launch().best_replay(win.setup).ticks == win.ticks
    assert len(list(home.glob("replays/best/*"))) == 1


def test_an_edited_level_or_another_difficulty_has_its_own_record(win):
    launch().keep(win, None)
    setup, level = win.setup, win.setup.level
    rows = (level.rows[0].replace("#", ".", 1), *level.rows[1:])
    for other in (
        replace(setup, difficulty="hard"),
        replace(setup, players=2),
        replace(setup, level=replace(level, rows=rows)),
        replace(setup, level=replace(level, rules={"player_speed": 30})),
    ):
        assert launch().best(other) is None
    assert launch().best(replace(setup, seed=9, level=replace(level, name="Renamed", seed=4)))


def test_ai_players_alone_set_no_record(tmp_path):
    run = bot_replay(level=short_level("maze-escape", tmp_path), ai=1)
    assert run.outcome is Outcome.WON
    assert not launch().keep(run, 5.0)


def test_recent_runs_and_generated_mazes_are_bounded_but_levels_are_not(win, home, monkeypatch):
    monkeypatch.setattr(records, "RECENT_REPLAYS", 3)
    monkeypatch.setattr(bests, "GENERATED_BESTS", 2)
    kept = launch()
    kept.keep(win, None)
    for hearts in range(1, 6):
        setup = replace(win.setup, level=replace(win.setup.level, rules={"hearts": hearts}))
        kept.keep(replace(win, setup=setup, generated=True), None)
    assert [read_replay(path).setup.level.rules["hearts"] for path in kept.recent()] == [5, 4, 3]
    assert len(kept.bests()) == len(list(home.glob("replays/best/*"))) == 3
    assert launch().best_replay(win.setup) and launch().best_replay(setup)


def test_a_second_copy_s_slower_win_does_not_replace_the_record(win, home):
    one, other = launch(), launch()
    one.keep(win, None)
    other.keep(slowed(win, 30), None)
    assert launch().best_replay(win.setup).ticks == win.ticks
    assert len(list(home.glob("replays/best/*"))) == 1


def test_a_damaged_record_or_replay_costs_no_other_record(win, home):
    launch().keep(win, None)
    fields = json.loads((home / "records.json").read_text())
    fields["bests"]["0" * 16] = {"ticks": "soon"}
    (home / "records.json").write_text(json.dumps(fields))
    next(home.glob("replays/best/*")).write_bytes(b"")
    profile = Profile(user_folders())
    assert profile.records.best(win.setup) and not profile.records.best_replay(win.setup)
    unreadable, short = profile.take_troubles()
    assert "cannot be read" in unreadable and "cut short" in short


def test_the_command_lists_records_with_their_files(win):
    assert "No best times yet" in CliRunner().invoke(command).output
    launch().keep(win, 100.0)
    assert f"{win.ticks / 60:.2f} s, gold" in CliRunner().invoke(command).output
    listed = json.loads(CliRunner().invoke(command, ["--json"]).output)
    for path in (listed["bests"][0]["replay"], *listed["recent"]):
        assert read_replay(Path(path)).digest == win.digest
