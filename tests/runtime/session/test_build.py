import hashlib
import json
import shutil
from pathlib import Path

import pytest

from nightcat.session import build as module
from nightcat.session.build import AssetError, Build, set_aside, shipped_build

PART = "levels/a/part.json"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def write_build(folder, cat=b"cat", fingerprint="f00d"):
    def write(name, data):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        return {name: {"sha256": sha256(data)}}

    def text(**table):
        return json.dumps({"generator": "night-cat-maze", **table}, indent=1).encode()

    record = {"fingerprint": fingerprint, "quality": "draft"}
    part = text(record=record, files=write("levels/a/level.glb", b"walls"))
    files = write("models/cat.glb", cat) | write(PART, part)
    levels = {"a": {"fingerprint": fingerprint, "in_part": True}}
    write("manifest.json", text(format=2, files=files, levels=levels, style={}))
    return folder


@pytest.fixture
def folder(tmp_path):
    return write_build(tmp_path)


def test_a_checkout_ships_the_build_at_its_top():
    assert shipped_build() == Path(__file__).resolve().parents[3] / "build"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_manifest_and_its_parts_are_one_table_however_they_are_saved(folder, encoding, newline):
    for path in folder.rglob("*.json"):
        path.write_text(path.read_text(), encoding, newline=newline)
    manifest = Build.open(folder).manifest
    assert set(manifest["files"]) == {"models/cat.glb", "levels/a/level.glb"}
    assert manifest["levels"] == {"a": {"fingerprint": "f00d", "quality": "draft"}}


def test_a_level_whose_folder_is_deleted_is_dropped(folder):
    shutil.rmtree(folder / "levels/a")
    manifest = Build.open(folder).manifest
    assert (set(manifest["files"]), manifest["levels"]) == ({"models/cat.glb"}, {})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("models/cat.glb", "dog", "cat.glb is damaged"),
        ("models/cat.glb", None, "Cannot read .*cat.glb"),
        ("manifest.json", None, "Cannot read .*manifest.json"),
        ("manifest.json", '{"generator": "night-cat-maze', "not JSON"),
        ("manifest.json", "[]", "not a Night Cat Maze manifest"),
        ("manifest.json", '{"generator": "night-cat-maze", "format": 3}', "another version"),
        ("manifest.json", '{"generator": "night-cat-maze", "format": 1}', "'files' cannot be read"),
        ("manifest.json", "{\n<<<<<<< HEAD\n", "manifest.json:2: git has left a merge conflict"),
        (PART, "{\r\n\r\n<<<<<<< ours\r\n", "part.json:3: git has left a merge conflict"),
        (PART, "{}", "part.json is damaged"),
    ],
)
def test_damage_is_named_with_its_cure(folder, name, content, message):
    (folder / name).unlink()
    if content is not None:
        (folder / name).write_bytes(content.encode())
    with pytest.raises(AssetError, match=f"{message}.*make assets"):
        Build.open(folder).file("models/cat.glb")


@pytest.mark.parametrize("entry", [{}, {"sha256": 7}, {"sha256": "\0"}])
def test_a_file_with_no_hash_is_named(folder, entry):
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"]["models/cat.glb"] = entry
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(AssetError, match=r"no hash for 'models/cat\.glb'"):
        Build.open(folder)


@pytest.mark.parametrize("publishing", [".nightcat-publishing", ".publishing"])
def test_a_file_set_aside_by_an_unfinished_build_of_any_release_is_found(folder, publishing):
    aside = folder / publishing / "old" / f"{sha256(b'cat')}.glb"
    assert aside == set_aside(folder, "models/cat.glb", sha256(b"cat"), publishing)
    aside.parent.mkdir(parents=True)
    (folder / "models/cat.glb").replace(aside)
    (folder / "models/cat.glb").write_bytes(b"the next cat")
    assert Build.open(folder).file("models/cat.glb") == aside


def test_a_build_that_was_replaced_meanwhile_is_not_called_damaged(folder):
    opened = Build.open(folder)
    write_build(folder, cat=b"the next cat")
    with pytest.raises(AssetError, match="rebuilt while in use"):
        opened.file("models/cat.glb")


def test_a_build_that_ends_while_its_parts_are_read_is_read_again(folder, monkeypatch):
    def publish_first(path, read=module.plain_part):
        write_build(folder, fingerprint="beef")
        return read(path)

    monkeypatch.setattr(module, "plain_part", publish_first)
    assert Build.open(folder).manifest["levels"]["a"]["fingerprint"] == "beef"
