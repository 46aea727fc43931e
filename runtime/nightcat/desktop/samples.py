"""A sound file, and how loud it can still get."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from panda3d.core import Datagram, Filename, MovieAudio, VirtualFileMountRamdisk, VirtualFileSystem

from nightcat.session.assets import REBUILD, AssetError

SLICES_PER_SECOND = 20
FULL_SCALE = 32768
FLAC_HEADER = re.compile(rb"fLaC[\x00\x80]\x00\x00\x22.{34}", re.DOTALL)
"""The mark, then the 34-byte block that describes the stream."""
MEMORY_FOLDER = "/nightcat-sounds"


@dataclass(frozen=True)
class Sample:
    filename: Filename
    stereo: bool = False
    peaks: tuple[float, ...] = (0.0,)
    """For each slice of time, the highest peak from there to the end."""

    @classmethod
    def open(cls, path: Path, *, measure: bool) -> "Sample":
        content = path.read_bytes()
        # Panda3D crashes on a file whose header it cannot read.
        if not FLAC_HEADER.match(content):
            raise AssetError(f"{path} is damaged: it is not a sound. {REBUILD}")
        filename = _in_memory(content)
        if not measure:
            return cls(filename)
        cursor = MovieAudio.get(filename).open()
        frames = int(cursor.length() * cursor.audio_rate())
        # Without a datagram to fill, Panda3D tries to return the samples as UTF-8 text.
        data = Datagram()
        cursor.read_samples(frames, data)
        heights = np.abs(np.frombuffer(bytes(data), "<i2").astype(np.int32))
        step = cursor.audio_rate() // SLICES_PER_SECOND * cursor.audio_channels()
        slices = np.maximum.reduceat(heights, np.arange(0, len(heights), step))
        peaks = np.maximum.accumulate(slices[::-1])[::-1] / FULL_SCALE
        return cls(filename, cursor.audio_channels() > 1, tuple(peaks.tolist()))

    def peak_after(self, seconds: float) -> float:
        # One slice early: the device is heard a little behind Panda3D's clock.
        index = int(seconds * SLICES_PER_SECOND) - 1
        return self.peaks[min(max(index, 0), len(self.peaks) - 1)]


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
