"""Listens to what OpenAL really sends to the speakers."""

import shutil

import numpy as np
import pytest
import soundfile

from nightcat.games.night_cat.audio import Stems
from nightcat.scene.sound.mixer import MOST_COPIES
from support.sound_build import (
    decibels,
    find_stems,
    read_sound,
    rightness,
    sound_build,
    strongest_hertz,
    write_manifest,
)
from support.sound_recording import BLOCK, RATE, perform, record
from support.sound_scenes import NightCatTheatre

pytestmark = pytest.mark.slow

EAST, WEST, NORTH, FURTHER, GONE = "cat 4 0", "cat -4 0", "cat 0 -4", "cat 10 0", "cat 40 0"
TITLE, CALM, WARY, CHASED, ESCAPING = (
    "music 3 1 0",
    "music 20 1",
    "music 10 1",
    "music 3 1",
    "music 3 0",
)
SCENES = [
    *(EAST, WEST, NORTH, FURTHER, GONE, "gate 6", "gate -6", "hearts 1", "hearts 2"),
    *(TITLE, CALM, WARY, CHASED, ESCAPING, "ending", "bedlam", "pile_up", "farewell"),
    *("walled 0", "walled 1", "stems_apart", "quitting"),
]
DAMAGE = [
    (None, False, "Cannot read"),
    (None, True, "has no sounds/hit.flac"),
    (b"fLaC and no more", False, "not the file that was built"),
    (b"fLaC and no more", True, "not a sound"),
]
"""(what replaces the file, whether the manifest agrees, the cause that must be given)"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return sound_build(tmp_path_factory)


@pytest.fixture(scope="module")
def mix(build, tmp_path_factory):
    return record(NightCatTheatre, build, tmp_path_factory, SCENES)


@pytest.fixture(scope="module")
def mishaps(build, tmp_path_factory):
    """One process meets each damaged build, and then a rebuilt one."""
    folder = tmp_path_factory.mktemp("mishaps")
    for number, (content, listed, _) in enumerate(DAMAGE):
        damaged = shutil.copytree(build, folder / f"bad build é {number}")
        victim = damaged / "sounds" / "hit.flac"
        victim.unlink()
        if content:
            victim.write_bytes(content)
        if listed:
            write_manifest(damaged)
    playing, rebuilt = (shutil.copytree(build, folder / name) for name in ("build", "next"))
    whistle = 0.2 * np.sin(2 * np.pi * 2000 * np.arange(RATE) / RATE)
    soundfile.write(rebuilt / "sounds" / "night.flac", whistle, RATE)
    write_manifest(rebuilt)
    scenes = [*(f"damaged {number}" for number in range(len(DAMAGE))), "reload"]
    return perform(NightCatTheatre, playing, folder, scenes)


def waltz_in(build, recording):
    return find_stems(build, recording, "music", Stems)


def test_the_cat_is_heard_on_its_own_side(mix):
    assert rightness(mix[EAST]) > 6
    assert rightness(mix[WEST]) < -6
    assert abs(rightness(mix[NORTH])) < 2


def test_the_cat_is_louder_when_near(mix):
    assert decibels(mix[EAST]) > decibels(mix[FURTHER]) + 5
    assert decibels(mix[FURTHER]) > decibels(mix[GONE]) + 2


def test_a_wall_takes_the_treble_from_a_growl_and_leaves_its_bass(mix):
    def band(scene, low, high):
        power = np.abs(np.fft.rfft(mix[scene].mean(axis=1) * np.hanning(len(mix[scene])))) ** 2
        hertz = np.fft.rfftfreq(len(mix[scene]), 1 / RATE)
        return 10 * np.log10(power[(low < hertz) & (hertz < high)].sum())

    bass, treble = (band("walled 1", *b) - band("walled 0", *b) for b in ((50, 400), (1500, 4000)))
    assert bass > -4
    assert treble < bass - 6


def test_stems_of_different_sample_rates_do_not_drift_apart(mix):
    tape = mix["stems_apart"]
    first = int(np.argmax(tape[RATE // 4 :, 0] > 0.1)) + RATE // 4 - RATE // 10
    ticks = [tape[first + start :][: RATE // 4].argmax(axis=0) for start in (0, 3 * RATE // 2)]
    early, late = (left - right for left, right in ticks)
    assert abs(late - early) <= 2


def test_the_music_dies_away_on_quitting(mix):
    heard = np.trim_zeros(mix["quitting"][:, 0], "b")
    assert len(heard) > RATE // 10
    assert decibels(heard[-BLOCK // 2 :]) < decibels(heard[: 2 * BLOCK]) - 15


def test_the_open_gate_hums_on_its_own_side(mix):
    assert rightness(mix["gate 6"]) > 6
    assert rightness(mix["gate -6"]) < -6


def test_the_heart_beats_only_when_it_is_the_last(mix):
    assert decibels(mix["hearts 1"]) > decibels(mix["hearts 2"]) + 8


def test_the_title_has_only_the_lullaby(build, mix):
    gains, _ = waltz_in(build, mix[TITLE])
    # OpenAL's panning passes on less than all of it.
    assert gains.lullaby > 0.6
    assert max(gains.prowl, gains.chase, gains.escape) < 0.1


def test_the_music_tightens_as_the_cat_nears(build, mix):
    calm, wary, chased = (waltz_in(build, mix[scene])[0] for scene in (CALM, WARY, CHASED))
    assert calm.prowl > 0.4
    assert calm.chase < 0.1
    assert calm.chase + 0.15 < wary.chase < chased.chase - 0.15
    assert chased.lullaby < 0.7 * calm.lullaby
    assert chased.escape < 0.1
    assert decibels(mix[CHASED]) > decibels(mix[CALM])


def test_the_open_gate_adds_its_stem_in_time_with_the_others(build, mix):
    gains, offsets = waltz_in(build, mix[ESCAPING])
    assert gains.escape > 0.4
    # OpenAL may mix one block between two starts.
    assert np.ptp(offsets) < 1.5 * BLOCK


def test_the_music_makes_way_for_an_ending(mix):
    assert not mix["ending"].any()


def test_nothing_clips_with_every_sound_at_once(mix):
    assert 0.05 < np.abs(mix["bedlam"]).max() < 1


def test_the_mixer_turns_down_what_would_clip(build, mix):
    assert MOST_COPIES * np.abs(read_sound(build, "hit")[0]).max() > 2
    assert 0.2 < np.abs(mix["pile_up"]).max() < 1


def test_a_rebuilt_sound_is_heard_after_a_reload(mishaps):
    _, recordings = mishaps
    assert strongest_hertz(recordings["reload"], RATE) == pytest.approx(2000, abs=5)


def test_nothing_is_left_playing(mix):
    assert not mix["farewell"].any()


def test_with_no_device_it_plays_silently(build, tmp_path):
    report, _ = perform(NightCatTheatre, build, tmp_path, SCENES, device=False)
    assert report == {"audible": False, "spans": dict.fromkeys(SCENES), "errors": {}}


@pytest.mark.parametrize("number", range(len(DAMAGE)))
def test_a_bad_sound_is_reported_before_play(mishaps, number):
    error = mishaps[0]["errors"][str(number)]
    assert DAMAGE[number][-1] in error
    assert "hit.flac" in error
    assert "make assets" in error
