"""The project installed outside its checkout, as a player and a level designer would have it."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from nightcat_pipeline.engine import blender
from support.themes import box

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
        installed = shutil.ignore_patterns("__pycache__", "node_modules", "python_modules")
        shutil.copytree(root / name, copy / name, ignore=installed)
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
    assert all(name.startswith("level:mine:") for name in report["built"])


WINTER = '''name = "Winter"
theme = "winter"
idea = "Ice keeps no secrets."
grid = """
#########
#T.S.b.F#
#.#####.#
#..C...G#
#########
"""

[legend]
T = { prop = "statue", solid = true, turn = 180 }
b = { prop = "shrine", lamp = "#3a8cff" }
'''
WALLS, STATUE, FOX = (0, 1, 0), (1, 0, 1), (1, 0.15, 0)
"""Colours that nothing else in the frame has."""


@pytest.mark.long
@pytest.mark.blender
def test_an_artist_ships_a_winter_level_to_a_friend_who_has_only_the_game(addresses, tmp_path):
    def install(who, extra, *more):
        (tmp_path / who).mkdir()
        person = Installed(tmp_path / who, f"night-cat-maze{extra} @ {addresses['wheel']}", *more)
        person.environment["NIGHTCAT_HOME"] = str(tmp_path / who / "home")
        return person

    def frame(person, level):
        words = (level, "--at=0.2", "--bot=idle", "--no-hud", "--window=640x360", "--out=frame.png")
        report = person.run("nightcat", "screenshot", *words)
        picture = np.asarray(Image.open(person.folder / "frame.png").convert("RGB"), int)
        return (report["theme"], report["baked"]), picture

    artist = install("artist", "[assets]", f"bpy=={blender.installed_version()}")
    friend = install("friend", "")
    assert not list(tmp_path.glob("friend/venv/**/site-packages/bpy*"))
    before = {name: frame(friend, name)[1] for name in ("night-cat", "ghost-maze")}

    assert artist.run("nightcat-assets", "theme", "winter")["ok"]
    models = {"wall": box((4, 4, 1), WALLS), "statue": box((1, 2, 1), STATUE)}
    for name, data in (models | {"cat": box((1, 1, 2), FOX)}).items():
        (artist.folder / f"winter/{name}.glb").write_bytes(data)
    (artist.folder / "winter.toml").write_text(WINTER)
    assert frame(artist, "winter.toml")[0] == ("graveyard", False)
    built = artist.run("nightcat-assets", "build", "winter.toml", "--quality=draft")["built"]
    assert all(name.startswith(("theme:winter:", "level:winter:")) for name in built)
    words = ("pack", "winter.toml", "--out=winter.nightcat", "--quality=draft")
    assert artist.run("nightcat-assets", *words)["bytes"] < 500_000

    shutil.copy(artist.folder / "winter.nightcat", friend.folder / "gift.nightcat")
    assert friend.run("nightcat", "install", "gift.nightcat")["ok"]
    (friend.folder / "gift.nightcat").unlink()
    listed = friend.run("nightcat", "levels")["levels"]
    [name] = [
        each["name"] for each in listed if (each["title"], each["theme"]) == ("Winter", "winter")
    ]
    drawn, picture = frame(friend, name)
    assert drawn == ("winter", True)
    assert np.abs(picture - frame(artist, "winter.toml")[1]).max() <= 1

    red, green, blue = picture.transpose(2, 0, 1)
    walls = (green > 60) & (green > 3 * np.maximum(red, blue))
    statue = (np.minimum(red, blue) > 80) & (np.minimum(red, blue) > 3 * green)
    fox = (red > 100) & (red > 3 * blue) & (red > 1.5 * green) & (green > blue)
    lamp = (blue > 170) & (blue > 1.5 * red) & (blue > green)
    assert min(each.sum() for each in (walls, statue, fox[180:], lamp)) > 50
    assert friend.run("nightcat", "simulate", name, "--bot=careful")["ok"]

    for person in (artist, friend):
        for name, picture in before.items():
            assert np.array_equal(frame(person, name)[1], picture)
