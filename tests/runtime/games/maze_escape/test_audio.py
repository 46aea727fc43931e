"""Which sounds Maze Escape asks for, and when."""

import numpy as np
import pytest

from nightcat.games.maze_escape.audio import MazeEscapeAudio
from nightcat.games.maze_escape.sim import MODE, EventKind, Kind, Status
from nightcat.games.maze_escape.teammate_sounds import PLAYER_RATES
from nightcat.sim.core import STAND, Event, ticks_in
from nightcat_maze.space import cell_centre
from support.sound_cues import FRAME, begin, wait
from support.sound_scenes_escape import arena


def test_every_slot_has_a_pitch_of_its_own():
    assert len(set(PLAYER_RATES)) == MODE.most_players


@pytest.mark.parametrize(
    ("kind", "sound"),
    [
        (EventKind.FELL, "fall"),
        (EventKind.REVIVED, "revival"),
        (EventKind.ESCAPED, "getaway"),
        (EventKind.EXIT_SHUT, "gate_shut"),
        (EventKind.HOLES_WOKE, "holes_wake"),
        (EventKind.THAWED, "hole_thaws"),
        (EventKind.SPLIT, "hole_split"),
        (EventKind.REMOVED, "hole_gone"),
        (EventKind.WON, "victory"),
        (EventKind.LOST, "defeat"),
    ],
)
def test_an_event_sounds_once_however_often_it_comes_in_a_frame(kind, sound):
    cues, audio = begin(MazeEscapeAudio, arena())
    audio.react([Event(kind, 0, 0)] * 3)
    assert cues.played == [sound]


@pytest.mark.parametrize("kind", Kind)
def test_an_item_has_its_own_sound_which_is_softer_for_an_ai_player(kind):
    cues, audio = begin(MazeEscapeAudio, game := arena(players=2, ai=1))
    index = next(n for n, item in enumerate(game.items) if item.kind is kind)
    for slot in (0, 1):
        game.items[index].taken_by = slot
        audio.react([Event(EventKind.PICKED_UP, 0, 0, index)])
    assert cues.played == [kind, kind]
    assert cues.log[0].volume > cues.log[1].volume


@pytest.mark.parametrize(
    ("slot", "sounds"), [(0, [*["effect_fading"] * 3, "effect_over"]), (1, [])]
)
def test_only_a_persons_effect_is_counted_out(slot, sounds):
    game = arena(players=2, ai=1)
    game.holes, game.item_on = [], {}
    for player in game.players:
        player.x, player.z = game.items[0].x, game.items[0].z
    game.exit = game.items[-1].x, game.items[-1].z
    cues, audio = begin(MazeEscapeAudio, game)
    game.players[slot].grant(Kind.CARROT, ticks_in(2))
    for _ in range(ticks_in(2.2)):
        audio.react(game.step([STAND]))
        audio.update(FRAME, playing=True)
    assert cues.played == sounds
    assert np.allclose(np.diff([cue.seconds for cue in cues.log]), 0.5, atol=2 * FRAME)


def test_a_fallen_player_calls_in_their_own_voice_until_revived_but_not_in_a_pause():
    cues, audio = begin(MazeEscapeAudio, game := arena(players=2))
    fallen = game.players[1]
    fallen.status, fallen.x = Status.FALLEN, 5
    wait(audio, 6)
    wait(audio, 5, playing=False)
    fallen.status = Status.ACTIVE
    wait(audio, 5)
    assert cues.played == ["call_for_help"] * 2
    assert all(cue.pan < -0.5 and cue.rate == PLAYER_RATES[1] for cue in cues.log)


@pytest.mark.parametrize(
    "relief",
    [
        lambda game: setattr(game.holes[0], "frozen_ticks", 60),
        lambda game: setattr(game.holes[0], "present", False),
        lambda game: setattr(game.players[0], "status", Status.ESCAPED),
        lambda game: game.players[0].grant(Kind.SPINACH, 300),
        lambda game: game.players[0].grant(Kind.SWORD, 300),
    ],
    ids=["frozen", "removed", "escaped", "spinach", "sword"],
)
def test_only_a_hole_that_could_catch_someone_is_a_danger(relief):
    cues, audio = begin(MazeEscapeAudio, game := arena())
    x, z = game.players[0].x, game.players[0].z = cell_centre(game.setup.level.start)
    game.holes[0].x, game.holes[0].z = x, z + 1
    wait(audio, 1)
    assert cues.loudest("tarantella_danger").volume == cues.loudest("hole_swirl").volume == 1
    relief(game)
    wait(audio, 3)
    assert cues.loudest("tarantella_danger").volume == cues.loudest("hole_swirl").volume == 0


def test_while_someone_is_down_the_drums_stay_and_the_exit_is_silent():
    cues, audio = begin(MazeEscapeAudio, game := arena(players=2))
    game.exit = game.players[0].x, 3
    wait(audio, 1)
    assert cues.loudest("portal_hum").volume > cues.loudest("tarantella_danger").volume == 0
    game.players[1].status = Status.FALLEN
    wait(audio, 1)
    assert cues.loudest("tarantella_danger").volume > cues.loudest("portal_hum").volume == 0
