"""The whole game off screen, judged by its state and its pixels."""

import json
import shutil

import numpy as np
import pytest

from nightcat.app.run import Phase
from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.desktop.reload import Status
from nightcat.desktop.windowed import follow
from nightcat.games.registry import MODES
from nightcat.session.build import shipped_build
from nightcat.sim.trials import run_trial
from support.staged_interface import assert_tidy

pytestmark = pytest.mark.gl

EASY_WIN = 'grid = """\n#########\n#S.F.G#C#\n#########\n"""'
SURE_LOSS = 'grid = """\n#######\n#S.CFG#\n#######\n"""\n[rules]\nhearts = 1'


@pytest.fixture(scope="module")
def shared_run():
    with BotRun(choose("night-cat"), bot="greedy", size=(640, 480), quality="low") as run:
        yield run


@pytest.fixture
def open_level(shared_run, tmp_path):
    def open_(text):
        (tmp_path / "level.toml").write_text(text)
        shared_run.app.choose(lambda _: choose(str(tmp_path / "level.toml")))
        shared_run.settle()
        return shared_run

    return open_


def texts(run):
    return {label.text for label in run.app.interface.canvas.labels()}


def census(run):
    base = run.base
    return base.render.count_num_descendants(), len(base.graphicsEngine.windows)


def assert_panel_drawn(run):
    """The main button is red on screen, where the layout says that it is."""
    canvas = run.app.interface.canvas
    button = run.app.interface.menu.buttons[0].rect
    spot = (round((button.x + 24) * canvas.scale), round(button.centre[1] * canvas.scale))
    red, green, blue = run.capture().getpixel(spot)
    assert red > 200 and green < 80 and blue < 100
    assert run.capture(interface=False).getpixel(spot) != (red, green, blue)
    assert_tidy(canvas)


def test_the_title_waits_for_play(open_level):
    run = open_level(EASY_WIN)
    assert {"Night Cat Maze", "Play", "Levels", "New maze", "Maze of the day"} <= texts(run)
    assert run.game.tick == 0
    assert_panel_drawn(run)


def test_a_won_run_ends_on_its_panel(open_level):
    run = open_level(EASY_WIN)
    run.skip_to(600)
    survived = f"{run.game.tick // 6 / 10} s"
    assert {"You escaped!", survived, "Play Again", "1/1"} <= texts(run)
    assert_panel_drawn(run)
    run.app.press_key("enter")
    run.app.controls.release("enter")
    assert (run.app.phase, run.game.tick, run.game.taken) == (Phase.PLAYING, 0, 0)


def test_a_lost_run_ends_on_its_panel(open_level):
    run = open_level(SURE_LOSS)
    run.skip_to(600)
    assert {"Caught!", "Try Again"} <= texts(run)
    assert run.game.hearts == 0
    assert_panel_drawn(run)


def test_every_clip_moves_its_character_on_screen(shared_run):
    """On the title both are in full view, and nothing else moves between two captures."""
    shared_run.app.choose(lambda _: choose("night-cat"))
    shared_run.settle()
    for character in (shared_run.view.ghost, shared_run.view.cats[0]):
        assert {"idle", "walk"} < set(character.asset.clips)
        for clip in character.asset.clips:
            frames = []
            for phase in (0.1, 0.1, 0.4):
                character.model.clips = {clip: (1, phase)}
                shared_run.view.world.draw()
                frames.append(np.asarray(shared_run.capture(interface=False), int))
            assert np.array_equal(frames[0], frames[1])
            assert (abs(frames[2] - frames[0]).max(axis=2) > 16).sum() > 100, clip


def test_a_run_on_show_is_the_run_that_simulate_plays(shared_run):
    shared_run.app.choose(lambda _: choose("night-cat", seed=3))
    shared_run.skip_to(600)
    assert (
        shared_run.game.digest()
        == run_trial(MODES["night-cat"], shared_run.game.setup, "greedy").digest
    )


def test_a_pause_freezes_the_rules_and_the_picture(open_level):
    run = open_level(EASY_WIN)
    run.advance(0.5)
    run.app.pause()
    before = run.capture(interface=False)
    run.advance(1)
    assert run.game.tick == 30
    assert np.array_equal(before, run.capture(interface=False))


def test_a_level_that_will_not_load_is_explained_and_the_last_one_stays(open_level):
    run = open_level(EASY_WIN)
    game = run.game
    run.app.open_level("no-such-level")
    run.settle()
    assert run.game is game
    assert any("no-such-level" in text for text in texts(run))
    run.app.interface.notice.tell("")


def test_reloading_the_same_files_changes_nothing_and_leaks_nothing(open_level):
    run = open_level(EASY_WIN)
    run.advance(0.5)
    run.app.pause()
    run.app.reload(None)  # The title, which the first view has been through, clears some trees.
    run.settle()
    game, context = run.game, run.app.host.context

    before, brightness = census(run), np.mean(run.capture(interface=False))
    run.app.reload(None)
    run.settle()
    assert (run.game, run.app.phase) == (game, Phase.PAUSED)
    assert run.app.host.context is not context
    assert census(run) == before
    assert np.mean(run.capture(interface=False)) == pytest.approx(brightness, rel=0.1)


def test_a_failed_reload_is_shown_and_play_goes_on(open_level, tmp_path):
    run = open_level(EASY_WIN)
    run.advance(0.1)
    # The gate is loaded late, when much of the new scene has been made.
    build = shutil.copytree(shipped_build(), tmp_path / "damaged")
    (build / "models/gate.glb").write_bytes(b"")
    before, counts = run.capture(interface=False), census(run)
    follow(run.app, Status(1, "ok", ""), build)
    assert np.array_equal(before, run.capture(interface=False))
    assert census(run) == counts
    run.advance(0.4)
    assert "is damaged" in " ".join(label.text for label in run.app.interface.canvas.labels())
    assert (run.app.phase, run.game.tick) == (Phase.PLAYING, 30)
    run.app.interface.notice.tell("")


def test_a_saved_maze_shows_before_its_build_and_a_broken_one_does_not(open_level, tmp_path):
    run = open_level(EASY_WIN)
    view, building = run.app.run.view, Status(1, "building", "")
    for text in (EASY_WIN, EASY_WIN.replace("S", ".")):
        (tmp_path / "level.toml").write_text(text)
        follow(run.app, building, None)
        assert run.app.run.view is view
    (tmp_path / "level.toml").write_text(EASY_WIN.replace("G#C", "G.C"))
    follow(run.app, building, None)
    assert run.game.setup.level.rows[1] == "#S.F.G.C#"
    run.settle()
    assert "Rebuilding..." in texts(run)
    run.app.interface.notice.tell("")


def test_a_reload_takes_the_files_that_changed_and_keeps_the_rest(open_level, tmp_path):
    run = open_level(EASY_WIN)
    host, shipped = run.app.host, shipped_build()
    ghost, fish = host.context.model("ghost"), host.context.model("fish")
    music, click = host.mixer.voices[0], host.mixer.play("click").cue.sample
    manifest = json.loads((shipped / "manifest.json").read_text())
    swaps = {"models/fish.glb": "models/golden_fish.glb", "sounds/click.flac": "sounds/hover.flac"}
    for place, other in swaps.items():
        (tmp_path / place).parent.mkdir()
        shutil.copy(shipped / other, tmp_path / place)
    manifest.update(files={p: manifest["files"][o] for p, o in swaps.items()}, levels={}, themes={})
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    run.app.reload(tmp_path)
    assert host.context.model("ghost") is ghost
    assert host.context.model("fish").file.data != fish.file.data
    assert music in host.mixer.voices
    assert host.mixer.play("click").cue.sample.key != click.key
    run.app.reload(None)
