"""Makes `.venv` hold the project and the locked packages of one extra: tools, assets or dev.

Any Python from 3.8 can run this. It gets uv, and uv gets the Python that the project wants.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[1]
VENV = TOP / ".venv"
OWN_TOOLS = TOP / ".tools"
LOCK = TOP / "requirements.lock"
BIN = "Scripts" if os.name == "nt" else "bin"
EXTRAS = {"tools": "tools", "assets": "assets", "dev": "assets,dev"}
"""Each includes those before it."""
BLENDER_PYTHONS = ("3.13", "3.11")
"""Each bpy runs on one Python only. The game itself runs on any from 3.11."""
NO_PYTHON = (
    "Found no suitable Python, and could not download one. Install Python 3.13 "
    "(or 3.11 on an Intel Mac), then try again."
)


def set_up(extra: str) -> None:
    recipe = hashlib.sha256(LOCK.read_bytes() + (TOP / "pyproject.toml").read_bytes()).hexdigest()
    recipe += f" {TOP}"
    stamp = VENV / "installed.txt"
    enough = list(EXTRAS)[list(EXTRAS).index(extra) :]
    if stamp.exists() and stamp.read_text("utf-8") in [f"{name} {recipe}" for name in enough]:
        return
    uv = find_uv()
    pythons = (*BLENDER_PYTHONS, ">=3.11") if extra == "tools" else BLENDER_PYTHONS
    if not suits(VENV / BIN / "python", needs_blender=extra != "tools"):
        make_venv(uv, pythons)
    print(f"Installing the locked packages for '{extra}' into {VENV.name}", flush=True)
    wanted = ["--editable", f".[{EXTRAS[extra]}]", "--constraint", LOCK.name]
    run([uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", str(VENV), *wanted])
    stamp.write_text(f"{extra} {recipe}", "utf-8")


def suits(python: Path, *, needs_blender: bool) -> bool:
    found = shutil.which(python.name, path=str(python.parent))
    if found is None:
        return False
    said = subprocess.run([found, "--version"], capture_output=True, text=True).stdout
    return not needs_blender or any(f" {version}." in said for version in BLENDER_PYTHONS)


def find_uv() -> str:
    places = os.pathsep.join([str(OWN_TOOLS / BIN), os.environ.get("PATH", "")])
    if not shutil.which("uv", path=places):
        print(f"Installing uv into {OWN_TOOLS.name}", flush=True)
        run([sys.executable, "-m", "venv", "--clear", str(OWN_TOOLS)])
        run([str(OWN_TOOLS / BIN / "python"), "-m", "pip", "install", "--quiet", "uv"])
    return str(shutil.which("uv", path=places))


def make_venv(uv: str, pythons: tuple[str, ...]) -> None:
    if sys.platform == "darwin" and os.uname().machine == "x86_64":
        pythons = pythons[1:]  # Blender 5 has no build for Intel Macs.
    for python in pythons:
        # Behind a pyenv shim, uv finds a version only when that one is selected.
        for selected in ({}, {"PYENV_VERSION": python}):
            command = [uv, "venv", "--quiet", "--clear", "--python", python, str(VENV)]
            made = subprocess.run(command, env={**os.environ, **selected}, capture_output=True)
            if made.returncode == 0:
                return
    sys.exit(NO_PYTHON)


def run(command: list[str]) -> None:
    if subprocess.run(command, cwd=TOP).returncode:
        sys.exit(f"Set-up failed at: {' '.join(command)}\nSee the message above, and try again.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in EXTRAS:
        sys.exit(f"Usage: python tools/set_up.py {'|'.join(EXTRAS)}")
    set_up(sys.argv[1])
