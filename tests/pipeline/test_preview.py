import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from nightcat.session.build import shipped_build
from nightcat_maze.catalogue import MODELS
from nightcat_pipeline.preview import GAP, TILE

pytestmark = pytest.mark.gl


def test_preview_draws_each_view_each_clip_and_each_light_layer(tmp_path, winter):
    grid = 'grid = """\n#######\n#S.*.G#\n#######\n"""'
    (tmp_path / "small.toml").write_text(f'theme = "winter"\n{grid}')
    command = [sys.executable, "-m", "nightcat_pipeline", "preview", "small.toml", "--json"]
    done = subprocess.run(
        [*command, "--model", "cat"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert "no bake" in done.stderr
    assert "winter is not built here, so graveyard is drawn" in done.stderr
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


def preview(folder, *arguments):
    command = [sys.executable, "-m", "nightcat_pipeline", "preview", "--cache=cache", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture
def winter(tmp_path):
    (tmp_path / "winter").mkdir()
    (tmp_path / "winter/theme.toml").write_text('[light]\nmoon = "#00ff00"\nmoon_strength = 4')
    shutil.copy(shipped_build() / "models/grave_1.glb", tmp_path / "winter/statue.glb")
    (tmp_path / "yard.toml").write_text('theme = "winter"\ngrid = """\n####\n#SG#\n####\n"""')
    return tmp_path


@pytest.mark.blender
def test_a_theme_that_no_level_names_is_built_and_its_prop_drawn_in_its_light(winter):
    done = preview(winter, "--theme=winter", "--model=statue")
    assert done.returncode == 0, done.stderr
    red, green, blue = np.asarray(Image.open(winter / "preview/models.png")).mean(axis=(0, 1))
    assert green > 1.3 * max(red, blue)
    assert not (winter / "build").exists()


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--model=statue"], 2, "no model 'statue'"),
        (["--theme=winter", "--model=statu"], 2, "Did you mean 'statue'?"),
        (["--theme=winter", "yard.toml"], 2, "not both"),
        (["yard.toml", "--model=statue"], 1, "The statue is not built"),
    ],
)
def test_what_cannot_be_drawn_is_explained(winter, arguments, status, message):
    done = preview(winter, *arguments)
    assert (done.returncode, message in done.stderr) == (status, True), done.stderr
    assert not (winter / "preview").exists()
