import runpy
from pathlib import Path

import numpy as np
import pytest

loudness = runpy.run_path(Path(__file__).parents[2] / "tools/loudness.py")["loudness"]


@pytest.mark.parametrize("rate", [12_000, 48_000])
def test_the_standards_own_tone_has_its_loudness_whatever_silence_follows(rate):
    tone = np.sin(2 * np.pi * 997 * np.arange(10 * rate) / rate)[:, None]
    assert loudness(tone, rate) == pytest.approx(-3.01, abs=0.02)
    assert loudness(np.vstack([tone, 0 * tone]), rate) == pytest.approx(-3.01, abs=0.1)
