"""Every command that writes replaces only its own kind, and leaves nothing after a failure."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from nightcat.desktop.disk_store import DiskStore
from nightcat.desktop.folders import user_folders
from nightcat.games.registry import MODES
from nightcat.session.build import shipped_build
from nightcat.session.saved.records import RECENT_REPLAYS, Records
from support.recorded_runs import bot_replay, short_level
from support.toy_project import tree

pytestmark = [pytest.mark.slow, pytest.mark.long]

LEVEL = 'grid = """\n#####\n#S.G#\n#####\n"""\n'
GAME, TOOLS = "nightcat", "nightcat_pipeline"
SCREENSHOT = (GAME, "screenshot", "--window=160x160")
WRITERS = [
    pytest.param((GAME, "simulate", "{level}", "--record"), ".replay", id="simulate"),
    pytest.param((TOOLS, "playtest", "{level}", "--runs=1", "--out"), ".png", id="playtest"),
    pytest.param((*SCREENSHOT, "{level}", "--out"), ".png", id="screenshot", marks=pytest.mark.gl),
]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "level.toml").write_text(LEVEL)
    return tmp_path


def run(*words, level="level.toml", **options):
    command = [sys.executable, "-B", "-m", *(str(word).format(level=level) for word in words)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert "Traceback" not in done.stderr
    return done


def assert_refused(desk, words, *command, **options):
    before = tree(desk)
    done = run(*command, **options)
    assert (done.returncode, tree(desk)) == (1, before)
    assert words in done.stderr


def fill_the_disk():
    """The kernel then refuses any write past a file's first bytes."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@pytest.mark.parametrize(("command", "suffix"), WRITERS)
def test_another_kind_of_file_and_an_input_are_left_alone(desk, command, suffix):
    (desk / f"notes{suffix}").write_text("mine")
    assert_refused(desk, "is not a", *command, f"notes{suffix}")
    os.link(desk / "level.toml", desk / f"level{suffix}")
    assert_refused(desk, "this command reads", *command, f"level{suffix}")


@pytest.mark.parametrize(("command", "suffix"), WRITERS)
def test_an_empty_file_and_its_own_kind_are_replaced(desk, command, suffix):
    out = desk / f"out{suffix}"
    out.touch()
    assert run(*command, out).returncode == 0
    first = out.read_bytes()
    assert run(*command, out, level="night-cat").returncode == 0
    assert b"" != first != out.read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a limit on the size of files")
@pytest.mark.parametrize(
    ("command", "suffix"), [*WRITERS, pytest.param((TOOLS, "new"), ".toml", id="new")]
)
def test_a_full_disk_leaves_nothing_and_costs_nothing(desk, command, suffix):
    full = {"preexec_fn": fill_the_disk}
    assert_refused(desk, "Cannot write", *command, f"out{suffix}", **full)
    assert_refused(desk, "", *command, f"new/folder/out{suffix}", **full)
    assert run(*command, f"out{suffix}").returncode == 0
    assert_refused(desk, "", *command, f"out{suffix}", **full)


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a limit on the size of files")
def test_watch_leaves_no_folder_on_a_full_disk(desk):
    command = (TOOLS, "watch", "{level}", "--no-game", "--cache=cache")
    assert_refused(desk, "Cannot write", *command, preexec_fn=fill_the_disk)


def test_new_takes_the_place_of_an_empty_file(desk):
    (desk / "mine.toml").touch()
    assert run(TOOLS, "new", "mine.toml").returncode == 0
    assert "grid" in (desk / "mine.toml").read_text()


def test_a_screenshot_does_not_replace_a_lightmap_that_it_draws(desk):
    shutil.copytree(shipped_build() / "levels/night-cat", desk / "pack/levels/night-cat")
    shutil.copy(shipped_build() / "manifest.json", desk / "pack")
    lightmap = "pack/levels/night-cat/light_0_0.png"
    assert_refused(desk, "this command reads", *SCREENSHOT, "--assets=pack", "--out", lightmap)


@pytest.mark.gl
def test_preview_sets_aside_a_picture_that_it_did_not_draw_and_replaces_its_own(desk):
    command = (TOOLS, "preview", "--model=fish", "--out=.")
    (desk / "models.png").write_text("mine")
    assert_refused(desk, "is not a PNG", *command)
    Image.new("RGB", (4, 4)).save(desk / "models.png")
    mine = (desk / "models.png").read_bytes()
    assert "set aside as models.yours-1.png" in run(*command).stderr
    assert run(*command).returncode == 0
    assert set(tree(desk)) == {"level.toml", "models.png", "models.yours-1.png"}
    assert (desk / "models.yours-1.png").read_bytes() == mine


@pytest.mark.parametrize("name", ["status.json", "manifest.json"])
def test_watch_leaves_another_programs_folder_alone(desk, name):
    (desk / "site").mkdir()
    (desk / "site" / name).write_text(json.dumps({"state": "mine"}))
    command = (TOOLS, "watch", "{level}", "--no-game", "--out=site", "--cache=cache")
    assert_refused(desk, "belongs to another program", *command)


def test_a_replay_that_the_player_renamed_is_not_dropped_with_the_old_ones(tmp_path, home):
    replay = bot_replay(level=short_level("night-cat", tmp_path))
    records = Records(DiskStore(user_folders()), MODES, pytest.fail)
    records.keep(replay, None)
    favourite = "replays/recent/1st win.replay"
    (home / records.recent()[0]).rename(home / favourite)
    for _ in range(RECENT_REPLAYS + 1):
        records.keep(replay, None)
    assert favourite in records.recent()
    assert len(records.recent()) == RECENT_REPLAYS + 1
