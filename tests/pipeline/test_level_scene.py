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
from support.themes import as_shipped
from support.toy_project import glb


def test_the_scene_names_the_kits_pieces_chunk_by_chunk_and_copies_none(tmp_path):
    kit = {node.name for node in GLTF2.load_binary(Assets.find().model("kit")).nodes}
    job = level_jobs("tiny", as_shipped(Level(("#####", "#S*G#", "#####"))), "draft")[0]
    level_scene.run(Work(job.spec, load_style(), tmp_path))
    scene = GLTF2.load_binary(tmp_path / level_scene.OUTPUT)
    assert not scene.meshes
    [root], [chunk] = scene.scenes[scene.scene].nodes, job.spec.chunks
    pieces, props = (
        [scene.nodes[child] for child in scene.nodes[group].children]
        for group in scene.nodes[root].children
    )
    wanted = [(each.model, [each.x, 0, each.z]) for each in chunk.pieces]
    wanted += [(each.model, [each.x, each.height, each.z]) for each in chunk.props]
    assert [(node.name, node.translation) for node in (*pieces, *props)] == wanted
    assert {node.name for node in pieces} <= kit
    assert "shrine" in {node.name for node in props}


@pytest.mark.parametrize("spare", range(4))
def test_a_written_glb_is_aligned_and_reads_back(spare):
    model = Glb.parse(glb(extras="x" * spare))
    data = Glb(model.tree, model.binary + b"\1" * spare).to_bytes()
    again = Glb.parse(data)
    assert len(data) % 4 == len(again.binary) % 4 == 0
    assert (again.tree, again.values(0).tolist()) == (model.tree, model.values(0).tolist())
