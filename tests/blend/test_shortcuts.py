"""What Blender keeps or skips for speed."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.blender
KITS = """
import os, sys
from pathlib import Path
import bpy
from nightcat_blend.job import Work
from nightcat_blend.kit import export
from nightcat_blend.specs import KitSpec
from nightcat_blend.style.reader import changed, load_style

bakes, real, out = [], export.openness_of, Path(sys.argv[1])
export.openness_of = lambda *given: bakes.append(1) or real(*given)

def made(**wall):
    bakes.clear()
    export.run(Work(KitSpec("kit"), changed(load_style(), {"wall": wall}), out))
    return (out / "near.glb").read_bytes(), len(bakes)

usual, _ = made()
remembered, baked = made(stone=[1, 0, 0])
assert remembered != usual and baked == 0
assert made(bevel=0.03)[1] > 0
export._last_occlusion.clear()
assert made(stone=[1, 0, 0])[0] == remembered
os._exit(0)
"""
GRAIN = """
import os
import bpy
import numpy as np
from nightcat_blend.bake.grain import coverage, grainy_parts
from nightcat_maze.scenery.lightmap import Panel, image_size, patch, texel_box

patches = [patch(panel, (n, 1)) for panel in (Panel.FLOOR, Panel.SOUTH) for n in range(1, 4)]
width, height = image_size(24)
light = np.linspace(0.2, 1, width)[None, :, None] * coverage(patches, 24)[..., None]
assert grainy_parts(light, patches, 24) == []
seam = grainy_parts(0 * light, [patch(Panel.SOUTH, (n, 1)) for n in (-1, 0)], 24)
assert coverage(seam, 24).any(axis=0).sum() == 8
noisy = [patches[1], patches[4]]
for each in noisy:
    box = texel_box(each, 24)
    light[box] *= np.random.default_rng(1).uniform(0, 2, light[box].shape)
parts = grainy_parts(light, patches, 24)
found, wanted = coverage(parts, 24), coverage(noisy, 24)
assert found[wanted].all() and found.sum() < 1.6 * wanted.sum()
assert not found[~coverage(patches, 24)].any()
for part in parts:
    whole = next(each for each in patches if each.panel == part.panel)
    assert part.point(part.left, part.top) == whole.point(part.left, part.top)
os._exit(0)
"""


def test_a_kit_that_is_only_recoloured_bakes_nothing_and_has_the_same_bytes(tmp_path):
    subprocess.run([sys.executable, "-c", KITS, tmp_path], check=True)


def test_grain_is_sampled_further_and_a_smooth_slope_is_not():
    subprocess.run([sys.executable, "-c", GRAIN], check=True)
