"""Measures the files that the sound jobs write."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from nightcat.games.maze_escape.sim import Kind
from nightcat.games.nine_lives.noises import CRIES
from nightcat.games.nine_lives.sim import CatState
from nightcat_pipeline.sounds.catalogue import SOUNDS
from support.sound_build import (
    decibels,
    make_sound,
    read_sound,
    shipped_style,
    sound_build,
    strongest_hertz,
)

pytestmark = pytest.mark.slow

LOOPS = [name for name, sound in SOUNDS.items() if sound.loop]
ONE_SHOTS = [name for name in SOUNDS if name not in LOOPS]
PIECES = [("music_", "heartbeat"), ("dirge_",), ("tarantella_",), ("tiptoe_",), ("midnight_",)]
VOICES = list(shipped_style().values["ambience"])
UNPLACED = ("crypt", "victory")
PLACED = [
    name
    for name, sound in SOUNDS.items()
    if sound.family in ("cat", "crypt", "haunts", "items", "holes", "team", "moods", "stealth")
    and name not in UNPLACED
] + ["gate_hum", "gate_shut"]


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
    wanted = shipped_style().values[SOUNDS[name].peaks][SOUNDS[name].recipe]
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


@pytest.mark.parametrize("piece", PIECES)
def test_the_stems_are_exactly_as_long_as_each_other(build, piece):
    stems = [name for name in SOUNDS if name.startswith(piece)]
    assert len(stems) >= 3
    lengths = {len(samples) / rate for samples, rate in (read_sound(build, n) for n in stems)}
    assert len(lengths) == 1


@pytest.mark.parametrize("name", PLACED)
def test_what_is_placed_is_mono(build, name):
    assert read_sound(build, name)[0].shape[1] == 1


def test_the_pickups_climb_a_harmonic_minor_scale(build):
    hertz = np.array([strongest_hertz(*read_sound(build, f"pickup_{n + 1}")) for n in range(8)])
    assert 12 * np.log2(hertz / hertz[0]) == pytest.approx([0, 2, 3, 5, 7, 8, 11, 12], abs=0.1)


def likeness(build, first, second):
    """The correlation of two sounds' first seconds, in half-octaves and tenths of a second."""
    pictures = []
    for samples, rate in (read_sound(build, name) for name in (first, second)):
        tenths = np.pad(samples[:, 0], (0, rate))[:rate].reshape(10, -1)
        power = np.abs(np.fft.rfft(tenths)) ** 2
        hertz, edges = 10 * np.arange(power.shape[1]), 125 * 2 ** (np.arange(13) / 2)
        pictures.append(np.sqrt([np.histogram(hertz, edges, weights=row)[0] for row in power]))
    return np.corrcoef(np.reshape(pictures, (2, -1)))[0, 1]


def test_no_two_items_sound_alike(build):
    # Neighbouring notes of one chime show what alike measures.
    assert likeness(build, "pickup_2", "pickup_3") > 0.8
    assert max(likeness(build, *pair) for pair in combinations(Kind, 2)) < 0.55


def test_no_two_moods_of_a_cat_sound_alike(build):
    cries = [CRIES[state][0] for state in CatState]
    assert max((likeness(build, *pair), pair) for pair in combinations(cries, 2))[0] < 0.7


def test_a_cats_question_is_heard_before_there_is_no_time_left_to_hide(build):
    samples, rate = read_sound(build, "cat_wonders")
    assert np.sum(samples[: int(0.3 * rate)] ** 2) > 0.9 * np.sum(samples**2)


def test_blinky_is_never_silent(build):
    samples, rate = read_sound(build, "blinky_whisper")
    assert min(map(decibels, samples.reshape(-1, rate // 2))) > decibels(samples) - 12


def test_each_games_sounds_fit_their_share_of_the_download(build):
    sizes = Counter()
    for name, sound in SOUNDS.items():
        sizes[sound.peaks] += (build / "sounds" / f"{name}.flac").stat().st_size
    assert sizes.pop("sound_peaks") < 3_000_000
    assert sizes.pop("nine_lives_peaks") < 3_600_000
    assert sizes.total() < 3_000_000


@pytest.mark.parametrize("name", ["cat_growl", "hit", "gate_shut", "blinky_touch"])
def test_a_second_run_gives_the_same_bytes(tmp_path, name):
    first, second = (make_sound(name, tmp_path / run) for run in "12")
    assert first.read_bytes() == second.read_bytes()


@pytest.mark.long
@pytest.mark.parametrize("name", SOUNDS)
def test_this_machine_makes_what_was_shipped(build, tmp_path, name):
    """Another numpy or processor may round a sample the other way."""
    made, shipped = restyled(name, tmp_path)[0], read_sound(build, name)[0]
    assert np.abs(made - shipped).max() <= 2 / 32768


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


def test_the_crypt_has_a_reverb_of_its_own(tmp_path):
    def tail(**changes):
        return len(restyled("spikes_strike", tmp_path, **changes)[0])

    assert tail(crypt_reverb={"amount": 0}) < tail() == tail(reverb={"amount": 0})


def test_the_dirge_and_the_tarantella_have_tempos_of_their_own(tmp_path):
    for name, style, seconds in (
        ("dirge_tune", {"dirge": {"tempo": 72}}, 32 * 60 / 72),
        ("tarantella_band", {"tarantella": {"tempo": 170}}, 64 * 60 / 170),
    ):
        samples, rate = restyled(name, tmp_path, **style)
        assert len(samples) / rate == pytest.approx(seconds, abs=0.07)


def treble(samples):
    return decibels(np.diff(samples, 3, axis=0))


def test_the_crickets_can_be_sent_away(build, tmp_path):
    hushed, _ = restyled("night", tmp_path, ambience={"crickets": 0})
    assert treble(hushed) < treble(read_sound(build, "night")[0]) - 10


def alone(voice, folder, level=1):
    return restyled("night", folder / voice, ambience=dict.fromkeys(VOICES, 0) | {voice: level})[0]


def test_every_voice_of_the_ambience_sounds_alone_and_loops(tmp_path):
    heard = [alone(voice, tmp_path) for voice in VOICES]
    assert len({samples.tobytes() for samples in heard}) == len(VOICES)
    assert min(map(decibels, heard)) > -60
    assert max(map(click_at_join, heard)) < 1.1


def test_an_ambience_of_no_voices_is_silent(tmp_path):
    samples = alone("wind", tmp_path, level=0)
    assert len(samples) and not samples.any()


def test_the_crypt_can_be_left_to_its_draught(build, tmp_path):
    hushed, _ = restyled("crypt", tmp_path, crypt_ambience={"drips": 0, "stirrings": 0})
    usual, _ = read_sound(build, "crypt")
    # Against the whole, since what is left is brought up to the same peak.
    assert treble(hushed) - decibels(hushed) < treble(usual) - decibels(usual) - 10
