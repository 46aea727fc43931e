"""The one list of what each make target needs from Linux, and how to get what is missing.

Each need is looked for by itself, never by its package's name, so it counts however it was
installed. Like `set_up.py`, this runs on any Python from 3.8.
"""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

UNCHECKED = "NIGHTCAT_NO_SYSTEM_CHECK"
"""Set, it turns all of this off, for a system that keeps things where they are not looked for."""
APT_OPTIONS = ("-qq", "--no-install-recommends", "--no-remove", "-o", "DPkg::Lock::Timeout=300")
MESA_DRIVERS = (
    "usr/lib/*/dri/*_dri.so",
    "usr/lib*/dri/*_dri.so",
    "usr/lib*/libgallium*.so",
    "run/opengl-driver/lib/dri/*_dri.so",
)


class Need(NamedTuple):
    """A library, a program or one of the two below, and the package that has it."""

    name: str
    apt: str
    dnf: str
    pacman: str


DRIVER = Need("an OpenGL driver", "libgl1-mesa-dri", "mesa-dri-drivers", "mesa")
VENV = Need("Python's venv", "python{}.{}-venv".format(*sys.version_info), "python3", "python")
FIREFOX = Need("firefox", "firefox-esr", "firefox", "firefox")
_GL = (
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
)
WINDOW = (*_GL, DRIVER)
OFF_SCREEN = (*WINDOW, Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"))
BLENDER = (
    *_GL,
    Need("libXrender.so.1", "libxrender1", "libXrender", "libxrender"),
    Need("libXfixes.so.3", "libxfixes3", "libXfixes", "libxfixes"),
    Need("libXi.so.6", "libxi6", "libXi", "libxi"),
    Need("libXext.so.6", "libxext6", "libXext", "libxext"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Need("libSM.so.6", "libsm6", "libSM", "libsm"),
    Need("libICE.so.6", "libice6", "libICE", "libice"),
)
"""bpy links against these even when it has no display."""
NODE = (Need("npm", "npm", "npm", "npm"),)
CHROMIUM = Need("chromium", "chromium", "chromium", "chromium")
TESTS = (
    *BLENDER,
    *OFF_SCREEN,
    Need("Xvfb", "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Need("xdotool", "xdotool", "xdotool", "xdotool"),
    Need("setxkbmap", "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    Need("glslangValidator", "glslang-tools", "glslang", "glslang"),
    Need("tiled", "tiled", "tiled", "tiled"),
    CHROMIUM,
    FIREFOX,
    *NODE,
    Need("git", "git", "git", "git"),
    Need("make", "make", "make", "make"),
)
TARGETS: dict[str, tuple[Need, ...]] = {
    "play": WINDOW,
    "web": NODE,
    "web-dist": NODE,
    "assets": BLENDER,
    "watch": (*BLENDER, *WINDOW),
    "test": TESTS,
    "test-long": TESTS,
    "test-blender-4": TESTS,
    "lint": NODE,
    "bench": (*BLENDER, *OFF_SCREEN, *NODE, CHROMIUM),
    "dist": (),
    "pictures": TESTS,
    "lock": (),
    "ci": TESTS,
}


def provide(needs: tuple[Need, ...]) -> None:
    """Returns once all are there. Otherwise it exits, with the command that gets them."""
    if sys.platform != "linux" or os.environ.get(UNCHECKED):
        return
    if not (missing := lacking(needs)):
        return
    print(f"This system lacks {', '.join(need.name for need in missing)}.", flush=True)
    if _install_with_apt(missing):
        missing = lacking(missing)
    if missing:
        way_round = f"If it is all there, but in unusual places, set {UNCHECKED}=1."
        sys.exit(f"{_cure(missing)}\nThen try again. {way_round}")


def lacking(needs: tuple[Need, ...]) -> tuple[Need, ...]:
    return tuple(need for need in dict.fromkeys(needs) if not _is_there(need))


def _is_there(need: Need) -> bool:
    if need == VENV:
        return find_spec("ensurepip") is not None  # Debian leaves this part of venv out.
    if need == DRIVER:
        # Looked for and not loaded, since Mesa would load all of LLVM.
        has_mesa = any(any(Path("/").glob(pattern)) for pattern in MESA_DRIVERS)
        return has_mesa or _loads("libGLX_nvidia.so.0")
    return _loads(need.name) if ".so." in need.name else shutil.which(need.name) is not None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _install_with_apt(missing: tuple[Need, ...]) -> bool:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, ["apt-get", *as_root])):
        return False
    packages = [need.apt for need in missing]
    print(f"Installing with {' '.join([*as_root, 'apt-get'])}: {' '.join(packages)}", flush=True)
    if as_root and subprocess.run([*as_root, "true"]).returncode:
        return False
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    # One dead source fails the update, and the others may still have the packages.
    subprocess.run([*apt, "update", "-qq"])
    install = [*apt, "install", "--yes", *APT_OPTIONS, *packages]
    return subprocess.run(install, stdout=subprocess.DEVNULL).returncode == 0


def _cure(missing: tuple[Need, ...]) -> str:
    def packages(manager: str) -> str:
        return " ".join(dict.fromkeys(getattr(need, manager) for need in missing))

    commands = {
        "apt-get": f"apt-get update && apt-get install {packages('apt')}",
        "dnf": f"dnf install {packages('dnf')}",
        "pacman": f"pacman -S --needed {packages('pacman')}",
    }
    for manager, command in commands.items():
        if shutil.which(manager):
            return f"As root, run:\n\n    {command}\n"
    return f"Use your package manager. On Debian, root would run:\n\n    {commands['apt-get']}\n"
