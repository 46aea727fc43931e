"""`nightcat-assets theme`, and the file that it writes."""

import json
import re
import tomllib
from pathlib import Path

import pytest

from nightcat.cli.running import run_cli
from nightcat_blend.style.reader import changes_between, load_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.scenery.themes import Scatter
from nightcat_maze.theme_folders import MOST_ANCESTORS, find_theme
from nightcat_pipeline import checkup
from nightcat_pipeline.cli import cli
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.plan import plan_jobs


@pytest.fixture
def start(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(blender, "installed_version", lambda: None)

    def start(*arguments):
        with pytest.raises(SystemExit) as stop:
            run_cli(cli, ["theme", *arguments, "--json"])
        report = json.loads(capsys.readouterr().out)
        assert stop.value.code == (0 if report["ok"] else 1)
        return report

    return start


def look(name):
    return load_theme(find_theme(name, Path()), load_style())


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("parent", [(), ("--extends", "crypt")])
def test_a_new_theme_changes_nothing_and_builds_nothing(start, parent):
    assert start("winter", *parent) == {"ok": True, "path": str(Path("winter/theme.toml"))}
    assert look("winter") == look(parent[1] if parent else "graveyard")
    plan = plan_jobs(load_style(), {}, None, themes=[find_theme("winter", Path())])
    assert plan.themes["own.winter"].jobs == []


@pytest.mark.parametrize(("parent", "table"), [("graveyard", "wall"), ("crypt", "crypt")])
def test_every_example_works_and_has_the_parents_value(start, parent, table):
    Path("cold").mkdir()
    colours = f'[light]\nmoon = "#0102fe"\n[{table}]\nstone = "#80c0ff"\n[models.cat]\nsize = 2\n'
    Path("cold/theme.toml").write_text(f'extends = "{parent}"\n{colours}')
    path = Path(start("winter", "--extends", "cold")["path"])
    path.write_text(text := re.sub(r"(?m)^#(?=\S)", "", path.read_text()))
    tables = tomllib.loads(text)
    assert (tables["light"]["moon"], tables[table]["stone"]) == ("#0102fe", "#80c0ff")
    assert (tables["models"]["cat"]["size"], "fog" in tables["air"]) == (2, True)
    before, after = look("cold"), look("winter")
    assert changes_between(before.style, after.style).keys().isdisjoint(tables.keys() - {"models"})
    assert after.scenery.scatter == (*before.scenery.scatter, (Scatter("bush", "walls", 0.1),))
    plan_jobs(load_style(), {}, None, themes=[find_theme("winter", Path())])


@pytest.mark.parametrize("typed", ["art/é 猫", "./art/é 猫/", "art/é 猫/theme.toml"])
def test_a_parent_is_typed_from_here_and_written_from_the_theme(start, typed):
    start("art/é 猫")
    start("levels/looks/winter", "--extends", typed)
    Path("moved").mkdir()
    for folder in ("art", "levels"):
        Path(folder).rename(Path("moved", folder))
    assert find_theme("moved/levels/looks/winter", Path()).parent.path.samefile("moved/art/é 猫")


def test_it_joins_an_artists_files_and_is_never_overwritten(start):
    Path("winter").mkdir()
    Path("winter/statue.glb").write_text("mine")
    Path(start("winter")["path"]).write_text("# A week of work")
    before = everything()
    assert "already exists" in start("winter")["error"]
    assert everything() == before
    assert look("winter").scenery.props == ("statue",)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a/b", "--extends", "crpt"], "Did you mean 'crypt'?"),
        (["a/b", "--extends", "broken"], "theme.toml:2: [light] has no key"),
        (["winter", "--extends", "winter"], "no theme 'winter'"),
        (["a/cold", "--extends", "cold"], "same name as its ancestor"),
        (["mine/winter", "--extends", "crypt"], "not the shipped theme"),
        (["twice"], "is the cat too"),
        (["twice/cat.glb"], "Cannot make the folder"),
    ],
)
def test_a_failure_is_explained_and_leaves_nothing(start, arguments, message):
    for name in ("cold", "broken", "mine/crypt"):
        start(name)
    Path("broken/theme.toml").write_text("[light]\nmon = 1")
    Path("twice").mkdir()
    for name in ("cat.glb", "cat.blend"):
        Path("twice", name).touch()
    before = everything()
    error = start(*arguments)["error"]
    assert message in error
    assert "this file" not in error
    assert everything() == before


def test_one_ancestor_too_many_is_refused(start):
    start("t1")
    for number in range(2, MOST_ANCESTORS + 1):
        assert start(f"t{number}", "--extends", f"t{number - 1}")["ok"]
    assert "ancestors" in start("last", "--extends", f"t{MOST_ANCESTORS}")["error"]
    assert not Path("last").exists()


def test_doctor_finds_a_fault_that_only_a_shipped_theme_has(tmp_path, monkeypatch):
    assert checkup._style().state == "ok"
    (tmp_path / "theme.toml").write_text('[[scatter]]\nprop = "tre"')
    monkeypatch.setattr(checkup, "shipped_themes", lambda: [str(tmp_path)])
    monkeypatch.setattr(checkup, "find_theme", lambda name: find_theme(name, Path()))
    check = checkup._style()
    assert (check.state, "theme.toml:2" in check.message) == ("failed", True)
