import hashlib
import json

import pytest

from nightcat import assets
from nightcat.assets import AssetError, Assets, Build, set_aside


def write_build(folder, files, levels=None, style=None):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    manifest = {
        "generator": "night-cat-maze",
        "format": 1,
        "files": {name: {"sha256": hashlib.sha256(d).hexdigest()} for name, d in files.items()},
        "levels": levels or {},
        "style": style or {},
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    folder = write_build(
        tmp_path / "shipped",
        {"models/cat.glb": b"cat", "sounds/hit.flac": b"hit", "levels/a/level.glb": b"walls"},
        levels={"a": {"fingerprint": "f00d"}},
        style={"air": {"fog": 1, "mist": 2}},
    )
    monkeypatch.setattr(assets, "shipped_build", lambda: folder)
    monkeypatch.chdir(tmp_path)
    return folder


def test_a_local_build_comes_first_and_the_shipped_one_fills_its_gaps(tmp_path):
    write_build(tmp_path / "build", {"models/cat.glb": b"my cat"}, style={"air": {"fog": 9}})
    found = Assets.find()
    assert found.model("cat").read_bytes() == b"my cat"
    assert found.sound("hit").read_bytes() == b"hit"
    assert found.style("air") == {"fog": 9, "mist": 2}


def test_another_tools_build_folder_is_passed_over(tmp_path):
    (tmp_path / "build").mkdir()
    (tmp_path / "build/manifest.json").write_text('{"name": "a web app"}')
    assert Assets.find().model("cat").read_bytes() == b"cat"


def test_a_bake_is_found_by_its_fingerprint_alone():
    assert Assets.find().bake("f00d").file("level.glb").read_bytes() == b"walls"
    assert Assets.find().bake("beef") is None


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("models/cat.glb", "dog", "cat.glb is damaged"),
        ("models/cat.glb", None, "Cannot read .*cat.glb"),
        ("manifest.json", None, "Cannot read .*manifest.json"),
        ("manifest.json", '{"generator": "night-cat-maze', "not JSON"),
        ("manifest.json", "[]", "not a Night Cat Maze manifest"),
        ("manifest.json", '{"generator": "night-cat-maze", "format": 2}', "another version"),
        ("manifest.json", '{"generator": "night-cat-maze", "format": 1}', "'files' cannot be read"),
    ],
)
def test_damage_is_named_with_its_cure(shipped, name, content, message):
    (shipped / name).unlink()
    if content is not None:
        (shipped / name).write_text(content)
    with pytest.raises(AssetError, match=f"{message}.*make assets"):
        Assets.find().model("cat")


def test_a_file_set_aside_by_an_unfinished_build_is_found(shipped):
    aside = set_aside(shipped, "models/cat.glb", hashlib.sha256(b"cat").hexdigest())
    aside.parent.mkdir(parents=True)
    (shipped / "models/cat.glb").replace(aside)
    (shipped / "models/cat.glb").write_bytes(b"the next cat")
    assert Assets.find().model("cat") == aside
    assert aside.suffix == ".glb"


def test_a_build_that_was_replaced_meanwhile_is_not_called_damaged(shipped):
    opened = Build.open(shipped)
    write_build(shipped, {"models/cat.glb": b"the next cat"})
    with pytest.raises(AssetError, match="rebuilt while in use"):
        opened.file("models/cat.glb")
