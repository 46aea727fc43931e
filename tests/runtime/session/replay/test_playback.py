"""A replay stays true to its run, whatever a later version does to the rules."""

import json
import math
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.games.registry import MODES
from nightcat.session.replay.drivers import Playback, no_people
from nightcat.session.replay.file import ReplayError, decode, encode
from nightcat.session.replay.model import SAMPLE_TICKS, Sample
from nightcat.session.replay.snapshot_player import MOST_PARTS
from nightcat.sim.core import Command
from nightcat_maze.space import cell_at
from support.recorded_runs import bot_replay, packed, public_names, shown

TESTS = Path(__file__).parents[3]
FIXTURES = TESTS / "released" / "fixtures"
_KEPT = [path for path in sorted(TESTS.rglob("*.replay")) if "nine_lives" not in path.parts]
"""That game came after format 1."""
FORMAT_1 = sorted({path.read_bytes(): path for path in _KEPT}.values())
RUNS = {
    "night-cat": {},
    "ghost-maze": {},
    "maze-escape": {"players": 3, "ai": 2, "options": ["exit-open"]},
}


def assert_same_by_samples(replay):
    """Steps the rules and the samples side by side. Gives the kinds of event that it met."""
    real, played = replay.new_game(), Playback(replace(replay, digest=""))
    assert not played.exact and type(played.game) is replay.mode.snapshot
    names, kinds = public_names(played.game), set()
    for commands in replay.each_tick():
        events, shown_events = real.step(commands), played.step(no_people)
        assert shown_events == [pytest.approx(event, abs=0.01) for event in events]
        kinds |= {event.kind for event in events}
        me, my_double = real.players[0], played.game.players[0]
        assert my_double.distance_to(me.x, me.z) < 0.35
        assert my_double.distance_to(my_double.previous_x, my_double.previous_z) < 0.2
        if events or real.tick % (10 * SAMPLE_TICKS) == 0:
            state, expected = shown(played.game), shown(real, names)
            assert state.keys() == expected.keys()
            unequal = {path: value for path, value in expected.items() if state[path] != value}
            assert {path: state[path] for path in unequal} == pytest.approx(unequal, abs=0.01)
    assert played.over and played.game.outcome is replay.outcome
    return kinds


@pytest.mark.slow
@pytest.mark.parametrize("mode", RUNS)
def test_the_samples_alone_give_the_same_events_and_state(mode):
    replay = bot_replay("careful", mode=mode, seed=3, most_ticks=6000, **RUNS[mode])
    assert len(assert_same_by_samples(decode(encode(replay), MODES))) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("level", ["night-6", "night-9"])
def test_so_do_those_of_a_game_with_buttons(level):
    replay = bot_replay("careful", level=level, most_ticks=6000)
    assert {"shaded", "hunting"} <= assert_same_by_samples(decode(encode(replay), MODES))


@pytest.mark.slow
@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.name)
def test_so_do_those_of_format_1_and_they_can_be_saved_again(path):
    assert path.read_bytes().startswith(b"nightcat-replay 1 ")
    replay = decode(encode(decode(path.read_bytes(), MODES)), MODES)
    assert replay.matches(replay.rerun())
    assert_same_by_samples(replay)


@pytest.mark.parametrize("mode", RUNS)
def test_a_version_whose_rules_differ_plays_the_samples(mode, monkeypatch):
    replay = bot_replay(mode=mode, most_ticks=120)
    assert Playback(replay).exact
    game_type = MODES[mode].new_game
    rules_step = game_type.step
    monkeypatch.setattr(
        game_type,
        "step",
        lambda game, given: rules_step(game, [Command(-c.x, -c.z) for c in given]),
    )
    playback = played_out(replay)[0]
    player = playback.game.players[0]
    assert not playback.exact and (player.x, player.z) == replay.trail[-1] != replay.trail[0]


def played_out(replay):
    playback, events = Playback(replay), []
    while not playback.over:
        events += playback.step(no_people)
    return playback, events


def test_a_retuned_default_does_not_change_a_replay(monkeypatch):
    replay = bot_replay(most_ticks=300)
    defaults = NightCatRules.__init__.__defaults__
    monkeypatch.setattr(NightCatRules.__init__, "__defaults__", (9.0, *defaults[1:]))
    assert bot_replay(most_ticks=300).digest != replay.digest
    assert Playback(replay).exact


def with_samples(mode, first=None, last=None, events=()):
    replay = bot_replay(mode=mode, most_ticks=12)
    samples = [
        Sample(0, replay.samples[0].changes | (first or {}), []),
        Sample(12, last or {}, events),
    ]
    playback, events = played_out(replace(replay, digest="", rules={"no_such": 1}, samples=samples))
    return playback.game, events


def test_what_a_later_version_has_dropped_or_changed_is_passed_over():
    strange = {
        "hearts": "many",
        "step": 1,
        "grid": 5,
        "_cat_controller": None,
        "outcome": "drawn",
        "cats": {"99": {"x": 1}, "dog": {}, "0": {"x": float("nan"), "z": 1, "pause_ticks": 5}},
        "fish": [1],
        "player": 3,
        "shield_ticks": 7,
    }
    game, events = with_samples("night-cat", last=strange, events=[["sneezed", 0, 0, 0]])
    assert (game.hearts, game.outcome, game.shield_ticks, events) == (3, None, 7, [])
    assert [(cat.x, cat.z, cat.pause_ticks) for cat in game.cats] == [(22.5, 1, 0)]
    assert game.grid.floor and not hasattr(game, "step")


def test_only_the_first_sample_sets_how_many_there_are_and_only_within_reason():
    def many(count):
        return {str(index): {"x": index} for index in range(count)}

    first = {"holes": many(2), "items": many(9999), "players": many(3)}
    game, _ = with_samples("maze-escape", first, {"holes": many(5)})
    assert (len(game.holes), len(game.items), len(game.players)) == (2, MOST_PARTS, 1)
    assert game.items[200].x == 200


def test_no_index_points_outside_its_list():
    kinds = {
        "night-cat": ["picked_up", "hit"],
        "ghost-maze": ["sign_read", "spiked", "spikes_raised"],
        "maze-escape": ["picked_up", "wore_off", "fell", "revived", "escaped", "froze"],
    }
    for mode, names in kinds.items():
        events = [[kind, 1, 1, index] for kind in names for index in (-1, 0, 999, 0.5, None)]
        assert with_samples(mode, events=events)[1] == [(kind, 1, 1, 0) for kind in names]
    assert with_samples("ghost-maze", last={"reading": 999})[0].reading is None
    last = {"items": {"0": {"taken_by": 2}}, "players": {"0": {"effect_ticks": [1], "slot": 7}}}
    game, _ = with_samples("maze-escape", last=last)
    assert (game.items[0].taken_by, game.players[0].slot) == (0, 0)
    assert game.players[0].effect_ticks == [0] * 5


@pytest.mark.parametrize("place", [{"x": 0.5, "z": 0.5}, {"x": -9000}, {"z": 10**400}])
def test_a_player_is_never_left_off_the_floor(place):
    game, _ = with_samples("ghost-maze", {"player": place}, {"player": place})
    assert cell_at(game.player.x, game.player.z) == game.setup.level.start


@cache
def short_fields(mode, version):
    """As a file of that format holds them, with samples only at the start and a tick later."""
    data = (FIXTURES / "recorded" / f"{mode}.replay").read_bytes()
    data = data if version == 1 else encode(decode(data, MODES))
    fields = json.loads(zlib.decompress(data.partition(b"\n")[2]))
    first, eventful = fields["samples"][0], next(s for s in fields["samples"] if s[2])
    samples = [first, [2, first[1], eventful[2]]]
    return json.dumps(fields | {"ticks": 2, "commands": [[2, 0, 0]], "samples": samples})


WORDS = st.sampled_from(["object", "list", "enum", "0", "1", "x", "won", "\ud800"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("mode", RUNS)
@settings(max_examples=40)
@given(st.data())
def test_any_edit_of_the_samples_is_refused_or_leaves_each_value_of_its_type(mode, version, data):
    fields = json.loads(short_fields(mode, version))
    for _ in range(4):
        holder, key = data.draw(st.sampled_from(fields["samples"])), data.draw(st.integers(1, 2))
        for _ in range(data.draw(st.integers(1, 4))):
            if isinstance(inner := holder[key], list | dict) and inner:
                keys = list(inner) if isinstance(inner, dict) else range(len(inner))
                holder, key = inner, data.draw(st.sampled_from(keys))
        holder[key] = data.draw(JUNK)
    try:
        replay = decode(packed(json.dumps(fields).encode(), version), MODES)
    except ReplayError as error:
        assert 'its "samples" cannot be right' in str(error)
        return
    playback, events = played_out(replay)
    usual = shown(replay.mode.snapshot(replay.setup))
    for path, value in shown(playback.game).items():
        assert usual.get(path) is None or type(value) is type(usual[path])
        assert not isinstance(value, float) or math.isfinite(value)
    assert all(isinstance(event.kind, replay.mode.events) for event in events)
