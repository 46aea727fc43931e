"""Listens to what Nine Lives really sends to the speakers."""

from typing import NamedTuple

import numpy as np
import pytest

from nightcat.games.nine_lives.music import Midnight, Tiptoe
from nightcat.games.nine_lives.sim import CatState
from support.sound_build import decibels, find_stems, rightness, sound_build
from support.sound_recording import BLOCK, record
from support.sound_scenes_nights import STATES, NineLivesTheatre

pytestmark = [pytest.mark.slow, pytest.mark.long]

SIDES = {state: 6 if n % 2 else -6 for n, state in enumerate(STATES)}
CRIES = {state: f"cry {STATES.index(state)} {east}" for state, east in SIDES.items()}
SNEAKING, WARY, HUNTED = (
    f"theme {STATES.index(state)}"
    for state in (CatState.PROWLING, CatState.SEARCHING, CatState.HUNTING)
)
SHADED = f"{SNEAKING} 1"
SCENES = [
    *CRIES.values(),
    *(SNEAKING, SHADED, WARY, HUNTED, "question 18", "question 200"),
    *("midnight 0", "midnight 1", "midnight 2", "credits", "bedlam", "farewell"),
]


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return sound_build(tmp_path_factory)


@pytest.fixture(scope="module")
def mix(build, tmp_path_factory):
    return record(NineLivesTheatre, build, tmp_path_factory, SCENES)


@pytest.mark.parametrize("state", CatState)
def test_every_state_of_a_cat_is_heard_from_its_side(mix, state):
    recording = mix[CRIES[state]]
    assert decibels(recording) > -42
    assert rightness(recording) * np.sign(SIDES[state]) > 6


def test_a_question_from_the_end_of_a_cats_sight_stands_above_the_music(mix):
    assert decibels(mix["question 18"][:, 1]) > decibels(mix["question 200"][:, 1]) + 4


def test_the_theme_follows_the_cats_and_keeps_time(build, mix):
    (calm, _), (wary, _), (hunted, offsets) = (
        find_stems(build, mix[scene], "tiptoe", Tiptoe) for scene in (SNEAKING, WARY, HUNTED)
    )
    assert min(calm.tune, calm.steps, wary.doubt, hunted.hunt) > 0.4
    assert max(calm.doubt, calm.hunt, calm.gate, wary.hunt) < 0.1
    assert np.ptp(Tiptoe(*offsets)[:4]) < 1.5 * BLOCK


def test_the_music_is_thinner_in_the_shade(mix):
    assert decibels(mix[SHADED]) < decibels(mix[SNEAKING]) - 4


def test_each_phase_of_the_night_cat_adds_a_stem(build, mix):
    for lit in range(3):
        gains, _ = find_stems(build, mix[f"midnight {lit}"], "midnight", Midnight)
        assert min(gains[: lit + 1]) > 0.4
        assert max(gains[lit + 1 :]) < 0.1


def test_the_credits_have_the_dawn_and_its_birds(build, mix):
    class Dawn(NamedTuple):
        tune: float
        birds: float

    gains, _ = find_stems(build, mix["credits"], "dawn", Dawn)
    assert min(gains) > 0.4


def test_nothing_clips_with_every_sound_at_once(mix):
    assert 0.05 < np.abs(mix["bedlam"]).max() < 1


def test_nothing_is_left_playing(mix):
    assert not mix["farewell"].any()
