"""Sounds held in memory for Panda3D, and the copies that stand in for filters, which it lacks."""

import hashlib
import io
import wave
from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Datagram, Filename, MovieAudio, VirtualFileMountRamdisk, VirtualFileSystem

from nightcat.scene.sound.backend import THROUGH_WALL

FULL_SCALE = 32768
MEMORY_FOLDER = "/nightcat-sounds"
LOWEST_CUTOFF = 200.0
RUN_UP_SECONDS = 1
"""Resampling rings at the ends of what it is given, so they are kept this far from the loop."""


def in_memory(content: bytes) -> str:
    """Named by content: Panda3D caches by name, and would go on playing a sound since rebuilt."""
    name = f"{MEMORY_FOLDER}/{hashlib.sha256(content).hexdigest()}.flac"
    if not _files().exists(name):
        _files().write_file(name, content, False)
    return name


def rate_of(name: str) -> int:
    return int(MovieAudio.get(name).open().audio_rate())


def decoded(name: str) -> NDArray[np.float32]:
    """Channels by frames, from -1 to 1."""
    cursor = MovieAudio.get(name).open()
    # Without a datagram to fill, Panda3D tries to return the samples as UTF-8 text.
    data = Datagram()
    cursor.read_samples(int(cursor.length() * cursor.audio_rate()), data)
    whole = np.frombuffer(bytes(data), "<i2").reshape(-1, cursor.audio_channels())
    return np.ascontiguousarray(whole.T, np.float32) / np.float32(FULL_SCALE)


@cache
def resampled(name: str, rate: int) -> str:
    """A copy of a loop with more samples a second."""
    own = rate_of(name)
    if own == rate:
        return name
    samples = decoded(name)
    frames = samples.shape[1]
    # Run on round the loop to whole seconds. A length with a large prime factor is slow.
    seconds = frames // own + 1 + 2 * RUN_UP_SECONDS
    before = RUN_UP_SECONDS * own
    longer = np.pad(samples, [(0, 0), (before, seconds * own - before - frames)], mode="wrap")
    finer = np.fft.irfft(np.fft.rfft(longer), seconds * rate) * (rate / own)
    loop = finer[:, RUN_UP_SECONDS * rate :][:, : round(frames * rate / own)]
    return _kept(f"{name}.{rate}.wav", loop, rate)


@cache
def muffled(name: str) -> str:
    """A copy of a mono sound without its brighter half.

    One cutoff for all would leave a growl as it was, and nothing of a whisper.
    """
    samples, rate = decoded(name)[0], rate_of(name)
    spectrum, hertz = np.fft.rfft(samples), np.fft.rfftfreq(len(samples), 1 / rate)
    cutoff = max(np.average(hertz, weights=np.abs(spectrum) + 1e-9), LOWEST_CUTOFF)
    # A bell curve only averages neighbouring samples, so no peak can grow.
    gain = THROUGH_WALL + (1 - THROUGH_WALL) * 0.5 ** ((hertz / cutoff) ** 2)
    return _kept(f"{name}.muffled.wav", np.fft.irfft(spectrum * gain, len(samples))[None], rate)


def _kept(name: str, samples: NDArray[np.floating], rate: int) -> str:
    whole = np.clip(np.round(samples.T * FULL_SCALE), -FULL_SCALE, FULL_SCALE - 1).astype("<i2")
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((whole.shape[1], whole.itemsize, rate, len(whole), "NONE", ""))
        file.writeframes(whole.tobytes())
    _files().write_file(Filename(name), content.getvalue(), False)
    return name


@cache
def _files() -> VirtualFileSystem:
    files = VirtualFileSystem.get_global_ptr()
    files.mount(VirtualFileMountRamdisk(), MEMORY_FOLDER, 0)
    return files
