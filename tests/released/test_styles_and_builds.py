"""Released style files still build, and a released build still plays."""

import math

import numpy as np
import pygltflib
import pytest
import soundfile
from PIL import Image

from released import internals
from released.programs import FIXTURES, read_json, report

STYLES = {
    "whole.toml": {"click_decibels": -12, "fish_size": 1.3, "moon": [0.392, 0.503, 1]},
    "spring.toml": {"click_decibels": -21, "fish_size": 2, "moon": [1, 1, 1]},
}
"""Some of what each file asks for. The moon's colour is linear."""
MOST_STRAY_PIXELS = 5
FEWEST_PAINTED_PIXELS = 100


def build(style, job):
    words = ["build", "--style", f"styles/{style}", "--only", job, "--out", "new", "--force"]
    assert report("nightcat-assets", *words)["built"] == [job]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_gives_its_sound_and_its_light(folder, style):
    build(style, "sound:click")
    samples, _ = soundfile.read(folder / "new/sounds/click.flac")
    decibels = 20 * math.log10(np.abs(samples).max())
    assert decibels == pytest.approx(STYLES[style]["click_decibels"], abs=0.1)
    moon = read_json(folder / "new/manifest.json")["style"]["light"]["moon"]
    assert moon == pytest.approx(STYLES[style]["moon"], abs=0.001)


@pytest.mark.blender
@pytest.mark.parametrize("style", STYLES)
def test_a_style_gives_its_model(folder, style):
    build(style, "model:fish")
    fish = pygltflib.GLTF2().load(folder / "new/models/fish.glb")
    places = [fish.accessors[p.attributes.POSITION] for m in fish.meshes for p in m.primitives]
    sides = np.ptp([corner for place in places for corner in (place.min, place.max)], axis=0)
    assert sides.max() == pytest.approx(STYLES[style]["fish_size"], rel=0.01)


@pytest.mark.gl
def test_a_build_is_played_with_its_own_models(folder):
    def painted(*flags):
        """How many pixels have the colours that spring.toml gives the ghost and the fish."""
        words = ["levels/night-cat.toml", "--at", 0.1, "--bot", "idle", "--window", "1280x720"]
        report("nightcat", "screenshot", *words, "--out", "frame.png", *flags)
        red, green, blue = np.asarray(Image.open("frame.png"), float).transpose(2, 0, 1)
        ghost = (green > 100) & (green > 2 * red) & (green > 2 * blue)
        fish = (np.minimum(red, blue) > 130) & (np.minimum(red, blue) > 3 * green)
        return ghost.sum(), fish.sum()

    assert max(painted()) <= MOST_STRAY_PIXELS
    assert min(painted("--assets", "assets")) >= FEWEST_PAINTED_PIXELS


@pytest.mark.gl
def test_a_build_is_played_with_its_own_sounds():
    own = (FIXTURES / "assets/sounds/click.flac").read_bytes()
    assert internals.sound_played("click", FIXTURES / "assets") == own
    assert internals.sound_played("click", None) != own
