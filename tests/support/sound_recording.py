"""Plays scenes with the game's own audio, in a child process, and records OpenAL's mix.

OpenAL reads its settings once, so only a new process can choose the device. Scenes are timed by
how much has been recorded, never by the clock, so a busy machine cannot spoil them.
"""

import importlib
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from nightcat.desktop.sound import PandaSound
from nightcat.scene.sound.mixer import Mixer
from nightcat.session.assets import Assets
from nightcat.session.build import Build
from nightcat.sim.core import TICKS_PER_SECOND

RATE = 48000
BLOCK = 1024
FRAME_BYTES = 8
HEADER_BYTES = 68
# Floats and no limiter, or OpenAL would hide any clipping.
RECORDER = """
[general]
drivers = wave
frequency = {rate}
period_size = {block}
channels = stereo
sample-type = float32
output-limiter = false
[wave]
file = {file}
"""
NO_DEVICE = "[general]\ndrivers = none\n"
SETTLED = 10.0
"""A time step that finishes every fade."""
RECORDERS = 2
"""OpenAL records in real time, and mostly sleeps, so scenes are shared between this many."""


def record(scenes_class, build, tmp_path_factory, scenes):
    """Each scene's recording."""
    folders = [tmp_path_factory.mktemp("mix") for _ in range(RECORDERS)]
    with ThreadPoolExecutor(RECORDERS) as pool:
        shows = [
            pool.submit(perform, scenes_class, build, folder, scenes[n::RECORDERS])
            for n, folder in enumerate(folders)
        ]
    mix = {}
    for report, recordings in (show.result() for show in shows):
        assert report["audible"], report
        mix |= recordings
    return mix


def perform(scenes_class, build, folder, scenes, *, device=True):
    """Returns the child's report, and each scene's recording."""
    tape, settings = folder / "mix.wav", folder / "alsoft.conf"
    settings.write_text(RECORDER.format(rate=RATE, block=BLOCK, file=tape) if device else NO_DEVICE)
    env = {k: v for k, v in os.environ.items() if not k.startswith("ALSOFT")}
    child = subprocess.run(
        [
            sys.executable,
            "-m",
            __name__,
            scenes_class.__module__,
            scenes_class.__name__,
            build,
            tape,
            *scenes,
        ],
        env={**env, "ALSOFT_CONF": str(settings)},
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert child.returncode == 0, child.stderr
    report = json.loads(child.stdout.splitlines()[-1])
    if not device:
        return report, {}
    data = tape.read_bytes()[HEADER_BYTES:]
    mix = np.frombuffer(data, "<f4", len(data) // FRAME_BYTES * 2).reshape(-1, 2)
    spans = report["spans"].items()
    return report, {name: mix[slice(*span)] for name, span in spans if span}


class SoundScenes:
    """Each public method is a scene, which returns the frames of the tape to listen to."""

    AUDIO = None
    THEME = "graveyard"

    def __init__(self, build, tape):
        load_prc_file_data("", "audio-library-name p3openal_audio")
        self.base = ShowBase(windowType="none")
        self.output = PandaSound(self.base.sfxManagerList[0])
        self.mixer = Mixer(self.output, Assets([Build.open(build)], self.THEME))
        self.tape = tape
        self.audio = None
        self.errors = {}

    def _farewell(self):
        self._record(0.1)
        self.audio.destroy()
        self.audio = None
        self.mixer.update(SETTLED)
        return self._record(0.3)

    def _begin(self, game, *, music=1, effects=1, playing=True):
        if self.audio:
            self.audio.destroy()
            self.mixer.stop(self.mixer.voices)
        self.game, self.playing = game, playing
        self.mixer.set_volumes(music=music, effects=effects)
        self.audio = self.AUDIO(self.mixer, game)
        self.audio.update(0, playing=playing)
        # The opening jingle, and anything left from the last scene.
        for voice in self.mixer.voices:
            if not voice.cue.loop:
                self.mixer.stop([voice])

    def _record(self, seconds, each_frame=lambda: None, settle=SETTLED):
        self._frame(each_frame, settle)
        if not self.output.audible:
            return None
        start = self._taped() + 4 * BLOCK
        end = start + int(seconds * RATE)
        while self._taped() < end:
            self._frame(each_frame, 1 / TICKS_PER_SECOND if settle else 0)
            time.sleep(1 / TICKS_PER_SECOND)
        return start, end

    def _frame(self, each_frame, dt):
        each_frame()
        if self.audio:
            self.audio.update(dt, playing=self.playing)
        self.base.taskMgr.step()

    def _taped(self):
        if not self.output.audible:
            return 0
        return (self.tape.stat().st_size - HEADER_BYTES) // FRAME_BYTES


def main(module, name, build, tape, *scenes):
    """A scene is a method's name and its numbers: `cat 5 0`."""
    recorder = getattr(importlib.import_module(module), name)(Path(build), Path(tape))
    spans = {}
    for scene in scenes:
        method, *numbers = scene.split()
        spans[scene] = getattr(recorder, method)(*map(int, numbers))
    recorder.mixer.destroy()
    return {"audible": recorder.output.audible, "spans": spans, "errors": recorder.errors}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
