"""A player's runs, from the first step to the record, the replay and the race."""

from dataclasses import replace

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.desktop.disk_store import read_replay
from nightcat.desktop.window import capture
from nightcat.games.registry import MODES
from support.recorded_runs import bot_replay

pytestmark = pytest.mark.gl
every_mode = pytest.mark.parametrize("mode", MODES)


@every_mode
def test_a_win_is_saved_watched_and_then_raced(player, mode, home):
    app = player.launch(mode)
    assert "No record" in " ".join(player.texts())
    player.tap("space")
    player.wait_for_opening()
    player.wait(1)
    player.play_out(frames_a_second=23)
    slow = app.run.game
    assert {"New best!", "Watch replay"} <= player.texts()
    assert "Gold medal" not in player.texts()

    player.click("Watch replay")
    assert (app.watching, app.run.game.tick) == (True, 0)
    player.wait(1, frames_a_second=144)
    assert {"Replay", "Skip"} <= player.texts()
    player.play_out(frames_a_second=7)
    assert app.run.game is not slow and app.run.game.digest() == slow.digest()
    (saved,) = app.profile.records.recent()
    assert read_replay(home / saved).rerun().digest() == slow.digest()

    app = player.launch(mode)
    assert "No record" not in " ".join(player.texts())
    player.tap("space")
    player.wait_for_opening()
    player.wait(2)
    rival, me = app.run.rival, app.run.game.players[0]
    assert 4 < rival.model.position[0] - me.x < 7
    app.canvas.set_visible(False)
    seen = np.asarray(capture(app.backend.renderer.base), int)
    app.run.show(0, racing=False)
    assert (abs(seen - np.asarray(capture(app.backend.renderer.base))).max(axis=2) > 6).sum() > 10
    app.canvas.set_visible(True)

    player.tap("r")
    player.play_out()
    assert "New best!" in player.texts()
    assert ("Gold medal" in player.texts()) == (mode != "nine-lives")  # It has stars instead.
    (best,) = app.profile.records.bests()
    assert best.ticks == app.run.game.tick < slow.tick


@every_mode
def test_a_replay_of_other_rules_looks_as_the_run_did(player, mode):
    replay = bot_replay("careful", mode=mode, seed=2, most_ticks=900)
    pictures, words = [], []
    for shown in (replay, replace(replay, digest="from another version")):
        app = player.launch(mode)
        app.watch(shown)
        assert app.run.driver.exact == (shown is replay)
        player.wait(min(10, replay.ticks // 60 - 1))
        pictures.append(np.asarray(capture(app.backend.renderer.base), int))
        words.append(player.texts())
    assert words[0] == words[1]
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > 24).mean() < 0.002
    player.tap("enter")
    assert app.phase == ("ended" if replay.outcome else "title")
    assert not app.profile.records.recent()


def test_a_run_that_is_given_up_is_kept_but_a_false_start_is_not(player, home):
    records = player.launch().profile.records
    for seconds in (1, 4):
        player.tap("space" if seconds == 1 else "r")
        player.wait_for_opening()
        player.wait(seconds)
    player.quit()
    (saved,) = records.recent()
    assert (read_replay(home / saved).ticks, read_replay(home / saved).outcome) == (240, None)
    assert not records.bests()


@pytest.mark.parametrize("opening", [True, False])
def test_restart_makes_a_new_maze_only_in_a_game_that_wants_one(player, opening):
    for mode in MODES:
        app = player.launch(config=choose(mode=mode, random=True, size=(11, 9)))
        level = app.config.setup.level
        player.tap("space")
        if not opening:
            player.wait_for_opening()
        player.wait(0.2)
        assert (app.run.game.setup.level, app.run.is_opening()) == (level, opening)
        player.tap("r")
        assert (app.run.game.setup.level != level) == MODES[mode].fresh_mazes
