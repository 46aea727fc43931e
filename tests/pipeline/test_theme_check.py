import json
from pathlib import Path

import pytest

from nightcat.cli.running import run_cli
from nightcat_pipeline.cli import cli

LEVEL = 'theme = "winter"\ngrid = "TSG"\n[legend]\nT = { prop = "cart", solid = true }\n'


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command on a level in its own theme, and gives its status and its JSON."""
    monkeypatch.chdir(tmp_path)
    Path("winter").mkdir()

    def run(command, theme="", models=(), level=LEVEL):
        Path("level.toml").write_text(level)
        Path("winter/theme.toml").write_text(theme)
        for name in ("cart.glb", *models):
            Path("winter", name).touch()
        with pytest.raises(SystemExit) as exit_:
            run_cli(cli, [command, "level.toml", "--json"])
        return exit_.value.code, json.loads(capsys.readouterr().out)

    return run


def test_check_reports_the_theme_and_the_legend(run):
    status, report = run("check")
    entry = {"prop": "cart", "solid": True, "turn": None, "lamp": None, "wall": None, "extras": {}}
    assert (status, report["theme"], report["warnings"]) == (0, "winter", [])
    assert report["legend"] == {"T": {**entry, "cells": [[0, 0]]}}


@pytest.mark.parametrize("command", ["check", "playtest"])
def test_a_fault_in_the_themes_tables_is_an_error_at_the_theme_line(run, command):
    status, report = run(command, '[light]\ncandel = "#3a8cff"')
    [error] = report["errors"]
    assert (status, report["ok"], error["line"], error["column"]) == (1, False, 1, 9)
    assert "theme.toml:2: " in error["message"]


def test_the_themes_errors_come_with_the_levels(run):
    _, report = run("check", '[light]\ncandel = "#3a8cff"', level=LEVEL.replace("TSG", "STG"))
    assert [error["line"] for error in report["errors"]] == [1, 2]


def test_only_an_unused_model_with_nearly_a_known_name_is_warned_of(run):
    fine = ["wall.glb", "wall_2.glb", "cat.glb", "tree_4.glb", "statue.glb", "gates.glb"]
    theme = 'extends = "crypt"\n[[scatter]]\nprop = "gates"'
    status, report = run("check", theme, [*fine, "walls.glb", "Cats.blend"])
    cures = sorted(warning["message"].split()[-1] for warning in report["warnings"])
    assert (status, cures) == (0, ["cat.blend.", "wall.glb."])
