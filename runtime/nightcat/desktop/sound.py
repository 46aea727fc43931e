"""The desktop's `SoundOutput`: OpenAL, through Panda3D."""

import hashlib
import math
import re
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from panda3d.core import (
    AudioManager,
    AudioSound,
    Datagram,
    Filename,
    MovieAudio,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from nightcat.scene.sound.backend import SLICES_PER_SECOND, Cue, Sample
from nightcat.session.build import REBUILD, AssetError

FULL_SCALE = 32768
FLAC_HEADER = re.compile(rb"fLaC[\x00\x80]\x00\x00\x22.{34}", re.DOTALL)
"""The mark, then the 34-byte block that describes the stream."""
MEMORY_FOLDER = "/nightcat-sounds"
CACHED_SOUNDS = 256
TOGETHER_SECONDS = 0.003
START_ATTEMPTS = 5
WIDEST_ANGLE = math.radians(28)
"""OpenAL's speakers stand at 30 degrees. Just inside them, the far ear still hears a little."""


class PandaSound:
    """With no sound device Panda3D gives a null manager, and all of this runs in silence."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        # Panda3D keeps 15 by default, and would decode the others again in mid-play.
        manager.set_cache_limit(CACHED_SOUNDS)
        self.sounds: dict[Cue, AudioSound] = {}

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
        filename = _in_memory(content)
        self._manager.get_sound(filename, False, AudioManager.SM_sample)
        if not self.audible:
            return Sample(str(filename))
        cursor = MovieAudio.get(filename).open()
        frames = int(cursor.length() * cursor.audio_rate())
        # Without a datagram to fill, Panda3D tries to return the samples as UTF-8 text.
        data = Datagram()
        cursor.read_samples(frames, data)
        heights = np.abs(np.frombuffer(bytes(data), "<i2").astype(np.int32))
        step = cursor.audio_rate() // SLICES_PER_SECOND * cursor.audio_channels()
        slices = np.maximum.reduceat(heights, np.arange(0, len(heights), step))
        peaks = np.maximum.accumulate(slices[::-1])[::-1] / FULL_SCALE
        return Sample(str(filename), cursor.audio_channels() > 1, tuple(peaks.tolist()))

    def start(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            # Never streamed: a stream runs dry in a long frame, and the stems would part.
            file, placed = Filename(cue.sample.key), cue.pan is not None
            self.sounds[cue] = self._manager.get_sound(file, placed, AudioManager.SM_sample)
            self.sounds[cue].set_loop(cue.loop)
            self.change(cue)
        # Panda3D can only start them one by one. If the system cut in between, start over.
        for _ in range(START_ATTEMPTS):
            began = time.perf_counter()
            for cue in cues:
                self.sounds[cue].play()
            if len(cues) == 1 or time.perf_counter() - began < TOGETHER_SECONDS:
                break

    def change(self, cue: Cue) -> None:
        sound = self.sounds[cue]
        sound.set_volume(cue.gain)
        sound.set_play_rate(cue.rate)
        if cue.pan is not None:
            angle = cue.pan * WIDEST_ANGLE
            sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)

    def elapsed(self, cue: Cue) -> float | None:
        sound = self.sounds[cue]
        return sound.get_time() if sound.status() == AudioSound.PLAYING else None

    def stop(self, cue: Cue) -> None:
        self.sounds.pop(cue).stop()

    def unload(self) -> None:
        self._manager.clear_cache()


def _in_memory(content: bytes) -> Filename:
    """Named by content: Panda3D caches by name, and would go on playing a sound since rebuilt."""
    filename = Filename(f"{MEMORY_FOLDER}/{hashlib.sha256(content).hexdigest()}.flac")
    files = _files()
    if not files.exists(filename):
        files.write_file(filename, content, False)
    return filename


@cache
def _files() -> VirtualFileSystem:
    files = VirtualFileSystem.get_global_ptr()
    files.mount(VirtualFileMountRamdisk(), MEMORY_FOLDER, 0)
    return files
