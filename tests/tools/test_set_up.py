"""The make targets and `tools/set_up.py`, on a machine whose programs are stand-ins."""

import ast
import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nightcat_pipeline.engine.blender import LINUX_LIBRARIES

TOP = Path(__file__).parents[2]
TEST_PROGRAMS = ("Xvfb", "xdotool", "setxkbmap", "glslangValidator", "git", "make")
TEST_PROGRAMS += ("tiled", "chromium", "firefox", "npm")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has system packages")
with_a_shell = pytest.mark.skipif(os.name == "nt", reason="The stand-ins are shell scripts")


class Machine:
    """The only programs on its PATH are those that a test adds. Each notes how it was run."""

    def __init__(self, folder):
        self.bin, self.checkout, self._log = folder / "bin", folder / "checkout", folder / "log"
        self.bin.mkdir()
        self._log.touch()
        shutil.copytree(TOP / "tools", self.checkout / "tools")
        for name in ("Makefile", "requirements.lock", "pyproject.toml"):
            shutil.copy(TOP / name, self.checkout)
        (self.checkout / ".venv/bin").mkdir(parents=True)
        (self.bin / "env").symlink_to(shutil.which("env"))
        self._make = shutil.which("make")
        self.add("uv", "true")

    def add(self, *names, script="", folder=None):
        for name in names:
            path = (folder or self.bin) / name
            path.write_text(f'#!/bin/sh\necho {name} "$@" >> "{self._log}"\n{script}\n')
            path.chmod(0o755)

    def add_apt(self, *, brings):
        copies = "; ".join(f'/bin/cp "{self.bin}/uv" "{self.bin}/{name}"' for name in brings)
        self.add("apt-get", script=f'if [ "$1" = install ]; then {copies or ":"}; fi')

    def ran(self, name):
        return [line for line in self._log.read_text().splitlines() if line.split()[0] == name]

    def make(self, target):
        self.add("pytest", "nightcat", "nightcat-assets", folder=self.checkout / ".venv/bin")
        command = [self._make, target, f"PYTHON={sys.executable}"]
        environment = {**os.environ, "PATH": str(self.bin), "MAKEFLAGS": ""}
        return subprocess.run(
            command, cwd=self.checkout, env=environment, capture_output=True, text=True
        )


@pytest.fixture
def machine(tmp_path, monkeypatch):
    made = Machine(tmp_path)
    monkeypatch.setenv("PATH", str(made.bin))
    monkeypatch.delenv("NIGHTCAT_NO_SYSTEM_CHECK", raising=False)
    return made


@pytest.fixture
def packages(monkeypatch):
    monkeypatch.syspath_prepend(TOP / "tools")
    return importlib.import_module("system_packages")


@pytest.fixture
def set_up(machine, monkeypatch):
    monkeypatch.syspath_prepend(TOP / "tools")
    module = importlib.import_module("set_up")
    monkeypatch.setattr(module, "VENV", machine.checkout / ".venv")
    monkeypatch.setattr(module, "OWN_TOOLS", machine.checkout / ".tools")
    return module


def has_only_libraries(monkeypatch, packages, names):
    monkeypatch.setattr(packages, "_loads", lambda name: name in names)
    monkeypatch.setattr(packages, "MESA_DRIVERS", ())


@on_linux
@pytest.mark.gl
class TestMake:
    def test_it_installs_only_what_is_missing_and_goes_on(self, machine):
        machine.add(*TEST_PROGRAMS[2:])
        machine.add("sudo", script='exec "$@"')
        machine.add_apt(brings=TEST_PROGRAMS[:2])
        done = machine.make("test")
        assert "This system lacks Xvfb, xdotool." in done.stdout
        update, install = machine.ran("apt-get")
        assert "update" in update and re.search(r"install .*=\d+ xvfb xdotool$", install)
        assert (done.returncode, len(machine.ran("pytest"))) == (0, 1)
        assert "lacks" not in machine.make("test").stdout
        assert len(machine.ran("apt-get")) == 2

    @pytest.mark.parametrize(
        ("manager", "command"),
        [
            ("dnf", "dnf install xorg-x11-server-Xvfb"),
            ("pacman", "pacman -S --needed xorg-server-xvfb"),
            ("zypper", "apt-get update && apt-get install xvfb"),
        ],
    )
    def test_with_no_apt_it_stops_at_once_with_the_command(self, machine, manager, command):
        machine.add(manager, *TEST_PROGRAMS[1:])
        done = machine.make("test")
        assert done.returncode and f"\n    {command}\n" in done.stderr
        assert machine.ran(manager) == machine.ran("uv") == machine.ran("pytest") == []

    @pytest.mark.parametrize("target", ["play", "assets"])
    def test_playing_and_building_need_none_of_the_tests_programs(self, machine, target):
        done = machine.make(target)
        assert (done.returncode, "lacks" in done.stdout) == (0, False), done.stderr


@on_linux
@pytest.mark.parametrize("sudo", [None, "exit 1"], ids=["no sudo", "sudo refuses"])
def test_a_user_who_cannot_be_root_gets_the_command(machine, packages, monkeypatch, sudo):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    has_only_libraries(monkeypatch, packages, ["libX11.so.6"])
    machine.add("apt-get")
    if sudo:
        machine.add("sudo", script=sudo)
    with pytest.raises(SystemExit, match="apt-get install libgl1 libgl1-mesa-dri\n"):
        packages.provide(packages.TARGETS["play"])
    assert machine.ran("apt-get") == []
    assert len(machine.ran("sudo")) == bool(sudo)


@on_linux
@pytest.mark.parametrize(("user", "sudos"), [(0, 0), (1000, 3)])
def test_only_a_user_goes_through_sudo(machine, packages, monkeypatch, user, sudos):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    machine.add("sudo", script='exec "$@"')
    machine.add_apt(brings=["xdotool"])
    packages.provide(tuple(need for need in packages.TESTS if need.name == "xdotool"))
    assert (len(machine.ran("sudo")), len(machine.ran("apt-get"))) == (sudos, 2)


@on_linux
def test_an_install_that_does_not_bring_it_is_not_taken_for_done(machine, packages, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    machine.add_apt(brings=[])
    with pytest.raises(SystemExit, match="xdotool"):
        packages.provide(packages.TESTS)


@on_linux
def test_nvidias_driver_does_in_place_of_mesa(machine, packages, monkeypatch, capsys):
    has_only_libraries(monkeypatch, packages, ["libGL.so.1", "libX11.so.6", "libGLX_nvidia.so.0"])
    packages.provide(packages.TARGETS["play"])
    assert capsys.readouterr().out == ""


@with_a_shell
@pytest.mark.parametrize(("platform", "unchecked"), [("darwin", ""), ("win32", ""), ("linux", "1")])
def test_nothing_is_asked_of_other_systems_or_when_turned_off(
    machine, packages, monkeypatch, platform, unchecked
):
    machine.add("apt-get", "sudo")
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv(packages.UNCHECKED, unchecked)
    packages.provide(packages.TARGETS["ci"])
    assert machine.ran("apt-get") == machine.ran("sudo") == []


@on_linux
def test_venv_is_needed_only_to_get_uv(machine, set_up, packages, monkeypatch):
    monkeypatch.setattr(packages, "find_spec", lambda name: None)
    set_up.set_up("tools")
    (machine.bin / "uv").unlink()
    set_up.set_up("tools")
    with pytest.raises(SystemExit, match=r"apt-get install python3\.\d+-venv"):
        set_up.set_up("dev")


@with_a_shell
@pytest.mark.parametrize("extra", ["tools", "assets", "dev"])
@pytest.mark.parametrize(("present", "replaced"), [("win-arm64", True), ("win-amd64", False)])
def test_windows_gets_x86_64_python(machine, set_up, monkeypatch, extra, present, replaced):
    python = f'[ "$1" = --version ] && echo Python 3.13.0 || echo 3.13 {present}'
    machine.add("python", script=python, folder=machine.checkout / ".venv/bin")
    windows = type("Sys", (), {"platform": "win32", "exit": staticmethod(sys.exit)})
    monkeypatch.setattr(set_up, "sys", windows)
    set_up.set_up(extra)
    made = [line for line in machine.ran("uv") if " venv " in line]
    assert ["--python cpython-3.13-windows-x86_64-none" in line for line in made] == [
        True
    ] * replaced


def test_every_target_that_sets_up_names_itself_and_is_listed(packages):
    makefile = (TOP / "Makefile").read_text("utf-8")
    targets = re.findall(r"^([a-z0-9-]+):.*\n\t\$\(SET_UP\) \w+ \$@$", makefile, re.MULTILINE)
    assert len(targets) == makefile.count("$(SET_UP)")
    assert {*targets, "ci"} == set(packages.TARGETS)
    ci = (TOP / ".ci/run").read_text("utf-8")
    assert "set_up.py dev ci" in ci and "apt-get" not in ci
    assert set(packages.TARGETS["ci"]).issuperset(set().union(*packages.TARGETS.values()))


def test_doctor_names_the_same_libraries_for_blender(packages):
    assert {need.name: need.apt for need in packages.BLENDER} == LINUX_LIBRARIES


@pytest.mark.parametrize("name", ["set_up.py", "system_packages.py"])
def test_it_is_written_in_python_3_8(name):
    tree = ast.parse((TOP / "tools" / name).read_bytes(), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def test_no_test_is_skipped_for_want_of_a_program():
    skip = re.compile(r"skipif\(\s*(not \(?shutil\.which|shutil\.which\(\S+\) is None)")
    sources = [path for path in (TOP / "tests").rglob("*.py") if path != Path(__file__)]
    assert [path.name for path in sources if skip.search(path.read_text("utf-8"))] == []
