"""Runs the sound jobs once for all the tests that need them."""

import hashlib
import json

import numpy as np
import soundfile

from nightcat.assets import GENERATOR, MANIFEST, MANIFEST_FORMAT
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.section import Style
from nightcat_pipeline.sounds import render
from nightcat_pipeline.sounds.jobs import sound_jobs

JOBS = {job.spec["name"]: job for job in sound_jobs()}


def make_sound(name, folder, **changes):
    """Run one job as the pipeline does. `changes` are style tables: `music={"key": 2}`."""
    job = JOBS[name]
    values = {k: {**table, **changes.get(k, {})} for k, table in load_style().values.items()}
    folder.mkdir(parents=True, exist_ok=True)
    render.run(Work(json.loads(json.dumps(job.spec)), Style(values).only(job.sections), folder))
    (output,) = job.outputs
    return folder / output


def sound_build(tmp_path_factory):
    """A build folder that holds every sound and nothing else."""
    folder = tmp_path_factory.getbasetemp() / "sound-build"
    if not (folder / MANIFEST).exists():
        for name in JOBS:
            make_sound(name, folder / "sounds")
        write_manifest(folder)
    return folder


def write_manifest(folder):
    files = {
        f"sounds/{path.name}": {"sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
        for path in (folder / "sounds").iterdir()
    }
    manifest = {"format": MANIFEST_FORMAT, "generator": GENERATOR, "levels": {}}
    manifest["style"] = {"cat": load_style().values["cat"]}
    (folder / MANIFEST).write_text(json.dumps({**manifest, "files": files}))


def read_sound(build, name):
    """(frames by channels, rate)"""
    return soundfile.read(build / "sounds" / f"{name}.flac", always_2d=True)


def decibels(samples):
    """The root mean square, against full scale."""
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def strongest_hertz(samples, rate):
    spectrum = np.abs(np.fft.rfft(samples.mean(axis=1), 4 * rate))
    return spectrum.argmax() / 4
