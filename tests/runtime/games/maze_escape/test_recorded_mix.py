"""Listens to what Maze Escape really sends to the speakers."""

import numpy as np
import pytest

from nightcat.games.maze_escape.audio import Stems
from support.sound_build import decibels, find_stems, rightness, sound_build
from support.sound_recording import BLOCK, RATE, record
from support.sound_scenes_escape import MazeEscapeTheatre

pytestmark = [pytest.mark.slow, pytest.mark.long]

TITLE, CALM, WARY, HUNTED = "music 3 0", "music 20", "music 9", "music 3"
SCENES = [
    *("fall 30", "fall -30", "hole 30 3", "hole -30 3", "hole 30 8"),
    *(TITLE, CALM, WARY, HUNTED, "new_setup", "bedlam", "farewell"),
]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return sound_build(tmp_path_factory)


@pytest.fixture(scope="module")
def mix(build, tmp_path_factory):
    return record(MazeEscapeTheatre, build, tmp_path_factory, SCENES)


def dance_in(build, recording):
    return find_stems(build, recording, "tarantella", Stems)


@pytest.mark.parametrize(("east", "west"), [("fall 30", "fall -30"), ("hole 30 3", "hole -30 3")])
def test_a_sound_comes_from_its_side_of_the_screen(mix, east, west):
    assert rightness(mix[east]) > 4
    assert rightness(mix[west]) < -4


def test_a_hole_is_louder_when_near_a_player(mix):
    assert decibels(mix["hole 30 3"]) > decibels(mix["hole 30 8"]) + 5


def test_the_title_has_only_the_tune(build, mix):
    gains, _ = dance_in(build, mix[TITLE])
    assert gains.tune > 0.4
    assert max(gains.band, gains.danger) < 0.1


def test_the_music_tightens_as_a_hole_nears_and_keeps_time(build, mix):
    (calm, _), (wary, _), (hunted, offsets) = (
        dance_in(build, mix[scene]) for scene in (CALM, WARY, HUNTED)
    )
    assert calm.band > 0.4
    assert calm.danger < 0.1
    assert calm.danger + 0.15 < wary.danger < hunted.danger - 0.15
    assert hunted.tune < 0.75 * calm.tune
    assert np.ptp(offsets) < 1.5 * BLOCK


def test_the_tune_plays_on_through_a_change_of_setup(build, mix):
    gains, offsets = dance_in(build, mix["new_setup"])
    assert gains.tune > 0.4
    assert offsets[0] > 0.5 * RATE


def test_nothing_clips_with_every_sound_at_once(mix):
    assert 0.05 < np.abs(mix["bedlam"]).max() < 1


def test_nothing_is_left_playing(mix):
    assert not mix["farewell"].any()
