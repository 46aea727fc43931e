"""On open floor the holes can hold a player off for ever, unless it dashes."""

from dataclasses import replace
from pathlib import Path

import pytest

from nightcat.desktop.disk_store import read_replay
from nightcat.games.maze_escape.sim import MODE, EventKind, MazeEscapeGame
from nightcat.games.registry import MODES
from nightcat.session.replay.drivers import Live, Playback, no_people
from nightcat.session.replay.file import decode, encode
from nightcat.sim.core import Setup
from nightcat.sim.trials import run_trial
from nightcat_maze.level import Level
from support.escape_games import escape_of, fell, until

STAND_OFF = Path(__file__).with_name("stand-off.replay")
"""An AI player held off in a room for 70 seconds, recorded before it had any patience to lose."""


def room(width, height):
    rows = ("S".ljust(width, "."), *["." * width] * (height - 2), "G".rjust(width, "."))
    return Level(rows, mode="maze-escape")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "height", "seed", "difficulty", "players", "ai"),
    [
        (51, 51, 1, "normal", 1, 1),
        (51, 51, 3, "normal", 1, 1),
        (51, 51, 2, "hard", 1, 1),
        (51, 51, 1, "normal", 3, 3),
        (51, 51, 4, "easy", 2, 1),
        (21, 21, 4, "hard", 1, 1),
        (40, 7, 4, "normal", 3, 3),
    ],
)
def test_it_walks_out_of_an_open_room(width, height, seed, difficulty, players, ai):
    trial = run_trial(
        MODES["maze-escape"], Setup(room(width, height), seed, difficulty, players, ai), "careful"
    )
    assert trial.won
    assert trial.ticks / 60 < 2 * (width + height)


@pytest.mark.slow
def test_it_reaches_a_fallen_teammate_behind_a_line_of_holes():
    clear, guarded = "." * 21, "C".rjust(21, ".")
    rows = ["2" + clear[1:], *[clear] * 13, *[guarded] * 3, *[clear] * 3, f"SG{clear[3:]}1"]
    game = fell(escape_of(" ".join(rows), 2, 1, seed=2, hole_speed=4.5), 0)
    assert until(game, EventKind.REVIVED, seconds=90)


def test_corridors_never_try_its_patience():
    level = MODE.random_level(1, None)
    rules = ({"ai_patience_seconds": seconds} for seconds in (0, 0.1))
    trials = [
        run_trial(MODES["maze-escape"], Setup(replace(level, rules=r), 1, "normal", 1, 1), "idle")
        for r in rules
    ]
    assert trials[0] == trials[1]


def test_a_replay_from_before_it_could_dash_still_verifies_and_a_new_one_dashes():
    old = read_replay(STAND_OFF)
    assert "ai_patience_seconds" not in old.rules
    assert old.outcome is None and Playback(old).exact
    live = Live(MODE, MazeEscapeGame(old.setup), None, generated=False)
    while not live.over and live.game.tick < old.ticks:
        live.step(no_people)
    new = decode(encode(live.take_replay()), {"maze-escape": MODE})
    assert new.outcome == "won" and Playback(new).exact
