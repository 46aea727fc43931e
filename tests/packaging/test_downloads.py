"""`make dist`. The Linux download is played; the others can only be looked into."""

import hashlib
import json
import os
import platform
import shutil
import struct
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from macholib import mach_o
from macholib.MachO import MachO
from macholib.util import is_platform_file

from nightcat.games.registry import MODES
from support import macos_start
from support.downloads import APP, CORRIDOR, PROGRAMS, SCRIPT, SMALL, answer, bare, make, unpack
from support.tiled_maps import Map, run_script
from support.toy_project import wait_until
from support.xvfb import xvfb

pytestmark = [pytest.mark.long, pytest.mark.slow]
on_linux = pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"), reason="runs the Linux download"
)

LICENSED = ("python", "panda3d", "panda3d-gltf", "numpy", "pillow", "click", "night-cat-maze")
LICENSED += ("charset-normalizer", "pysdl2-dll", "pytiled-parser", "attrs", "zstd")
PROCESSORS = {"macos": "x86_64", "macos-arm64": "ARM64"}


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return make(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def program(downloads, tmp_path_factory):
    return unpack(downloads, "linux", tmp_path_factory.mktemp("unpacked"))


@pytest.fixture(scope="module")
def unsigned_arm64(tmp_path_factory):
    """Its program as `codesign` is given it, and what that was asked. This one signs nothing."""
    folder = tmp_path_factory.mktemp("signing")
    (folder / "codesign").write_text(f'#!/bin/sh\necho "$@" >> "{folder}/asked.txt"\n')
    (folder / "codesign").chmod(0o755)
    path = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
    archives = make(folder / "dist", "macos-arm64", env=os.environ | path)
    return unpack(archives, "macos-arm64", folder), (folder / "asked.txt").read_text().splitlines()


@pytest.fixture(scope="module", params=PROCESSORS)
def mac(request, tmp_path_factory):
    """The system, and its program."""
    if request.param == "macos-arm64":
        return request.param, request.getfixturevalue("unsigned_arm64")[0]
    archives = request.getfixturevalue("downloads")
    return request.param, unpack(archives, "macos", tmp_path_factory.mktemp("mac"))


def machine_code(program):
    files = [path for path in program.parents[1].rglob("*") if path.is_file()]
    found = {path: MachO(str(path)) for path in files if is_platform_file(str(path))}
    assert program in found and len(found) > 50
    return found


def commands(half, kind):
    return [command for found, command, _ in half.commands if found.cmd == kind]


def signature_holds(path, half):
    """Whether every page has the hash that its signature gives. None if it is not signed."""
    for signature in commands(half, mach_o.LC_CODE_SIGNATURE):
        code = path.read_bytes()[half.offset :]
        [first] = struct.unpack_from(">I", code, signature.dataoff + 16)
        table = code[signature.dataoff + first :]
        hashes, end, size, kind, power = struct.unpack_from(">I12xIBBxB", table, 16)
        digest, page = {1: hashlib.sha1, 2: hashlib.sha256}[kind], 2**power
        pages = (code[at : min(at + page, end)] for at in range(0, end, page))
        return table.startswith(b"".join(digest(p).digest()[:size] for p in pages), hashes)
    return None


@pytest.mark.parametrize(
    ("system", "packages", "native", "sdl"),
    [
        ("linux", "packages", "-linux-gnu.so", "libSDL2-2.0.so"),
        ("windows", "packages", "-win_amd64.pyd", "SDL2.dll"),
        ("macos", f"{APP}/Resources/packages", "-darwin.so", "SDL2.framework/Versions/A/SDL2"),
    ],
)
def test_each_download_holds_the_game_and_the_licences_but_no_blender(
    downloads, system, packages, native, sdl
):
    path = downloads[system]
    with zipfile.ZipFile(path) if path.suffix == ".zip" else tarfile.open(path) as archive:
        listed = archive.namelist() if path.suffix == ".zip" else archive.getnames()
    names = {name.removeprefix("night-cat-maze/") for name in listed}
    assert {PROGRAMS[system], "icon.png", f"{packages}/nightcat/build/manifest.json"} <= names
    for package in ("numpy", "PIL", "charset_normalizer", "msgspec"):
        assert any(n.startswith(f"{packages}/{package}/") and n.endswith(native) for n in names)
    assert any(name.startswith(f"{packages}/zstd.") and name.endswith(native) for name in names)
    for part in LICENSED:
        assert any(name.startswith(f"licences/{part}/LICENSE") for name in names), part
    assert "licences/font-fredoka-one/files/OFL.txt" in names
    assert not [name for name in names if "/bpy" in name or "/nightcat_blend" in name]
    assert system != "windows" or "Night Cat Maze.exe" in names
    assert {
        f"{packages}/sdl2dll/dll/{sdl}",
        "licences/SDL.txt",
        "licences/pysdl2/COPYING.txt",
    } <= names
    libraries = {name.partition("sdl2dll/dll/")[2].partition("/")[0] for name in names}
    assert libraries - {""} == {sdl.partition("/")[0]}


@pytest.mark.skipif(shutil.which("codesign") is not None, reason="Can sign")
def test_with_nothing_to_sign_it_there_is_no_arm64_download(downloads, tmp_path):
    assert downloads.keys() == {"linux", "windows", "macos"}
    command = [sys.executable, SCRIPT, "--out", tmp_path / "dist", "linux", "macos-arm64"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "Make it on a Mac" in done.stderr
    assert not (tmp_path / "dist").exists()


def test_a_mac_download_is_for_one_processor_with_no_broken_signature(mac):
    system, program = mac
    for path, file in machine_code(program).items():
        processors = [mach_o.CPU_TYPE_NAMES[half.header.cputype] for half in file.headers]
        assert processors == [PROCESSORS[system]], path
        allowed = (True,) if system == "macos-arm64" and path != program else (True, None)
        assert signature_holds(path, file.headers[0]) in allowed, path


def test_a_mac_download_holds_every_library_that_panda3d_links_against(mac):
    _, program = mac
    frameworks = program.parents[1] / "Frameworks"
    needed = {
        Path(library).name
        for path, file in machine_code(program).items()
        if path == program or path.parent == frameworks
        for _, _, library in file.headers[0].walkRelocatables()
        if not library.startswith(("/usr/lib/", "/System/"))
    }
    assert "libpanda.1.10.dylib" in needed
    assert needed <= {path.name for path in frameworks.iterdir()}


@on_linux
def test_a_mac_downloads_frozen_code_finds_panda3d_and_the_users_files(mac, tmp_path):
    _, program = mac
    (tmp_path / "corridor.toml").write_text(CORRIDOR)
    run = ("simulate", "corridor.toml", "--record=run.replay", "--json")
    command = [sys.executable, "-B", macos_start.__file__, program, *run]
    done = subprocess.run(command, capture_output=True, text=True, check=True, **bare(tmp_path))
    *report, status, library = done.stdout.splitlines()
    assert Path(library).resolve() == program.parents[1] / "Frameworks" / "panda3d.core.so"
    assert Path(library).is_file()
    assert (status, json.loads("".join(report)).get("wins")) == ("0", 1), report
    assert (tmp_path / "run.replay").is_file()


def test_the_arm64_program_is_fit_to_sign_and_is_signed_last(unsigned_arm64):
    program, asked = unsigned_arm64
    [half] = MachO(str(program)).headers
    last, table = commands(half, mach_o.LC_SEGMENT_64)[-1], half.getSymbolTableCommand()
    assert last.fileoff + last.filesize == table.stroff + table.strsize == program.stat().st_size
    assert last.vmsize >= last.filesize and not commands(half, mach_o.LC_CODE_SIGNATURE)
    assert all(line.startswith("--force --sign - /") for line in asked)
    libraries = sorted(path.name for path in (program.parents[1] / "Frameworks").iterdir())
    assert [Path(line).name for line in asked] == [*libraries, program.name]


@on_linux
def test_it_plays_a_tiled_map_in_each_form(program, tmp_path):
    Map(tmp_path / "hall.tmj").save()
    run_script(
        tmp_path,
        """const map = load("hall.tmj");
        map.layerDataFormat = TileMap.Base64Zstandard;
        save(map, "hall.tmx");""",
    )
    expected = answer(sys.executable, "-m", "nightcat", "simulate", "hall.tmj", cwd=tmp_path)
    for name in ("hall.tmj", "hall.tmx"):
        assert answer(program, "simulate", name, **bare(tmp_path)) == expected


@on_linux
@pytest.mark.gl
@pytest.mark.parametrize("mode", MODES)
def test_a_bot_plays_each_game_as_it_does_from_source(program, tmp_path, mode):
    run = (f"--mode={mode}", "--seed=1")
    frozen = answer(program, "simulate", *run, "--runs=2", **bare(tmp_path))
    assert frozen == answer(sys.executable, "-m", "nightcat", "simulate", *run, "--runs=2")
    shot = answer(program, "screenshot", *run, "--at=3", "--out=play.png", *SMALL, **bare(tmp_path))
    assert shot["seconds"] == 3


@on_linux
@pytest.mark.gl
@pytest.mark.parametrize("mode", MODES)
def test_a_player_wins_each_game_by_keys_in_a_window(program, tmp_path, home, mode):
    options = bare(tmp_path)
    (tmp_path / "corridor.toml").write_text(f'mode = "{mode}"\n{CORRIDOR}')
    with xvfb() as display:
        options["env"]["DISPLAY"] = display.name
        with subprocess.Popen([program, "play", "corridor.toml", *SMALL], **options) as game:

            def press_play_until_won():
                assert game.poll() is None
                display.xdotool("key", "Return", "keydown", "d", "sleep", 1, "keyup", "d")
                return list(home.glob("replays/best/[!.]*"))

            try:
                window = display.xdotool("search", "--sync", "--onlyvisible", "--name", "Maze")
                display.xdotool("windowfocus", window)
                [best] = wait_until(press_play_until_won)
            finally:
                game.terminate()
    assert answer(program, "replay", best, "--verify", **options)["ok"]
