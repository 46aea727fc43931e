import subprocess
import sys

import numpy as np
import pytest

from nightcat.view.models import load_model
from nightcat_blend.catalogue import MODELS
from nightcat_blend.style.reader import load_style
from nightcat_maze.space import CELL_SIZE
from nightcat_pipeline.engine.contracts import breaches
from nightcat_pipeline.engine.glb import Glb
from support.override_viewing import bounds, corners

pytestmark = pytest.mark.blender

PROPS = [name for name, model in MODELS.items() if not model.clips]
GENERATE = """
import os, sys
from pathlib import Path
from nightcat_blend.catalogue import MODELS
from nightcat_blend.job import Work
from nightcat_blend.model_job import run
from nightcat_blend.style.reader import load_style
from nightcat_pipeline.model_jobs import generator_job

out, names = Path(sys.argv[1]), sys.argv[2:]
for suffix, order in [("", names), ("-again", names[::-1])]:
    for name in order:
        job = generator_job(MODELS[name])
        run(Work(job.spec, load_style().only(job.sections), out))
        (out / "model.glb").rename(out / f"{name}{suffix}.glb")
os._exit(0)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("props")
    subprocess.run([sys.executable, "-c", GENERATE, out, *PROPS], check=True)
    return out


def points_of(folder, name):
    return corners(load_model(folder / f"{name}.glb"))


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_has_its_size_and_origin_and_meets_its_contract(folder, name):
    model, data = MODELS[name], (folder / f"{name}.glb").read_bytes()
    low, high = bounds(points_of(folder, name))
    assert (high - low).max() == pytest.approx(load_style().values[model.section]["size"], 1e-4)
    assert (low + high if model.centred else low[2]) == pytest.approx(0, abs=1e-4)
    assert breaches(f"models/{name}.glb", data) == []
    assert all("COLOR_0" in part["attributes"] for _, part in Glb.parse(data).primitives())


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_is_the_same_whatever_was_built_before_it(folder, name):
    assert (folder / f"{name}.glb").read_bytes() == (folder / f"{name}-again.glb").read_bytes()


def test_the_props_are_all_different_and_small(folder):
    files = {(folder / f"{name}.glb").read_bytes() for name in PROPS}
    assert len(files) == len(PROPS)
    assert sum(map(len, files)) < 1_200_000


def test_the_gate_stays_in_its_cell_and_above_the_floor_as_it_turns(folder):
    gate = load_model(folder / "gate.glb")
    turning = gate.find_all_matches("**/=spin")
    assert len(turning) == gate.find_all_matches("**/+GeomNode").get_num_paths()
    for _ in range(8):
        for part in turning:
            part.set_h(part, 45)
        points = corners(gate)
        assert np.abs(points[:, :2]).max() < CELL_SIZE / 2
        assert points[:, 2].min() > -0.01


def test_the_shrine_is_shallow_and_glows_among_its_flames(folder):
    shrine = load_model(folder / "shrine.glb")
    assert np.ptp(corners(shrine)[:, 1]) <= 0.8
    low, high = bounds(corners(shrine.find("**/Flames")))
    [glow] = shrine.find_all_matches("**/glow*")
    assert (low < tuple(glow.get_pos())).all() and (high > tuple(glow.get_pos())).all()


@pytest.mark.parametrize("name", [name for name in PROPS if name.startswith("tree")])
def test_a_crown_is_narrow_enough_to_keep_clear_of_the_maze(folder, name):
    assert np.linalg.norm(points_of(folder, name)[:, :2], axis=1).max() < 2.3
