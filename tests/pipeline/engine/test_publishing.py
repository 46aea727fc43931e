"""What the output folder holds after builds that succeed, fail or are cut short."""

import errno
import itertools
import json
import os
import shutil
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from nightcat.desktop import disk
from nightcat_maze.errors import UserError
from nightcat_pipeline.engine.manifest import Published
from nightcat_pipeline.engine.steps import TaskOutput
from support.toy_project import LOCK_FILE, as_played, job, reasons, tree

OLD = (job("same"), job("a:changes"), job("level:a:1"), job("b:goes"), job("level:b:1"))
NEW = (job("same"), job("a:changes", text=2), job("level:a:1", text="2"), job("c:comes"))
NEW += (job("level:c:1"),)
NEWER = (job("same"), job("a:changes", text=3), job("level:a:1", text="3"))


def moments(project, jobs, out, monkeypatch):
    """Copies of the folder as a SIGKILL before each change to it would leave it."""
    copies = []

    def watched(change):
        def copy_first(*arguments, **options):
            copy = out.with_name(f"{out.name}-{len(copies)}")
            copies.append(shutil.copytree(out, copy, ignore=shutil.ignore_patterns(LOCK_FILE)))
            return change(*arguments, **options)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink", "rmdir", "fsync"):
            patch.setattr(os, name, watched(getattr(os, name)))
        project.build(*jobs, out=out)
    return copies


@pytest.fixture(autouse=True)
def every_build_is_whole(project, monkeypatch):
    """A level that a build does not have is then retired."""
    monkeypatch.setattr(project, "plan", partial(project.plan, all_shipped=True))


@pytest.fixture
def clean(project):
    """Each build as made into an empty folder. It also fills the cache."""
    folders = {name: project.root / f"clean {name}" for name in ("old", "new", "newer")}
    for folder, jobs in zip(folders.values(), (OLD, NEW, NEWER), strict=True):
        project.build(*jobs, out=folder)
    project.build(*OLD)
    return folders


def test_a_kill_at_any_moment_leaves_a_whole_build_and_the_next_tidies_up(
    project, clean, monkeypatch
):
    old, new = as_played(clean["old"]), as_played(clean["new"])
    copies = moments(project, NEW, project.out, monkeypatch)
    played = [as_played(copy) for copy in copies]
    assert [state for state, _ in itertools.groupby(played)] == [old, new]
    for copy in copies:
        project.build(*NEWER, out=copy)
        assert tree(copy) == tree(clean["newer"])


def test_so_does_a_second_kill_while_tidying_up(project, clean, monkeypatch):
    copies = moments(project, NEW, project.out, monkeypatch)
    halfway = next(copy for copy in copies if (copy / "c/comes.txt").exists())
    whole = [as_played(clean["old"]), as_played(clean["newer"])]
    for copy in moments(project, NEWER, halfway, monkeypatch):
        assert as_played(copy) in whole
        project.build(*OLD, out=copy)
        assert tree(copy) == tree(clean["old"])


def test_a_kill_while_a_conflict_is_mended_loses_no_level_of_the_users(project, monkeypatch):
    project.build(plan=project.plan(job("level:a:1"), job("level:mine:1"), own=["mine"]))
    for path in project.out.rglob("*.json"):
        path.write_text("<<<<<<< HEAD\n" + path.read_text(), newline="\r\n")
    edited = [job("level:a:1", text="2")]
    for copy in moments(project, edited, project.out, monkeypatch):
        project.build(*edited, out=copy)
        assert tree(copy) == tree(project.out)
    assert "levels/mine/1.txt" in as_played(project.out)


def test_a_disk_that_fills_at_any_write_leaves_the_last_build(project, clean, monkeypatch):
    for allowed in itertools.count():
        shutil.rmtree(project.cache.folder, ignore_errors=True)
        writes = itertools.count()

        def filling(write, writes=writes, allowed=allowed):
            def until_full(*arguments, **options):
                if next(writes) >= allowed:
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                return write(*arguments, **options)

            return until_full

        with monkeypatch.context() as patch:
            for owner, name in ((Path, "write_bytes"), (os, "fsync"), (os, "replace")):
                patch.setattr(owner, name, filling(getattr(owner, name)))
            try:
                project.build(*NEW)
                break
            except UserError as error:
                assert "Free some space" in str(error)
        assert as_played(project.out) == as_played(clean["old"])
    assert allowed > 10
    assert tree(project.out) == tree(clean["new"])


def test_a_failed_job_changes_nothing_and_costs_no_finished_work(project):
    project.build(*OLD)
    before = tree(project.out)
    project.runner.behaviours["c:comes"] = lambda task: TaskOutput({"out.txt": b""})
    with pytest.raises(UserError, match=r"c:comes: c/comes\.txt is empty"):
        project.build(*NEW)
    assert tree(project.out) == before
    project.runner.behaviours.clear()
    assert project.build(*NEW).built == ["c:comes"]


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("")])
def test_a_damaged_output_is_restored_or_else_rebuilt(project, harm):
    project.build(*OLD)
    before = tree(project.out)
    harm(project.out / "same.txt")
    assert project.build(*OLD).built == []
    assert tree(project.out) == before
    harm(project.out / "same.txt")
    shutil.rmtree(project.cache.folder)
    assert reasons(project.build(*OLD)) == {"same": ["same.txt is missing or damaged"]}
    assert tree(project.out) == before


@pytest.mark.parametrize(
    "harm",
    [
        lambda text: text[:100],
        lambda text: "",
        lambda text: text.replace('"files": {', '<<<<<<< HEAD\n"files": {'),
        lambda text: text.replace('"files"', '"other"'),
        lambda text: text.replace('"bytes":64', '"bytes":[]'),
        lambda text: json.dumps(json.loads(text), indent=4),
    ],
)
@pytest.mark.parametrize("name", ["manifest.json", "levels/a/part.json"])
def test_a_damaged_manifest_or_part_is_replaced(project, clean, name, harm):
    path = project.out / name
    assert harm(path.read_text()) != path.read_text()
    path.write_text(harm(path.read_text()))
    project.build(*NEW)
    litter = {"levels/a/1.yours-1.txt"} if len(harm(path.read_text())) <= 100 else set()
    assert tree(project.out).items() >= tree(clean["new"]).items()
    assert tree(project.out).keys() - tree(clean["new"]).keys() <= litter


def test_a_conflict_in_the_manifest_sets_aside_only_what_no_build_wrote(project):
    project.build(*OLD)
    path = project.out / "manifest.json"
    path.write_text("<<<<<<< HEAD\n" + path.read_text())
    (project.out / "same.txt").write_text("mine")
    project.build(*NEW)
    kept = {name: data for name, data in tree(project.out).items() if "yours" in name}
    assert kept == {"same.yours-1.txt": b"mine"}


@pytest.mark.parametrize("jobs", [OLD, NEW], ids=["nothing to build", "rebuilt"])
def test_a_file_put_in_an_outputs_place_is_set_aside_and_named(project, jobs):
    project.build(*OLD)
    for number, mine in enumerate([b"mine", (project.out / "same.txt").read_bytes()], start=1):
        (project.out / "a/changes.txt").write_bytes(mine)
        [warning] = project.build(*jobs).warnings
        assert f"set aside as changes.yours-{number}.txt" in warning
        assert (project.out / f"a/changes.yours-{number}.txt").read_bytes() == mine
        assert as_played(project.out)["a/changes.txt"] != mine
    assert project.build(*jobs).warnings == []


def test_files_in_the_output_and_cache_folders_that_have_likely_names_stay(project):
    names = [".publishing/notes.txt", ".publishing/new/same.txt", ".publishing/journal.json"]
    mine = [*(project.out / name for name in names), project.cache.folder / "timings.json"]
    for path in mine:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("[1, 2]")
    project.build(*OLD)
    project.build(*NEW)
    assert [path.read_text() for path in mine] == ["[1, 2]"] * len(mine)


def test_an_override_is_not_written_over_by_its_own_result(project):
    project.build(job("cat"))
    (project.out / "cat.txt").write_text("mine")
    with pytest.raises(UserError, match="is an override"):
        project.build(job("cat", override=project.out / "cat.txt"))
    assert (project.out / "cat.txt").read_text() == "mine"


def test_a_first_build_that_fails_leaves_no_folder(project):
    project.runner.behaviours["cat"] = lambda task: TaskOutput({})
    with pytest.raises(UserError):
        project.build(job("cat"), out=project.root / "new/deeper")
    assert not (project.root / "new").exists()


def test_a_replace_that_windows_refuses_at_first_is_tried_again(project, clean, monkeypatch):
    replace, refusals = os.replace, itertools.cycle([True, True, False])

    def shared(*arguments):
        if next(refusals):
            raise PermissionError(errno.EACCES, "It is open in another program")
        replace(*arguments)

    shutil.rmtree(project.cache.folder)
    monkeypatch.setattr(os, "replace", shared)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="win32"), raising=False)
    project.build(*NEW)
    disk.write_whole(project.root / "settings.json", b"{}")
    assert tree(project.out) == tree(clean["new"])
    assert (project.root / "settings.json").read_bytes() == b"{}"


def test_unwanted_outputs_go_but_other_files_stay(project):
    project.build(job("a:one"), job("b:two"), job("c:three"))
    (project.out / "a/notes.txt").write_text("mine")
    (project.out / "c/three.txt").write_text("painted over")
    assert project.build(job("kept")).removed == ["a/one.txt", "b/two.txt"]
    assert set(tree(project.out)) == {
        "manifest.json",
        "manifest-jobs.json",
        "kept.txt",
        "a/notes.txt",
        "c/three.txt",
    }


def test_a_manifest_cannot_have_a_file_outside_the_build_removed(project):
    project.build(job("one"))
    outside = Path(shutil.copy(project.out / "one.txt", project.root))
    for path in project.out.glob("*.json"):
        path.write_text(path.read_text().replace('"one.txt"', '"../one.txt"'))
    project.build(job("two"))
    assert outside.exists()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cat.txt", "mine", "is in the way"),
        ("a", "mine", "is in the way"),
        ("manifest-jobs.json", "{}", "is in the way"),
        ("manifest.json", '{"name": "a web app"}', "belongs to another program"),
        ("manifest.json", '{"name": "night-cat-maze",} // mine', "belongs to another program"),
        *(("manifest.json", text, "belongs to another") for text in ("{}", "[]", "null", "{")),
        ("manifest.json", '{"generator": "night-cat-maze", "format": 3}', "a newer version"),
    ],
)
def test_another_programs_file_is_never_overwritten(project, name, text, message):
    project.out.mkdir()
    (project.out / name).write_text(text)
    with pytest.raises(UserError, match=message):
        project.build(job("cat"), job("a:dog"))
    assert tree(project.out) == {name: text.encode()}


def test_an_output_folder_that_is_a_file_is_explained(project):
    project.out.write_text("a file")
    with pytest.raises(UserError, match=r"Cannot write .*out.*--out and --cache must name folders"):
        project.build(job("cat"))


def levels_in(project):
    manifest = json.loads((project.out / "manifest.json").read_text())
    assert {place.split("/")[1] for place in as_played(project.out)} == set(manifest["levels"])
    return set(manifest["levels"])


def test_a_build_of_one_level_leaves_the_others_and_drops_its_own_old_chunks(project):
    project.build(job("level:a:1"), job("level:a:2"), job("level:b:1"))
    assert project.build(plan=project.plan(job("level:a:1"), all_shipped=False)).removed == [
        "levels/a/2.txt"
    ]
    assert levels_in(project) == {"a", "b"}


def test_a_full_build_drops_a_level_no_longer_shipped_but_not_a_users(project):
    jobs = (job("level:a:1"), job("level:retired:1"), job("level:mine:1"))
    project.build(plan=project.plan(*jobs, own=["mine"]))
    project.build(plan=project.plan(jobs[0], all_shipped=True))
    assert levels_in(project) == {"a", "mine"}
    shutil.rmtree(project.out / "levels/mine")
    project.build(plan=project.plan(jobs[0], all_shipped=True))
    assert levels_in(project) == {"a"}


def test_a_level_that_is_left_alone_is_still_mended_from_the_cache(project):
    project.build(job("level:a:1"), job("level:b:1"))
    (project.out / "levels/b/1.txt").write_text("scribble")
    project.build(plan=project.plan(job("level:a:1"), all_shipped=False))
    assert Published.open(project.out).read("levels/b/1.txt") is not None
