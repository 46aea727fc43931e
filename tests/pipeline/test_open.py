import json
import os
import subprocess
import sys

import numpy as np
import pytest
from panda3d.core import MaterialAttrib

from nightcat.view.models import load_model
from nightcat_blend.catalogue import MODELS
from nightcat_pipeline.engine.glb import Glb
from support.override_viewing import corners, posed, rig_of

ROUND_TRIP = ("ghost", "gate", "shrine")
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
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open") / "my game" / "é 猫 v1.2"
    folder.mkdir(parents=True)
    return folder


def assets(home, *arguments, blender="no-such-blender"):
    done = subprocess.run(
        [sys.executable, "-m", "nightcat_pipeline", *map(str, arguments), "--json"],
        cwd=home,
        env=os.environ | {"NIGHTCAT_CACHE": str(home / "cache"), "BLENDER": str(blender)},
        capture_output=True,
    )
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["ok"] else 1), done.stderr
    return report


def describe(path, resaving=()):
    answer = path.with_name("answer.json")
    subprocess.run([sys.executable, "-c", DESCRIBE_BLEND, path, answer, *resaving], check=True)
    return json.loads(answer.read_text())


@pytest.fixture(scope="module")
def opened(home):
    """Each model opened, then saved by Blender with nothing changed but the current frame."""
    for name in ROUND_TRIP:
        report = assets(home, "open", name, "--overrides", "art")
        assert report["written"] and not report["launched"]
    files = [home / "art" / f"{name}.blend" for name in ROUND_TRIP]
    return describe(files[0], resaving=files)


@pytest.fixture(scope="module")
def pairs(home, opened):
    """By name, the generated model and the one built from its own .blend."""
    (home / "none").mkdir()
    only = [f"--only=model:{name}" for name in ROUND_TRIP]
    assets(home, "build", "--out", "generated", "--overrides", "none", *only)
    report = assets(home, "build", "--out", "replaced", "--overrides", "art", *only)
    assert report["notes"] == {f"model:{n}": [f"Made from {n}.blend."] for n in ROUND_TRIP}
    return {
        name: [home / build / "models" / f"{name}.glb" for build in ("generated", "replaced")]
        for name in ROUND_TRIP
    }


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


@pytest.mark.blender
@pytest.mark.parametrize("name", ROUND_TRIP)
@pytest.mark.parametrize(
    ("column", "leeway"), [("vertex", 1e-4), ("color", 0.01), ("normal", 0.03)]
)
def test_saved_unchanged_it_looks_the_same(pairs, name, column, leeway):
    before, after = (by_material(path, column) for path in pairs[name])
    assert before.keys() == after.keys()
    for key in before:
        assert np.abs(before[key] - after[key]).max() < leeway


@pytest.mark.blender
@pytest.mark.parametrize("name", ["gate", "shrine"])
def test_saved_unchanged_it_glows_and_spins_about_the_same_places(pairs, name):
    def markers(path):
        model = load_model(path)
        found = [*model.find_all_matches("**/glow*"), *model.find_all_matches("**/=spin")]
        return {each.name: np.array(each.get_mat(model)) for each in found}

    before, after = map(markers, pairs[name])
    assert "glow" in before and before.keys() == after.keys()
    assert all(np.allclose(before[key], after[key], atol=1e-4) for key in before)


@pytest.mark.blender
@pytest.mark.parametrize("clip", MODELS["ghost"].clips)
def test_saved_unchanged_it_moves_the_same(pairs, clip):
    before, after = map(rig_of, pairs["ghost"])
    assert after.seconds(clip) == before.seconds(clip)
    assert after.joint("flame") is not None
    assert np.abs(posed(before, clip, 0.3) - posed(before, clip, 0)).max() > 0.01
    for phase in (0, 0.3, 0.8):
        assert np.abs(posed(before, clip, phase) - posed(after, clip, phase)).max() < 0.005
    bones = [len(Glb.parse(p.read_bytes()).all("skins")[0]["joints"]) for p in pairs["ghost"]]
    assert bones[0] == bones[1]


@pytest.mark.blender
def test_a_level_opens_with_its_props_and_lights_outside_the_overrides(home):
    (home / "tiny.toml").write_text('grid = """\n######\n#S*FG#\n######\n"""')
    report = assets(home, "open", "tiny.toml")
    path = home / report["path"]
    assert path.parent == home / "preview"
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
