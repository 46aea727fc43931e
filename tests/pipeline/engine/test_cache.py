import math
import os
import shutil
import time

import pytest

from nightcat.desktop import disk
from nightcat_pipeline.engine.cache import DAY, Cache
from nightcat_pipeline.engine.result import Result
from support.toy_project import job, tree

KEYS = [digit * 64 for digit in "abc"]


def test_a_cache_serves_another_checkout_even_when_moved(project):
    project.build(job("cat"))
    moved = Cache(shutil.move(project.cache.folder, project.root / "moved"))
    assert project.build(job("cat"), out=project.root / "other", cache=moved).built == []


@pytest.mark.parametrize("folder", ["results", "files"])
@pytest.mark.parametrize(
    "harm",
    [lambda data: b"", lambda data: data[:-1], lambda data: data[:-9] + b"?" + data[-8:]],
    ids=["emptied", "cut short", "one byte"],
)
def test_a_damaged_entry_is_rebuilt_and_mended(project, folder, harm):
    project.build(job("cat"))
    [path] = (project.cache.folder / folder).iterdir()
    path.write_bytes(harm(path.read_bytes()))
    assert project.build(job("cat"), out=project.root / "second").built == ["cat"]
    assert project.build(job("cat"), out=project.root / "third").built == []
    assert tree(project.root / "third") == tree(project.out)


def test_an_entry_filed_under_another_key_is_a_miss(tmp_path):
    cache = Cache(tmp_path)
    cache.put(KEYS[0], Result({"file": b"data"}))
    shutil.copy(tmp_path / "results" / KEYS[0], tmp_path / "results" / KEYS[1])
    assert cache.get(KEYS[1]) is None


@pytest.fixture
def aged(tmp_path):
    """Results last used 1, 10 and 100 days ago: 100 bytes each, and 10 that they share."""
    cache = Cache(tmp_path)
    for key, days in zip(KEYS, (1, 10, 100), strict=True):
        cache.put(key, Result({"own": key[0].encode() * 100, "shared": b"x" * 10}))
        os.utime(tmp_path / "results" / key, (time.time() - days * DAY,) * 2)
    return cache


@pytest.mark.parametrize(
    ("days", "most_bytes", "kept", "kept_bytes"),
    [(30, math.inf, 2, 210), (365, 150, 1, 110), (0, math.inf, 0, 0)],
)
def test_pruning_keeps_the_recently_used(aged, days, most_bytes, kept, kept_bytes):
    pruned = aged.prune(days * DAY, most_bytes)
    assert (pruned.kept, pruned.kept_bytes) == (kept, kept_bytes)
    assert [key for key in KEYS if aged.get(key)] == KEYS[:kept]
    assert sum(path.stat().st_size for path in (aged.folder / "files").iterdir()) == kept_bytes


def test_use_keeps_a_result_from_being_pruned(aged):
    aged.get(KEYS[2])
    aged.prune(5 * DAY, math.inf)
    assert [aged.has(key) for key in KEYS] == [True, False, True]


def test_pruning_spares_files_that_are_not_the_caches(aged):
    stranger = aged.folder / "files" / "holiday.jpg"
    stranger.write_text("mine")
    os.utime(stranger, (0, 0))
    aged.prune(0, 0)
    assert stranger.exists()


def test_pruning_removes_an_unfinished_write_only_once_it_is_old(tmp_path, monkeypatch):
    cache = Cache(tmp_path)
    with monkeypatch.context() as killed:
        killed.setattr(disk, "replace", lambda part, _: os.link(part, tmp_path / part.name))
        cache.put(KEYS[0], Result({}))
    [left] = tmp_path.glob(".*")
    left = left.rename(tmp_path / "results" / left.name)
    cache.prune(0, 0)
    assert left.exists()
    os.utime(left, (0, 0))
    cache.prune(0, 0)
    assert not left.exists()
