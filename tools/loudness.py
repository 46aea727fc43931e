"""Prints the levels that docs/sound.md gives: of the files that are named, or of every sound."""

import sys
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

BUILD = Path(__file__).resolve().parents[1] / "build"
# These are from ITU-R BS.1770.
FILTER_RATE = 48_000
K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
OFFSET, SILENCE, BELOW_THE_MEAN = -0.691, -70, 0.1
BLOCK_SECONDS, STEP_SECONDS = 0.4, 0.1
SHORTEST_SECONDS = 0.5
"""A shorter sound is padded to this, so that it fills a block."""


def decibels(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-12)))


def loudness(samples: NDArray[np.float64], rate: int) -> float:
    """Integrated, in LUFS. `samples` is frames by channels."""
    length = max(len(samples), round(SHORTEST_SECONDS * rate))
    padded = length + rate  # Or the filter's tail would wrap round to the start.
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(padded, 1 / rate) / FILTER_RATE)
    spectrum = np.fft.rfft(samples, padded, axis=0)
    for above, below in K_WEIGHTING:
        spectrum *= (np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay))[:, None]
    power = (np.fft.irfft(spectrum, padded, axis=0) ** 2).sum(axis=1)
    block, step = round(BLOCK_SECONDS * rate), round(STEP_SECONDS * rate)
    blocks = np.array([power[n : n + block].mean() for n in range(0, length - block + 1, step)])
    heard = blocks[blocks > 10 ** ((SILENCE - OFFSET) / 10)]
    if not len(heard):
        return SILENCE
    return OFFSET + decibels(heard[heard > BELOW_THE_MEAN * heard.mean()].mean())


def main(paths: list[Path]) -> None:
    print(f"{'Peak dBFS':>9} {'RMS dBFS':>9} {'LUFS':>6}  File")
    for path in paths:
        try:
            samples, rate = soundfile.read(path, always_2d=True)
        except soundfile.LibsndfileError:
            sys.exit(f"{path} cannot be read as a sound. Name a WAV or FLAC file.")
        peak, mean = decibels((samples**2).max()), decibels((samples**2).mean())
        print(f"{peak:9.1f} {mean:9.1f} {loudness(samples, rate):6.1f}  {path}")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or sorted(BUILD.rglob("*.flac")))
