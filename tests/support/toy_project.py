"""A project of tiny jobs, for testing the build without Blender.

Run as a script, it builds the project in a folder with real workers, so that it can be killed.
"""

import hashlib
import json
import re
import struct
import sys
import time
from concurrent.futures import Future
from pathlib import Path

import click
import msgspec
import numpy as np

from nightcat.cli.running import run_cli
from nightcat.session.build import Build
from nightcat_blend.job import Input, Job
from nightcat_blend.style.section import Style
from nightcat_pipeline.engine.build import build
from nightcat_pipeline.engine.cache import Cache
from nightcat_pipeline.engine.manifest import LevelRecord
from nightcat_pipeline.engine.plan import Plan
from nightcat_pipeline.engine.schedule import BuildContext
from nightcat_pipeline.engine.steps import TaskOutput
from nightcat_pipeline.engine.workers import Workers

LOCK_FILE = ".nightcat-lock"
"""Only Windows has one, and cannot read it while it is held."""
SOURCES = {
    "toy_jobs/__init__.py": "",
    "toy_jobs/words.py": 'GREETING = "hello"\n',
    "toy_jobs/unused.py": "NUMBER = 1\n",
    "toy_jobs/write.py": """
import msgspec

from nightcat_blend.job import Work

from . import words


class Spec(msgspec.Struct):
    text: str
    code: str
    silent: bool


def run(work: Work[Spec]):
    exec(work.spec.code)
    if not work.spec.silent:
        (work.out / "out.txt").write_text(f"{words.GREETING} {work.spec.text}")
""",
}


class ToySpec(msgspec.Struct, frozen=True):
    """What is sent. The job declares what it takes by itself, as it is written to a folder."""

    text: str
    code: str = ""
    silent: bool = False
    samples: int = 0


def job(name, place=None, *, sections=(), inputs=(), override=None, blender=True, **spec):
    usual = re.sub("^(level|theme)/", r"\1s/", name.replace(":", "/"))
    return Job(
        name,
        "toy_jobs.write",
        {"out.txt": place or f"{usual}.txt"},
        spec=ToySpec(**{"text": name, **spec}),
        sections=sections,
        inputs=tuple(Input(given) if isinstance(given, str) else given for given in inputs),
        override=override,
        needs_blender=blender,
        uses_device="samples" in spec,
    )


class FakeRunner:
    """Writes a hash of all that it is given, unless a test says what a job should do."""

    capacity = 2

    def __init__(self):
        self.tasks = []
        self.behaviours = {}

    def submit(self, task):
        self.tasks.append(task)
        future = Future()
        try:
            future.set_result(self.behaviours.get(task.job.name, self.echo)(task))
        except Exception as error:
            future.set_exception(error)
        return future

    def cancel(self):
        pass

    @staticmethod
    def echo(task):
        given = (task.job.spec, task.style.values, task.inputs)
        return TaskOutput({"out.txt": hashlib.sha256(repr(given).encode()).hexdigest().encode()})


class Project:
    def __init__(self, root):
        self.root = root
        self.out = root / "out"
        self.cache = Cache(root / "cache")
        self.runner = FakeRunner()
        self.style = {"fur": {"length": 1.0, "colour": [0.1, 0.2, 0.3]}, "moon": {"height": 50.0}}

    def write_sources(self):
        for name, text in SOURCES.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(text)

    def plan(self, *jobs, own=(), all_shipped=False):
        """A job called `level:SLUG:...` belongs to that level. `own` levels are not shipped."""
        plan = Plan(Style(self.style), all_shipped=all_shipped)
        for each in jobs:
            slug = each.name.split(":")[1] if each.name.startswith("level:") else None
            plan.add([each], slug)
            if slug:
                layout = {"rows": ["SG"], "mode": "night-cat", "seed": 1} if slug in own else None
                earlier = plan.levels[slug].fingerprint if slug in plan.levels else ""
                plan.levels[slug] = LevelRecord(earlier + each.spec.text, "draft", layout)
        return plan

    def build(self, *jobs, plan=None, out=None, listener=None, **context):
        context = {"cache": self.cache, "runner": self.runner, "blender": "5.2.6"} | context
        return build(plan or self.plan(*jobs), out or self.out, BuildContext(**context), listener)


def reasons(outcome):
    return {step.job.name: step.reasons for step in outcome.steps if step.built}


def tree(folder):
    """Every file's content, and every empty folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
        if path.name != LOCK_FILE and (path.is_file() or not any(path.iterdir()))
    }


def as_played(folder):
    """Every file as the game gets it. Raises if any is missing or damaged."""
    opened = Build.open(folder)
    return {name: opened.file(name).read_bytes() for name in opened.manifest["files"]}


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def children(pid):
    """Linux only, as is `is_running`."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == pid:
                found.append(int(stat.parent.name))
        except OSError:
            continue
    return found


def glb(*, corners=((0, 0, 0), (1, 0, 0), (0, 1, 0)), indices=(0, 1, 2), grey=0.5, **extra):
    """One mesh. `attributes` and `primitive` add to its primitive, and the rest to the file."""
    arrays = [
        np.array(corners, "<f4"),
        np.full((len(corners), 3), grey, "<f4"),
        np.array(indices, "<u4"),
    ]
    offsets = np.cumsum([0, *(array.nbytes for array in arrays)]).tolist()
    primitive = {
        "attributes": {"POSITION": 0, "COLOR_0": 1, **extra.pop("attributes", {})},
        "indices": 2,
        "material": 0,
        **extra.pop("primitive", {}),
    }
    table = {
        "asset": {"version": "2.0"},
        "nodes": [{"name": "Body", "mesh": 0}, {"name": "Bone"}],
        "meshes": [{"name": "Body", "primitives": [primitive]}],
        "materials": [{"name": "Skin", "emissiveFactor": [grey] * 3}],
        "buffers": [{"byteLength": offsets[-1]}],
        "bufferViews": [
            {"buffer": 0, "byteOffset": offset, "byteLength": array.nbytes}
            for offset, array in zip(offsets, arrays, strict=False)
        ],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": len(corners)},
            {"bufferView": 1, "componentType": 5126, "type": "VEC3", "count": len(corners)},
            {"bufferView": 2, "componentType": 5125, "type": "SCALAR", "count": len(indices)},
        ],
        **extra,
    }
    text = json.dumps(table).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", offsets[-1], b"BIN\0") + b"".join(a.tobytes() for a in arrays)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


@click.command()
@click.argument("root", type=Path)
@click.argument("specs")
def _build_with_workers(root, specs):
    sys.path.insert(0, str(root))
    project = Project(root)
    jobs = [job(name, **{"blender": False, **spec}) for name, spec in json.loads(specs).items()]
    with Workers(project.cache.scratch, 1) as workers:
        click.echo(json.dumps(project.build(*jobs, runner=workers).built))


if __name__ == "__main__":
    run_cli(_build_with_workers)
