"""The `nightcat` command, run as a user runs it."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from nightcat.desktop import window
from nightcat.games.registry import MODES, plugin_of
from nightcat.session.build import shipped_build
from nightcat_maze.errors import UserError

pytestmark = pytest.mark.slow
FRAME = {"ok": True, "outcome": None, "theme": "graveyard"}
SMALL = ("--window", "320x240", "--quality", "low")


@pytest.fixture
def nightcat(tmp_path):
    """Runs in an empty folder, with no display."""

    def run(*arguments, python=(), **extra):
        environment = {k: v for k, v in os.environ.items() if not k.endswith("DISPLAY")}
        command = [sys.executable, *python, "-m", "nightcat", *map(str, arguments)]
        return subprocess.run(
            command, cwd=tmp_path, env={**environment, **extra}, capture_output=True, text=True
        )

    return run


def assert_refused(done, status, words):
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_every_mode_can_be_shown():
    assert len({plugin_of(name).view for name in MODES}) == len(MODES)


@pytest.mark.parametrize("arguments", [("simulate", "--bot", "idle"), ("--help",)])
def test_panda3d_is_loaded_only_to_draw(nightcat, arguments):
    done = nightcat(*arguments, python=("-X", "importtime"))
    assert done.returncode == 0
    assert "nightcat.sim.core" in done.stderr
    for drawing in ("panda3d", "PIL", "numpy", "nightcat.scene.backend", "nightcat.ui.canvas"):
        assert drawing not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--out", "a.png", "--at", "-1"), "0 or more seconds"),
        (("--out", "a.png", "--at", "nan"), "0 or more seconds"),
        (("--out", "a.png", "--window", "0x0"), "from 160 to 8192 pixels"),
        (("--out", "a.jpg"), "must end in .png"),
    ],
)
def test_bad_screenshot_options_are_refused(nightcat, arguments, words):
    assert_refused(nightcat("screenshot", *arguments), 2, words)


@pytest.mark.skipif(sys.platform != "linux", reason="Only X11 can be taken away like this")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": "not a display"}])
def test_no_display_is_explained_in_one_line(nightcat, display):
    done = nightcat(**display)
    assert_refused(done, 1, "there is no display")
    assert len(done.stderr.splitlines()) == 1


def test_with_no_display_named_none_is_guessed(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setattr(window, "ShowBase", lambda **_: pytest.fail("Panda3D would try :0"))
    with pytest.raises(UserError, match="no display"):
        window.open_window((64, 64), offscreen=False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only libglvnd's driver can be hidden")
def test_no_opengl_is_explained(nightcat, tmp_path):
    hidden = {"__EGL_VENDOR_LIBRARY_FILENAMES": str(tmp_path / "none.json")}
    assert_refused(nightcat("screenshot", "--out", "a.png", **hidden), 1, "no OpenGL 3.2 driver")


def test_a_missing_build_is_explained_in_json_too(nightcat):
    done = nightcat("screenshot", "--out", "a.png", "--assets", "nowhere", "--json")
    assert done.returncode == 1
    assert "make assets" in json.loads(done.stdout)["error"]


@pytest.mark.gl
def test_a_damaged_asset_is_named(nightcat, tmp_path):
    build = shutil.copytree(shipped_build(), tmp_path / "damaged")
    (build / "models/cat.glb").write_bytes(b"glTF")
    done = nightcat("screenshot", "--out", "a.png", "--assets", build, *SMALL)
    assert_refused(done, 1, "cat.glb is damaged")
    assert not (tmp_path / "a.png").exists()


@pytest.mark.gl
def test_a_screenshot_is_the_same_every_time(nightcat, tmp_path):
    for name in ("a.png", "new folder/b.png"):
        done = nightcat("screenshot", "--out", name, "--at", 3, "--json", *SMALL)
        assert json.loads(done.stdout) == FRAME | {"baked": True, "seconds": 3}
        assert done.stderr == ""
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "new folder/b.png").read_bytes()
    with Image.open(tmp_path / "a.png") as picture:
        assert (picture.size, picture.mode) == ((320, 240), "RGB")


@pytest.mark.gl
def test_a_maze_with_no_bake_is_drawn_and_saved_data_is_not_touched(nightcat, home):
    home.mkdir()
    (home / "settings.json").write_text("Damaged, so reading it would set it aside.")
    done = nightcat("screenshot", "--random", "--out", "a.png", "--json", *SMALL)
    assert json.loads(done.stdout) == FRAME | {"baked": False, "seconds": 0}
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("as_json", [(), ("--json",)], ids=["words", "json"])
@pytest.mark.parametrize(
    ("package", "arguments"),
    [("nightcat", ("simulate", "--bot", "idle")), ("nightcat_pipeline", ("check", "night-cat"))],
    ids=["nightcat", "nightcat-assets"],
)
def test_a_closed_pipe_ends_it_quietly(package, arguments, as_json, home):
    reading, writing = os.pipe()
    os.close(reading)
    command = [
        sys.executable,
        "-c",
        f"from {package}.cli import main; main()",
        *arguments,
        *as_json,
    ]
    with os.fdopen(writing, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr, home.exists()) == (1, "", False)


def test_a_name_that_the_terminal_cannot_show_is_still_printed(tmp_path):
    (tmp_path / "level.toml").write_text('name = "Café 猫"\ngrid = "S.G#C"', "utf-8")
    for encoding, name in (("latin-1", "Café \\u732b"), ("ascii", "Caf")):
        done = subprocess.run(
            [sys.executable, "-m", "nightcat", "simulate", tmp_path / "level.toml"],
            env={**os.environ, "PYTHONIOENCODING": encoding},
            capture_output=True,
        )
        assert (done.returncode, done.stderr) == (0, b"")
        assert done.stdout.startswith(name.encode(encoding))
