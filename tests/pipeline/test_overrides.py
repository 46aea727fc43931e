import json
import subprocess
import sys

import pytest
from PIL import Image

from nightcat_blend.style.reader import load_style
from nightcat_maze.theme_folders import find_theme
from nightcat_pipeline.engine.plan import plan_jobs

OBJ = "mtllib paint.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Paint\nf 1/1 2/1 3/1\n"


def test_an_fbx_or_obj_that_is_not_used_gets_a_warning_and_stops_nothing(tmp_path):
    names = ["cat.blend", "cat.fbx", "fish.fbx", "fish.obj", "tree.obj", "_draft.fbx"]
    for name in (*names, "mine/theme.toml", "mine/well.glb", "mine/well.obj"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    plan = plan_jobs(load_style(), {}, tmp_path, themes=[find_theme("mine", tmp_path)])
    used = [plan.jobs[f"model:{name}"].override.name for name in ("cat", "fish")]
    assert used == ["cat.blend", "fish.fbx"]
    expected = [
        "cat.fbx is not used: cat.blend is the cat.",
        "fish.obj is not used: fish.fbx is the fish.",
        "tree.obj is not used: it is named after no model. Did you mean tree_1.obj",
        "well.obj is not used: well.glb is the well.",
    ]
    for said, warning in zip(expected, plan.warnings, strict=True):
        assert said in warning


@pytest.mark.blender
@pytest.mark.gl
def test_an_obj_is_rebuilt_with_its_files_previewed_with_its_notes_and_opened(tmp_path):
    def assets(*arguments):
        command = [sys.executable, "-m", "nightcat_pipeline", *arguments, "--cache=cache", "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout), done.stderr

    def build():
        report, _ = assets("build", "--overrides=art", "--only=model:grave_1")
        return report["built"], report["reasons"].get("model:grave_1")

    art = tmp_path / "art"
    (art / "Textures").mkdir(parents=True)
    (art / "grave_1.obj").write_text(OBJ)
    (art / "paint.mtl").write_text("newmtl Paint\nmap_Kd skin.png\n")
    Image.new("RGB", (2, 2), "red").save(art / "Textures/skin.png")
    assert build()[0] == ["model:grave_1"]
    (art / "paint.mtl").write_bytes(b"newmtl Paint\r\nmap_Kd skin.png\r\n")
    assert build()[0] == []
    (art / "paint.mtl").write_text("newmtl Paint\nd 0.5\nmap_Kd skin.png\n")
    Image.new("RGB", (2, 2), "blue").save(art / "Textures/skin.png")
    changed = [f"linked file {name} changed" for name in ("Textures/skin.png", "paint.mtl")]
    assert build() == (["model:grave_1"], changed)

    _, said = assets("preview", "--assets=build", "--model=grave_1")
    assert "model:grave_1: Made from grave_1.obj." in said

    assert assets("open", "grave_1", "--overrides=art", "--no-launch")[0]["written"]
    assert (art / "grave_1.blend").exists()
    assert (art / "grave_1.obj").read_text() == OBJ
