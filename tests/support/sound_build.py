"""Gathers the sounds once for all the tests that need them, and measures them."""

import hashlib
import json
from functools import cache

import numpy as np
import soundfile

from nightcat.session.build import GENERATOR, MANIFEST, MANIFEST_FORMAT, Build, shipped_build
from nightcat_blend.job import Work
from nightcat_blend.style.reader import load_style
from nightcat_blend.style.section import Style
from nightcat_pipeline.engine.publish import Published
from nightcat_pipeline.engine.recipe import RecipeWriter
from nightcat_pipeline.sounds import render
from nightcat_pipeline.sounds.jobs import sound_jobs
from support.sound_recording import RATE

JOBS = {job.spec.name: job for job in sound_jobs()}
shipped_style = cache(load_style)


def make_sound(name, folder, **changes):
    """Run one job as the pipeline does. `changes` are style tables: `music={"key": 2}`."""
    job = JOBS[name]
    values = {k: {**table, **changes.get(k, {})} for k, table in shipped_style().values.items()}
    folder.mkdir(parents=True, exist_ok=True)
    render.run(Work(job.spec, Style(values).only(job.sections), folder))
    (output,) = job.outputs
    return folder / output


def sound_build(tmp_path_factory):
    """A build folder that holds every sound and nothing else.

    A sound is copied from the shipped build if that was made from today's recipe and style.
    """
    folder = tmp_path_factory.getbasetemp() / "sound-build"
    if not (folder / MANIFEST).exists():
        (folder / "sounds").mkdir(parents=True, exist_ok=True)
        shipped, writer = Published.open(shipped_build()), RecipeWriter(shipped_style())
        for name, job in JOBS.items():
            (place,) = job.outputs.values()
            record, content = shipped.manifest.jobs.get(job.name), shipped.read(place)
            if content and record and record.recipe.key == writer.recipe(job, {}).key:
                (folder / place).write_bytes(content)
            else:
                make_sound(name, folder / "sounds")
        write_manifest(folder)
    return folder


def write_manifest(folder):
    files = {
        f"sounds/{path.name}": {"sha256": hashlib.sha256(path.read_bytes()).hexdigest()}
        for path in (folder / "sounds").iterdir()
    }
    manifest = {"format": MANIFEST_FORMAT, "generator": GENERATOR, "levels": {}}
    themes = Build.open(shipped_build()).manifest["themes"]
    manifest["themes"] = {name: themes[name] for name in ("graveyard", "crypt")}
    manifest["style"] = {
        name: table for name, table in shipped_style().values.items() if "stride" in table
    }
    (folder / MANIFEST).write_text(json.dumps({**manifest, "files": files}))


def read_sound(build, name):
    """(frames by channels, rate)"""
    return soundfile.read(build / "sounds" / f"{name}.flac", always_2d=True)


def decibels(samples):
    """The root mean square, against full scale."""
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def rightness(recording):
    return decibels(recording[:, 1]) - decibels(recording[:, 0])


def strongest_hertz(samples, rate):
    spectrum = np.abs(np.fft.rfft(samples.mean(axis=1), 4 * rate))
    return spectrum.argmax() / 4


def find_stems(build, recording, piece, stems):
    """How loud each stem is in the recording, and how many frames into it the recording starts."""
    heard = recording.mean(axis=1)
    excerpts, offsets = [], []
    for name in stems._fields:
        samples, rate = read_sound(build, f"{piece}_{name}")
        stem = np.fft.irfft(np.fft.rfft(samples[: 4 * rate].mean(axis=1)), 4 * RATE) * RATE / rate
        cross = np.fft.rfft(stem) * np.fft.rfft(heard, len(stem)).conj()
        # Partly whitened, or a held note would match at every cycle.
        match = np.fft.irfft(cross / (np.abs(cross) + 1e-9) ** 0.5)
        offsets.append(match[: len(stem) - len(heard)].argmax())
        excerpts.append(stem[offsets[-1] :][: len(heard)])
    gains = np.linalg.lstsq(np.transpose(excerpts), heard, rcond=None)[0]
    return stems(*gains), offsets
