"""Makes the download for the system that the tests run on, and starts it."""

import json
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.downloads import CORRIDOR, SMALL, answer, bare, make, unpack

HERE = {
    ("linux", "x86_64"): "linux",
    ("win32", "AMD64"): "windows",
    ("darwin", "x86_64"): "macos",
    ("darwin", "arm64"): "macos-arm64",
}.get((sys.platform, platform.machine()))
pytestmark = [
    pytest.mark.long,
    pytest.mark.slow,
    pytest.mark.skipif(HERE is None, reason="There is no download for this system"),
]

TITLE = "name = “Café de l’été”\n" + CORRIDOR
ENCODINGS = ("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252")
PROBE = f"""
def main():
    import json

    import charset_normalizer
    from virtual_gamepad import VirtualGamepad, sdl2

    from nightcat.desktop.sdl import Controllers

    controllers, pad = Controllers(), VirtualGamepad()
    controllers.read()
    pad.hold("start")
    codecs = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
    files = [{TITLE!r}.encode(encoding) for encoding in {ENCODINGS!r}]
    guesses = [charset_normalizer.from_bytes(f, cp_isolation=codecs, threshold=1.0) for f in files]
    print(json.dumps({{
        "sdl": sdl2.get_dll_file(),
        "buttons": list(controllers.read()[pad.number].buttons),
        "detector": charset_normalizer.md.__file__,
        "texts": [str(guess.best()) for guess in guesses],
    }}))
"""


@pytest.fixture(scope="module")
def archives(tmp_path_factory):
    return make(tmp_path_factory.mktemp("dist"), HERE)


@pytest.fixture(scope="module")
def program(archives, tmp_path_factory):
    return unpack(archives, HERE, tmp_path_factory.mktemp("unpacked"))


def test_it_reads_and_writes_files_where_it_was_started(program, tmp_path):
    (tmp_path / "corridor.toml").write_text(CORRIDOR)
    run = ("simulate", "corridor.toml", "--record=run.replay")
    assert answer(program, *run, **bare(tmp_path))["wins"] == 1
    assert answer(sys.executable, "-m", "nightcat", "replay", tmp_path / "run.replay", "--verify")[
        "ok"
    ]


def test_it_starts_by_its_bare_name_as_from_the_path(program, tmp_path):
    options = bare(tmp_path)
    options["env"] |= {"PATH": str(program.parent), "LC_ALL": "C.UTF-8"}
    assert answer(program.name, "simulate", executable=program, **options)["ok"]


@pytest.mark.gl
def test_it_draws_or_gets_as_far_as_asking_for_opengl(program, tmp_path):
    command = [program, "screenshot", "--out=title.png", *SMALL, "--json"]
    done = subprocess.run(command, capture_output=True, **bare(tmp_path))
    said = json.loads(done.stdout)
    if HERE != "linux" and "no OpenGL 3.2 driver" in said.get("error", ""):
        pytest.xfail("Panda3D loaded, but this machine has no OpenGL 3.2, so nothing was drawn.")
    assert said["ok"] and (tmp_path / "title.png").is_file(), done.stderr


def test_it_loads_its_own_sdl_and_tells_encodings_apart(archives, tmp_path, pytestconfig):
    """The frozen program runs whatever `nightcat.cli` is, so a copy can be given a probe."""
    program = unpack(archives, HERE, tmp_path)
    [cli] = tmp_path.rglob("packages/nightcat/cli/__init__.py")
    packages = cli.parents[2]
    cli.write_text(PROBE, "utf-8")
    for compiled in cli.parent.glob("__pycache__/__init__.*"):
        compiled.unlink()
    shutil.copy(pytestconfig.rootpath / "tests" / "support" / "virtual_gamepad.py", packages)
    said = answer(program, **bare(tmp_path))
    assert packages.resolve() in Path(said["sdl"]).resolve().parents
    assert said["buttons"] == ["pad_start"]
    assert said["detector"].endswith((".so", ".pyd"))
    assert said["texts"] == [TITLE] * len(ENCODINGS)


@pytest.mark.skipif(HERE != "macos-arm64", reason="Only this one is signed")
def test_macos_accepts_its_signature(program):
    subprocess.run(["codesign", "--verify", "--strict", program.parents[2]], check=True)
