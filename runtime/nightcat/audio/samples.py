"""A sound file, and how loud it can still get."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from panda3d.core import Filename, MovieAudio

from nightcat.assets import REBUILD, AssetError

SLICES_PER_SECOND = 20
FULL_SCALE = 32768


@dataclass(frozen=True)
class Sample:
    filename: Filename
    peaks: tuple[float, ...] = (0.0,)
    """For each slice of time, the highest peak from there to the end."""

    @classmethod
    def open(cls, path: Path, *, measure: bool) -> "Sample":
        filename = Filename.from_os_specific(str(path))
        if not measure:
            return cls(filename)
        # Panda3D only logs a file that it cannot play, so find out here.
        cursor = MovieAudio.get(filename).open()
        frames = 0 if cursor is None else int(cursor.length() * cursor.audio_rate())
        if frames <= 0:
            raise AssetError(f"{path} is damaged: it is not a sound. {REBUILD}")
        heights = np.abs(np.frombuffer(cursor.read_samples(frames), "<i2").astype(np.int32))
        step = cursor.audio_rate() // SLICES_PER_SECOND * cursor.audio_channels()
        slices = np.maximum.reduceat(heights, np.arange(0, len(heights), step))
        return cls(
            filename, tuple((np.maximum.accumulate(slices[::-1]) / FULL_SCALE).tolist())[::-1]
        )

    def peak_after(self, seconds: float) -> float:
        # One slice early: the device is heard a little behind Panda3D's clock.
        index = int(seconds * SLICES_PER_SECOND) - 1
        return self.peaks[min(max(index, 0), len(self.peaks) - 1)]
