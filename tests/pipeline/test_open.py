import json
import os
import subprocess
import sys

import numpy as np
import pytest
from panda3d.core import MaterialAttrib

from nightcat.desktop.renderer.models import load_model
from nightcat.scene.model_asset import ModelAsset
from nightcat.session.glb import Glb
from nightcat_maze.catalogue import MODELS
from support.override_viewing import corners, posed, rig_of

ROUND_TRIP = ("ghost", "gate", "signpost")
DESCRIBE_BLEND = """
import bpy, json, os, sys
bpy.ops.wm.open_mainfile(filepath=sys.argv[1])
objects = bpy.context.scene.objects
with open(sys.argv[2], "w") as file:
    json.dump({
        "collections": [each.name for each in bpy.context.scene.collection.children],
        "lights": sorted(each.name for each in objects if each.type == "LIGHT"),
        "meshes": [each.name for each in objects if each.type == "MESH"],
        "actions": sorted(bpy.data.actions.keys()),
        "props": {
            each.instance_collection.name: [round(n, 2) for n in each.location]
            for each in objects if each.instance_collection and each.instance_collection.objects
        },
    }, file)
for path in sys.argv[3:]:
    bpy.ops.wm.open_mainfile(filepath=path)
    bpy.context.scene.frame_set(9)
    bpy.ops.wm.save_mainfile()
os._exit(0)
"""


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open") / "my game" / "é 猫 v1.2"
    folder.mkdir(parents=True)
    return folder


def assets(desk, *arguments, blender="no-such-blender"):
    done = subprocess.run(
        [sys.executable, "-m", "nightcat_pipeline", *map(str, arguments), "--json"],
        cwd=desk,
        env=os.environ | {"NIGHTCAT_CACHE": str(desk / "cache"), "BLENDER": str(blender)},
        capture_output=True,
    )
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["ok"] else 1), done.stderr
    return report


def describe(path, resaving=()):
    answer = path.with_name("answer.json")
    subprocess.run([sys.executable, "-c", DESCRIBE_BLEND, path, answer, *resaving], check=True)
    return json.loads(answer.read_text())


def open_and_save(desk, names):
    """Saved by Blender with nothing changed but the current frame. Describes the first."""
    for name in names:
        report = assets(desk, "open", name, "--overrides", "art")
        assert report["written"] and not report["launched"]
    files = [desk / "art" / f"{name}.blend" for name in names]
    return describe(files[0], resaving=files)


def build_pairs(desk, names):
    """By name, the generated model and the one built from its own .blend."""
    (desk / "none").mkdir()
    only = [f"--only=model:{name}" for name in names]
    assets(desk, "build", "--overrides", "none", *only)
    report = assets(desk, "build", "--out", "replaced", "--overrides", "art", *only)
    assert report["notes"] == {f"model:{n}": [f"Made from {n}.blend."] for n in names}
    return {
        name: [desk / build / "models" / f"{name}.glb" for build in ("build", "replaced")]
        for name in names
    }


@pytest.fixture(scope="module")
def opened(desk):
    return open_and_save(desk, ROUND_TRIP)


@pytest.fixture(scope="module")
def pairs(desk, opened):
    return build_pairs(desk, ROUND_TRIP)


@pytest.mark.blender
def test_an_opened_model_is_tidy(opened):
    assert opened["collections"] == ["ghost", "Preview only"]
    assert opened["meshes"] == ["ghost"]
    assert opened["lights"] == ["Lantern", "Moon"]
    assert opened["actions"] == sorted(MODELS["ghost"].clips)


def by_material(path, column):
    """Objects may be joined or reordered, so corners are grouped by what they are drawn with."""
    model, grouped = load_model(path), {}
    values = corners(model, column)
    for found in model.find_all_matches("**/+GeomNode"):
        for geom, state in zip(
            found.node().get_geoms(), found.node().get_geom_states(), strict=True
        ):
            look = state.get_attrib(MaterialAttrib).get_material()
            key = (found.get_net_tag("spin"), round(look.roughness, 3))
            key += tuple(np.round([*look.emission, *look.base_color], 3))
            count = geom.get_primitive(0).get_num_vertices()
            grouped[key], values = [*grouped.get(key, []), *values[:count]], values[count:]
    return {key: np.array(rows) for key, rows in grouped.items()}


def assert_looks_the_same(pair):
    for column, leeway in [("vertex", 1e-4), ("color", 0.01), ("normal", 0.03)]:
        before, after = (by_material(path, column) for path in pair)
        assert before.keys() == after.keys()
        for key in before:
            assert np.abs(before[key] - after[key]).max() < leeway, (pair, column)


def markers(path):
    """Where it glows, and what the game spins or moves."""
    model = load_model(path)
    patterns = ["glow*", "=spin", *MODELS[path.stem].parts]
    found = [each for pattern in patterns for each in model.find_all_matches(f"**/{pattern}")]
    return {each.name: np.array(each.get_mat(model)) for each in found}


def assert_moves_the_same(pair):
    before, after = map(markers, pair)
    assert before.keys() == after.keys()
    assert all(np.allclose(before[key], after[key], atol=1e-4) for key in before), pair
    for part in MODELS[pair[0].stem].parts:
        assert len({len(corners(load_model(path).find(f"**/{part}"))) for path in pair}) == 1
    for clip in MODELS[pair[0].stem].clips:
        before, after = map(rig_of, pair)
        assert len({ModelAsset(path).clips[clip] for path in pair}) == 1
        assert np.abs(posed(before, clip, 0.3) - posed(before, clip, 0)).max() > 0.01
        for phase in (0, 0.3, 0.8):
            gap = np.abs(posed(before, clip, phase) - posed(after, clip, phase)).max()
            assert gap < 0.005, (pair, clip)
    bones = [[len(s["joints"]) for s in Glb.parse(p.read_bytes()).all("skins")] for p in pair]
    assert bones[0] == bones[1]


@pytest.mark.blender
@pytest.mark.parametrize("name", ROUND_TRIP)
def test_saved_unchanged_it_looks_and_moves_the_same(pairs, name):
    assert_looks_the_same(pairs[name])
    assert_moves_the_same(pairs[name])


@pytest.mark.blender
def test_saved_unchanged_it_keeps_what_the_game_looks_for(pairs):
    assert rig_of(pairs["ghost"][1]).joint("flame") is not None
    assert markers(pairs["signpost"][1]).keys() == {"glow", "arrow"}
    assert len(markers(pairs["gate"][1])) > 2


@pytest.mark.blender
@pytest.mark.long
def test_so_does_every_other_model(tmp_path):
    names = [name for name in MODELS if name not in ROUND_TRIP]
    open_and_save(tmp_path, names)
    for pair in build_pairs(tmp_path, names).values():
        assert_looks_the_same(pair)
        assert_moves_the_same(pair)


@pytest.mark.blender
def test_a_crypt_opens_with_its_beacons_and_no_moon(desk):
    grid = 'grid = """\n#######\n#S?L^G#\n#######\n"""'
    (desk / "vault.toml").write_text(f'mode = "ghost-maze"\n{grid}')
    level = describe(desk / assets(desk, "open", "vault.toml")["path"])
    assert level["lights"] == ["candles light", "gate light", "moon light"]
    assert level["props"].keys() == {"ghost", "signpost", "inky", "spikes", "crypt_exit"}


@pytest.mark.blender
def test_a_level_opens_with_its_props_and_lights_outside_the_overrides(desk):
    (desk / "tiny.toml").write_text('grid = """\n######\n#S*FG#\n######\n"""')
    report = assets(desk, "open", "tiny.toml")
    path = desk / report["path"]
    assert path.parent == desk / "preview"
    level = describe(path)
    assert level["meshes"]
    assert level["lights"] == ["Moon", "candles light", "gate light"]
    assert level["props"]["gate"] == [13.5, -4.5, 0]
    assert level["props"]["shrine"][0] == 7.5


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="The stand-in for Blender is a shell script.")
def test_an_edited_file_is_opened_in_blender_and_never_overwritten(tmp_path):
    edited, pipe = tmp_path / "cat.blend", tmp_path / "pipe"
    edited.write_text("a week of work")
    os.mkfifo(pipe)
    blender = tmp_path / "blender"
    blender.write_text(f'#!/bin/sh\necho "$1" > "{pipe}"\n')
    blender.chmod(0o755)
    report = assets(tmp_path, "open", "cat", "--overrides", tmp_path, blender=blender)
    assert report == {"ok": True, "path": str(edited), "written": False, "launched": True}
    assert pipe.read_text().strip() == str(edited)
    assert edited.read_text() == "a week of work"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tree"], "Name one: tree_1, tree_2, tree_3"),
        (["ctt"], "Did you mean cat?"),
        (["fish"], "fish.glb already replaces the fish"),
        (["night-cat", "--out", "."], "A level cannot be an override"),
    ],
)
def test_what_cannot_be_opened_is_explained_and_nothing_is_written(tmp_path, arguments, message):
    (tmp_path / "fish.glb").touch()
    assert message in assets(tmp_path, "open", *arguments, "--overrides", ".")["error"]
    assert [path.name for path in tmp_path.iterdir()] == ["fish.glb"]
