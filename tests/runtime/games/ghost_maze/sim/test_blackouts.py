from functools import cache
from itertools import pairwise

import pytest

from nightcat.games.ghost_maze.sim import EventKind
from support.crypt_games import HALL, crypt_of, gap_of, summon, until
from support.sim_games import EAST, kinds, play, speed_of

SEEDS = range(1, 21)
NOTED = (EventKind.BLACKOUT, EventKind.LIGHT_RETURNED, EventKind.APPARITION)


@cache
def vigil(seed, **rules):
    """Five minutes with a Blinky that never moves: each event's kind, time and Blinky's gap."""
    game = crypt_of("S.G", seed=seed, blinky_speed=0, **rules)
    return [
        (event.kind, game.seconds, gap_of(game))
        for _ in range(300 * 60)
        for event in play(game)
        if event.kind in NOTED
    ]


def times(seed, kind):
    return [seconds for found, seconds, _ in vigil(seed) if found == kind]


def test_blackouts_come_every_12_to_25_seconds():
    gaps = [b - a for seed in SEEDS for a, b in pairwise([0, *times(seed, EventKind.BLACKOUT)])]
    assert 11.99 <= min(gaps) < 12.5
    assert 24.5 < max(gaps) <= 25.01
    assert sum(gaps) / len(gaps) == pytest.approx(18.5, abs=0.7)


def test_each_is_one_spell_of_dark_from_point_six_to_one_point_two_seconds():
    spells = [
        end - start
        for seed in SEEDS
        for start, end in zip(*(times(seed, kind) for kind in NOTED[:2]), strict=False)
    ]
    assert 0.59 <= min(spells) < 0.65
    assert 1.15 < max(spells) <= 1.21


def test_the_player_walks_on_in_the_dark():
    game = crypt_of(HALL)
    until(game, EventKind.BLACKOUT)
    play(game, EAST)
    assert (game.dark, speed_of(game.player)) == (True, pytest.approx(5))


def test_a_quarter_end_in_an_apparition_as_the_light_returns():
    returns, apparitions = ({(s, t) for s in SEEDS for t in times(s, kind)} for kind in NOTED[1:])
    assert apparitions <= returns
    assert len(apparitions) / len(returns) == pytest.approx(0.25, abs=0.04)


@pytest.mark.parametrize("rules", [{}, {"apparition_share": 0.5, "blackout_gap_seconds": 8}])
def test_scares_stay_rare_never_early_never_running_and_never_on_top_of_the_player(rules):
    for seed in SEEDS[:8] if rules else SEEDS:
        log = vigil(seed, **rules)
        seen = [index for index, entry in enumerate(log) if entry[0] == EventKind.APPARITION]
        assert seen
        assert all(log[index][1] > 15 and 6 <= log[index][2] <= 8 for index in seen)
        for first, second in pairwise(seen):
            assert [entry[0] for entry in log[first:second]].count(EventKind.BLACKOUT) >= 2


def test_an_apparition_stands_for_point_eight_seconds_and_then_comes_on():
    game = crypt_of(HALL, apparition_share=0.5, apparition_grace_seconds=0)
    until(game, EventKind.BLACKOUT)
    summon(game, 17)
    until(game, EventKind.APPARITION, seconds=2)
    gap = gap_of(game)
    play(game, ticks=48)
    assert gap_of(game) == gap
    play(game)
    assert gap_of(game) < gap


def test_there_is_none_while_blinky_has_vanished():
    game = crypt_of("S.G", apparition_share=0.5, arrival_seconds=100)
    happened = kinds(play(game, ticks=99 * 60))
    assert EventKind.LIGHT_RETURNED in happened
    assert EventKind.APPARITION not in happened
