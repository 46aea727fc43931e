"""The real command, real Blender and a real window, on one small level at draft quality."""

import contextlib
import ctypes
import json
import os
import shutil
import signal
import struct
import subprocess
import sys
from pathlib import Path

import pytest

from nightcat.desktop.renderer.models import load_glb
from nightcat.games.registry import MODES
from nightcat.session.assets import Assets
from nightcat.sim.core import TICKS_PER_SECOND, Command, Setup
from nightcat.sim.movement import WALK_RADIUS
from nightcat_maze.files import load_level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.space import CELL_SIZE, WALL_HEIGHT, cell_centre, to_z_up
from support.override_viewing import corners
from support.toy_project import as_played, children, is_running, tree, wait_until
from support.xvfb import xvfb

pytestmark = [
    pytest.mark.blender,
    pytest.mark.skipif(sys.platform != "linux", reason="reads /proc"),
]

LEVEL = 'grid = """\n##############\n#S.#.......FG#\n#........*...#\n##############\n"""\n'
WALL_MOVED = LEVEL.replace("#S.#.", "#S#..")
COMMAND = (sys.executable, "-m", "nightcat_pipeline")
BUILD = ("build", "hall.toml", "--quality", "draft", "--cache", "cache")


def run(folder, *arguments, **options):
    command = [*COMMAND, *arguments, "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def baked(report):
    return {name for name in report["built"] if ":light:" in name}


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    """Models and sounds come from the shipped build where that is current, to save time."""
    folder = tmp_path_factory.mktemp("origin")
    (folder / "hall.toml").write_text(LEVEL)
    assert baked(run(folder, *BUILD))
    return folder


def clone(origin, folder):
    """As git would give it: the level and its build, and no cache."""
    return shutil.copytree(origin, folder, ignore=shutil.ignore_patterns("cache"))


def test_a_second_build_and_verify_start_no_blender(origin, tmp_path):
    folder = clone(origin, tmp_path / "clone")
    (tmp_path / "bpy.py").write_text("raise ImportError('Blender was started')")
    without_blender = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    assert run(folder, *BUILD, env=without_blender)["built"] == []
    assert run(folder, "verify", "hall.toml", env=without_blender)["ok"]
    assert tree(folder / "build") == tree(origin / "build")
    assert os.listdir(folder / "cache") == ["nightcat-last-build.json"]  # noqa: PTH208


def test_clean_builds_in_different_folders_and_orders_are_identical(tmp_path):
    only = ["--only=model:fish", "--only=model:bush_1", "--only=model:ghost", "--only=sound:hit"]
    folders = [tmp_path / "plain", tmp_path / "my game" / "é 猫 v1.2"]
    for jobs, folder in enumerate(folders, start=1):
        folder.mkdir(parents=True)
        report = run(
            folder, "build", *only, "--force", "--out=out", "--cache=cache", f"--jobs={jobs}"
        )
        assert len(report["built"]) == len(only)
    assert tree(folders[0] / "out") == tree(folders[1] / "out")


@pytest.fixture(scope="module")
def wall_moved(origin, tmp_path_factory):
    """A copy with one wall moved a cell to the west, and the report of its build."""
    edited = clone(origin, tmp_path_factory.mktemp("edited") / "my game" / "é 猫 v1.2")
    (edited / "hall.toml").write_text(WALL_MOVED)
    return edited, run(edited, *BUILD)


def walls_in_first_corridor(folder):
    """The columns whose middle the exported scene covers, at more than a ghost's height."""
    scene = load_glb(folder / "build/levels/hall/level.glb")
    kit = load_glb(folder / "build/models/kit.glb")
    for piece in scene.find_all_matches("**/pieces/*"):
        kit.find(f"**/{piece.name}").copy_to(piece).clear_transform()
    points = corners(scene)
    tops = points[points[:, 2] > 0.8 * WALL_HEIGHT, :2]
    middles = {column: to_z_up(*cell_centre((column, 1)))[:2] for column in range(1, 6)}
    return [c for c, at in middles.items() if (abs(tops - at).max(axis=1) < CELL_SIZE / 3).any()]


def stop_of_a_walk_east(folder):
    level = load_level(folder / "hall.toml")
    game = MODES[level.mode].new_game(Setup(level))
    for _ in range(2 * TICKS_PER_SECOND):
        game.step([Command(1, 0)])
    return game.player.x


def test_moving_a_wall_moves_both_the_exported_mesh_and_the_collision(origin, wall_moved):
    for folder, column in [(origin, 3), (wall_moved[0], 2)]:
        assert walls_in_first_corridor(folder) == [column]
        face = column * CELL_SIZE
        assert stop_of_a_walk_east(folder) == pytest.approx(face - WALK_RADIUS, abs=1e-3)


def test_moving_a_wall_bakes_only_nearby_and_equals_a_killed_and_resumed_full_bake(
    origin, wall_moved, tmp_path
):
    edited, report = wall_moved
    assert "level:hall:light:1,1" in baked(report)
    assert "level:hall:light:3,1" in report["cached"]
    assert set(report["built"]) - baked(report) == {"level:hall:scene"}

    afresh = clone(origin, tmp_path / "afresh")
    (afresh / "hall.toml").write_text(WALL_MOVED)
    shutil.rmtree(afresh / "build/levels")
    last_good = tree(afresh / "build")
    with subprocess.Popen([*COMMAND, *BUILD], cwd=afresh, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: len(list(afresh.glob("cache/results/[0-9a-f]*"))) >= 3)
            workers = children(process.pid)
        finally:
            process.kill()
    assert workers
    wait_until(lambda: not any(map(is_running, workers)), seconds=60)
    assert tree(afresh / "build") == last_good
    resumed = run(afresh, *BUILD)
    assert baked(resumed)
    assert "level:hall:light:0,0" in resumed["cached"]
    assert tree(afresh / "build") == tree(edited / "build")


def test_a_hand_made_prop_casts_its_own_shadow_in_the_bake(origin, tmp_path):
    folder = clone(origin, tmp_path / "clone")
    (folder / "art").mkdir()
    shutil.copy(folder / "build/models/tree_1.glb", folder / "art/shrine.glb")
    report = run(folder, *BUILD, "--overrides=art")
    built = set(report["built"]) - baked(report)
    # It replaces the shrines of the other themes too.
    assert {name for name in built if not name.endswith(":model:shrine")} == {"model:shrine"}
    assert "level:hall:light:1,1" in report["cached"]
    before, after = as_played(origin / "build"), as_played(folder / "build")
    assert before["levels/hall/light_2_1.png"] != after["levels/hall/light_2_1.png"]


@contextlib.contextmanager
def watching(folder, *arguments, **options):
    (folder / "build").rename(folder / ".watch")
    command = [*COMMAND, "watch", "hall.toml", "--cache=cache", *arguments]
    with (
        (folder.parent / "terminal.txt").open("w") as terminal,
        subprocess.Popen(command, cwd=folder, stdout=terminal, stderr=terminal, **options) as watch,
    ):
        try:
            yield watch
        finally:
            watch.terminate()


def attempt(folder, serial):
    """The status once that attempt is over."""

    def status():
        path = folder / ".watch/status.json"
        found = json.loads(path.read_bytes()) if path.exists() else {}
        return found.get("serial") == serial and found["state"] != "building" and found

    return wait_until(status)


def close_window(display, window):
    """Send what a window manager sends for a click on the close button, which xdotool cannot."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(display.name.encode()))
    kind, asked = (x11.XInternAtom(server, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    client_message, event_bytes = 33, 192
    event = struct.pack("iLiPLLil", client_message, 0, 1, 0, int(window), kind, 32, asked)
    x11.XSendEvent(server, ctypes.c_ulong(int(window)), 0, None, event.ljust(event_bytes, b"\0"))
    x11.XCloseDisplay(server)


@pytest.mark.gl
def test_watch_rebuilds_on_a_save_survives_a_bad_one_and_ends_with_the_game(origin, tmp_path):
    folder = clone(origin, tmp_path / "é 猫")
    with xvfb() as display, watching(folder, env=display.environment) as watch:
        assert attempt(folder, 1) == {"serial": 1, "state": "ok", "message": "0 built"}
        # Nothing was built, but Blender starts all the same, ready for the first save.
        both = wait_until(lambda: len(found := children(watch.pid)) == 2 and found)
        [game] = [pid for pid in both if b"\0play\0" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        window = display.xdotool("search", "--sync", "--onlyvisible", "--name", "Night Cat Maze")

        (folder / "hall.toml").write_text(LEVEL.replace("S", "."))
        failed = attempt(folder, 2)
        assert (failed["state"], "hall.toml" in failed["message"]) == ("error", True)

        (folder / "hall.toml").write_text(WALL_MOVED)
        assert attempt(folder, 3)["state"] == "ok"
        level = load_level(folder / "hall.toml")
        assets = Assets.find(folder / ".watch").for_level(level)
        assert assets.bake(fingerprint(assets.themed(level)))
        assert is_running(game)

        started = children(watch.pid)
        close_window(display, window)
        assert watch.wait(timeout=120) == 0
    assert not any(map(is_running, started))
    terminal = (tmp_path / "terminal.txt").read_text()
    assert failed["message"] in terminal
    assert "Traceback" not in terminal


def test_watch_follows_the_style_and_ctrl_c_ends_it(origin, tmp_path):
    folder = clone(origin, tmp_path / "clone")
    (folder / "mine.toml").write_text("[sparkle]\nsize = -1\n")
    with watching(folder, "--no-game", "--style=mine.toml") as watch:
        assert "mine.toml:2" in attempt(folder, 1)["message"]
        (folder / "mine.toml").write_text('[sparkle]\ncolour = "#00ff00"\n')
        assert attempt(folder, 2)["message"] == "1 built"
        [worker] = children(watch.pid)
        watch.send_signal(signal.SIGINT)
        assert watch.wait(timeout=60) == 130
    assert not is_running(worker)
