"""Which sounds the game asks for, and when. The recorded mix shows that they are heard."""

import pytest

from nightcat.games.night_cat.audio import NightCatAudio
from nightcat.games.night_cat.cat_sounds import GROWL_RATES
from nightcat.games.night_cat.sim import EventKind
from nightcat.scene.sound.quest import PICKUPS, pickup_sound
from nightcat.sim.core import Event
from support.sound_cues import FRAME, STRIDE, Cues, begin
from support.sound_scenes import yard


def notes_for(total):
    return [PICKUPS.index(pickup_sound(taken + 1, total)) for taken in range(total)]


@pytest.mark.parametrize("total", range(1, 9))
def test_each_of_a_few_fish_is_higher_and_the_last_is_the_top(total):
    notes = notes_for(total)
    assert notes == sorted(set(notes))
    assert notes[-1] == 7


@pytest.mark.parametrize("total", [9, 20, 1000])
def test_many_fish_climb_the_scale_again_and_again(total):
    assert notes_for(total) == ([*range(8)] * 125)[-total:]


@pytest.mark.parametrize(
    ("kind", "sounds"),
    [
        (EventKind.HIT, ["hit", "cat_yowl"]),
        (EventKind.GATE_OPENED, ["gate_open"]),
        (EventKind.GATE_SHUT, ["gate_shut"]),
        (EventKind.WON, ["win"]),
        (EventKind.LOST, ["loss"]),
    ],
)
def test_an_event_sounds_once_however_often_it_comes_in_a_frame(kind, sounds):
    cues, audio = begin(NightCatAudio, yard())
    audio.react([Event(kind, 0, 0)] * 3)
    assert cues.played == sounds


def test_the_start_sounds_once_a_run_and_not_after_a_pause():
    cues = Cues()
    audio = NightCatAudio(cues, yard())
    audio.update(FRAME, playing=False)
    assert cues.played == []
    for playing in (True, False, True):
        audio.update(FRAME, playing=playing)
    assert cues.played == ["start"]
    audio.restart(yard())
    audio.update(FRAME, playing=True)
    assert cues.played == ["start", "start"]


def test_a_restart_fades_out_the_ending():
    cues, audio = begin(NightCatAudio, yard())
    audio.react([Event(EventKind.LOST, 0, 0)])
    cues.voices["loss"].release.assert_not_called()
    audio.restart(yard())
    cues.voices["loss"].release.assert_called_once()


@pytest.mark.parametrize(("cats", "heard"), [(1, 1), (32, len(GROWL_RATES))])
@pytest.mark.parametrize("frames", [30, 200])
def test_paws_fall_by_ground_covered_and_only_for_the_nearest_cats(cats, heard, frames):
    game = yard(cats=cats)
    cues, audio = begin(NightCatAudio, game)
    for _ in range(frames):
        for cat in game.cats:
            cat.z += 3.005 * STRIDE / frames
        audio.update(FRAME, playing=True)
    assert len(cues.played) == 6 * heard
    assert all(name.startswith("cat_step") for name in cues.played)


def test_a_cat_that_stands_still_makes_no_steps():
    cues, audio = begin(NightCatAudio, yard())
    for _ in range(60):
        audio.update(FRAME, playing=True)
    assert cues.played == []
