import pytest

from support.toy_project import Project


@pytest.fixture
def project(tmp_path, monkeypatch):
    project = Project(tmp_path / "my game" / "é 猫 v1.2")
    project.write_sources()
    monkeypatch.syspath_prepend(project.root)
    return project
