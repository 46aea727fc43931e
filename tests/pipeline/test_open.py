import contextlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from panda3d.core import MaterialAttrib
from PIL import Image

from nightcat.desktop.renderer.models import load_model
from nightcat.scene.model_asset import ModelAsset
from nightcat.session.glb import Glb
from nightcat_blend.style.reader import load_style
from nightcat_maze.catalogue import MODELS
from nightcat_maze.errors import UserError
from nightcat_maze.theme_folders import find_theme
from nightcat_pipeline import opening, unpublished
from nightcat_pipeline.cli import cli
from nightcat_pipeline.engine.workers import Workers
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
        "colours": [[round(c, 2) for c in o.data.color] for o in objects if o.type == "LIGHT"],
        "packed": [bool(each.packed_file) for each in bpy.data.images if each.source == "FILE"],
        "corners": {each.name: len(each.data.loops) for each in objects if each.type == "MESH"},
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
    assert opened["actions"] == sorted([*MODELS["ghost"].clips, "cower", "flee"])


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
def test_so_does_every_other_model(tmp_path, monkeypatch):
    names = [name for name in MODELS if name not in ROUND_TRIP]
    monkeypatch.chdir(tmp_path)
    # One Blender for them all: starting it would take most of the time.
    with Workers(tmp_path / "scratch", 1) as workers:
        monkeypatch.setattr(unpublished, "Workers", lambda *_: contextlib.nullcontext(workers))
        for name in names:
            arguments = ["open", name, "--overrides=art", "--cache=cache", "--no-launch"]
            assert CliRunner().invoke(cli, arguments, catch_exceptions=False).exit_code == 0
    files = [tmp_path / "art" / f"{name}.blend" for name in names]
    describe(files[0], resaving=files)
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
        (["wall_2"], "Add --theme FOLDER"),
        (["wal", "--theme", "crypt"], "Did you mean 'wall'?"),
        (["tree", "--theme", "crypt"], "Name one: tree_1, tree_2, tree_3"),
        (["cat", "--theme", "crpt"], "Did you mean 'crypt'?"),
        (["night-cat", "--theme", "crypt"], "A level names its own theme"),
        (["ctt"], "Did you mean cat?"),
        (["fish"], "fish.glb already replaces the fish"),
        (["night-cat", "--out", "."], "A level cannot be an override"),
    ],
)
def test_what_cannot_be_opened_is_explained_and_nothing_is_written(tmp_path, arguments, message):
    (tmp_path / "fish.glb").touch()
    assert message in assets(tmp_path, "open", *arguments, "--overrides", ".")["error"]
    assert [path.name for path in tmp_path.iterdir()] == ["fish.glb"]


def write_panel(path, panels=1):
    """A glTF of upright triangles, whose texture is a file beside it."""
    points = np.tile(np.float32([[0, 0, 0], [2, 0, 0], [0, 2, 0]]), (panels, 1))
    points[:, 0] += np.repeat(np.arange(panels) * 3, 3)
    path.with_suffix(".bin").write_bytes(points.tobytes() + points[:, :2].tobytes())
    Image.new("RGB", (4, 4), "teal").save(path.with_name("moss.png"))
    count, span = len(points), {"min": [0, 0, 0], "max": points.max(axis=0).tolist()}
    mesh = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}
    floats = {"bufferView": 0, "componentType": 5126, "count": count}
    tree = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "panel", "mesh": 0}],
        "meshes": [{"primitives": [mesh]}],
        "accessors": [
            floats | span | {"type": "VEC3"},
            floats | {"type": "VEC2", "byteOffset": 12 * count},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 20 * count}],
        "buffers": [{"uri": f"{path.stem}.bin", "byteLength": 20 * count}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "moss.png"}],
    }
    path.write_text(json.dumps(tree))


@pytest.fixture
def themes(tmp_path):
    """`winter` extends `cold`, which has a statue and two walls."""
    for name, text in (("cold", "[models.statue]\nturn = 90"), ("winter", 'extends = "cold"')):
        (tmp_path / name).mkdir()
        (tmp_path / name / "theme.toml").write_text(text)
    for name, panels in (("statue", 1), ("wall", 2), ("wall_2", 3)):
        write_panel(tmp_path / "cold" / f"{name}.gltf", panels)
    return tmp_path


@pytest.fixture
def planned(themes, monkeypatch):
    """Opens a name into `winter`, and gives the jobs in place of the files that they make."""
    monkeypatch.setattr(opening, "_made", lambda jobs, *_: jobs)

    def planned(name):
        theme = find_theme("winter", themes)
        return opening.open_in_theme(name, load_style(), theme, themes / "overrides", Path())

    return planned


@pytest.mark.blender
def test_an_ancestors_wall_is_copied_with_its_variants_and_then_kept(themes):
    report = assets(themes, "open", "wall_2", "--theme", "winter")
    assert (Path(report["path"]), report["written"]) == (Path("winter/wall_2.blend"), True)
    assert (themes / "winter/wall.blend").exists()
    assert describe(themes / report["path"])["corners"] == {"wall": 9}
    assert not assets(themes, "open", "wall_2", "--theme", "winter")["written"]


@pytest.mark.blender
def test_a_themes_own_gltf_is_left_in_use_and_copied_with_its_texture(themes):
    before = find_theme("cold", themes).models
    path = themes / assets(themes, "open", "statue", "--theme", "cold")["path"]
    assert find_theme("cold", themes).models == before
    copy = describe(Path(shutil.move(path, themes / "moved.blend")))
    assert (copy["meshes"], copy["packed"]) == (["panel"], [True])


def test_a_generated_model_has_the_themes_style_and_is_turned_only_once(themes, planned):
    (themes / "cold/theme.toml").write_text('[cat]\nfur = "#ff0000"\n[models.cat]\nturn = 90')
    [job] = planned("Cat").files.values()
    assert (job.style.values["cat"]["fur"], job.spec.source.turn) == ([1, 0, 0], 90)
    # The build will turn the new file by the theme's own line.
    (themes / "winter/theme.toml").write_text('extends = "cold"\n[models.cat]\nturn = 45')
    assert [job.spec.source.turn for job in planned("cat").files.values()] == [0]


def test_a_copy_or_a_new_variant_starts_from_the_ancestors_file(themes, planned):
    for name in ("statue", "statue_2"):
        copy = planned(name)
        assert copy.files[themes / f"winter/{name}.blend"].override == themes / "cold/statue.gltf"
        assert "turn = 90" in copy.warnings[0]
    sources = {path.stem: job.override.stem for path, job in planned("wall_3").files.items()}
    assert sources == {"wall_3": "wall", "wall": "wall", "wall_2": "wall_2"}
    assert [job.override for job in planned("floor").files.values()] == [None]


def test_an_override_that_would_hide_it_is_named(themes, planned):
    (themes / "overrides").mkdir()
    (themes / "overrides/cat.glb").touch()
    assert "replaces the cat in every theme" in planned("cat").warnings[0]


def test_a_shipped_theme_is_not_written_outside_a_checkout(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "in_checkout", lambda: False)
    with pytest.raises(UserError, match="--extends crypt"):
        opening.open_in_theme("wall", load_style(), find_theme("crypt"), tmp_path, tmp_path)


@pytest.mark.blender
def test_a_level_opens_in_its_theme_with_its_legend(themes):
    (themes / "yard.toml").write_text(
        'theme = "winter"\ngrid = """\n##T##\n#SbG#\n#####\n"""\n[legend]\n'
        'T = { wall = "crypt", prop = "statue" }\nb = { lamp = "#0000ff" }'
    )
    level = describe(themes / assets(themes, "open", "yard.toml")["path"])
    assert level["props"]["statue"] == [7.5, -1.5, 2.25]
    assert [0, 0, 1] in level["colours"]
    faces = {name.partition(".")[0] for name in level["meshes"] if name.startswith("face")}
    # A generated face has a variant's number, and a hand-made one has none.
    assert {name[-1].isdigit() for name in faces} == {True, False}
