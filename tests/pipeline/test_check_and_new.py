import json
import os
import subprocess
from pathlib import Path

import pytest

from nightcat.cli.options import choose
from nightcat.cli.running import run_cli
from nightcat.games.registry import MODES
from nightcat_maze.files import load_level
from nightcat_pipeline.cli import cli


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs `nightcat-assets` in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as exit_:
            run_cli(cli, arguments)
        return exit_.value.code, *capsys.readouterr()

    return run


def test_check_describes_the_flagship(run):
    status, out, _ = run("check", "night-cat", "--json")
    assert status == 0
    assert json.loads(out) == {
        "ok": True,
        "width": 15,
        "height": 13,
        "start": [1, 1],
        "gate": [13, 11],
        "fish": [[3, 1], [9, 1], [5, 3], [1, 5], [11, 5], [3, 7], [7, 9], [11, 11]],
        "chasers": [[7, 5]],
        "route_steps": 70,
        "route_exact": True,
        "theme": "graveyard",
        "idea": "Gather the fish, and keep ahead of the cat.",
        "order": 30,
        "legend": {
            "M": {"prop": "mausoleum", "solid": True, "turn": None, "lamp": None, "wall": None}
            | {"extras": {}, "cells": [[8, 0]]}
        },
        "errors": [],
        "warnings": [],
    }


def test_check_reports_grid_and_rule_errors_together(run):
    Path("bad.toml").write_text('grid = "S#G"\n[rules]\nplayer_sped = 7\nplayer_speed = -1')
    status, out, err = run("check", "bad.toml", "--json")
    report = json.loads(out)
    assert (status, report["ok"], report["route_steps"]) == (1, False, None)
    places = [(error["line"], error["column"]) for error in report["errors"]]
    assert places == [(1, 11), (3, 1), (4, 1)]
    assert "Did you mean 'player_speed'?" in err
    assert run("check", "bad.toml") == (1, "", err)


def test_a_missing_file_still_gives_every_key(run):
    good, bad = (json.loads(run("check", name, "--json")[1]) for name in ("night-cat", "no.toml"))
    assert bad["ok"] is False
    assert good.keys() <= bad.keys()


def test_check_warns_without_failing_and_flags_an_estimate(run):
    Path("[red].txt").write_text("S" + "F" * 13 + "G#.")
    status, out, err = run("check", "[red].txt")
    assert status == 0
    assert out.startswith("[red] is a valid")
    assert "14 steps (an estimate" in out
    assert err.startswith("[red].txt:1:17: warning: ")
    report = json.loads(run("check", "[red].txt", "--json")[1])
    assert (report["route_exact"], len(report["warnings"])) == (False, 1)


def test_new_writes_the_maze_that_the_game_plays_for_that_seed(run):
    status, out, _ = run("new", "--seed", "7", "--size", "20x11", "--json")
    assert (status, json.loads(out)) == (0, {"ok": True, "path": "maze-7.toml", "seed": 7})
    assert load_level("maze-7.toml") == choose(random=True, seed=7, size=(20, 11)).setup.level


def test_new_takes_its_options_and_its_example_rule_is_real(run):
    name = 'The "Crypt" \\ 猫'
    assert run("new", "levels/crypt", "--name", name, "--fish", "3", "--chasers", "2")[0] == 0
    path = Path("levels/crypt.toml")
    path.write_bytes(path.read_bytes().replace(b"# player_speed", b"player_speed"))
    level = load_level(path)
    assert (level.name, len(level.fish), len(level.chasers), len(level.rules)) == (name, 3, 2, 1)
    assert run("check", str(path))[0] == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["mine.toml"], "already exists"),
        (["mine"], "already exists"),
        (["mine.toml/inside.toml"], "Cannot write"),
        (["."], "is a folder"),
        (["sheet.csv"], "must end in .toml"),
        (["--size", "3x300"], "from 5 to 256"),
    ],
)
def test_new_refuses_clearly_and_touches_nothing(run, arguments, words):
    Path("mine.toml").write_text("my work")
    status, _, err = run("new", *arguments)
    assert status == 1
    assert words in err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"mine.toml": "my work"}


@pytest.mark.parametrize("mode", MODES)
def test_new_writes_a_maze_of_any_game_that_check_accepts(run, mode):
    assert run("new", "--mode", mode, "--seed", "3")[0] == 0
    assert load_level("maze-3.toml") == choose(mode=mode, random=True, seed=3).setup.level
    status, out, err = run("check", "maze-3.toml")
    assert (status, err) == (0, "")
    assert f"is a valid {mode} level" in out


def test_new_takes_only_the_options_that_the_game_has_a_use_for(run):
    status, _, err = run("new", "--mode", "ghost-maze", "--fish", "3")
    assert (status, list(Path().iterdir())) == (2, [])
    assert "Ghost Maze has no use for --fish" in err
    for name, loops in (("tree", "0"), ("braid", "1")):
        run("new", name, "--mode", "ghost-maze", "--seed", "1", "--loops", loops)
    assert len(load_level("tree.toml").find("#")) > len(load_level("braid.toml").find("#"))


def test_check_describes_a_crypt_in_its_own_terms(run):
    lines = [line.split() for line in run("check", "ghost-maze")[1].splitlines()]
    assert ["Signs", "8"] in lines
    assert ["Route", "116", "steps"] in lines
    assert not any("Fish" in line for line in lines)
    run("new", "crypt", "--mode", "ghost-maze")
    assert json.loads(run("check", "crypt.toml", "--json")[1])["chasers"] == []


def test_mode_makes_a_bare_grid_another_games_level(run):
    Path("crypt.txt").write_text("S.^.?.G\n")
    warnings = run("check", "crypt.txt")[2]
    assert "--mode" in warnings
    assert "A bake needs a TOML level" in warnings
    status, out, warnings = run("check", "crypt.txt", "--mode", "ghost-maze")
    assert (status, warnings) == (0, "")
    assert "valid ghost-maze level" in out
    assert "is for night-cat" in run("check", "night-cat", "--mode", "ghost-maze")[2]


def test_rules_are_checked_against_the_mode_that_is_given(run):
    Path("holes.toml").write_text('grid = "SG"\n[rules]\nsolo_holes = 1\n')
    assert run("check", "holes.toml")[0] == 1
    status, out, _ = run("check", "holes.toml", "--mode", "maze-escape")
    assert status == 0
    assert out.endswith(" 1 step\n")


@pytest.mark.parametrize(("size", "warned"), [("101x5", False), ("102x5", True), ("5x102", True)])
def test_a_maze_too_large_to_show_is_warned_of(run, size, warned):
    for arguments in (["new", "--mode", "maze-escape", "--size", size], ["check"]):
        status, _, errors = run(*arguments, "big.toml")
        assert (status, "at most 101 cells a side" in errors) == (0, warned)


@pytest.mark.skipif(os.name == "nt", reason="Needs a POSIX shell")
@pytest.mark.parametrize("name", ["a$b;c", "./-x", "it's `mine`", "plain"])
def test_the_commands_that_new_prints_can_be_pasted(run, name):
    for line in run("new", name)[1].splitlines()[1:3]:
        shown = ["sh", "-c", "printf '%s\\n' " + line.partition(":")[2]]
        _, _, level = subprocess.check_output(shown, text=True).splitlines()
        assert run("check", level)[0] == 0
