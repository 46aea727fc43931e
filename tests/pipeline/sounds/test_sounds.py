"""Measures the files that the sound jobs write."""

import numpy as np
import pytest

from nightcat_blend.style.reader import load_style
from nightcat_pipeline.sounds.catalogue import SOUNDS
from support.sound_build import decibels, make_sound, read_sound, sound_build, strongest_hertz

pytestmark = pytest.mark.slow

LOOPS = [name for name, sound in SOUNDS.items() if sound.loop]
ONE_SHOTS = [name for name in SOUNDS if name not in LOOPS]
STEMS = [name for name in SOUNDS if name.startswith("music_")] + ["heartbeat"]
PLACED = [name for name in SOUNDS if name.startswith("cat_")] + ["gate_hum", "gate_shut"]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return sound_build(tmp_path_factory)


def restyled(name, folder, **changes):
    make_sound(name, folder / "sounds", **changes)
    return read_sound(folder, name)


def click_at_join(samples):
    """How badly linear prediction fails where a loop's ends meet, over its worst elsewhere."""
    order, near = 16, 24
    round_the_join = np.roll(samples.mean(axis=1), 2 * near + order)
    windows = np.lib.stride_tricks.sliding_window_view(round_the_join, order + 1)
    training = windows[4 * near :: 23]
    weights = np.linalg.lstsq(training[:, :-1], training[:, -1], rcond=None)[0]
    surprise = np.abs(np.convolve(round_the_join, [1, *-weights[::-1]], "valid"))
    return surprise[near : 3 * near].max() / surprise[3 * near :].max()


@pytest.mark.parametrize("name", SOUNDS)
def test_it_peaks_where_the_style_says_and_has_no_dc(build, name):
    samples, _ = read_sound(build, name)
    wanted = load_style().values["sound_peaks"][SOUNDS[name].recipe]
    assert 20 * np.log10(np.abs(samples).max()) == pytest.approx(wanted, abs=0.05)
    assert np.abs(samples.mean(axis=0)).max() < 0.0005


@pytest.mark.parametrize("name", ONE_SHOTS)
def test_a_one_shot_has_soft_edges(build, name):
    samples, rate = read_sound(build, name)
    heights = np.abs(samples) / np.abs(samples).max()
    assert heights[[0, -1]].max() < 0.001
    assert heights[: rate // 2000].max() < 0.1
    assert heights[-rate // 200 :].max() < 0.01


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_joins_without_a_click(build, name):
    assert click_at_join(read_sound(build, name)[0]) < 1.1


@pytest.mark.parametrize("name", LOOPS)
def test_the_click_measure_notices_a_bad_join(build, name):
    samples, _ = read_sound(build, name)
    loudest = np.abs(samples - samples[0]).mean(axis=1).argmax()
    cut = samples[:loudest] if loudest > len(samples) / 2 else samples[loudest:]
    assert click_at_join(cut) > 1.5


@pytest.mark.parametrize("name", LOOPS)
def test_panda_keeps_every_frame_of_a_loop(build, name):
    samples, rate = read_sound(build, name)
    assert int(len(samples) / rate * rate) == len(samples)


def test_the_stems_are_exactly_as_long_as_each_other(build):
    lengths = {len(samples) / rate for samples, rate in (read_sound(build, n) for n in STEMS)}
    assert len(lengths) == 1


@pytest.mark.parametrize("name", PLACED)
def test_what_is_placed_is_mono(build, name):
    assert read_sound(build, name)[0].shape[1] == 1


def test_the_pickups_climb_a_harmonic_minor_scale(build):
    hertz = np.array([strongest_hertz(*read_sound(build, f"pickup_{n + 1}")) for n in range(8)])
    assert 12 * np.log2(hertz / hertz[0]) == pytest.approx([0, 2, 3, 5, 7, 8, 11, 12], abs=0.1)


def test_they_all_fit_in_three_megabytes(build):
    assert sum(path.stat().st_size for path in (build / "sounds").iterdir()) < 3_000_000


@pytest.mark.parametrize("name", ["cat_growl", "hit", "gate_shut"])
def test_a_second_run_gives_the_same_bytes(build, tmp_path, name):
    again = make_sound(name, tmp_path)
    assert again.read_bytes() == (build / "sounds" / again.name).read_bytes()


@pytest.mark.parametrize(("key", "hertz"), [(0, 1174.7), (-6, 830.6), (6, 1661.2)])
def test_the_key_moves_the_notes(tmp_path, key, hertz):
    pickup = restyled("pickup_1", tmp_path, music={"key": key})
    assert strongest_hertz(*pickup) == pytest.approx(hertz, rel=0.005)


def test_the_tempo_sets_the_length_of_the_music(tmp_path):
    samples, rate = restyled("heartbeat", tmp_path, music={"tempo": 197.3})
    assert len(samples) / rate == pytest.approx(96 * 60 / 197.3, abs=0.07)


def test_reverb_lengthens_a_sound(tmp_path):
    def tail(**reverb):
        samples, rate = restyled("gate_shut", tmp_path, reverb=reverb)
        return len(samples) / rate

    assert tail(amount=0) < tail(amount=1, seconds=1) < tail(amount=1, seconds=4)


def test_the_crickets_can_be_sent_away(build, tmp_path):
    def treble(samples, _rate):
        return decibels(np.diff(samples, 3, axis=0))

    hushed = restyled("night", tmp_path, ambience={"crickets": 0})
    assert treble(*hushed) < treble(*read_sound(build, "night")) - 10
