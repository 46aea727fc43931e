import hashlib
import json
import shutil
import subprocess
import sys

import pytest

from nightcat.session import assets
from nightcat.session.assets import Assets
from nightcat.session.build import AssetError, shipped_build
from nightcat_blend.style.schema import keys_of, sections

MOON = {"moon_bearing": 90}
BAKED = {"fingerprint": "f00d", "moon": MOON, "shapes": {}}
ROOT = {"name": "graveyard", "extends": None, "scenery": {"kit": "kit"}}


def write_build(folder, files, levels=None, style=None, themes=None):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    manifest = {
        "generator": "night-cat-maze",
        "format": 1,
        "files": {name: {"sha256": hashlib.sha256(d).hexdigest()} for name, d in files.items()},
        "levels": levels or {},
        "style": style or {},
        "themes": themes or {},
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    folder = write_build(
        tmp_path / "shipped",
        {"models/cat.glb": b"cat", "sounds/hit.flac": b"hit", "levels/a/level.glb": b"walls"},
        levels={"a": BAKED},
        style={"air": {"fog_start": 1, "vignette": 2}, "bake": MOON},
        themes={"graveyard": ROOT},
    )
    monkeypatch.setattr(assets, "shipped_build", lambda: folder)
    monkeypatch.chdir(tmp_path)
    return folder


def test_a_local_build_comes_first_and_the_shipped_one_fills_its_gaps(tmp_path):
    write_build(tmp_path / "build", {"models/cat.glb": b"my cat"}, style={"air": {"fog_start": 9}})
    found = Assets.find()
    assert found.model("cat").read_bytes() == b"my cat"
    assert found.sound("hit").read_bytes() == b"hit"
    assert found.style("air") == {"fog_start": 9, "vignette": 2}


def test_another_tools_build_folder_is_passed_over(tmp_path):
    (tmp_path / "build").mkdir()
    (tmp_path / "build/manifest.json").write_text('{"name": "a web app"}')
    assert Assets.find().model("cat").read_bytes() == b"cat"


def test_a_bake_is_found_by_its_fingerprint_alone():
    assert Assets.find().bake("f00d").file("level.glb").read_bytes() == b"walls"
    assert Assets.find().bake("beef") is None


def test_what_a_pack_lists_but_lacks_comes_from_the_shipped_build(tmp_path):
    files = {"models/cat.glb": b"fox", "sounds/hit.flac": b"yip", "levels/b/level.glb": b"ice"}
    pack = write_build(tmp_path / "pack", files, levels={"b": BAKED})
    for folder in ("sounds", "levels"):
        shutil.rmtree(pack / folder)
    found = Assets.find(pack)
    assert found.model("cat").read_bytes() == b"fox"
    assert found.sound("hit").read_bytes() == b"hit"
    assert found.bake("f00d").file("level.glb").read_bytes() == b"walls"
    (pack / "models/cat.glb").write_bytes(b"scribble")
    with pytest.raises(AssetError, match=r"pack.*cat\.glb is damaged"):
        found.model("cat")


@pytest.mark.parametrize("key", ["fog", "fog_depth"])
@pytest.mark.parametrize(
    "value", ["9", "\ud800", None, True, {}, [1, 2], [1, 2, "3"], 0, float("nan"), 1e300]
)
def test_a_style_value_that_the_game_cannot_use_is_named(tmp_path, key, value):
    pack = write_build(tmp_path / "pack", {}, style={"air": {key: value}})
    with pytest.raises(AssetError, match=rf"pack.*air\.{key} should be .*make assets"):
        Assets.find(pack).style("air")[key]


def test_every_value_that_a_style_file_allows_can_be_used(tmp_path):
    for name, section in sections().items():
        numbers = {key: rule.limits for key, rule in keys_of(section).items() if rule.limits}
        for end in ("low", "high") * section.IN_GAME:
            values = {key: getattr(limits, end) for key, limits in numbers.items()}
            pack = write_build(tmp_path, {}, style={name: values})
            assert values.items() <= Assets.find(pack).style(name).items()


@pytest.mark.gl
@pytest.mark.parametrize(("stride", "status"), [(2.4, 0), ("long", 1)])
def test_the_game_plays_a_pack_with_no_sounds_and_names_a_wrong_value(tmp_path, stride, status):
    pack = shutil.copytree(shipped_build() / "models", tmp_path / "pack/models").parent
    manifest = json.loads((shipped_build() / "manifest.json").read_text())
    manifest["style"]["cat"]["stride"] = stride
    (pack / "manifest.json").write_text(json.dumps(manifest))
    options = ["--assets=pack", "--out=a.png", "--window=160x160", "--at=1", "--json"]
    command = [sys.executable, "-m", "nightcat", "screenshot", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    report = json.loads(done.stdout)
    assert done.returncode == status
    assert "cat.stride should be a number" in report["error"] if status else report["baked"]


def test_a_bake_from_before_props_were_recorded_is_passed_over(tmp_path):
    write_build(tmp_path / "build", {"levels/b/level.glb": b"old"}, {"b": {"fingerprint": "f00d"}})
    assert Assets.find().bake("f00d").file("level.glb").read_bytes() == b"walls"


def test_a_damaged_theme_is_named(tmp_path):
    write_build(tmp_path / "build", {}, themes={"graveyard": ROOT | {"scenery": 3}})
    with pytest.raises(AssetError, match="its theme graveyard cannot be read"):
        Assets.find().model("cat")
