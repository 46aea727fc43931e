"""Follows docs/artists.md in an empty folder, and draws what comes of each step.

The edits are read from the guide itself, so this fails if a step stops working.
"""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from nightcat.cli.options import choose
from nightcat.desktop.disk_store import user_profile
from nightcat.desktop.offscreen import BotRun
from nightcat_pipeline.preview import sheet

GUIDE = Path("docs/artists.md").read_text(encoding="utf-8")
PICTURES = Path("docs/pictures").absolute()
ARTIST = Path(__file__).resolve().with_name("_winter.py")
LEVEL, THEME = Path("winter.toml"), Path("winter/theme.toml")
WINDOW, TILE = (1280, 720), (640, 360)
MODULES = {"nightcat": "nightcat", "nightcat-assets": "nightcat_pipeline"}
_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(heading: str, kind: str) -> list[str]:
    section = GUIDE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [text for found, text in _BLOCK.findall(section) if found == kind]


def run(line: str) -> None:
    program, *arguments = shlex.split(line)
    subprocess.run([sys.executable, "-m", MODULES[program], *arguments], check=True)


def append(path: Path, text: str) -> None:
    path.write_text(f"{path.read_text(encoding='utf-8')}\n{text}", encoding="utf-8")


def frame(*models: str) -> Image.Image:
    """Of the level, once these models are saved into its theme."""
    for name in models:
        shutil.copy(f"models/{name}.glb", THEME.parent)
    run(f"nightcat-assets build {LEVEL}")
    run(f"nightcat screenshot {LEVEL} --at=0.3 --bot=idle --no-hud --quality=high --out=shot.png")
    return Image.open("shot.png").resize(TILE, Image.Resampling.LANCZOS)


def save(name: str, captions: tuple[str, str], *pictures: Image.Image) -> None:
    page = sheet([list(zip(captions, pictures, strict=True))])
    page.save(PICTURES / f"artists-{name}.jpg", quality=84, optimize=True)


def make_the_level() -> None:
    Path("models").mkdir()
    subprocess.run([sys.executable, ARTIST, "models"], check=True, capture_output=True)
    run(blocks("Start a theme", "sh")[0])
    LEVEL.write_text(blocks("Start a theme", "toml")[0], encoding="utf-8")
    frames = [frame()]

    append(THEME, blocks("Change its colours", "toml")[0])
    frames += [frame(), frame("wall", "top")]

    step = "Place a statue and a lamp"
    for path, text in zip((THEME, LEVEL), blocks(step, "toml"), strict=True):
        append(path, text)
    for old, new in re.findall(r"^-(.*)\n\+(.*)", blocks(step, "diff")[0], re.MULTILINE):
        LEVEL.write_text(LEVEL.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    frames += [frame("statue"), frame("cat")]

    for number, name in enumerate(("colours", "walls", "props", "cat")):
        save(name, ("before", "after"), *frames[number : number + 2])


def send_it() -> None:
    for line in blocks("Send it to a friend", "sh"):
        run(line)
    # The friend has neither the theme nor its build.
    for folder in ("build", "winter"):
        shutil.rmtree(folder)
    LEVEL.unlink()
    with BotRun(choose("winter"), size=WINDOW, quality="high", profile=user_profile()) as game:
        game.app.show_picker()
        game.settle()
        picker = game.capture()
        game.app.close_page()
        game.skip_to(3)
        pictures = [
            each.resize(TILE, Image.Resampling.LANCZOS) for each in (picker, game.capture())
        ]
    save("pack", ("", ""), *pictures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["NIGHTCAT_HOME"] = str(Path(scratch, "home"))
        make_the_level()
        send_it()
