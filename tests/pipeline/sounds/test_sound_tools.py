from dataclasses import fields

import numpy as np
import pytest

from nightcat_blend.style.sound import SoundPeaks
from nightcat_pipeline.sounds.catalogue import SOUNDS
from nightcat_pipeline.sounds.jobs import sound_jobs
from nightcat_pipeline.sounds.reverb import reverberate
from nightcat_pipeline.sounds.score import Note, notes
from nightcat_pipeline.sounds.signals import RATE
from nightcat_pipeline.sounds.track import Track


def test_each_sound_is_one_job_that_needs_no_blender():
    planned = {job.name: (list(job.outputs.values()), job.needs_blender) for job in sound_jobs()}
    assert planned == {f"sound:{name}": ([f"sounds/{name}.flac"], False) for name in SOUNDS}


def test_every_peak_in_the_style_belongs_to_a_sound():
    assert {field.name for field in fields(SoundPeaks)} == {s.recipe for s in SOUNDS.values()}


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
