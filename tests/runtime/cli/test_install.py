"""`nightcat install` and `nightcat levels`."""

import json
import subprocess
import sys

import pytest

from nightcat.cli import cli
from nightcat.cli.running import run_cli
from nightcat.games.registry import library
from support.killing import KILLED_AT
from support.packs import TEXT, write_pack


@pytest.fixture
def nightcat(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            run_cli(cli, [*map(str, arguments), "--json"])
        report = json.loads(capsys.readouterr().out)
        assert stop.value.code == (not report["ok"])
        return report

    return run


def files_in(home):
    return [path.read_bytes() for path in home.rglob("[!.]*") if path.is_file()]


def test_an_installed_pack_is_listed_and_played_by_name(nightcat, tmp_path, home):
    report = nightcat("install", write_pack(tmp_path / "winter.nightcat.zip"))
    assert report["path"] == str(home / "levels/winter.nightcat")
    (level,) = report["levels"]
    facts = [level[key] for key in ("name", "title", "mode", "theme")]
    assert facts == ["frost", "Frost", "night-cat", "winter"]
    (home / "levels/broken.toml").write_text("S")
    *_, listed, broken = nightcat("levels")["levels"]
    assert listed == level
    assert broken["name"] == "broken" and "gate" in broken["error"]
    assert nightcat("simulate", "frost")["wins"] == 1


def test_installing_again_updates_and_keeps_a_different_file(nightcat, tmp_path, home):
    source = tmp_path / "a.txt"
    source.write_text("SG")
    assert [nightcat("install", source)["replaced"] for _ in range(2)] == [None, None]
    source.write_text("S.G")
    aside = nightcat("install", source)["replaced"]
    assert ((home / "levels/a.txt").read_text(), (home / aside).read_text()) == ("S.G", "SG")
    assert [each["name"] for each in nightcat("levels")["levels"] if not each["shipped"]] == ["a"]


def test_what_would_not_play_is_not_installed(nightcat, tmp_path, home):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").write_text("")
    (tmp_path / "frost.toml").write_text(TEXT)
    write_pack(tmp_path / "w.nightcat", {"good": TEXT, "bad": 'grid = "S"'})
    for name, cause in (
        ("frost.toml", "nightcat-assets pack"),
        ("w.nightcat", "w.nightcat:bad"),
        ("winter", "There is no file"),
    ):
        assert cause in nightcat("install", tmp_path / name)["error"]
    assert not home.exists()


@pytest.mark.slow
def test_a_kill_at_any_step_loses_nothing(nightcat, tmp_path, home):
    source = tmp_path / "w.nightcat"
    old = write_pack(source).read_bytes()
    new = write_pack(source, {"thaw": TEXT}).read_bytes()
    (home / "levels").mkdir(parents=True)
    (home / "levels/w.nightcat").write_bytes(old)
    for step in range(1, 10):
        command = [sys.executable, "-c", KILLED_AT, str(step), "nightcat.cli", "install", source]
        status = subprocess.run(command, capture_output=True).returncode
        assert old in files_in(home)
        names = [each.name for each in library(home / "levels").entries() if not each.shipped]
        assert names in (["frost"], ["thaw"])
        if status == 0:
            break
    assert step > 4 and status == 0
    assert sorted(files_in(home)) == sorted([old, new])
    assert not list(home.rglob("*-part"))
