"""Exports `night-cat`, and draws it with stock three.js for the artist's guide."""

import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from nightcat_pipeline.preview import sheet

WINDOW, TILE = (1280, 720), (640, 360)
SHOTS = {
    "three.js, through the file's camera": {},
    "and from closer": {"eye": [4.5, 13, 20], "aim": [11, 0, 9]},
}

if __name__ == "__main__":
    sys.path.append("tests")
    viewer = importlib.import_module("support.viewer")
    with tempfile.TemporaryDirectory() as scratch:
        scene = Path(scratch, "night-cat.glb")
        words = ["export", "night-cat", f"--out={scene}"]
        subprocess.run([sys.executable, "-m", "nightcat_pipeline", *words], check=True)
        drawn = viewer.draw(scene, WINDOW, list(SHOTS.values()))
    tiles = [each.resize(TILE, Image.Resampling.LANCZOS) for each in drawn]
    page = sheet([list(zip(SHOTS, tiles, strict=True))])
    page.save("docs/pictures/artists-export.jpg", quality=84, optimize=True)
