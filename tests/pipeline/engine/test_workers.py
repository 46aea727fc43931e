"""Real worker processes, with jobs that misbehave."""

import json
import os
import py_compile
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest

from nightcat_maze.errors import UserError
from nightcat_pipeline.engine import blender
from nightcat_pipeline.engine.workers import Workers
from support import toy_project
from support.toy_project import as_played, is_running, job, tree, wait_until

pytestmark = pytest.mark.slow
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

TELL_PID = "import os, sys; work.notes.extend([str(os.getpid()), str('bpy' in sys.modules)])"
HOLD_THE_GIL = "import ctypes; ctypes.PyDLL(None).sleep(600)"
BAKE_FOR_HOURS = """
import bpy
from nightcat_blend.scene import use_cycles
bpy.ops.mesh.primitive_plane_add()
material = bpy.data.materials.new("Lit")
material.use_nodes = True
target = material.node_tree.nodes.new("ShaderNodeTexImage")
target.image = bpy.data.images.new("Light", 1024, 1024)
material.node_tree.nodes.active = target
bpy.context.object.data.materials.append(material)
use_cycles(1 << 20)
import threading
threading.Timer(0.5, announce).start()
bpy.ops.object.bake(type="DIFFUSE")
"""


@pytest.fixture
def workers(project):
    with Workers(project.cache.scratch, 1) as project.runner:
        yield project.runner
    assert not any(project.cache.scratch.iterdir())


def plain(name, **spec):
    return job(name, blender=False, **spec)


def start(project, specs, **options):
    command = [sys.executable, toy_project.__file__, project.root, json.dumps(specs)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, **pipes, **options)


def finish(process):
    out, err = process.communicate(timeout=300)
    assert process.returncode == 0, err
    return json.loads(out)


def test_one_process_takes_many_jobs_and_starts_no_blender_for_them(project, workers):
    noisy = f"print('{{}}'); {TELL_PID}"
    first, second = project.build(plain("a", code=noisy), plain("b", code=noisy)).steps
    assert first.result.notes == second.result.notes
    assert first.result.notes[1] == "False"
    assert as_played(project.out) == {"a.txt": b"hello a", "b.txt": b"hello b"}


def test_a_worker_runs_the_edited_source_despite_a_pyc_that_looks_current(project, workers):
    words = project.root / "toy_jobs/words.py"
    project.build(plain("a"))
    py_compile.compile(words)
    before = words.stat()
    words.write_text(words.read_text().replace("hello", "howdy"))
    os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))
    project.build(plain("a"))
    assert as_played(project.out) == {"a.txt": b"howdy a"}


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ({"text": 7}, "Expected `str`, got `int` - at `.*text`"),
        ({"code": "1 / 0"}, r"(?s)^b: its code failed\. ZeroDivisionError.*write\.py:16"),
        (
            {"code": "from nightcat_maze.errors import UserError; raise UserError('No tail.')"},
            r"^b: No tail\.$",
        ),
        ({"code": "print('last words'); import os; os._exit(0)"}, r"(?s)crashed.*last words"),
        ({"code": "import os; os.kill(os.getpid(), 9)"}, "crashed"),
        ({"code": "raise OSError(28, 'No space left on device')"}, "The disk is full"),
        ({"code": "raise RuntimeError('No space left on device')"}, "Free some space"),
        ({"silent": True}, r"^b: it did not write out\.txt"),
    ],
    ids=[
        "wrong type",
        "raises",
        "refuses",
        "exits",
        "killed",
        "full disk",
        "in Blender",
        "writes nothing",
    ],
)
def test_a_failure_is_explained_and_leaves_the_last_build(project, workers, spec, message):
    project.build(plain("a"))
    before = tree(project.out)
    with pytest.raises(UserError, match=message):
        project.build(plain("a", text="new"), plain("b", **spec))
    assert tree(project.out) == before
    assert project.build(plain("a", text="new"), plain("b")).built == ["b"]


@pytest.mark.parametrize(
    ("complaint", "message"),
    [
        ("No module named 'bpy'", r"Blender \(bpy\) (is not installed|does not exist)"),
        ("libXi.so.6: cannot open shared object file", r"libXi\.so\.6.*apt install .*libxi6"),
        ("DLL load failed", "cannot start: DLL load failed"),
    ],
)
def test_a_blender_that_cannot_start_is_explained(
    project, workers, monkeypatch, complaint, message
):
    (project.root / "bpy.py").write_text(f"raise ImportError({complaint!r})")
    monkeypatch.setenv("PYTHONPATH", str(project.root))
    with pytest.raises(UserError, match=message):
        project.build(job("cat"))


def test_a_job_that_fails_on_a_full_disk_blames_the_disk(project, workers, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=0))
    with pytest.raises(UserError, match="Free some space"):
        project.build(plain("a", silent=True))


def test_a_python_without_a_blender_is_told_which_have_one(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 12, 4))
        message = blender.how_to_install()
    assert "Python 3.12. Use Python 3.13 or 3.11" in message


@pytest.mark.blender
def test_a_gpu_that_is_not_there_is_an_error_and_not_a_slow_bake(project, workers):
    device = "cuda" if sys.platform == "darwin" else "metal"
    with pytest.raises(UserError, match=f"Cycles finds no {device.upper()} device"):
        project.build(job("bake", samples=8), device=device)


@linux_only
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (9, -9)])
@pytest.mark.parametrize(
    "stuck",
    [
        pytest.param({"code": f"announce(); {HOLD_THE_GIL}"}, id="native code"),
        pytest.param(
            {"code": BAKE_FOR_HOURS, "blender": True}, id="bake", marks=pytest.mark.blender
        ),
    ],
)
def test_a_stopped_build_leaves_no_worker_and_the_next_resumes(project, sent, status, stuck):
    finish(start(project, {"a": {}}))
    before = tree(project.out)
    note = project.root / "pid"
    announce = (
        "import functools, os, pathlib\n"
        f"announce = functools.partial(pathlib.Path({str(note)!r}).write_text, str(os.getpid()))\n"
    )
    specs = {"a": {"text": "new"}, "b": stuck | {"code": announce + stuck["code"]}}
    with start(project, specs, start_new_session=True) as process:
        try:
            worker = int(wait_until(lambda: note.exists() and note.read_text()))
            os.killpg(process.pid, sent)  # The whole group, as a terminal does.
            _, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in err) == (status, False)
    wait_until(lambda: not is_running(worker), seconds=60)
    assert tree(project.out) == before
    assert finish(start(project, specs | {"b": {}})) == ["b"]


@linux_only
def test_prune_takes_a_killed_builds_scratch_and_leaves_a_live_ones(project):
    def prune():
        command = ["-m", "nightcat_pipeline", "prune", "--cache", project.cache.folder, "--json"]
        return json.loads(subprocess.check_output([sys.executable, *command]))["freed_bytes"]

    code = "(work.out / 'half').write_bytes(bytes(5000)); import time; time.sleep(600)"
    with start(project, {"a": {"code": code}}) as process:
        try:
            [half] = wait_until(lambda: list(project.cache.scratch.rglob("half")))
            assert (prune(), half.exists()) == (0, True)
        finally:
            process.kill()
    assert prune() >= 5000
    assert not any(project.cache.scratch.iterdir())


@pytest.mark.parametrize("version", ["5.3.0", "4.4.0"])
def test_an_unsupported_blender_builds_nothing(project, version):
    project.build(job("cat"))
    assert project.build(job("cat"), blender=version).built == []
    with pytest.raises(UserError, match=rf"{version} is installed, and only 5\.2 and 4\.5"):
        project.build(job("cat", text="new"), blender=version)


def test_two_builds_at_once_take_turns_and_keep_each_others_levels(project):
    shared = {"model": {"code": "import time; time.sleep(1)"}}
    builds = [start(project, shared | {f"level:{slug}:1": {}}) for slug in "ab"]
    assert sorted(finish(builds[0]) + finish(builds[1])) == ["level:a:1", "level:b:1", "model"]
    assert set(as_played(project.out)) == {"model.txt", "levels/a/1.txt", "levels/b/1.txt"}
