"""Follows each recipe of docs/artists.md in a copy of the project, and draws what comes of it.

The edits are read from the guide itself, so this fails if a recipe stops working.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from PIL import Image

from nightcat.desktop.studio import Studio, offscreen_context
from nightcat.session.assets import Assets
from nightcat_pipeline.preview import Tile, sheet

GUIDE = Path("docs/artists.md")
PICTURES = Path("docs/pictures")
SOURCES = ("maze", "pipeline", "blend", "runtime")
PORTRAIT = (400, 340)
WINDOW = "1280x720"
AROUND_THE_START = (300, 110, 900, 530)
_BLOCK = re.compile(r"^ *```(\w+)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
_INSERT_AFTER = {"graves": '*_variants("grave"', "bushes": 'Planting("bush"'}


class Copy:
    """The project, in a folder where it may be changed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        for name in (*SOURCES, "build"):
            shutil.copytree(name, root / name, ignore=shutil.ignore_patterns("__pycache__"))

    def python(self, *arguments: str) -> None:
        path = os.pathsep.join(str(self.root / name) for name in SOURCES)
        environment = os.environ | {"PYTHONPATH": path, "NIGHTCAT_HOME": str(self.root / "home")}
        subprocess.run([sys.executable, *arguments], cwd=self.root, env=environment, check=True)

    def assets(self, *arguments: str) -> None:
        self.python("-m", "nightcat_pipeline", *arguments)

    def replace(self, file: str, pattern: str, new: str) -> None:
        path = self.root / file
        text, count = re.subn(pattern, new, path.read_text(encoding="utf-8"), count=1)
        if not count:
            sys.exit(f"{GUIDE} is out of date: {file} has no {pattern}")
        path.write_text(text, encoding="utf-8")

    def cat(self, clip: str = "idle", phase: float = 0) -> Image.Image:
        self.assets("build", "--only=model:cat")
        with offscreen_context(Assets.find(self.root / "build"), PORTRAIT) as context:
            studio = Studio(context)
            with studio.subject_of("cat") as cat:
                picture = cat.photograph(heading=40, from_above=False, clip=clip, phase=phase)
        return picture

    def maze(self) -> Image.Image:
        self.assets("build", "night-cat")
        moment = ("--at=2", "--bot=idle", f"--window={WINDOW}", "--quality=high")
        self.python("-m", "nightcat", "screenshot", "--out=shot.png", *moment)
        return Image.open(self.root / "shot.png").crop(AROUND_THE_START)


def blocks_under(heading: str) -> list[list[str]]:
    """The lines of each block of code in a section of the guide, but for commands and output."""
    section = GUIDE.read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    found = _BLOCK.findall(section)
    return [
        textwrap.dedent(text).splitlines() for kind, text in found if kind not in ("sh", "text")
    ]


def change_a_colour(copy: Copy) -> list[Tile]:
    before = copy.cat()
    for line in blocks_under("Change a colour")[0]:
        key = line.split()[0]
        copy.replace("blend/style.toml", rf"(?s)(\n\[cat\].*?\n){key} = \S+", rf"\1{line}")
    return [("before", before), ("after", copy.cat())]


def move_a_wall(copy: Copy) -> list[Tile]:
    before = copy.maze()
    old, new = (line[1:] for line in blocks_under("Move a wall")[0] if line[0] in "-+")
    copy.replace("maze/levels/night-cat.toml", re.escape(old), new)
    return [("before", before), ("after", copy.maze())]


def replace_the_cat(copy: Copy) -> list[Tile]:
    before = copy.cat()
    copy.assets("open", "cat", "--no-launch")
    copy.python(str(Path(__file__).resolve().with_name("_hat.py")), "blend/overrides/cat.blend")
    return [("generated", before), ("idle", copy.cat()), ("walk", copy.cat("walk", 0.2))]


def add_a_prop(copy: Copy) -> list[Tile]:
    before = copy.maze()
    for heading, *lines in blocks_under("Add a prop"):
        file, _, neighbours = heading.removeprefix("# ").partition(", after the ")
        if neighbours:
            line = re.escape(_INSERT_AFTER[neighbours])
            copy.replace(file, rf"( +){line}.*\n", rf"\g<0>\1{lines[0]}\n")
        else:
            with (copy.root / file).open("a", encoding="utf-8") as source:
                source.write("\n".join(["", *lines, ""]))
    return [("before", before), ("after", copy.maze())]


def main() -> None:
    recipes = {
        "colour": change_a_colour,
        "wall": move_a_wall,
        "cat": replace_the_cat,
        "prop": add_a_prop,
    }
    for name in sys.argv[1:] or recipes:
        with tempfile.TemporaryDirectory() as folder:
            picture = sheet([recipes[name](Copy(Path(folder)))])
        picture.save(PICTURES / f"artists-{name}.jpg", quality=84, optimize=True)


if __name__ == "__main__":
    main()
