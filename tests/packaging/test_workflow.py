"""The GitHub workflow goes on covering every system and both Blenders."""

import runpy

import pytest
import yaml


@pytest.fixture
def jobs(pytestconfig):
    path = pytestconfig.rootpath / ".github" / "workflows" / "ci.yml"
    return yaml.safe_load(path.read_text("utf-8"))["jobs"]


def commands(job):
    assert not any(part.get("continue-on-error") for part in (job, *job["steps"]))
    return [step["run"] for step in job["steps"] if "run" in step]


def test_linux_runs_everything_and_blender_4_has_a_job(jobs):
    assert commands(jobs["ci"]) == [".ci/run"]
    assert commands(jobs["blender-4"]) == ["make test-blender-4"]


def test_the_web_site_is_always_built_and_is_published_only_on_request(jobs):
    assert commands(jobs["web"]) == ["make web-dist"] and "if" not in jobs["web"]
    assert jobs["publish"]["if"] == "github.event_name == 'workflow_dispatch'"


def test_every_other_download_is_started_on_its_own_system(jobs, pytestconfig):
    job = jobs["other-systems"]
    runners = {row["download"]: row["runner"] for row in job["strategy"]["matrix"]["include"]}
    targets = runpy.run_path(pytestconfig.rootpath / "packaging" / "targets.py")["TARGETS"]
    assert runners.keys() == targets.keys() - {"linux"}
    assert runners["windows"].startswith("windows-")
    assert runners["macos"].startswith("macos-") and runners["macos"].endswith("-intel")
    assert runners["macos-arm64"].removeprefix("macos-").isdigit()
    assert job["runs-on"] == "${{ matrix.runner }}"
    *first, starting = (line.removeprefix("${{ matrix.bin }}/") for line in commands(job))
    assert first == ["python tools/set_up.py dev", 'pytest -m "not slow"']
    assert starting == "pytest tests/packaging/test_starting.py"
    assert (pytestconfig.rootpath / starting.split()[1]).is_file()
