"""Format 3, which holds buttons."""

import json
from dataclasses import replace

import pytest

from nightcat.games.registry import MODES
from nightcat.session.replay.contents import as_fields
from nightcat.session.replay.drivers import Live, Playback, no_people
from nightcat.session.replay.file import ReplayError, decode, encode
from nightcat.sim.core import Command, Setup
from nightcat_maze.level import Level
from support.recorded_runs import bot_replay, packed

MODE = MODES["nine-lives"]
PRESSES = [Command(1, 0, 1)] * 20 + [Command(1, 0, 3)] + [Command(0, 0)] * 9


def recorded():
    setup = Setup(Level(("S......G",), mode="nine-lives"))
    live = Live(MODE, MODE.new_game(setup), None, generated=False)
    for command in PRESSES:
        live.step(lambda humans, command=command: [command])
    return live.take_replay()


@pytest.mark.parametrize("by_samples", [False, True])
def test_buttons_come_back_from_the_file(by_samples):
    replay = decode(encode(recorded()), MODES)
    assert list(replay.each_tick()) == [[command] for command in PRESSES]
    playback = Playback(replace(replay, digest="") if by_samples else replay)
    kinds = [event.kind for _ in PRESSES for event in playback.step(no_people)]
    assert playback.exact is not by_samples
    assert (kinds, playback.game.oil) == (["shaded", "flared", "unshaded"], replay.rerun().oil)


@pytest.mark.parametrize("mode", MODES)
def test_only_a_game_with_buttons_needs_the_new_format(mode):
    data = encode(bot_replay("idle", mode=mode, most_ticks=1))
    assert data.split()[1] == (b"3" if MODES[mode].buttons else b"2")


@pytest.mark.parametrize(
    ("row", "version"),
    [([30, 0, 0], 3), ([30, 0, 0, -1], 3), ([30, 0, 0, 256], 3), ([30, 0, 0], 2), ([30] * 4, 2)],
)
def test_buttons_that_cannot_be_right_are_refused(row, version):
    text = json.dumps({**as_fields(recorded()), "commands": [row]}).encode()
    with pytest.raises(ReplayError, match='"commands" cannot be right'):
        decode(packed(text, version), MODES)
