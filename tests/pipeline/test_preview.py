import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from nightcat_maze.catalogue import MODELS
from nightcat_pipeline.preview import GAP, TILE

pytestmark = pytest.mark.gl


def test_preview_draws_each_view_each_clip_and_each_light_layer(tmp_path):
    (tmp_path / "small.txt").write_text("#######\n#S.*.G#\n#######\n")
    command = [sys.executable, "-m", "nightcat_pipeline", "preview", "small.txt", "--json"]
    done = subprocess.run(
        [*command, "--model", "cat"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "no bake" in done.stderr
    files = {name.split("/")[-1]: tmp_path / name for name in json.loads(done.stdout)["files"]}
    assert set(files) == {"models.png", "small.png", "small-light.png"}

    sheet = np.asarray(Image.open(files["models.png"]), dtype=float)
    pitch = TILE + GAP
    assert len(sheet) // pitch == 1 + len(MODELS["cat"].clips)
    for top in range(GAP, len(sheet) - GAP, pitch):
        first, third = (
            sheet[top + 40 : top + TILE, left : left + TILE] for left in (GAP, GAP + 2 * pitch)
        )
        assert (np.abs(first - third).max(axis=2) > 12).sum() > 200

    layers = np.asarray(Image.open(files["small-light.png"]), dtype=float)
    (_, moon), (candles, gate) = (
        np.array_split(half, 2, axis=1) for half in np.array_split(layers, 2)
    )
    assert moon[..., 2].mean() > 2 * max(candles[..., 2].mean(), gate[..., 2].mean())
    # The gate is east of the candle.
    middles = [np.nonzero(layer[60:, :, 0] > 90)[1].mean() for layer in (candles, gate)]
    assert middles[0] < middles[1]


def test_an_out_that_cannot_be_made_is_refused_before_drawing(tmp_path):
    (tmp_path / "file").write_text("mine")
    command = [sys.executable, "-m", "nightcat_pipeline", "preview", "--out", "file/x"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Choose another --out" in done.stderr
