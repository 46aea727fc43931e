"""Draws a procedural model as Cycles renders it, and as the game shows it once it is built."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

from nightcat.desktop.studio import Studio, offscreen_context
from nightcat.session.assets import Assets
from nightcat_pipeline.preview import sheet

PICTURE = Path("docs/pictures/artists-materials.jpg")
ARTIST = Path(__file__).resolve().with_name("_rune_stone.py")
MODEL = "grave_1"
MARGIN = 56
"""Cropped from each side of the game's picture, so that the two stones are of a size."""


def draw(scratch: Path) -> None:
    overrides, build, render = scratch / "overrides", scratch / "build", scratch / "cycles.png"
    overrides.mkdir()
    source = overrides / f"{MODEL}.blend"
    subprocess.run([sys.executable, ARTIST, source, render], check=True, capture_output=True)
    options = [f"--only=model:{MODEL}", f"--overrides={overrides}", f"--out={build}"]
    subprocess.run([sys.executable, "-m", "nightcat_pipeline", "build", *options], check=True)
    in_cycles = Image.open(render).convert("RGB")
    side = in_cycles.width
    with (
        offscreen_context(Assets.find(build), (side + 2 * MARGIN,) * 2) as context,
        Studio(context).subject_of(MODEL) as subject,
    ):
        in_game = ImageOps.crop(subject.photograph(from_above=False), MARGIN)
    page = sheet([[("in Blender: nodes only", in_cycles), ("in the game: baked for you", in_game)]])
    page.save(PICTURE, quality=84, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        draw(Path(folder))
