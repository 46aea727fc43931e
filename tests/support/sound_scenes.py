"""Stages scenes with the game's own audio, in a child process, and records OpenAL's mix.

OpenAL reads its settings once, so only a new process can choose the device. Scenes are timed by
how much has been recorded, never by the clock, so a busy machine cannot spoil them.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data

from nightcat.assets import Assets, Build
from nightcat.audio.mixer import Mixer
from nightcat.audio.night_cat import NightCatAudio
from nightcat.sim.core import TICKS_PER_SECOND, Event, Setup
from nightcat.sim.night_cat import Happened, NightCatGame
from nightcat_maze.errors import UserError
from nightcat_maze.files import parse_level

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
FAR = 100.0
SETTLED = 10.0
"""A time step that finishes every fade."""


def yard(cats=1, fish=1):
    """A level with no inner walls."""
    row = f"S{'C' * cats}{'F' * fish}G"
    rows = [row[n : n + 40].ljust(40, ".") for n in range(0, len(row), 40)]
    grid = "\n".join(["#" * 42, *(f"#{row}#" for row in rows), "#" * 42])
    return NightCatGame(Setup(parse_level(f'grid = """\n{grid}\n"""')))


def perform(build, folder, scenes, *, device=True):
    """Returns the child's report, and each scene's recording."""
    tape, settings = folder / "mix.wav", folder / "alsoft.conf"
    settings.write_text(RECORDER.format(rate=RATE, block=BLOCK, file=tape) if device else NO_DEVICE)
    env = {k: v for k, v in os.environ.items() if not k.startswith("ALSOFT")}
    child = subprocess.run(
        [sys.executable, __file__, build, tape, *scenes],
        env={**env, "ALSOFT_CONF": str(settings)},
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
    return report, {name: mix[slice(*span)] for name, span in report.get("spans", {}).items()}


class Theatre:
    """Each public method is a scene, which returns the frames of the tape to listen to."""

    def __init__(self, build, tape):
        load_prc_file_data("", "audio-library-name p3openal_audio")
        self.base = ShowBase(windowType="none")
        self.mixer = Mixer(self.base, Assets([Build.open(build)]))
        self.tape = tape
        self.audio = None

    def cat(self, east, south):
        """The cat walks on the spot, at this offset from the ghost."""
        self._begin(yard(), music=0)
        return self._record(1.2, lambda: self._pace(east, south))

    def gate(self, east):
        self._begin(yard(fish=0), music=0)
        self.game.gate = self.game.player.x + east, self.game.player.z
        return self._record(0.6)

    def hearts(self, count):
        self._begin(yard(), music=0)
        self.game.hearts = count
        return self._record(0.8)

    def music(self, cat_distance, fish, playing=True):
        self._begin(yard(fish=fish), effects=0, playing=playing)
        self._pace(cat_distance, 0)
        return self._record(1.6)

    def ending(self):
        self._begin(yard(), effects=0)
        self.audio.update(SETTLED, playing=True)
        self.audio.react([Event(Happened.WON, 0, 0)])
        self.audio.update(0.5, playing=False)
        return self._record(0.3, settle=0)

    def bedlam(self):
        """Every cat on top of the ghost, with every event on every frame."""
        self._begin(yard(cats=32, fish=0))
        self.game.hearts = 1
        self.game.gate = self.game.player.x + 2, self.game.player.z

        def riot():
            self._pace(2, 0)
            self.audio.react([Event(kind, 0, 0, 31) for kind in Happened] * 32)
            self.mixer.play("click")

        return self._record(2.0, riot)

    def pile_up(self):
        """Copies of a loud sound, in step and on one side: together, far over full scale."""
        self._begin(yard(), music=0)
        self.audio.update(SETTLED, playing=True)
        start = self._taped()
        for _ in range(20):
            self.mixer.play("hit", pan=1)
        span = self._record(0.3, settle=0)
        return span and (start, span[1])

    def reload(self):
        """The folder `next` replaces the build, and is loaded before the old one is let go."""
        self._begin(yard())
        old, folder = self.mixer, self.mixer.assets.builds[0].folder
        shutil.copytree(self.tape.with_name("next"), folder, dirs_exist_ok=True)
        self.mixer = Mixer(self.base, Assets([Build.open(folder)]))
        self.audio = None
        self._begin(yard(), music=0)
        old.destroy()
        return self._record(0.5)

    def farewell(self):
        self._begin(yard(fish=0))
        self._record(0.1)
        self.audio.destroy()
        self.audio = None
        return self._record(0.3)

    def _begin(self, game, *, music=1, effects=1, playing=True):
        if self.audio:
            self.audio.destroy()
        self.game, self.playing, self.lurch = game, playing, 0.1
        self._pace(FAR, 0)
        self.mixer.set_volumes(music=music, effects=effects)
        self.audio = NightCatAudio(self.mixer, game)
        self.audio.update(0, playing=playing)
        # The opening jingle, and anything left from the last scene.
        for voice in self.mixer.voices:
            if not voice.sound.get_loop():
                self.mixer.stop([voice])

    def _pace(self, east, south):
        self.lurch = -self.lurch
        for cat in self.game.cats:
            cat.x, cat.z = self.game.player.x + east, self.game.player.z + south + self.lurch / 2
            cat.hunting = True

    def _record(self, seconds, each_frame=lambda: None, settle=SETTLED):
        self._frame(each_frame, settle)
        if not self.mixer.audible:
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
        if not self.mixer.audible:
            return 0
        return (self.tape.stat().st_size - HEADER_BYTES) // FRAME_BYTES


def main(build, tape, *scenes):
    """A scene is a method's name and its numbers: `cat 5 0`."""
    try:
        theatre = Theatre(Path(build), Path(tape))
        spans = {}
        for scene in scenes:
            name, *numbers = scene.split()
            spans[scene] = getattr(theatre, name)(*map(int, numbers))
    except UserError as error:
        return {"error": str(error)}
    theatre.mixer.destroy()
    return {"audible": theatre.mixer.audible, "spans": spans}


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
