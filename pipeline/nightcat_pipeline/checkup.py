"""Finds out whether this machine can build and play, by trying each thing."""

import ctypes
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from nightcat_blend.style.reader import load_style, shipped_style
from nightcat_blend.style.themes import load_theme
from nightcat_maze.errors import UserError
from nightcat_maze.theme_folders import find_theme, shipped_themes
from nightcat_pipeline.engine import blender

_PATIENCE_SECONDS = 120
_ANSWER = "answer:"
# Each of these can crash or hang a process, so each is tried in one of its own.
_PROBE = """
import os
try:
    {code}
    print("\\n{marker}+" + " ".join(str(found).split()), flush=True)
except Exception as error:
    print("\\n{marker}-" + " ".join(str(error).split()), flush=True)
os._exit(0)
"""
_BLENDER = "import bpy; found = bpy.app.version_string"
_OPEN = (
    "from nightcat.desktop.window import open_window; base = open_window((64, 64), offscreen={})"
)
_DRIVER = "gl = base.win.get_gsg(); found = gl.driver_renderer + ', OpenGL ' + gl.driver_version"
_SHADERS = (
    "from nightcat.desktop.renderer.programs import compile_all; "
    "found = f'All {compile_all(base.win.get_gsg())} compile and link'"
)
_SOUND = (
    "from panda3d.core import AudioManager, load_prc_file_data; "
    "load_prc_file_data('', 'audio-library-name p3openal_audio'); "
    "found = AudioManager.create_AudioManager().is_valid()"
)
_ENCODER = "import soundfile; found = 'libsndfile ' + soundfile.__libsndfile_version__"


class State(StrEnum):
    OK = "ok"
    WARNING = "warning"
    """Building works, but something about playing does not."""
    FAILED = "failed"


@dataclass(frozen=True)
class Check:
    name: str
    state: State
    message: str


def checks(cache: Path) -> Iterator[Check]:
    yield _python()
    if sys.platform == "linux":
        yield _libraries()
    yield _blender()
    worked, said = _probe(_ENCODER)
    cure = "Cannot write sounds. Install libsndfile (on Debian or Ubuntu, libsndfile1)"
    yield _check("Sound encoder", worked, said, f"{cure}: {said}")
    yield _style()
    yield _cache(cache)
    worked, said = _probe(f"{_OPEN.format(True)}; {_DRIVER}")
    yield _check("OpenGL", worked, said, said, State.WARNING)
    worked, said = _probe(f"{_OPEN.format(True)}; {_SHADERS}")
    yield _check("Shaders", worked, said, said, State.WARNING)
    # A window may be drawn by another driver, so that one is given the shaders too.
    worked, said = _probe(f"{_OPEN.format(False)}; {_SHADERS}; {_DRIVER}")
    yield _check("Window", worked, said, said, State.WARNING)
    silent = "No sound device opens, so the game plays silently. Check the system's sound settings."
    yield _check("Sound", _probe(_SOUND) == (True, "True"), "A device opens", silent, State.WARNING)


def _check(name: str, passed: bool, good: str, bad: str, state: State = State.FAILED) -> Check:
    return Check(name, State.OK, good) if passed else Check(name, state, bad)


def _python() -> Check:
    has_blender = sys.version_info[:2] in blender.LINES
    return _check("Python", has_blender, sys.version.split()[0], blender.how_to_install())


def _libraries() -> Check:
    missing = []
    for library in blender.LINUX_LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    cure = blender.how_to_get_libraries(missing)
    return _check("System libraries", not missing, "All that Blender needs", cure)


def _blender() -> Check:
    version = blender.installed_version()
    if version is None:
        return Check("Blender", State.FAILED, blender.how_to_install())
    worked, said = _probe(_BLENDER)
    if not worked:
        return Check("Blender", State.FAILED, blender.explain_failed_import(said))
    lines = " and ".join(blender.LINES.values())
    cure = f"bpy {version} is not supported; {lines} are. pip install 'night-cat-maze[assets]'"
    return _check("Blender", blender.is_supported(version), said, cure)


def _style() -> Check:
    try:
        style = load_style()
        for name in shipped_themes():
            load_theme(find_theme(name), style)
    except UserError as error:
        return Check("Style", State.FAILED, str(error))
    themes = ", ".join(shipped_themes())
    return Check("Style", State.OK, f"{shipped_style()}, with the themes {themes}")


def _cache(folder: Path) -> Check:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cure = "Choose another folder with --cache or NIGHTCAT_CACHE."
        return Check("Cache", State.FAILED, f"Cannot write {folder}: {error.strerror}. {cure}")
    return Check("Cache", State.OK, str(folder))


def _probe(code: str) -> tuple[bool, str]:
    """Whether the code ran, and then what it `found`, or else what stopped it."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _PROBE.format(code=code, marker=_ANSWER)],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONUTF8": "1"},
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return False, f"The test gave no answer in {_PATIENCE_SECONDS} seconds"
    for line in done.stdout.splitlines():
        if line.startswith(_ANSWER):
            answer = line.removeprefix(_ANSWER)
            return answer[0] == "+", answer[1:]
    return False, f"The test crashed with status {done.returncode}"
