"""The project installed outside its checkout, as a player and a level designer would have it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from nightcat.session.build import Build, shipped_build
from nightcat_pipeline.engine import blender

pytestmark = pytest.mark.gl

SOURCES = ("maze", "pipeline", "blend", "runtime", "build")
FILES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes")
LEVEL = 'grid = """\n#######\n#S.*.F#\n#.#.#.#\n#C...G#\n#######\n"""\n'
SMALL = ("--window=320x240", "--quality=low")
FROM_GIT = pytest.param("git", marks=pytest.mark.long)


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return call(sys.executable, "-m", "uv", *arguments)


@pytest.fixture(scope="module")
def addresses(tmp_path_factory, pytestconfig):
    """Where to install from. The repository is a copy, so that uncommitted work is tested too."""
    root, copy = pytestconfig.rootpath, tmp_path_factory.mktemp("repository")
    for name in SOURCES:
        shutil.copytree(root / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(root / name, copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        call("git", *command, cwd=copy)
    wheels = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", wheels, copy)
    return {"wheel": next(wheels.glob("*.whl")).as_uri(), "git": f"git+{copy.as_uri()}"}


class Installed:
    """A new environment, and an empty folder to work in."""

    def __init__(self, root, *requirements):
        self.scripts = root / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.folder = root / "my game"
        self.folder.mkdir()
        self.environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}
        self.environment["NIGHTCAT_CACHE"] = str(root / "cache")
        uv("venv", "--python", sys.executable, root / "venv")
        uv("pip", "install", "--python", root / "venv", *requirements)

    def run(self, program, *arguments):
        command = [self.scripts / program, *arguments, "--json"]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True)
        assert b"Traceback" not in done.stderr
        return json.loads(done.stdout)


@pytest.mark.parametrize("source", ["wheel", FROM_GIT])
def test_the_game_runs_with_no_blender(addresses, source, tmp_path):
    game = Installed(tmp_path, f"night-cat-maze @ {addresses[source]}")
    assert not list(tmp_path.glob("venv/**/site-packages/bpy*"))
    shot = game.run("nightcat", "screenshot", "--at=2", "--out=play.png", *SMALL)
    assert (shot["baked"], shot["seconds"]) == (True, 2)
    assert "night-cat-maze[assets]" in game.run("nightcat-assets", "build")["error"]
    assert [path.name for path in game.folder.iterdir()] == ["play.png"]


@pytest.mark.long
@pytest.mark.blender
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_with_the_extra_it_builds_a_users_level_and_plays_it(addresses, source, tmp_path):
    version = blender.installed_version()
    game = Installed(tmp_path, f"night-cat-maze[assets] @ {addresses[source]}", f"bpy=={version}")
    (game.folder / "mine.toml").write_text(LEVEL)
    play = ("nightcat", "screenshot", "mine.toml", "--at=1", "--out=play.png", *SMALL)
    assert game.run(*play)["baked"] is False

    report = game.run("nightcat-assets", "build", "mine.toml", "--quality=draft")
    assert "level:mine:scene" in report["built"]
    assert game.run("nightcat-assets", "verify", "mine.toml")["ok"]
    assert game.run(*play)["baked"] is True

    # The shipped models are lent just when this Blender would make the very same ones.
    shipped = Build.open(shipped_build()).manifest
    tools = shipped["ingredients"][shipped["jobs"]["model:cat"]["recipe"]["tools"]]
    remade = {name.partition(":")[0] for name in report["built"]} - {"level"}
    assert remade == (set() if tools["Blender"] == version else {"model"})
