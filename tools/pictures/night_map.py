"""A night as Tiled's own renderer draws it, beside its tiles."""

import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from nightcat_maze.files import load_level
from nightcat_pipeline.level_files import write_level
from nightcat_pipeline.playtest.palette import NIGHT

PICTURE = Path("docs/pictures/artists-night.jpg")
GAP = 16


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        night, tiles = write_level(load_level("night-7"), Path(scratch, "night.tmx"))
        drawn = Path(scratch, "night.png")
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(["tmxrasterizer", night, drawn], env=environment, check=True)
        left, right = (Image.open(each).convert("RGB") for each in (drawn, tiles))
    size = left.width + GAP + right.width, max(left.height, right.height)
    picture = Image.new("RGB", size, NIGHT)
    picture.paste(left)
    picture.paste(right, (left.width + GAP, 0))
    picture.save(PICTURE, quality=70, optimize=True)


if __name__ == "__main__":
    main()
