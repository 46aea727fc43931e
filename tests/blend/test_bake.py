"""Baked pixels, and the grid's stand-in for them."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from nightcat.games.registry import open_level
from nightcat.scene.atmosphere import EXPOSURE, GAMMA
from nightcat.scene.scenery.grid_light import grid_lightmap
from nightcat.session.assets import Assets
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.scenery import WallStyle
from nightcat_maze.files import shipped_levels
from nightcat_maze.level import Level
from nightcat_maze.scenery import fingerprint
from nightcat_maze.scenery.lighting import Layer, lighting_of
from nightcat_maze.scenery.lightmap import (
    LAYER_SCALES,
    PANEL_CELLS,
    Panel,
    lightmap_name,
    patch,
    texel_box,
)
from nightcat_maze.scenery.neighbourhood import Neighbourhood
from nightcat_maze.scenery.terrain import chunk_of, first_cell
from support.themes import as_shipped

SEALED = ("#######", "#######", "#.#*.S#", "#####G#", "#######")
CHUNK = (1, 1)
FAINTEST_STEP = 4
"""Of 255. Neighbouring blocks differ by several times this."""
BAKE = """
import sys
from pathlib import Path
from nightcat.session.assets import Assets
from nightcat_blend.bake import chunk
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_maze.level import Level
from nightcat_pipeline.scenery_jobs import level_jobs

style = load_style()
jobs = level_jobs("sealed", Assets.find().themed(Level(tuple(sys.argv[2:]))), "standard")
job = next(job for job in jobs if job.name.endswith("light:1,1"))
inputs = {given.path: Assets.find().file(given.path) for given in job.inputs}
chunk.run(Work(job.spec, style, Path(sys.argv[1]), inputs))
"""


def read(path):
    return np.asarray(Image.open(path).convert("RGB"), dtype=float)


def on(lightmap, panel, cell):
    return lightmap[texel_box(patch(panel, cell), round(len(lightmap) / 2 / PANEL_CELLS))]


def check_sealed(lightmap):
    candles = lightmap[..., Layer.CANDLES]
    assert on(candles, Panel.FLOOR, (4, 2)).mean() > 40
    assert on(candles, Panel.WEST, (2, 2)).max() == 0
    assert on(candles, Panel.EAST, (2, 2)).mean() > 80
    assert on(candles, Panel.FLOOR, (1, 2)).max() == 0
    assert on(lightmap[..., Layer.MOON], Panel.FLOOR, (1, 2)).min() > 40


@pytest.mark.blender
def test_a_sealed_cell_beside_a_candle_gets_none_of_its_baked_light(tmp_path):
    subprocess.run([sys.executable, "-c", BAKE, tmp_path, *SEALED], check=True)
    check_sealed(read(tmp_path / "light.png"))


def test_nor_any_of_its_light_from_the_grid():
    around = Neighbourhood.of(as_shipped(Level(SEALED)), CHUNK)
    check_sealed(grid_lightmap(around, Assets.find().style("bake")))


def on_screen(level, texels):
    """What the game shows of a wall's stone under these texels, with the gate open."""
    light = Assets.find().style(lighting_of(level).light)
    moon, candle, gate, shade = (
        np.multiply(light[name], light[f"{name}_strength"])
        for name in ("moon", "candle", "gate", "shade")
    )
    lit = (texels / 255) ** 2 * LAYER_SCALES @ np.array([moon, candle, gate]) + 0.75 * shade
    return 255 * (1 - np.exp(-EXPOSURE * lit * load_style().of(WallStyle).stone)) ** (1 / GAMMA)


def borders_in_walls(level):
    """Each chunk, panel and cell where a wall's face runs on into the next chunk."""
    for panel, (east, south) in ((Panel.SOUTH, (1, 0)), (Panel.EAST, (0, -1))):
        facing = [round(n) for n in panel.normal[:2]]
        for cell in level.find("#"):
            pair = [cell, (cell[0] + east, cell[1] + south)]
            walled = all(level.contains(*c) and level.is_wall(*c) for c in pair)
            exposed = not any(level.is_wall(x + facing[0], z + facing[1]) for x, z in pair)
            if walled and exposed and chunk_of(pair[0]) != chunk_of(pair[1]):
                yield panel, pair


@pytest.mark.parametrize("name", shipped_levels())
def test_no_step_shows_along_a_wall_across_a_chunk_border(name):
    level = open_level(name).level
    bake = Assets.find().for_level(level).bake(fingerprint(as_shipped(level)))
    steps = []
    for panel, pair in borders_in_walls(level):
        sides = []
        for chunk in map(chunk_of, pair):
            lightmap, (west, north) = read(bake.file(lightmap_name(chunk))), first_cell(chunk)
            before, after = (on(lightmap, panel, (x - west, z - north)) for x, z in pair)
            # At the border each chunk blends the texels on both sides of it, in its own map.
            sides.append(on_screen(level, (before[:, -1] + after[:, 0]) / 2).mean(axis=0))
        steps.append(np.abs(sides[0] - sides[1]).max())
    assert len(steps) >= 3
    assert max(steps) < FAINTEST_STEP
