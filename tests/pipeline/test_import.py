"""`nightcat-assets import`, as a user runs it."""

import json
from pathlib import Path

import pytest

from nightcat.cli import cli as game
from nightcat.cli.running import run_cli
from nightcat_maze.files import load_level, shipped_levels
from nightcat_pipeline.cli import cli
from support.foreign_mazes import FORMS, MAZE

LEVEL = """\
name = "No. #1"
theme = "art/frost"
seed = 9
idea = "Cold."
grid = '''
######
#S.bG#
#HH###
'''
[legend]
b = { lamp = "#3a8cff" }
H = { wall = "art/frost" }
[rules]
player_speed = 7.5
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("art/frost").mkdir(parents=True)
    Path("art/frost/theme.toml").write_text('extends = "crypt"')
    Path("mine.toml").write_text(LEVEL)
    Path("maze.csv").write_text(FORMS["csv"](MAZE))


@pytest.fixture
def run(capsys):
    def run(*words, program=cli, status=0):
        with pytest.raises(SystemExit) as caught:
            run_cli(program, [*words, "--json"])
        assert caught.value.code == status
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("mode", ["night-cat", "ghost-maze", "maze-escape"])
def test_the_advised_command_gives_a_level_that_checks_and_plays(run, mode):
    advice = run("simulate", "maze.csv", program=game, status=1)["error"]
    _, *words = advice.split("`")[1].split()
    report = run(*words, "--mode", mode, "--name", "Mine")
    assert report.keys() == {"ok", "path", "notes"}
    assert (load_level(report["path"]).name, load_level(report["path"]).mode) == ("Mine", mode)
    assert run("check", report["path"])["warnings"] == []
    assert run("simulate", report["path"], program=game)["ok"]


def test_it_never_overwrites(run):
    assert "already exists" in run("import", "maze.csv", "--out", "mine.toml", status=1)["error"]
    assert Path("mine.toml").read_text() == LEVEL


def test_a_refusal_writes_nothing(run):
    assert not run("import", "maze.csv", "--wall=7", "--out", "new/a.toml", status=1)["ok"]
    assert not Path("new").exists()


@pytest.mark.parametrize("suffix", [".tmx", ".tmj", ".toml"])
def test_our_level_goes_elsewhere_and_back_and_loses_nothing(run, suffix):
    there = run("import", "mine.toml", "--out", f"far/away/a{suffix}")
    assert load_level(there["path"]).legend["H"].wall == "../../art/frost"
    assert "comments" not in str(there["notes"])
    run("import", there["path"], "--out", "back.toml")
    assert load_level("back.toml") == load_level("mine.toml")
    assert load_level("back.toml").idea == "Cold."


def test_a_shipped_level_by_its_name(run):
    for name in shipped_levels():
        level, copy = (
            load_level(name),
            load_level(run("import", name, "--out", name + ".tmx")["path"]),
        )
        assert (copy, copy.order) == (level, level.order)


def test_only_comments_of_its_own_are_said_to_be_lost(run):
    run("new", "new.toml")
    assert run("import", "new.toml", "--out", "a.toml")["notes"] == []
    Path("mine.toml").write_text(LEVEL + "# Too easy?")
    assert "comments" in str(run("import", "mine.toml", "--out", "b.toml")["notes"])


def test_a_shipped_theme_is_not_swapped_for_a_folder_of_its_name(run):
    Path("art/crypt").mkdir()
    Path("art/crypt/theme.toml").touch()
    Path("mine.toml").write_text('theme = "crypt"\ngrid = "SG"')
    assert "would replace" in run("import", "mine.toml", "--out", "art/a.toml", status=1)["error"]
