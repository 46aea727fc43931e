"""The shadows that props with clear parts cast in a real bake."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from nightcat_maze.scenery.lighting import Layer
from support.cards import Cards, pattern

pytestmark = pytest.mark.blender

BAKE = """
import sys
from pathlib import Path
from nightcat_blend.bake import chunk
from nightcat_blend.bake.spec import BakeSpec
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_maze.scenery.dressing import Lamp, Prop
from nightcat_maze.scenery.lighting import Layer
from nightcat_maze.scenery.neighbourhood import SPAN, Neighbourhood
from nightcat_maze.scenery.terrain import Cover

chunk.denoised = lambda light, *_: light  # Only sums are compared.
lamp = Lamp(x=6, z=7.5, height=1, layer=Layer.CANDLES)
for folder in Path(sys.argv[1]).iterdir():
    props = () if folder.name == "none" else (Prop("cards", 6, 6, 0),)
    around = Neighbourhood((Cover.FLOOR * SPAN,) * SPAN, (lamp,), props, True)
    inputs = {"models/cards.glb": folder / "cards.glb"}
    chunk.run(Work(BakeSpec(around, 6, 16, 0), load_style(), folder, inputs))
"""
CLEAR = pattern(lambda u, v: 0.4)
PROPS = {
    "none": [{}],
    "solid": [{}],
    "clear": [{"mode": "MASK", "image": CLEAR, "z": n / 50} for n in range(12)],
    "solid behind clear": [{"mode": "MASK", "image": CLEAR, "z": 0.02}, {}],
    "red and just solid": [{"mode": "MASK", "image": pattern(lambda u, v: 0.6, (255, 0, 0))}],
    "slats": [{"mode": "MASK", "image": pattern(lambda u, v: u * 8 % 1 < 0.5)}],
    "glass": [{"mode": "BLEND", "alpha": 0.5}],
    "faint texture": [{"mode": "BLEND", "image": pattern(lambda u, v: 0.5)}],
    "faint vertices": [{"mode": "BLEND", "corners": 0.5}],
}


@pytest.fixture(scope="module")
def shadows(tmp_path_factory):
    """For each prop, the light of each layer that it takes from the floor."""
    root = tmp_path_factory.mktemp("props")
    for name, cards in PROPS.items():
        model = Cards()
        for card in cards:
            model.card(**card)
        (root / name).mkdir()
        (root / name / "cards.glb").write_bytes(model.to_bytes())
    subprocess.run([sys.executable, "-c", BAKE, root], check=True)
    light = {
        name: (np.asarray(Image.open(root / name / "light.png").convert("RGB")) / 255) ** 2
        for name in PROPS
    }
    lost = {name: light["none"] - light[name] for name in PROPS}
    # Elsewhere there is only noise, and the light that a card throws back.
    shaded = lost["solid"] > lost["solid"].max(axis=(0, 1)) / 4
    return {name: (lost[name] * shaded).sum(axis=(0, 1)) for name in PROPS}


@pytest.mark.parametrize("layer", [Layer.MOON, Layer.CANDLES])
@pytest.mark.parametrize(
    ("prop", "share"),
    [
        ("clear", 0),
        ("solid behind clear", 1),
        ("red and just solid", 1),
        ("slats", 0.5),
        ("glass", 0.5),
        ("faint texture", 0.5),
        ("faint vertices", 0.5),
    ],
)
def test_a_shadow_is_as_dense_as_its_prop(shadows, prop, share, layer):
    assert shadows["solid"][layer] > 1
    assert shadows[prop][layer] / shadows["solid"][layer] == pytest.approx(share, abs=0.12)
