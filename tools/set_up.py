"""Makes `.venv` hold the project and the locked packages of one extra: tools, assets or dev.

Given a make target too, it first gets the system packages that the target needs.

Any Python from 3.8 can run this. It gets uv, and uv gets the Python that the project wants.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import system_packages

TOP = Path(__file__).resolve().parents[1]
VENV = TOP / ".venv"
OWN_TOOLS = TOP / ".tools"
LOCK = TOP / "requirements.lock"
BIN = "Scripts" if os.name == "nt" else "bin"
EXTRAS = {"tools": "tools", "assets": "assets", "dev": "assets,dev"}
"""Each includes those before it."""
BLENDER_PYTHONS = ("3.13", "3.11")
"""Each bpy runs on one Python only. The game itself runs on any from 3.11."""
WINDOWS_PYTHON = "cpython-{}-windows-x86_64-none"
"""Panda3D has no wheel for ARM64 Python, and Windows for ARM runs x86-64 programs."""
DESCRIBE = "import sys, sysconfig; print('%d.%d' % sys.version_info[:2], sysconfig.get_platform())"
NO_PYTHON = (
    "Found no suitable Python, and could not download one. Install Python 3.13 (3.11 on an "
    "Intel Mac; on Windows the x86-64 one, even on ARM), then try again."
)


def set_up(extra: str, target: str | None = None) -> None:
    recipe = hashlib.sha256(LOCK.read_bytes() + (TOP / "pyproject.toml").read_bytes()).hexdigest()
    recipe += f" {TOP}"
    stamp = VENV / "installed.txt"
    enough = list(EXTRAS)[list(EXTRAS).index(extra) :]
    is_done = stamp.exists() and stamp.read_text("utf-8") in [f"{n} {recipe}" for n in enough]
    needs = system_packages.TARGETS[target] if target else ()
    system_packages.provide(needs if is_done or find_uv() else (system_packages.VENV, *needs))
    if is_done:
        return
    uv = find_uv() or install_uv()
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
    said = subprocess.run([found, "-c", DESCRIBE], capture_output=True, text=True).stdout
    version, _, platform = said.strip().partition(" ")
    return platform not in ("", "win-arm64") and (version in BLENDER_PYTHONS or not needs_blender)


def find_uv() -> str | None:
    places = os.pathsep.join([str(OWN_TOOLS / BIN), os.environ.get("PATH", "")])
    return shutil.which("uv", path=places)


def install_uv() -> str:
    print(f"Installing uv into {OWN_TOOLS.name}", flush=True)
    run([sys.executable, "-m", "venv", "--clear", str(OWN_TOOLS)])
    run([str(OWN_TOOLS / BIN / "python"), "-m", "pip", "install", "--quiet", "uv"])
    return str(find_uv())


def make_venv(uv: str, pythons: tuple[str, ...]) -> None:
    if sys.platform == "darwin" and os.uname().machine == "x86_64":
        pythons = pythons[1:]  # Blender 5 has no build for Intel Macs.
    for python in pythons:
        request = WINDOWS_PYTHON.format(python) if sys.platform == "win32" else python
        # Behind a pyenv shim, uv finds a version only when that one is selected.
        for selected in ({}, {"PYENV_VERSION": python}):
            command = [uv, "venv", "--quiet", "--clear", "--python", request, str(VENV)]
            made = subprocess.run(command, env={**os.environ, **selected}, capture_output=True)
            if made.returncode == 0:
                return
    sys.exit(NO_PYTHON)


def run(command: list[str]) -> None:
    if subprocess.run(command, cwd=TOP).returncode:
        sys.exit(f"Set-up failed at: {' '.join(command)}\nSee the message above, and try again.")


if __name__ == "__main__":
    words, known = sys.argv[1:], system_packages.TARGETS
    if len(words) not in (1, 2) or words[0] not in EXTRAS or not set(words[1:]) <= set(known):
        sys.exit(f"Usage: python tools/set_up.py {'|'.join(EXTRAS)} [{'|'.join(known)}]")
    set_up(*words)
