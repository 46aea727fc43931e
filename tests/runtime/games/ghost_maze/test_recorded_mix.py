"""Listens to what Ghost Maze really sends to the speakers."""

import numpy as np
import pytest

from support.sound_build import decibels, rightness, sound_build
from support.sound_recording import record
from support.sound_scenes_crypt import GhostMazeTheatre

pytestmark = [pytest.mark.slow, pytest.mark.long]

SCENES = [
    *("blinky 4 0", "blinky -4 0", "blinky 0 -4", "blinky 10 0", "blinky 12 0", "ambience"),
    *("inky 6", "inky -6", "inky 17", "inky 21", "apparition 7", "apparition -7"),
    *("music 0", "music 1", "bedlam", "farewell"),
]


@pytest.fixture(scope="module")
def mix(tmp_path_factory):
    return record(GhostMazeTheatre, sound_build(tmp_path_factory), tmp_path_factory, SCENES)


@pytest.mark.parametrize(
    ("east", "west"),
    [("blinky 4 0", "blinky -4 0"), ("inky 6", "inky -6"), ("apparition 7", "apparition -7")],
)
def test_a_ghost_is_heard_on_its_own_side(mix, east, west):
    assert rightness(mix[east]) > 6
    assert rightness(mix[west]) < -6


def test_blinky_straight_ahead_is_heard_in_the_middle(mix):
    assert decibels(mix["blinky 0 -4"]) > -45
    assert abs(rightness(mix["blinky 0 -4"])) < 2


@pytest.mark.parametrize(
    ("near", "far", "edge"),
    [("blinky 4 0", "blinky 10 0", "blinky 12 0"), ("inky 6", "inky 17", "inky 21")],
)
def test_a_ghost_is_louder_when_near_and_silent_at_the_edge_of_its_range(mix, near, far, edge):
    assert decibels(mix[near]) > decibels(mix[far]) + 6
    assert not mix[edge].any()


@pytest.mark.parametrize("far", ["blinky 10 0", "inky 17"])
def test_a_far_ghost_is_not_lost_in_the_ambience(mix, far):
    assert mix["ambience"].any()
    assert decibels(mix[far][:, 1]) > decibels(mix["ambience"][:, 1])


def test_the_music_dies_with_the_light(mix):
    assert decibels(mix["music 0"]) > -45
    assert not mix["music 1"].any()


def test_nothing_clips_with_every_sound_at_once(mix):
    assert 0.05 < np.abs(mix["bedlam"]).max() < 1


def test_nothing_is_left_playing(mix):
    assert not mix["farewell"].any()
