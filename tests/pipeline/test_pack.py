import json
import subprocess
import sys
import zipfile

import pytest

from nightcat.cli.running import run_cli
from nightcat.games.registry import open_level
from nightcat.session.assets import Assets
from nightcat.session.packs import index as limits
from nightcat.session.packs.files import read_index
from nightcat_maze.scenery import fingerprint
from nightcat_pipeline.cli import cli
from support.killing import KILLED_AT
from support.packs import write_pack

THEMES = {
    "base": '[light]\nmoon = "#00ff00"',
    "winter": 'extends = "base"\n[light]\ncandle = "#0000ff"',
    "crypt": "",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """The themes are named by an absolute path and by one that goes up."""
    folder = tmp_path_factory.mktemp("artists-own-folder")
    for name, text in THEMES.items():
        (folder / name).mkdir()
        (folder / name / "theme.toml").write_text(text)
    (folder / "winter/statue.glb").write_bytes(Assets.find().model("fish").read_bytes())
    (folder / "levels").mkdir()
    (folder / "levels/frost.toml").write_text(
        f"# From {folder}\ntheme = '{folder / 'winter'}'\ngrid = 'TSGH'\n"
        "[legend]\nT = { prop = 'statue', solid = true }\nH = { wall = '../crypt' }"
    )
    return folder


def arguments(project, out):
    cache = project / "cache"
    level = project / "levels/frost.toml"
    return list(map(str, ["pack", level, "--out", out, "--quality", "draft", "--cache", cache]))


@pytest.fixture(scope="module")
def pack(project):
    out = project / "frost.nightcat"
    command = [sys.executable, "-m", "nightcat_pipeline", *arguments(project, out), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=project)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["path"], report["bytes"]) == (str(out), out.stat().st_size)
    assert not (project / "build").exists()
    return out


def fails(capsys, *words):
    with pytest.raises(SystemExit) as stop:
        run_cli(cli, list(map(str, words)))
    assert stop.value.code == 1
    return capsys.readouterr().err


@pytest.mark.blender
def test_a_pack_plays_baked_in_its_own_themes(pack):
    level = open_level(pack).level
    assets = Assets.find().for_level(level)
    light = assets.style("light")
    assert (list(light["moon"]), list(light["candle"])) == ([0, 1, 0], [0, 0, 1])
    assert assets.unbuilt_themes(level) == ""
    assert assets.bake(fingerprint(assets.themed(level))).build is assets.pack


@pytest.mark.blender
def test_it_holds_only_what_the_game_lacks_and_no_path(pack, project):
    index = read_index(pack)
    assert set(index.themes) == {"own.base", "own.winter", "own.crypt"}
    art = [place for place in index.files if not place.startswith("levels/frost/")]
    assert art == ["themes/own.winter/models/statue.glb"]
    with zipfile.ZipFile(pack) as archive:
        for name in archive.namelist():
            assert project.name.encode() not in archive.read(name)
        assert b"../" not in archive.read(limits.INDEX)


@pytest.mark.blender
def test_a_kill_leaves_the_old_pack_or_the_very_same_new_one(pack, project, tmp_path):
    out = write_pack(tmp_path / "out.nightcat")
    for step, expected in (("1", out.read_bytes()), ("2", pack.read_bytes())):
        command = [sys.executable, "-c", KILLED_AT, step, "nightcat_pipeline.cli"]
        assert subprocess.run([*command, *arguments(project, out)], capture_output=True).returncode
        assert out.read_bytes() == expected


@pytest.mark.blender
@pytest.mark.usefixtures("pack")
def test_a_pack_that_would_be_refused_is_not_written(project, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(limits, "MOST_MEGABYTES", 0.001)
    assert "too large" in fails(capsys, *arguments(project, tmp_path / "out.nightcat"))
    assert not list(tmp_path.iterdir())


def test_another_kind_of_file_is_not_replaced(project, tmp_path, capsys):
    out = tmp_path / "mine.nightcat"
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("notes.txt", "mine")
    assert "is not a pack" in fails(capsys, *arguments(project, out))


@pytest.mark.parametrize("verb", ["build", "pack", "verify"])
def test_a_pack_cannot_be_built_again(tmp_path, capsys, verb):
    pack = write_pack(tmp_path / "w.nightcat")
    assert "already built" in fails(capsys, verb, pack, "--out", tmp_path / "out.nightcat")
