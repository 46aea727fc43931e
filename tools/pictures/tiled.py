"""A new map in the real Tiled, beside the game showing the same maze. It needs Xvfb."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

from nightcat_pipeline.preview import sheet

PICTURE = Path("docs/pictures/artists-tiled.jpg").absolute()
LEVEL = "garden.tmx"
WINDOW, TILE = (1100, 800), (770, 560)
CLOSE_PROJECT_PANEL = (252, 31)
SETTLING_SECONDS = 4


def run(module: str, *arguments: str) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], check=True)


def editor() -> Image.Image:
    """This script runs again inside a private X server, where it takes the picture."""
    screen = "--server-args=-screen 0 {}x{}x24".format(*WINDOW)
    subprocess.run(["xvfb-run", "-a", screen, sys.executable, __file__, "tiled.png"], check=True)
    return Image.open("tiled.png").convert("RGB")


def photograph_tiled(out: str) -> None:
    def xdotool(*arguments: object) -> str:
        done = subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=120)
        time.sleep(SETTLING_SECONDS)
        return done.strip()

    homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
    settings = Path("mapeditor.org/tiled.conf")
    settings.parent.mkdir()
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n", encoding="utf-8")
    environment = os.environ | dict.fromkeys(homes, str(Path.cwd())) | {"QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(["tiled", "--new-instance", LEVEL], env=environment) as tiled:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", LEVEL)
            xdotool("windowmove", window, 0, 0, "windowsize", window, *WINDOW)
            xdotool("mousemove", *CLOSE_PROJECT_PANEL, "click", 1)
            xdotool("windowfocus", window, "key", "alt+m", "key", "p")  # Map > Map Properties
            xdotool("key", "ctrl+slash")  # View > Fit Map in View
            ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).save(out)
        finally:
            tiled.terminate()


def game() -> Image.Image:
    run("nightcat_pipeline", "build", LEVEL, "--quality=draft")
    options = ("--overview", "--quality=high", "--window={}x{}".format(*WINDOW))
    run("nightcat", "screenshot", LEVEL, *options, "--out=game.png")
    return Image.open("game.png").convert("RGB")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["NIGHTCAT_HOME"] = str(Path(scratch, "home"))
        run("nightcat_pipeline", "new", LEVEL, "--seed=3", "--size=11x9", "--name=Garden")
        pictures = [each.resize(TILE, Image.Resampling.LANCZOS) for each in (editor(), game())]
    sheet([[("", each) for each in pictures]]).save(PICTURE, quality=80, optimize=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        photograph_tiled(sys.argv[1])
    else:
        main()
