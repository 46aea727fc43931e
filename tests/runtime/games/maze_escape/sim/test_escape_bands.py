"""How often the AI wins, and that it neither stalls nor dithers. Each run has its own maze."""

from functools import cache
from typing import NamedTuple

import pytest

from nightcat.games.maze_escape.sim import MODE, MazeEscapeGame, Status
from nightcat.sim.core import DIFFICULTIES, Outcome, Setup, ticks_in
from nightcat.sim.trials import TIME_LIMIT_SECONDS

pytestmark = pytest.mark.slow

SEEDS = 200
WATCH_TICKS = 3
MOST_REVERSALS_A_SECOND = 0.15
MOST_REVERSALS_IN_TWO_SECONDS = 5
"""Wine alone forces four: on and off, each noticed late."""


class Record(NamedTuple):
    win_percent: float
    timeouts: int
    reversals_a_second: float
    worst_two_seconds: int


class Watcher:
    """Notes when a player's heading swings by more than 135 degrees."""

    def __init__(self, player):
        self.player, self.heading, self.reversals, self.ticks = player, 0j, [], 0

    def watch(self):
        player = self.player
        if player.status is not Status.ACTIVE:
            self.heading = 0j
            return
        self.ticks += WATCH_TICKS
        step = complex(player.x - player.previous_x, player.z - player.previous_z)
        if abs(step) > 0.03:
            if (step / abs(step) * self.heading.conjugate()).real < -0.7:
                self.reversals.append(self.ticks)
            self.heading = step / abs(step)

    def worst(self):
        times = self.reversals
        return max((sum(t <= other < t + ticks_in(2) for other in times) for t in times), default=0)


@cache
def record(difficulty, players, seeds=SEEDS):
    outcomes, watchers = [], []
    for seed in range(1, seeds + 1):
        level = MODE.random_level(seed, None)
        game = MazeEscapeGame(Setup(level, seed, difficulty, players, ai=players))
        team = [Watcher(player) for player in game.players]
        while game.outcome is None and game.seconds < TIME_LIMIT_SECONDS:
            for _ in range(WATCH_TICKS):
                game.step([])
            for watcher in team:
                watcher.watch()
        outcomes.append(game.outcome)
        watchers += team
    found = Record(
        100 * outcomes.count(Outcome.WON) / seeds,
        outcomes.count(None),
        60 * sum(len(each.reversals) for each in watchers) / sum(each.ticks for each in watchers),
        max(each.worst() for each in watchers),
    )
    print(difficulty, players, found)  # With `pytest -s`, these are the figures in the guide.
    return found


def assert_steady(found):
    assert found.timeouts == 0
    assert 0 < found.reversals_a_second <= MOST_REVERSALS_A_SECOND
    assert found.worst_two_seconds <= MOST_REVERSALS_IN_TWO_SECONDS


@pytest.mark.long
def test_a_lone_ai_wins_30_to_95_percent_and_each_difficulty_8_points_more():
    easy, normal, hard = (record(difficulty, 1).win_percent for difficulty in DIFFICULTIES)
    assert 30 <= easy <= normal - 8
    assert normal + 8 <= hard <= 95


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.long
def test_a_lone_ai_never_times_out_or_dithers(difficulty):
    assert_steady(record(difficulty, 1))


@pytest.mark.parametrize("seeds", [25, pytest.param(SEEDS, marks=pytest.mark.long)])
def test_three_normal_ais_win_70_percent_and_never_time_out_or_dither(seeds):
    found = record("normal", 3, seeds)
    assert found.win_percent >= 70
    assert_steady(found)
