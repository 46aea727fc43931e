"""The copies of sounds that the desktop plays."""

import numpy as np
import pytest

from nightcat.desktop.sound_files import decoded, in_memory, rate_of, resampled
from nightcat.session.assets import Assets


@pytest.mark.parametrize(
    ("sound", "rate"), [("music_chase", 16000), ("tiptoe_steps", 12000), ("crypt", 16000)]
)
def test_a_resampled_loop_is_the_same_wave_right_up_to_its_join(sound, rate):
    name = in_memory(Assets.find().sound(sound).read_bytes())
    samples = decoded(name).astype(np.float64)
    frames = round(samples.shape[1] * rate / rate_of(name))
    exact = np.fft.irfft(np.fft.rfft(samples), frames) * frames / samples.shape[1]
    copy = resampled(name, rate)
    assert rate_of(copy) == rate
    assert decoded(copy).shape == exact.shape
    assert np.abs(decoded(copy) - exact).max() < 1e-4
