"""Makes, unpacks and runs the standalone downloads."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "packaging" / "make_dist.py"
APP = "Night Cat Maze.app/Contents"
PROGRAMS = {
    "linux": "nightcat",
    "windows": "nightcat.exe",
    "macos": f"{APP}/MacOS/Night Cat Maze",
    "macos-arm64": f"{APP}/MacOS/Night Cat Maze",
}
SMALL = ("--window=400x300", "--quality=low")
# The way out is three cells east, and the chaser is sealed in or far behind.
CORRIDOR = f'grid = """\n{"#" * 26}\n#C#{"." * 18}S..G#\n{"#" * 26}\n"""\n'


def make(folder, *systems, **options):
    """The archives, by system."""
    subprocess.run([sys.executable, SCRIPT, "--out", folder, *systems], check=True, **options)
    return {path.name.split("-", 4)[4].partition(".")[0]: path for path in folder.iterdir()}


def unpack(archives, system, folder):
    """Gives the program."""
    folder /= "my games é 猫"
    shutil.unpack_archive(
        archives[system], folder, **({"filter": "data"} if system == "linux" else {})
    )
    program = folder / "night-cat-maze" / PROGRAMS[system]
    if system != "linux":
        program.chmod(0o755)  # Python's unzip drops it.
    return program


def bare(folder):
    """Options for a process with no Python on its PATH, nor any other program."""
    kept = {k: os.environ[k] for k in ("NIGHTCAT_HOME", "SYSTEMROOT") if k in os.environ}
    places = dict.fromkeys(("PATH", "HOME", "USERPROFILE"), str(folder))
    return {"cwd": folder, "env": kept | places | {"ALSOFT_DRIVERS": "null"}}


def answer(*command, **options):
    done = subprocess.run([*command, "--json"], capture_output=True, **options)
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout)
