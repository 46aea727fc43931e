"""Which sounds Ghost Maze asks for, and when."""

import math

import numpy as np
import pytest

from nightcat.games.ghost_maze.audio import GhostMazeAudio
from nightcat.games.ghost_maze.sim import EventKind
from nightcat.sim.core import STAND, Event
from support.crypt_games import put_inkies, summon
from support.sound_cues import FRAME, begin, wait
from support.sound_scenes_crypt import beside, corridor


@pytest.mark.parametrize(
    ("kind", "sounds"),
    [
        (EventKind.BLACKOUT, ["blackout"]),
        (EventKind.LIGHT_RETURNED, ["relight"]),
        (EventKind.ARRIVED, ["blinky_arrives"]),
        (EventKind.APPARITION, ["apparition"]),
        (EventKind.RELOCATED, []),
        (EventKind.TOUCHED, ["wound", "blinky_touch"]),
        (EventKind.SPIKES_WARNED, ["spikes_warning"]),
        (EventKind.SPIKES_RAISED, ["spikes_strike"]),
        (EventKind.SPIKED, ["wound"]),
        (EventKind.SIGN_READ, ["sign_open"]),
        (EventKind.WON, ["daybreak"]),
        (EventKind.LOST, ["requiem"]),
    ],
)
def test_an_event_sounds_once_however_often_it_comes_in_a_frame(kind, sounds):
    cues, audio = begin(GhostMazeAudio, game := corridor())
    audio.react([Event(kind, *beside(game, 3))] * 3)
    assert cues.played == sounds


def test_each_set_of_spikes_is_heard_from_its_own_place():
    cues, audio = begin(GhostMazeAudio, game := corridor())
    places = enumerate((-3, 8, 30))
    audio.react([Event(EventKind.SPIKES_WARNED, *beside(game, east), n) for n, east in places])
    west, east = cues.log
    assert west.pan < 0 < east.pan
    assert west.volume > east.volume


def heartbeats(health, rules="", **waiting):
    cues, audio = begin(GhostMazeAudio, game := corridor(rules))
    game.health = health
    wait(audio, 10, **waiting)
    return cues.of("pulse")


def test_each_point_of_health_lost_makes_the_heart_faster_and_louder():
    beats = [heartbeats(health) for health in range(6, 0, -1)]
    assert np.all(np.diff([len(each) for each in beats]) > 0)
    assert np.all(np.diff([each[0].volume for each in beats]) > 0)
    assert beats[-1][0].volume == 1


def test_the_heart_is_unheard_in_full_health_and_in_a_pause():
    assert heartbeats(7) == heartbeats(1, "health = 1") == heartbeats(1, playing=False) == []


def test_the_heart_keeps_its_pace_at_any_frame_rate():
    assert len(heartbeats(1, frame=0.1)) == len(heartbeats(1, frame=0.004))


def test_the_nearest_of_several_inkies_is_heard():
    cues, audio = begin(GhostMazeAudio, game := corridor())
    put_inkies(game, [beside(game, 15), beside(game, -5)])
    wait(audio, 1)
    assert cues.loudest("inky_sobs").pan < 0


@pytest.mark.parametrize(("radius", "distance", "heard"), [(30, 20, True), (2, 5, False)])
def test_a_level_sets_how_far_blinky_is_heard(radius, distance, heard):
    cues, audio = begin(GhostMazeAudio, game := corridor(f"hearing_radius = {radius}"))
    summon(game, distance)
    wait(audio, 1)
    assert (cues.loudest("blinky_whisper").volume > 0) == heard
    assert (cues.loudest("dirge_dread").volume > 0) == heard


def test_the_whisper_changes_pace_as_a_run_goes_on():
    cues, audio = begin(GhostMazeAudio, game := corridor())
    game.tick = 15 * 60
    wait(audio, FRAME)
    assert 0.8 < cues.loudest("blinky_whisper").rate < 0.9


def test_the_whisper_stops_in_a_pause_and_when_blinky_has_vanished():
    cues, audio = begin(GhostMazeAudio, game := corridor())
    summon(game, 1)
    for playing, away_ticks, volume in ((True, 0, 1), (False, 0, 0), (True, 0, 1), (True, 60, 0)):
        game.blinky.away_ticks = away_ticks
        wait(audio, 0.5, playing=playing)
        assert cues.loudest("blinky_whisper").volume == volume


@pytest.mark.parametrize(("stay", "letters"), [(5, range(10, 30)), (0.2, range(1, 5))])
def test_a_sign_is_typed_until_it_is_finished_or_left(stay, letters):
    cues, audio = begin(GhostMazeAudio, game := corridor())
    game.player.x = game.signs[0].x
    audio.react(game.step([STAND]))
    wait(audio, stay)
    game.reading = None
    wait(audio, 2)
    assert sum(name.startswith("sign_letter") for name in cues.played) in letters


def test_a_run_spent_standing_still_is_heard_from_arrival_to_requiem():
    cues, audio = begin(GhostMazeAudio, game := corridor())
    while game.outcome is None:
        audio.react(game.step([STAND]))
        audio.update(FRAME, playing=True)
    touches = math.ceil(game.rules.health / game.rules.touch_damage)
    assert len(cues.of("blinky_arrives")) == len(cues.of("blinky_touch")) == touches
    assert cues.played.index("wound") < cues.played.index("pulse")
    assert "blackout" in cues.played
    assert cues.played[-1] == "requiem"
