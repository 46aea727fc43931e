import shutil

import pytest

from released.programs import FIXTURES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder: a copy of the fixtures, with their `home` and an empty cache in use."""
    copy = shutil.copytree(FIXTURES, tmp_path / "released")
    monkeypatch.chdir(copy)
    monkeypatch.setenv("NIGHTCAT_HOME", str(copy / "home"))
    monkeypatch.setenv("NIGHTCAT_CACHE", str(copy / "cache"))
    return copy
