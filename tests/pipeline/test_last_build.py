"""A build with nothing to do is known without planning, and no change passes for one."""

import json
import os
import shutil

import pytest
from click.testing import CliRunner

from nightcat_pipeline import last_build
from nightcat_pipeline.commands import build
from nightcat_pipeline.engine import blender

pytestmark = pytest.mark.slow
LEVEL = 'theme = "winter"\ngrid = """\n#####\n#S.G#\n#####\n"""\n'
ARGUMENTS = (
    *("hall.toml", "--out=out", "--cache=cache", "--style=mine.toml", "--overrides=art"),
    *("--only=level:hall:scene", "--only=sound:hit", "--json"),
)


class PlannedError(Exception):
    pass


def run(*more):
    result = CliRunner().invoke(build.command, [*ARGUMENTS, *more], catch_exceptions=False)
    return json.loads(result.stdout) | {"seconds": 0}


def forbid_planning(patch):
    def refuse(*_, **__):
        raise PlannedError

    patch.setattr(build, "plan_build", refuse)


def edit(path, old, new):
    """Keeps its size and its time."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Built, with a copy to put back. The record holds paths, so each test is in the same place."""
    folder = tmp_path_factory.mktemp("last-build") / "project"
    files = {
        "hall.toml": LEVEL,
        "mine.toml": '[cat]\nfur = "#111111"',
        "winter/theme.toml": 'extends = "cold"',
        "cold/theme.toml": '[light]\nmoon = "#111111"',
        "art/_notes.txt": "",
        "code/toy_package/__init__.py": "SIZE = 1",
        "moss.png": "1",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.syspath_prepend(folder / "code")
        patch.setattr(last_build, "OUR_PACKAGES", (*last_build.OUR_PACKAGES, "toy_package"))
        patch.setattr(build, "known_links", lambda _: [folder / "moss.png"])
        run()
        yield folder, shutil.copytree(folder, folder.with_name("kept"))


@pytest.fixture
def here(project):
    folder, kept = project
    for each in folder.iterdir():
        shutil.rmtree(each) if each.is_dir() else each.unlink()
    return shutil.copytree(kept, folder, dirs_exist_ok=True)


def test_it_reports_what_a_planned_build_would(here, monkeypatch):
    with monkeypatch.context() as patch:
        forbid_planning(patch)
        quick = run()
    (here / "cache/nightcat-last-build.json").write_text("{damaged")
    assert quick == run()
    assert (quick["built"], len(quick["cached"])) == ([], 2)


CHANGES = {
    "the level": lambda here: edit(here / "hall.toml", b"S.G", b"G.S"),
    "the style": lambda here: edit(here / "mine.toml", b"111111", b"222222"),
    "an ancestor": lambda here: edit(here / "cold/theme.toml", b"111111", b"222222"),
    "a nearer ancestor": lambda here: shutil.copytree(here / "cold", here / "winter/cold"),
    "a new prop": lambda here: (here / "winter/statue.glb").touch(),
    "a new override": lambda here: (here / "art/cat.glb").touch(),
    "no overrides": lambda here: shutil.rmtree(here / "art"),
    "a linked file": lambda here: edit(here / "moss.png", b"1", b"2"),
    "the code": lambda here: edit(here / "code/toy_package/__init__.py", b"1", b"2"),
    "an output": lambda here: edit(here / "out/sounds/hit.flac", b"fLaC", b"FLAC"),
    "a lost output": lambda here: (here / "out/levels/hall/level.glb").unlink(),
    "the manifest": lambda here: (here / "out/manifest.json").write_text(""),
    "a merged part": lambda here: shutil.copytree(here / "out/levels/hall", here / "out/levels/b"),
    "a killed build": lambda here: (here / "out/.nightcat-publishing").mkdir(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_any_change_of_content_is_planned(here, monkeypatch, change):
    forbid_planning(monkeypatch)
    run()
    CHANGES[change](here)
    with pytest.raises(PlannedError):
        run()


@pytest.mark.parametrize("option", ["--force", "--quality=draft", "--device=gpu", "--only=x", "b"])
def test_so_is_any_other_request(here, monkeypatch, option):
    forbid_planning(monkeypatch)
    with pytest.raises(PlannedError):
        run(option)


def test_and_another_blender(here, monkeypatch):
    forbid_planning(monkeypatch)
    monkeypatch.setattr(blender, "installed_version", lambda: "4.5.0")
    with pytest.raises(PlannedError):
        run()


def test_a_save_during_a_build_is_built_by_the_next(here, monkeypatch):
    real = build.build

    def saving(*arguments):
        edit(here / "hall.toml", b"#S.G#", b"#SG##")
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(build, "build", saving)
        run("--force")
    assert run()["built"] == ["level:hall:scene"]


def test_a_warning_is_given_every_time(here):
    (here / "hall.toml").write_text(LEVEL + "[legend]\nT = { prop = 'tree' }")
    assert run()["warnings"] == run()["warnings"] != []
