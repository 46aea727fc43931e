"""The level's glTF, read back by a reader that is not ours."""

import pytest
from pygltflib import GLTF2

from nightcat.session.assets import Assets
from nightcat.session.glb import Glb
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_maze.level import Level
from nightcat_pipeline import level_scene
from nightcat_pipeline.scenery_jobs import level_jobs
from support.toy_project import glb


def test_the_scene_links_the_kits_meshes_chunk_by_chunk(tmp_path):
    style, kit = load_style(), Assets.find().model("kit")
    job = level_jobs("tiny", Level(("#####", "#S.G#", "#####")), style, "draft")[0]
    level_scene.run(Work(job.spec, style, tmp_path, {job.spec.kit: kit}))
    scene, pieces = GLTF2.load_binary(tmp_path / "level.glb"), GLTF2.load_binary(kit)
    assert scene.binary_blob() == pieces.binary_blob()
    assert repr(scene.meshes) == repr(pieces.meshes)
    meshes = {node.name: node.mesh for node in pieces.nodes}
    for index, chunk in zip(scene.scenes[scene.scene].nodes, job.spec.chunks, strict=True):
        assert scene.nodes[index].extras == {"lightmap": chunk.lightmap}
        nodes = [scene.nodes[child] for child in scene.nodes[index].children]
        wanted = [(meshes[piece.name], [piece.x, 0, piece.z]) for piece in chunk.pieces]
        wanted += [(None, [prop.x, 0, prop.z]) for prop in chunk.props]
        assert [(node.mesh, node.translation) for node in nodes] == wanted


@pytest.mark.parametrize("spare", range(4))
def test_a_written_glb_is_aligned_and_reads_back(spare):
    model = Glb.parse(glb(extras="x" * spare))
    data = Glb(model.tree, model.binary + b"\1" * spare).to_bytes()
    again = Glb.parse(data)
    assert len(data) % 4 == len(again.binary) % 4 == 0
    assert (again.tree, again.values(0).tolist()) == (model.tree, model.values(0).tolist())
