"""`make dist`. The Linux download is played; the others can only be looked into."""

import json
import os
import platform
import subprocess
import sys
import tarfile
import zipfile

import pytest

from nightcat.sim.modes import MODES
from support.toy_project import wait_until
from support.xvfb import xvfb

pytestmark = [pytest.mark.long, pytest.mark.slow]
on_linux = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="runs the Linux download"
)

SMALL = ("--window=400x300", "--quality=low")
# The way out is three cells east, and the chaser is sealed in or far behind.
CORRIDOR = f'grid = """\n{"#" * 26}\n#C#{"." * 18}S..G#\n{"#" * 26}\n"""\n'
LICENSED = ("python", "panda3d", "panda3d-gltf", "numpy", "pillow", "click", "night-cat-maze")


@pytest.fixture(scope="module")
def downloads(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("dist")
    script = pytestconfig.rootpath / "packaging" / "make_dist.py"
    subprocess.run([sys.executable, script, "--out", folder], check=True)
    return {path.name.rpartition("-")[2].partition(".")[0]: path for path in folder.iterdir()}


@pytest.fixture(scope="module")
def program(downloads, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked") / "my games é 猫"
    with tarfile.open(downloads["linux"]) as archive:
        archive.extractall(folder, filter="data")
    return folder / "night-cat-maze" / "nightcat"


@pytest.fixture
def bare(tmp_path):
    """Options for a process with no Python on its PATH, nor any other program."""
    settings = {"PATH": str(tmp_path), "HOME": str(tmp_path), "ALSOFT_DRIVERS": "null"}
    return {"cwd": tmp_path, "env": settings | {"NIGHTCAT_HOME": os.environ["NIGHTCAT_HOME"]}}


def answer(*command, **options):
    done = subprocess.run([*command, "--json"], capture_output=True, **options)
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("system", "program", "packages", "native"),
    [
        ("linux", "nightcat", "packages", "-linux-gnu.so"),
        ("windows", "Night Cat Maze.exe", "packages", "-win_amd64.pyd"),
        (
            "macos",
            "Night Cat Maze.app/Contents/MacOS/Night Cat Maze",
            "Night Cat Maze.app/Contents/Resources/packages",
            "-darwin.so",
        ),
    ],
)
def test_each_download_holds_the_game_and_the_licences_but_no_blender(
    downloads, system, program, packages, native
):
    path = downloads[system]
    with zipfile.ZipFile(path) if path.suffix == ".zip" else tarfile.open(path) as archive:
        listed = archive.namelist() if path.suffix == ".zip" else archive.getnames()
    names = {name.removeprefix("night-cat-maze/") for name in listed}
    assert {program, "icon.png", f"{packages}/nightcat/build/manifest.json"} <= names
    for package in ("numpy", "PIL"):
        assert any(n.startswith(f"{packages}/{package}/") and n.endswith(native) for n in names)
    for part in LICENSED:
        assert any(name.startswith(f"licences/{part}/LICENSE") for name in names), part
    assert "licences/font-fredoka-one/files/OFL.txt" in names
    assert not [name for name in names if "/bpy" in name or "/nightcat_blend" in name]


@on_linux
@pytest.mark.gl
@pytest.mark.parametrize("mode", MODES)
def test_a_bot_plays_each_game_as_it_does_from_source(program, bare, mode):
    run = (f"--mode={mode}", "--seed=1")
    frozen = answer(program, "simulate", *run, "--runs=2", **bare)
    assert frozen == answer(sys.executable, "-m", "nightcat", "simulate", *run, "--runs=2")
    shot = answer(program, "screenshot", *run, "--at=3", "--out=play.png", *SMALL, **bare)
    assert shot["seconds"] == 3


@on_linux
@pytest.mark.gl
@pytest.mark.parametrize("mode", MODES)
def test_a_player_wins_each_game_by_keys_in_a_window(program, bare, home, mode):
    (bare["cwd"] / "corridor.toml").write_text(f'mode = "{mode}"\n{CORRIDOR}')
    with xvfb() as display:
        bare["env"]["DISPLAY"] = display.name
        with subprocess.Popen([program, "play", "corridor.toml", *SMALL], **bare) as game:

            def press_play_until_won():
                assert game.poll() is None
                display.xdotool("key", "Return", "keydown", "d", "sleep", 1, "keyup", "d")
                return list(home.glob("replays/best/[!.]*"))

            try:
                window = display.xdotool("search", "--sync", "--onlyvisible", "--name", "Maze")
                display.xdotool("windowfocus", window)
                [best] = wait_until(press_play_until_won)
            finally:
                game.terminate()
    assert answer(program, "replay", best, "--verify", **bare)["ok"]
