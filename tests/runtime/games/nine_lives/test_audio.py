"""Which sounds the game asks for, and when. The recorded mix shows that they are heard."""

import pytest

from nightcat.games.nine_lives.audio import NineLivesAudio
from nightcat.games.nine_lives.music import Midnight, Tiptoe, arrangement
from nightcat.games.nine_lives.sim import CatState, EventKind
from nightcat.sim.core import Outcome
from nightcat_maze.stealth import Thing
from support.sound_cues import FRAME, STRIDE, begin, wait
from support.sound_scenes_nights import finale, happening, lawn, put


def heard_of(game, *events):
    cues, audio = begin(NineLivesAudio, game)
    audio.react(events)
    return cues


def test_every_event_but_a_prompt_has_a_sound_of_its_own():
    sounds = {}
    for kind in EventKind:
        game = lawn("CyF")
        put(game, game.cats[0], 5)
        sounds[kind] = tuple(heard_of(game, *[happening(game, kind)] * 3).played)
    assert sounds.pop(EventKind.PROMPTED) == ()
    assert sounds.pop(EventKind.HIT) == ("hit", "cat_yowl")
    assert {len(each) for each in sounds.values()} == {1}
    assert len(set(sounds.values())) == len(sounds)


def test_each_kind_of_cat_has_its_own_pitch_and_the_night_cat_roars():
    game = lawn("NZaCF")
    for cat in game.cats:
        put(game, cat, 5)
    asked = heard_of(game, *(happening(game, "suspicious", index=n) for n in range(4)))
    night_cat, sleeper, ambusher, stalker = (cue.rate for cue in asked.log)
    assert night_cat < sleeper < stalker < ambusher
    assert heard_of(game, happening(game, "hunting")).played == ["night_cat_roars"]


def test_cats_of_a_kind_that_cry_together_are_heard_once_from_the_nearest():
    game = lawn("CCCF")
    for cat, east in zip(game.cats, (12, -5, 200), strict=True):
        put(game, cat, east)
    (cue,) = heard_of(game, *(happening(game, "searching", index=n) for n in range(3))).log
    assert cue.pan < -0.5
    assert heard_of(game, happening(game, "searching", index=2)).played == []


@pytest.mark.parametrize("kind", [EventKind.PICKED_UP, EventKind.GOLDEN_TAKEN])
@pytest.mark.parametrize("cells", [0, 5])
def test_only_a_fish_that_cats_can_hear_cracks(kind, cells):
    game = lawn(rules=f"fish_noise_cells = {cells}")
    assert ("ice_cracks" in heard_of(game, happening(game, kind)).played) == bool(cells)


def test_a_lit_beacon_makes_the_night_cat_roar():
    game = finale(1)
    put(game, game.night_cat, -4)
    cues = heard_of(game, happening(game, EventKind.BEACON_LIT, 3))
    assert cues.of("night_cat_roars")[0].pan < 0 < cues.of("beacon_lit")[0].pan


@pytest.mark.parametrize(
    ("state", "loop"),
    [
        (CatState.SLEEPING, "cat_snores"),
        (CatState.HUNTING, "cat_growl"),
        (CatState.SEARCHING, "cat_sniffs"),
        (CatState.PLAYING, "cat_purrs"),
    ],
)
def test_a_cat_keeps_up_its_sound_until_a_pause_or_another_state(state, loop):
    cues, audio = begin(NineLivesAudio, game := lawn("ZF"))
    for now, playing in ((state, True), (state, False), (state, True), (CatState.PROWLING, True)):
        put(game, game.cats[0], -4, now)
        wait(audio, 0.5, playing=playing)
        voice = cues.loudest(loop)
        assert (voice.volume > 0.5) == (playing and now is state)
        assert voice.pan < -0.5
        assert voice.rate < 1


def test_yarn_is_heard_until_it_stops_or_the_night_restarts():
    cues, audio = begin(NineLivesAudio, game := lawn("yF"))
    put(game, game.yarn[0], 4)
    for stop in (
        lambda: audio.react([happening(game, "yarn_stopped")]),
        lambda: audio.restart(game),
    ):
        audio.react([happening(game, "rolled")])
        wait(audio, 0.5)
        assert cues.loudest("yarn_rolls").volume > 0.5
        stop()
        wait(audio, 0.5)
        assert cues.loudest("yarn_rolls").volume == 0


@pytest.mark.parametrize(
    ("thing", "sound"), [(Thing.GRATE, "grate_sighs"), (Thing.FLAP, "flap_swings")]
)
def test_a_grate_or_flap_sounds_once_a_passing_however_one_dithers(thing, sound):
    cues, audio = begin(NineLivesAudio, game := lawn("H.CF.D"))
    ((x, _),) = game.places_of(thing)
    game.player.x = x - 4
    body = game.player if thing is Thing.GRATE else game.cats[0]
    for offsets, passings in (((-3, -1.4), 0), ((-1, -1.4, -1, 0, 1, 0, 3), 1), ((1, -3), 2)):
        for offset in offsets:
            body.x = x + offset
            audio.update(FRAME, playing=True)
        assert len(cues.of(sound)) == passings


@pytest.mark.parametrize(
    ("cat", "state", "paw", "steps"),
    [
        ("C", CatState.PROWLING, "cat_step", 8),
        ("C", CatState.HUNTING, "cat_step", 4),
        ("N", CatState.PROWLING, "night_cat_step", 8),
        ("N", CatState.BEATEN, "cat_step", 8),
    ],
)
def test_paws_fall_by_the_cats_own_stride(cat, state, paw, steps):
    game = lawn(f"{cat}F")
    put(game, game.cats[0], 0, state)
    cues, audio = begin(NineLivesAudio, game)
    for _ in range(50):
        game.cats[0].x += 4.01 * STRIDE / 50
        audio.update(FRAME, playing=True)
    assert [name.rpartition("_")[0] for name in cues.played] == [paw] * steps


@pytest.mark.parametrize(("hearts", "left", "beats"), [(3, 2, 0), (3, 1, 3), (1, 1, 0)])
def test_the_heart_pounds_once_it_is_the_last_that_is_left(hearts, left, beats):
    cues, audio = begin(NineLivesAudio, game := lawn(rules=f"hearts = {hearts}"))
    game.hearts = left
    wait(audio, 2)
    assert len(cues.of("pulse")) == beats


def test_shade_thins_the_music_but_not_its_warnings():
    game = lawn("CCF")
    assert arrangement(game) == Tiptoe(tune=1, steps=1)
    put(game, game.cats[0], 9, CatState.SUSPICIOUS)
    put(game, game.cats[1], 9, CatState.HUNTING)
    game.take(game.fish[0])
    bright = arrangement(game)
    game.shaded = True
    dim = arrangement(game)
    assert dim.doubt == dim.hunt == bright.gate == 1
    assert all(0 < dim[n] < bright[n] for n in (0, 1, 4))


def test_the_night_cats_music_builds_with_its_phases():
    built = [Midnight(1), Midnight(1, 1), Midnight(1, 1, 1)]
    assert [arrangement(finale(lit)) for lit in range(3)] == built


def sounding(cues):
    return {loop.name for loop in cues.loops if loop.volume}


def test_dawn_takes_over_until_the_next_run():
    cues, audio = begin(NineLivesAudio, game := finale(2))
    assert not any(loop.name.startswith("dawn") for loop in cues.loops), "It must start at bar 1"
    game.beacons[2].lit = True
    wait(audio, 5)
    assert sounding(cues) == {"dawn_tune", "dawn_birds"}
    audio.react([happening(game, "won")])
    wait(audio, 1, playing=False)
    assert sounding(cues) == {"dawn_birds"}
    wait(audio, 5, playing=False)
    assert sounding(cues) == {"dawn_tune", "dawn_birds"}
    audio.restart(finale(0))
    wait(audio, 3)
    assert sounding(cues) == {"midnight_slumber", "night"}


def test_there_is_no_dawn_for_a_ghost_that_is_caught_after_all():
    cues, audio = begin(NineLivesAudio, game := finale(3))
    wait(audio, 1)
    game.outcome = Outcome.LOST
    wait(audio, 3, playing=False)
    assert sounding(cues) == {"midnight_slumber", "night"}
