import importlib

import numpy as np
import pytest

from nightcat_pipeline.sounds.catalogue import SOUNDS
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.instruments.breath import whoosh
from nightcat_pipeline.sounds.jobs import sound_jobs
from nightcat_pipeline.sounds.reverb import reverberate
from nightcat_pipeline.sounds.score import Note, notes
from nightcat_pipeline.sounds.signals import RATE, frames
from nightcat_pipeline.sounds.track import Track
from support.sound_build import shipped_style


def test_each_sound_is_one_job_that_needs_no_blender():
    planned = {job.name: (list(job.outputs.values()), job.needs_blender) for job in sound_jobs()}
    assert planned == {f"sound:{name}": ([f"sounds/{name}.flac"], False) for name in SOUNDS}


def test_every_peak_in_the_style_belongs_to_a_sound():
    tables = {name: keys for name, keys in shipped_style().values.items() if "_peaks" in name}
    in_style = {(name, key) for name, keys in tables.items() for key in keys}
    assert in_style == {(sound.peaks, sound.recipe) for sound in SOUNDS.values()}


@pytest.mark.slow
@pytest.mark.parametrize("sound", [s for s in SOUNDS.values() if not s.loop], ids=lambda s: s.name)
def test_the_end_of_a_one_shot_does_not_come_round_to_its_start(sound, monkeypatch):
    add = Track.add

    def add_within(track, at, signal, *mix):
        overrun = signal[len(track.signal) - frames(at) :]
        assert np.abs(overrun).max(initial=0) < 0.001
        add(track, at, signal, *mix)

    monkeypatch.setattr(Track, "add", add_within)
    recipe = getattr(importlib.import_module(sound.module), sound.recipe)
    recipe(Context(shipped_style(), np.random.default_rng(1), sound.variant or 0))


@pytest.mark.parametrize(("start", "end"), [(400, 3200), (3200, 400)])
def test_a_whoosh_sweeps_between_its_pitches(start, end):
    air = whoosh(np.random.default_rng(1), start, end, 1.0)
    for share in (0.25, 0.75):
        power = np.abs(np.fft.rfft(air[frames(share - 0.05) : frames(share + 0.05)])) ** 2
        middle = np.average(10 * np.arange(len(power)), weights=power)
        assert middle == pytest.approx(start * (end / start) ** share, rel=0.15)


def test_notation_gives_beats_lengths_and_rests():
    assert list(notes("A4:1.5 -:.5 C#5 | Bb3:3", 3)) == [
        Note(0, "A4", 1.5),
        Note(2, "C#5", 1),
        Note(3, "Bb3", 3),
    ]


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match=r"Bar 2 \(A4 B4\)"):
        list(notes("A4:3 | A4 B4", 3))


def test_a_note_rings_over_the_end_of_a_track_into_its_start():
    track = Track(4 / RATE)
    track.add(3 / RATE, np.array([1.0, 2.0, 3.0]))
    assert track.signal.tolist() == [2, 3, 0, 1]


@pytest.mark.parametrize("loop", [True, False])
def test_reverb_wraps_round_only_a_loop(loop):
    dry = np.zeros(RATE // 2)
    dry[-1] = 1
    wet = reverberate(dry, 0.3, 1, loop=loop)
    assert (len(wet) == len(dry)) == loop
    assert (np.abs(wet[: RATE // 10]).max() > 1e-6) == loop
