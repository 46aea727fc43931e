"""Branches that each commit their build, merged by real git."""

import os
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from nightcat.session.assets import BuiltTheme
from nightcat.session.build import AssetError, Build
from nightcat_maze.scenery.themes import Theme
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.publish import publish
from support.toy_project import job, tree

ATTRIBUTES = Path(__file__).resolve().parents[3] / ".gitattributes"
BASE = {"a": "00000", "b": "00000"}
"""A level is a letter for each chunk."""


class Repository:
    def __init__(self, project):
        self.project, self.out = project, project.root / "build"
        self.caches = 0
        self.git("init", "--initial-branch=main")

    def git(self, *words, check=True):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("GIT_")}
        environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", "-c", "user.name=Ann", "-c", "user.email=ann@example.org", *words]
        options = {"cwd": self.project.root, "env": environment, "capture_output": True}
        return subprocess.run(command, check=check, **options).stdout.decode()

    def build(self, levels=BASE, own=(), out=None, **changes):
        """With an empty cache. The toy files hold a NUL, so that git does not merge them."""
        jobs = [job("cat"), job("fish")]
        for slug, chunks in (levels | changes).items():
            jobs.append(job(f"level:{slug}:scene", text=f"{slug}{chunks}"))
            jobs += [job(f"level:{slug}:{n}", text=f"{slug}{n}{c}") for n, c in enumerate(chunks)]
        for each in jobs:
            self.project.runner.behaviours[each.name] = self.binary
        self.caches += 1
        return self.project.build(
            plan=self.project.plan(*jobs, own=own, all_shipped=True),
            out=out or self.out,
            cache=Cache(self.project.root / f"cache {self.caches}"),
        )

    def binary(self, task):
        output = self.project.runner.echo(task)
        return replace(output, files={"out.txt": b"\0" + output.files["out.txt"]})

    def commit(self):
        self.git("add", "build")
        self.git("commit", "--message=Build")

    def merge(self, ours, theirs, *options):
        """Each edit is made on its own branch. Gives the files that conflict."""
        self.commit()
        for branch, edit in (("theirs", theirs), ("ours", ours)):
            self.git("checkout", "-b", branch, "main")
            edit()
            self.commit()
        self.git("merge", "--no-edit", *options, "theirs", check=False)
        return self.git("diff", "--name-only", "--diff-filter=U").split()

    def clean(self, **changes):
        self.build(out=self.project.root / "clean", **changes)
        return tree(self.project.root / "clean")

    def set_theme(self, name, kit):
        before = Published.open(self.out)
        themes = before.manifest.themes | {name: BuiltTheme(name, None, Theme(kit))}
        publish(before, replace(before.manifest, themes=themes), {})


@pytest.fixture
def repo(project):
    repo = Repository(project)
    repo.build()
    return repo


def test_edits_of_different_levels_merge_into_a_current_build(repo):
    assert repo.merge(lambda: repo.build(a="10000"), lambda: repo.build(b="00002")) == []
    assert tree(repo.out) == repo.clean(a="10000", b="00002")


def test_edits_of_different_themes_merge_too(repo):
    for name in "xy":
        repo.set_theme(name, "kit")
    assert repo.merge(lambda: repo.set_theme("x", "ice"), lambda: repo.set_theme("y", "mud")) == []
    themes = Published.open(repo.out).manifest.themes
    assert [theme.scenery.kit for theme in themes.values()] == ["ice", "mud"]


@pytest.mark.parametrize(
    "way", ["merge", "diff3", "CRLF", "--ours", "--theirs", "-Xours", "committed", "no git"]
)
def test_edits_of_one_level_are_mended_by_baking_only_what_both_reach(repo, way):
    if way == "CRLF":
        repo.git("config", "core.autocrlf", "true")
    else:
        shutil.copy(ATTRIBUTES, repo.project.root)
    repo.git("config", "merge.conflictStyle", "diff3" if way == "diff3" else "merge")
    edits = (lambda: repo.build(a="11100"), lambda: repo.build(a="00222"))
    conflicts = repo.merge(*edits, *([way] if way == "-Xours" else []))
    if way in ("--ours", "--theirs", "committed"):
        repo.git("checkout", "--ours" if way == "committed" else way, *conflicts)
    elif way != "-Xours":
        assert (b"\r\n" in (repo.out / "levels/a/part.json").read_bytes()) == (way == "CRLF")
        with pytest.raises(AssetError, match=r"manifest\.json:\d+: git has left a merge conflict"):
            Build.open(repo.out)
    if way == "committed":
        repo.commit()
        repo.git("branch", "--delete", "theirs")
    if way == "no git":
        (repo.project.root / ".git").rename(repo.project.root / "was git")
    others = [*repo.out.glob("*.txt"), *repo.out.glob("levels/b/*.txt")]
    stamps = [path.stat().st_mtime_ns for path in others]

    outcome = repo.build(a="11322")
    assert (outcome.built, outcome.warnings) == (["level:a:scene", "level:a:2"], [])
    assert [path.stat().st_mtime_ns for path in others] == stamps
    assert tree(repo.out) == repo.clean(a="11322")


@pytest.mark.parametrize("way", ["markers", "--ours"])
def test_own_levels_from_both_branches_outlast_a_conflict(repo, way):
    conflicts = repo.merge(
        lambda: repo.build(a="10000", mine="1", own=["mine"]),
        lambda: repo.build(a="00002", yours="2", own=["yours"]),
    )
    if way == "--ours":
        repo.git("checkout", way, *conflicts)
    assert repo.build(a="10002").warnings == []
    assert tree(repo.out) == repo.clean(a="10002", mine="1", yours="2", own=["mine", "yours"])


@pytest.mark.parametrize("way", ["markers", "--ours"])
def test_an_own_level_that_both_edited_is_kept_but_not_drawn_until_it_is_built(repo, way):
    def build(chunks):
        return repo.build(mine=chunks, own=["mine"])

    build("00000")
    conflicts = repo.merge(lambda: build("10000"), lambda: build("00002"))
    if way == "--ours":
        repo.git("checkout", way, *conflicts)
    [warning] = repo.build().warnings
    assert "levels/mine was not named, and has files of two builds" in warning
    assert Build.open(repo.out).manifest["levels"]["mine"]["fingerprint"] is None
    assert build("10002").built == ["level:mine:scene"]
    assert tree(repo.out) == repo.clean(mine="10002", own=["mine"])


def test_a_file_painted_by_hand_and_committed_is_still_set_aside(repo):
    def paint():
        repo.build(a="00002")
        (repo.out / "levels/a/4.txt").write_text("painted")

    repo.git("checkout", "--ours", *repo.merge(lambda: repo.build(a="10000"), paint))
    repo.build(a="10002")
    assert (repo.out / "levels/a/4.yours-1.txt").read_text() == "painted"


def test_a_copy_of_a_levels_folder_is_not_a_level_and_is_left_alone(repo):
    copy = shutil.copytree(repo.out / "levels/a", repo.out / "levels/a copy")
    before = tree(copy)
    repo.build(a="10000")
    assert set(Build.open(repo.out).manifest["levels"]) == set(BASE)
    assert tree(copy) == before
