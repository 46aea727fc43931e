"""Gets the wheels of the game and of all that it needs, for any system."""

import importlib.metadata
import subprocess
import sys
import sysconfig
from pathlib import Path

from targets import Target

from nightcat_maze.errors import UserError


def build_game(checkout: Path, folder: Path) -> Path:
    _pip("build the game's wheel", "wheel", "--no-deps", f"--wheel-dir={folder}", str(checkout))
    [wheel] = folder.glob("*.whl")
    return wheel


def download(game: Path, target: Target, folder: Path) -> list[Path]:
    """At the versions installed here, which are the ones that were tested."""
    # Not all of sys.path, to which setuptools adds its own copies of some of them.
    here = [sysconfig.get_path(kind) for kind in ("purelib", "platlib")]
    installed = {each.name: each.version for each in importlib.metadata.distributions(path=here)}
    folder.mkdir(parents=True)
    pins = folder / "pins.txt"
    pins.write_text("".join(f"{name}=={version}\n" for name, version in installed.items()))
    _pip(
        f"download the wheels for {target.name}",
        "download",
        "--only-binary=:all:",
        *(f"--platform={tag}" for tag in target.tags),
        *("--constraint", pins.as_uri(), "--dest", str(folder), str(game)),
    )
    return sorted(folder.glob("*.whl"))


def project_of(wheel: Path) -> str:
    return wheel.name.partition("-")[0].replace("_", "-").lower()


def _pip(purpose: str, *arguments: str) -> None:
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise UserError(f"pip could not {purpose}:\n{done.stderr.strip()}")
