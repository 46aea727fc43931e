"""`nightcat-assets export`, and what other people's tools make of its file."""

import json
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat_maze.files import load_level
from nightcat_maze.space import cell_centre
from support import viewer
from support.exports import SIZE, differences
from support.packs import write_pack
from support.themes import box

pytestmark = pytest.mark.slow
LEVEL = load_level("night-cat")


def run(folder, module, *words):
    command = [sys.executable, "-m", module, *map(str, words), "--json"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert "Traceback" not in result.stderr
    return result.returncode, json.loads(result.stdout)


def export(folder, *words):
    return run(folder, "nightcat_pipeline", "export", *words, "--cache", "cache")


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    status, report = export(folder, "night-cat", "--out", "out/maze.glb")
    path = folder / "out/maze.glb"
    assert (status, report["path"], report["bytes"]) == (0, "out/maze.glb", path.stat().st_size)
    assert not (folder / "build").exists()
    return path


@pytest.fixture(scope="module")
def from_overview(tmp_path_factory):
    folder, window = tmp_path_factory.mktemp("overview"), "{}x{}".format(*SIZE)
    flags = ("--overview", "--quality=high", f"--window={window}", "--out=game.png")
    assert run(folder, "nightcat", "screenshot", "night-cat", *flags)[1]["baked"]
    vignette = Assets.find().style("air")["vignette"]
    return lambda drawn: differences(drawn, Image.open(folder / "game.png"), vignette)


@pytest.fixture(scope="module")
def drawn(scene):
    x, z = cell_centre(LEVEL.chasers[0])
    close = {"eye": [x, 6, z + 3], "aim": [x, 1, z]}
    return viewer.draw(scene, SIZE, [{}, close, {**close, "seconds": 0.6}])


@pytest.mark.gl
def test_it_is_small_valid_and_needs_nothing_of_ours(scene):
    glb = Glb.parse(scene.read_bytes())
    viewer.validate(scene.parent)
    assert scene.stat().st_size < 15_000_000
    assert glb.tree["extensionsUsed"] == ["KHR_materials_unlit"]
    assert all("KHR_materials_unlit" in each["extensions"] for each in glb.all("materials"))
    assert not any("uri" in each for each in (*glb.all("buffers"), *glb.all("images")))


@pytest.mark.gl
def test_it_holds_the_whole_level_with_each_figure_at_its_start(scene):
    glb = Glb.parse(scene.read_bytes())
    roots = [glb.tree["nodes"][number] for number in glb.tree["scenes"][0]["nodes"]]
    kinds = Counter(node["name"].split(".")[0].rstrip("_123") for node in roots)
    assert kinds.keys() >= {"walls", "floor", "ground", "tree", "bush", "grave", "overview"}
    assert kinds["shrine"] == len(LEVEL.candles)
    starts = {
        "ghost": [LEVEL.start],
        "cat": LEVEL.chasers,
        "gate": [LEVEL.gate],
        "fish": LEVEL.fish,
    }
    for kind, cells in starts.items():
        found = [
            n["translation"] for n in roots if n["name"].split(".")[0] == kind and "children" in n
        ]
        assert sorted((x, z) for x, _, z in found) == sorted(map(cell_centre, cells))
    clips = [clip["name"] for clip in glb.all("animations")]
    ghosts = [f"ghost {clip}" for clip in ("cheer", "cower", "flee", "hurt", "walk")]
    assert clips == ["idle", "cat pounce", "cat walk", *ghosts]


@pytest.mark.gl
def test_three_js_draws_the_games_overview(drawn, from_overview):
    found = from_overview(drawn[0])
    assert found.mean() < 3
    assert np.quantile(found, 0.99) < 16


@pytest.mark.gl
def test_the_cat_moves_in_three_js(drawn):
    before, after = (np.asarray(each, int) for each in drawn[1:])
    assert 0.002 < (abs(before - after).max(axis=2) > 20).mean() < 0.1


@pytest.mark.blender
def test_it_imports_whole_into_blender_and_renders_there_with_no_lamp(
    scene, from_overview, tmp_path
):
    picture, report = tmp_path / "render.png", tmp_path / "found.json"
    child = viewer.FOLDER.parent / "support/import_child.py"
    command = [sys.executable, child, scene, picture, report, *map(str, SIZE)]
    subprocess.run(command, check=True, capture_output=True)
    found, glb = json.loads(report.read_text()), Glb.parse(scene.read_bytes())
    kinds = Counter(found["objects"].values())
    assert kinds["MESH"] == sum("mesh" in node for node in glb.all("nodes"))
    assert (kinds["ARMATURE"], kinds["CAMERA"], kinds["LIGHT"]) == (2, 1, 0)
    assert found["triangles"] == glb.triangles()
    assert all(any(c["name"] in name for name in found["actions"]) for c in glb.all("animations"))
    assert from_overview(Image.open(picture)).mean() < 4


@pytest.mark.gl
def test_a_pack_is_exported_as_it_is_over_an_earlier_export(scene, tmp_path):
    (tmp_path / "maze.glb").write_bytes(scene.read_bytes())
    status, report = export(tmp_path, write_pack(tmp_path / "winter.nightcat"), "--out=maze.glb")
    assert (status, report["built"]) == (0, [])
    assert Glb.parse((tmp_path / "maze.glb").read_bytes()).tree["scenes"][0]["name"] == "Frost"


@pytest.mark.parametrize("data", [box(), b"glTF and no more", b"notes"])
def test_it_never_writes_over_an_artists_model(tmp_path, data):
    (tmp_path / "cat.glb").write_bytes(data)
    status, report = export(tmp_path, "night-cat", "--out=cat.glb")
    assert (status, (tmp_path / "cat.glb").read_bytes()) == (1, data)
    assert "left alone" in report["error"]


def test_refusals_come_before_any_build(tmp_path):
    (tmp_path / "huge.txt").write_text("\n".join(["S" + "." * 100 + "G", *["." * 102] * 101]))
    for words, status, said in [
        (("huge.txt", "--out=a.glb"), 1, "102 x 102"),
        (("night-cat", "--out=a.gltf"), 2, "must end in .glb"),
        (("nigt-cat", "--out=a.glb"), 1, "night-cat"),
    ]:
        found, report = export(tmp_path, *words)
        assert found == status
        assert said in report["error"]
    assert [each.name for each in tmp_path.iterdir()] == ["huge.txt"]
