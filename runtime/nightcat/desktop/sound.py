"""The desktop's `SoundOutput`: OpenAL, through Panda3D."""

import math
import re
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager, AudioSound, Filename

from nightcat.desktop.sound_files import decoded, in_memory, muffled, rate_of, resampled
from nightcat.scene.sound.backend import SLICES_PER_SECOND, Cue, Sample
from nightcat.session.build import REBUILD, AssetError

FLAC_HEADER = re.compile(rb"fLaC[\x00\x80]\x00\x00\x22.{34}", re.DOTALL)
"""The mark, then the 34-byte block that describes the stream."""
CACHED_SOUNDS = 256
TOGETHER_SECONDS = 0.003
START_ATTEMPTS = 5
LEAST_STEM_RATE = 12000
"""OpenAL resamples crudely, and from a lower rate would dull the music and add false overtones."""
DYING_SECONDS, DYING_STEPS = 0.2, 10
WIDEST_ANGLE = math.radians(28)
"""OpenAL's speakers stand at 30 degrees. Just inside them, the far ear still hears a little."""


class PandaSound:
    """With no sound device Panda3D gives a null manager, and all of this runs in silence."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        # Panda3D keeps 15 by default, and would decode the others again in mid-play.
        manager.set_cache_limit(CACHED_SOUNDS)
        self.sounds: dict[Cue, list[AudioSound]] = {}
        """Each cue's sound, and then its muffled copy if walls can come before it."""
        self._samples: dict[str, Sample] = {}

    @property
    def audible(self) -> bool:
        return self._manager.is_valid()

    @property
    def active(self) -> bool:
        return self._manager.get_active()

    def load(self, path: Path) -> Sample:
        content = path.read_bytes()
        # Panda3D crashes on a file whose header it cannot read.
        if not FLAC_HEADER.match(content):
            raise AssetError(f"{path} is damaged: it is not a sound. {REBUILD}")
        name = in_memory(content)
        if name not in self._samples:
            self._samples[name] = self._measured(name)
        return self._samples[name]

    def _measured(self, name: str) -> Sample:
        self._sound(name, placed=False)
        if not self.audible:
            return Sample(name)
        heights = np.abs(decoded(name))
        channels, frames = heights.shape
        starts = np.arange(0, frames, rate_of(name) // SLICES_PER_SECOND)
        slices = np.maximum.reduceat(heights.max(axis=0), starts)
        peaks = np.maximum.accumulate(slices[::-1])[::-1]
        return Sample(name, channels > 1, tuple(peaks.tolist()))

    def start(self, cues: Sequence[Cue]) -> None:
        for cue, name in zip(cues, self._at_one_rate(cues), strict=True):
            walled = cue.muffle is not None and self.audible and not cue.sample.stereo
            names = [name, muffled(name)] if walled else [name]
            self.sounds[cue] = [self._sound(each, placed=cue.pan is not None) for each in names]
            for sound in self.sounds[cue]:
                sound.set_loop(cue.loop)
            self.change(cue)
        sounds = [sound for cue in cues for sound in self.sounds[cue]]
        # Panda3D can only start them one by one. If the system cut in between, start over.
        for _ in range(START_ATTEMPTS):
            began = time.perf_counter()
            for sound in sounds:
                sound.play()
            if not cues[0].loop or time.perf_counter() - began < TOGETHER_SECONDS:
                break

    def change(self, cue: Cue) -> None:
        sounds = self.sounds[cue]
        dull = (cue.muffle or 0.0) if len(sounds) > 1 else 0.0
        for sound, share in zip(sounds, (1 - dull, dull), strict=False):
            sound.set_volume(cue.gain * share)
            sound.set_play_rate(cue.rate)
            if cue.pan is not None:
                angle = cue.pan * WIDEST_ANGLE
                sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)

    def elapsed(self, cue: Cue) -> float | None:
        sound = self.sounds[cue][0]
        return sound.get_time() if sound.status() == AudioSound.PLAYING else None

    def stop(self, cue: Cue) -> None:
        for sound in self.sounds.pop(cue):
            sound.stop()

    def die_away(self, cues: Sequence[Cue]) -> None:
        gains = {cue: cue.gain for cue in cues if cue.gain and self.audible}
        for step in reversed(range(DYING_STEPS if gains else 0)):
            for cue, gain in gains.items():
                cue.gain = gain * (step / DYING_STEPS) ** 2
                self.change(cue)
            time.sleep(DYING_SECONDS / DYING_STEPS)

    def unload(self) -> None:
        self._samples.clear()
        self._manager.clear_cache()

    def _sound(self, name: str, *, placed: bool) -> AudioSound:
        # Never streamed: a stream runs dry in a long frame, and the stems would part.
        return self._manager.get_sound(Filename(name), placed, AudioManager.SM_sample)

    def _at_one_rate(self, cues: Sequence[Cue]) -> list[str]:
        """OpenAL rounds each sound's pace, so two with different sample rates drift apart."""
        names = [cue.sample.key for cue in cues]
        if len(names) == 1 or not self.audible:
            return names
        finest = max(LEAST_STEM_RATE, *map(rate_of, names))
        return [resampled(name, finest) for name in names]
