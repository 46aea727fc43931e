"""The sound job: recipe, reverberation, finish, FLAC."""

import importlib
import zlib

import numpy as np
import soundfile

from nightcat_blend.job import Work
from nightcat_blend.style.sound import Reverb
from nightcat_pipeline.sounds.context import Context
from nightcat_pipeline.sounds.mastering import master
from nightcat_pipeline.sounds.reverb import reverberate
from nightcat_pipeline.sounds.sound import Sound


def run(work: Work[Sound]) -> None:
    sound = work.spec
    recipe = getattr(importlib.import_module(sound.module), sound.recipe)
    rng = np.random.default_rng(zlib.crc32(sound.name.encode()))
    dry = recipe(Context(work.style, rng, sound.variant or 0))
    room = Reverb(**work.style.values[sound.room])
    wet = reverberate(dry, room.seconds, sound.reverb * room.amount, loop=sound.loop)
    peak = work.style.values[sound.peaks][sound.recipe]
    samples = master(wet, sound.rate, peak, loop=sound.loop)
    # FLAC, because Ogg files differ from run to run.
    soundfile.write(work.out / f"{sound.name}.flac", samples, sound.rate, compression_level=1.0)
