"""Makes one download with Panda3D's `bdist_apps`."""

import contextlib
import plistlib
import shutil
import zipfile
from pathlib import Path
from typing import Any
from unittest import mock

import licences
import macos
import packages
import setuptools
from direct.dist import commands
from direct.dist.commands import bdist_apps, build_apps
from icon import write_icons
from targets import Target
from wheels import project_of

PROJECT = "night-cat-maze"
_LAUNCHER = Path(__file__).resolve().with_name("launcher.py")
_PLUGINS = ("pandagl", "p3openal_audio")
_UNUSED = ["tkinter", "_tkinter", "direct.tkpanels", "direct.tkwidgets", "readline", "curses"]
_UNUSED += ["ssl", "_ssl", "sqlite3", "dbm", "doctest", "pydoc_data", "test"]
_NOTE_THE_FOLDER = """
import os
try:
    sys.started_in = os.getcwd()
except OSError:
    sys.started_in = os.sep
"""
"""For the launcher. Only `site` runs before Panda3D's macOS program moves into the app."""


def freeze(target: Target, wheels: list[Path], version: str, scratch: Path) -> Path:
    """Gives the archive, which is in `scratch`."""
    [panda] = [wheel for wheel in wheels if project_of(wheel) == "panda3d"]
    unpacked, project = scratch / "packages", scratch / "project"
    packages.unpack((wheel for wheel in wheels if wheel != panda), unpacked)
    project.mkdir()
    (project / "requirements.txt").touch()  # It must exist, though the wheels are already here.

    class BuildApps(build_apps):
        def download_wheels(self, platform: str) -> list[str]:
            return [str(panda)]

        def build_runtimes(self, platform: str, use_wheels: bool) -> None:
            super().build_runtimes(platform, use_wheels)
            home = Path(self.build_base, platform)
            shutil.move(unpacked, home / target.resources / "packages")
            licences.gather(wheels, home / "licences")
            shutil.copy(scratch / "icon-256.png", home / "icon.png")
            _add_c_runtime(panda, home)
            for app in home.glob("*.app"):
                _describe_app(app / "Contents" / "Info.plist", target.program, version)
                macos.thin(app, target.processor)
                if target.signed:
                    macos.sign(app)

    options = {
        "build_apps": _build_options(target, packages.frozen_imports(unpacked), scratch),
        "bdist_apps": {"installers": {target.tags[0]: target.archive}, "dist_dir": scratch / "out"},
    }
    site = commands.SITE_PY + _NOTE_THE_FOLDER
    with contextlib.chdir(project), mock.patch.object(commands, "SITE_PY", site):
        setuptools.setup(
            name=PROJECT,
            version=version,
            packages=[],
            cmdclass={"build_apps": BuildApps, "bdist_apps": bdist_apps},
            options=options,
            script_args=["--quiet", "bdist_apps"],
        )
    [archive] = (scratch / "out").iterdir()
    return archive


def _build_options(target: Target, modules: set[str], scratch: Path) -> dict[str, Any]:
    consoles = [target.console_program] if target.console_program else []
    wanted = {name for name in modules if not _is_unused(name)}
    return {
        "build_base": str(scratch / "frozen"),
        "platforms": [target.tags[0]],
        "gui_apps": {target.program: str(_LAUNCHER)},
        "console_apps": dict.fromkeys(consoles, str(_LAUNCHER)),
        "icons": {"*": [str(path) for path in write_icons(scratch)]},
        "plugins": [*_PLUGINS, *target.plugins],
        "include_modules": {"*": sorted(wanted)},
        "exclude_modules": {"*": _UNUSED},
        "strip_docstrings": False,  # They are click's help.
        "prefer_discrete_gpu": True,
        "use_optimized_wheels": False,
    }


def _is_unused(module: str) -> bool:
    return any(f"{module}.".startswith(f"{unused}.") for unused in _UNUSED)


def _add_c_runtime(panda: Path, home: Path) -> None:
    """On Windows numpy counts on these coming with Python, and Panda3D copies only one."""
    with zipfile.ZipFile(panda) as archive:
        for name in archive.namelist():
            if name.lower().startswith("deploy_libs/vcruntime"):
                (home / Path(name).name).write_bytes(archive.read(name))


def _describe_app(path: Path, name: str, version: str) -> None:
    """bdist_apps leaves these blank."""
    fields = plistlib.loads(path.read_bytes())
    fields |= dict.fromkeys(("CFBundleName", "CFBundleDisplayName"), name)
    fields |= dict.fromkeys(("CFBundleVersion", "CFBundleShortVersionString"), version)
    path.write_bytes(plistlib.dumps(fields | {"CFBundleIdentifier": f"game.{PROJECT}"}))
