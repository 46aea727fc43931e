"""A replay stays true to its run, whatever a later version does to the rules."""

from dataclasses import replace
from enum import Enum

import pytest

from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.games.registry import MODES
from nightcat.session.replay.drivers import Playback, no_people
from nightcat.session.replay.file import decode, encode
from nightcat.session.replay.model import SAMPLE_TICKS, Sample
from nightcat.session.replay.sampling import classes_of
from nightcat.sim.core import Command
from support.recorded_runs import bot_replay

RUNS = {
    "night-cat": {},
    "ghost-maze": {},
    "maze-escape": {"players": 3, "ai": 2, "options": ["exit-open"]},
}


def shown(thing, classes, depth=4):
    """Every public attribute and property, flattened: all that a view could read."""
    if isinstance(thing, list | tuple):
        parts = dict(enumerate(thing))
    elif type(thing) in classes and not isinstance(thing, Enum) and depth:
        names = [n for n in dir(thing) if not n.startswith(("_", "previous_"))]
        parts = {name: getattr(thing, name) for name in names}
    else:
        return {(): thing} if isinstance(thing, int | float | str | Enum | None) else {}
    return {
        (name, *path): value
        for name, part in parts.items()
        for path, value in shown(part, classes, depth - 1).items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_the_samples_alone_give_the_same_events_and_state(mode, monkeypatch):
    replay = decode(encode(bot_replay("careful", mode=mode, seed=3, most_ticks=6000, **RUNS[mode])))
    real = Playback(replay)
    step, game_type = real.game.step, type(real.game)
    classes = set(classes_of(game_type).values())
    # A later version, whose players go the other way.
    rules_step = game_type.step
    monkeypatch.setattr(
        game_type, "step", lambda game, given: rules_step(game, [Command(-x, z) for x, z in given])
    )
    puppet = Playback(replay)
    assert real.exact and not puppet.exact
    kinds = set()
    for commands in replay.each_tick():
        events, shown_events = step(commands), puppet.step(no_people)
        assert [(e.kind, e.index) for e in shown_events] == [(e.kind, e.index) for e in events]
        kinds |= {event.kind for event in events}
        me, my_puppet = real.game.players[0], puppet.game.players[0]
        assert my_puppet.distance_to(me.x, me.z) < 0.35
        assert my_puppet.distance_to(my_puppet.previous_x, my_puppet.previous_z) < 0.2
        if events or real.game.tick % (10 * SAMPLE_TICKS) == 0:
            expected = shown(real.game, classes)
            assert shown(puppet.game, classes) == pytest.approx(expected, abs=0.02)
    assert puppet.over and puppet.game.outcome is replay.outcome
    assert len(kinds) >= 3


def test_a_retuned_default_does_not_change_a_replay(monkeypatch):
    replay = bot_replay(most_ticks=300)
    defaults = NightCatRules.__init__.__defaults__
    monkeypatch.setattr(NightCatRules.__init__, "__defaults__", (9.0, *defaults[1:]))
    assert bot_replay(most_ticks=300).digest != replay.digest
    assert Playback(replay).exact


def test_what_a_later_version_has_dropped_or_changed_is_passed_over():
    replay = bot_replay(most_ticks=60)
    strange = {
        "hearts": "many",
        "step": 1,
        "grid": 5,
        "_pack": None,
        "outcome": ["enum", "Outcome", "DRAWN"],
        "cats": ["list", ["object", "Dog", "99"]],
        "shield_ticks": 7,
    }
    gone = [["enum", "Happened", "SNEEZED"], 0, 0, 0]
    samples = [replay.samples[0], Sample(60, {"0": strange, "99": {"x": 1}}, [gone])]
    playback = Playback(replace(replay, digest="", rules={"no_such_rule": 1}, samples=samples))
    while not playback.over:
        assert playback.step(no_people) == []
    game = playback.game
    assert (game.hearts, game.outcome, len(game.cats), game.shield_ticks) == (3, None, 1, 7)
    assert game.step([Command(0, 0)]) == []
