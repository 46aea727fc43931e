"""The real driver is given a spoilt shader, by the commands as a user runs them."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from nightcat.session.build import shipped_build
from support.xvfb import xvfb

pytestmark = pytest.mark.gl

SMALL = ("--window", "320x240")
FAULTS = {
    "compile": ("scenery.frag", "normalize(normal)", "no_such_name", "no_such_name"),
    "link": ("scenery.frag", "in float gloss;", "in vec3 gloss;", "linking"),
    "unused": ("fog_bank.frag", "bank.rgb", "no_such_name", "no_such_name"),
}
"""A file, a piece of it, what replaces that, and a word that the driver's log must then have."""


@pytest.fixture
def spoilt(tmp_path, pytestconfig):
    """Runs a module against a copy of the game that has the fault."""

    def run(fault, *arguments, environment=None):
        copy = tmp_path / "runtime" / "nightcat"
        shutil.copytree(pytestconfig.rootpath / "runtime" / "nightcat", copy)
        (copy / "build").symlink_to(shipped_build())
        name, sound, faulty, word = FAULTS[fault]
        path = copy / "scene" / "glsl" / name
        path.write_text(path.read_text().replace(sound, faulty))
        environment = environment or {**os.environ, "DISPLAY": "", "ALSOFT_DRIVERS": "null"}
        done = subprocess.run(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=tmp_path,
            env={**environment, "PYTHONPATH": str(copy.parent)},
            capture_output=True,
            text=True,
            timeout=60,
        )
        return done, [name, word, "Update the graphics driver"]

    return run


def assert_explained(done, words):
    assert done.returncode == 1
    assert [word for word in words if word not in done.stderr] == []
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("fault", ["compile", "link"])
def test_a_screenshot_is_refused_with_the_drivers_log(spoilt, fault, tmp_path):
    assert_explained(*spoilt(fault, "nightcat", "screenshot", "--out", "a.png", *SMALL))
    assert not (tmp_path / "a.png").exists()


@pytest.mark.parametrize(
    "command",
    [("nightcat", "bench", *SMALL), ("nightcat_pipeline", "preview", "--model=fish")],
    ids=["bench", "preview"],
)
def test_so_is_whatever_else_draws_off_screen(spoilt, command):
    assert_explained(*spoilt("compile", *command))


@pytest.mark.parametrize("command", ["play", "replay"])
def test_and_so_is_a_window(spoilt, command, pytestconfig):
    replay = pytestconfig.rootpath / "tests/released/fixtures/recorded/night-cat.replay"
    arguments = [replay] * (command == "replay")
    with xvfb() as display:
        screen = display.environment
        assert_explained(*spoilt("link", "nightcat", command, *arguments, environment=screen))


def test_doctor_finds_one_that_only_a_single_screen_uses(spoilt):
    done, words = spoilt("unused", "nightcat_pipeline", "doctor", "--json", "--cache", "cache")
    checks = {check.pop("name"): check for check in json.loads(done.stdout)["checks"]}
    assert (checks["OpenGL"]["state"], checks["Shaders"]["state"]) == ("ok", "warning")
    assert [word for word in words if word not in checks["Shaders"]["message"]] == []
