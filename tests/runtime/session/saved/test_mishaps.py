"""Kills, read-only folders, rival copies and crashes, each in real processes."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import pytest

from nightcat.desktop.crashes import last_crash
from nightcat.desktop.disk_store import user_profile as launch
from nightcat.games.registry import MODES
from nightcat.session.settings import STEPS
from support.recorded_runs import bot_replay, short_level, slowed

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="Needs fork"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]
NOBODY = 65534
DISK_CALLS = {"open", "BufferedWriter.write", "BufferedWriter.flush", "replace", "unlink"}


def start(work):
    if (pid := os.fork()) == 0:
        status = 1
        try:
            work()
            status = 0
        finally:
            os._exit(status)
    return pid


def status_of(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def die_after(calls):
    """SIGKILL this process as that many calls that touch the disk have returned."""
    seen = count(1)

    def watch(_frame, event, function):
        if event == "c_return" and function.__qualname__ in DISK_CALLS and next(seen) == calls:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


@pytest.mark.parametrize("mode", MODES)
def test_a_kill_at_any_point_of_a_save_leaves_the_old_data_or_the_new(mode, tmp_path, home):
    new = bot_replay(level=short_level(mode, tmp_path))
    old = slowed(new, 30)
    profile = launch()
    profile.preferences.set("music", 0.3)
    profile.records.keep(old, None)
    pristine = shutil.copytree(home, tmp_path / "pristine")
    states = set()
    for calls in count(1):
        shutil.rmtree(home)
        shutil.copytree(pristine, home)

        def save(calls=calls):
            victim = launch()
            die_after(calls)
            victim.preferences.set("music", 0.8)
            victim.records.keep(new, None)

        status = status_of(start(save))
        after = launch()
        best = after.records.best(new.setup)
        assert after.records.best_replay(new.setup).ticks == best.ticks
        states.add((after.preferences.settings.music, best.ticks))
        after.preferences.set("effects", 0.5)
        assert after.take_troubles() == []
        if status == 0:
            break
        assert status == -signal.SIGKILL
    assert states == {(0.3, old.ticks), (0.8, old.ticks), (0.8, new.ticks)}


def test_copies_that_save_at_once_lose_nothing():
    names = ("music", "effects", "brightness", "speed")

    def step_through(name):
        profile = launch()
        for value in reversed(STEPS[name]):
            profile.preferences.set(name, value)
        profile.save()

    children = [start(lambda name=name: step_through(name)) for name in names]
    assert [status_of(pid) for pid in children] == [0] * len(names)
    settings = launch().preferences.settings
    assert [getattr(settings, name) for name in names] == [STEPS[name][0] for name in names]


def test_a_kill_at_any_point_of_saving_a_star_leaves_the_old_stars_or_the_new(home):
    old, new = frozenset({"escaped"}), frozenset({"escaped", "untouched"})
    states = set()
    for calls in count(1):
        shutil.rmtree(home, ignore_errors=True)
        launch().progress.add("night-1", old)

        def save(calls=calls):
            victim = launch()
            die_after(calls)
            victim.progress.add("night-1", new)

        status = status_of(start(save))
        after = launch()
        states.add((status, after.progress.stars("night-1")))
        after.progress.add("night-2", old)
        assert after.take_troubles() == []
        if status == 0:
            break
    assert states == {(-signal.SIGKILL, old), (-signal.SIGKILL, new), (0, new)}


def test_copies_that_win_stars_at_once_lose_none():
    campaign = MODES["nine-lives"].campaign
    copies = {star: launch() for star in campaign.stars}

    def win(star):
        for level in campaign.levels:
            copies[star].progress.add(level, frozenset({star}))
        copies[star].save()

    children = [start(lambda star=star: win(star)) for star in copies]
    assert [status_of(pid) for pid in children] == [0] * len(copies)
    assert launch().progress.total(campaign) == 27


def test_a_read_only_folder_keeps_what_it_has_and_gets_the_rest_later(tmp_path, monkeypatch):
    win = bot_replay(level=short_level("night-cat", tmp_path))
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        monkeypatch.setenv("NIGHTCAT_HOME", name)
        launch().preferences.set("music", 0.3)
        if os.getuid() == 0:  # Root would write to it regardless.
            for path in (home, *home.iterdir()):
                os.chown(path, NOBODY, NOBODY)

        def play():
            if os.getuid() == 0:
                os.setuid(NOBODY)
            home.chmod(0o500)
            profile = launch()
            profile.preferences.set("effects", 0.5)
            assert profile.records.keep(win, None) and profile.records.best_replay(win.setup)
            assert all("Cannot save" in trouble for trouble in profile.take_troubles() or [""])
            settings = launch().preferences.settings
            assert (settings.music, settings.effects) == (0.3, 1.0)
            home.chmod(0o700)
            profile.save()

        assert status_of(start(play)) == 0
        after = launch()
        assert (after.preferences.settings.music, after.preferences.settings.effects) == (0.3, 0.5)
        assert after.records.best_replay(win.setup).digest == win.digest


def test_a_crash_leaves_a_log_and_says_where(home):
    bug = "from nightcat import cli; import nightcat.sim.trials as t; t.ticks_in = 0; cli.main()"
    done = subprocess.run([sys.executable, "-c", bug, "simulate"], capture_output=True, text=True)
    (log,) = home.glob("logs/*.log")
    assert done.returncode == 70
    assert str(log) in done.stderr and "Traceback" not in done.stderr
    assert "in run_trial" in log.read_text()
    assert [last_crash(home / "logs"), last_crash(home / "logs")] == [log, None]
