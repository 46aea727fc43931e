"""The AI in staged scenes."""

from dataclasses import replace

import pytest

from nightcat.games.maze_escape.sim import (
    EXIT_STAYS_OPEN,
    MODE,
    Aim,
    EventKind,
    MazeEscapeGame,
    Status,
)
from nightcat.sim.core import DIFFICULTIES, Outcome, Setup
from nightcat_maze.routes import distances
from nightcat_maze.space import cell_at
from support.escape_games import BARE, escape_of, fell, run, until
from support.sim_games import EAST, kinds, place, speed_of

RING = "S...{}...G .#######. .#######. ........."
every_difficulty = pytest.mark.parametrize("difficulty", DIFFICULTIES)


def rows_walked(game):
    rows = set()
    while game.outcome is None and game.seconds < 60:
        run(game)
        rows.add(cell_at(game.players[0].x, game.players[0].z)[1])
    assert game.outcome is Outcome.WON
    return rows


@pytest.mark.parametrize(("difficulty", "pace"), [("easy", 0.8), ("normal", 0.92), ("hard", 1)])
def test_its_speed_goes_by_its_difficulty(difficulty, pace):
    game = escape_of("S" + "." * 20 + "G", ai=1, difficulty=difficulty)
    run(game, ticks=150)
    assert speed_of(game.players[0]) == pytest.approx(6 * pace)


@every_difficulty
def test_it_takes_the_short_way_when_that_is_clear_and_the_long_one_when_not(difficulty):
    assert rows_walked(escape_of(RING.format("."), ai=1, difficulty=difficulty)) == {0}
    guarded = escape_of(RING.format("C"), ai=1, difficulty=difficulty, hole_speed=0)
    assert 3 in rows_walked(guarded)


@every_difficulty
def test_it_leads_a_hunting_hole_round_a_block_to_get_past_it(difficulty):
    game = escape_of("......### .####.### .####.### .S.....CG", ai=1, difficulty=difficulty)
    assert 0 in rows_walked(game)


def test_it_steps_round_poop_when_that_costs_little():
    assert 2 in rows_walked(escape_of("S.p.G .###. .....", ai=1))


@every_difficulty
def test_with_no_safe_way_it_presses_on_and_does_not_dither(difficulty):
    game = escape_of("C......S.......CG", ai=1, difficulty=difficulty)
    player = game.players[0]
    while game.outcome is None:
        run(game)
        assert player.x >= player.previous_x
    assert player.x > 25


@pytest.mark.parametrize("letter", "scxi")
def test_it_detours_for_something_useful_within_its_range(letter):
    grid = " ".join(
        row.ljust(22, "#") for row in ("S" + "." * 20 + "G", ".#.", ".#.", f".{letter}.")
    )
    taken = {}
    for difficulty in ("easy", "hard"):
        game = escape_of(grid, ai=1, difficulty=difficulty)
        until(game, EventKind.WON)
        taken[difficulty] = game.items[0].taken
    assert taken == {"easy": False, "hard": True}


@every_difficulty
def test_it_crosses_the_whole_maze_to_revive_even_from_an_open_exit(difficulty):
    level = replace(MODE.random_level(5, None), rules=BARE)
    game = fell(MazeEscapeGame(Setup(level, 5, difficulty, 2, 1, frozenset({EXIT_STAYS_OPEN}))), 0)
    place(game.players[1], *game.exit)
    assert distances(level, level.start)[level.gate] > 35
    assert until(game, EventKind.REVIVED)[0].index == 0


@every_difficulty
def test_it_takes_the_spinach_first_only_when_the_rescue_needs_it(difficulty):
    for guard, needed in (("C", True), (".", False)):
        grid = f"s.....2...{guard}.1S ######G#######"
        game = fell(escape_of(grid, 2, 1, difficulty=difficulty, hole_speed=0), 0)
        until(game, EventKind.REVIVED)
        assert game.items[0].taken is needed


def test_it_sets_out_for_a_far_off_spinach_when_the_only_way_to_a_rescue_is_guarded():
    wall = "#" * 19
    grid = f"2{'.' * 22}C.1SG {wall}.######## {wall}s########"
    game = fell(escape_of(grid, 2, 1, hole_speed=0), 0)
    run(game, ticks=60)
    assert game.players[1].aim is Aim.ARM
    assert until(game, EventKind.REVIVED)


@every_difficulty
def test_it_waits_near_the_exit_until_the_person_is_out(difficulty):
    game = escape_of("S1.........2......G", 2, 1, difficulty=difficulty)
    assert run(game, ticks=600) == []
    assert game.players[1].distance_to(*game.exit) < 15
    assert until(game, EventKind.ESCAPED, EAST)[0].index == 0
    assert kinds(until(game, EventKind.ESCAPED)) == [EventKind.ESCAPED, EventKind.WON]


@every_difficulty
def test_while_it_waits_it_keeps_away_from_a_hole_and_never_slips_out(difficulty):
    grid = "2..G...C .######. .######. ........ ######## S1######"
    game = escape_of(grid, 2, 1, difficulty=difficulty)
    run(game, ticks=1800)
    assert game.players[1].status is Status.ACTIVE


def test_the_bots_play_a_persons_slot_each_in_its_own_way():
    outcomes = {}
    for name in MODE.bots:
        game = escape_of(RING.format("C"), hole_speed=0)
        bot = MODE.new_bot(name, game)
        for _ in range(900):
            game.step([bot.command()])
        outcomes[name] = game.outcome
    assert outcomes == {"idle": None, "greedy": Outcome.LOST, "careful": Outcome.WON}


def test_it_stays_careful_after_a_person_has_escaped():
    """The same lone way out, behind a person and behind another AI."""

    def wins(ai):
        outcomes = []
        for seed in range(1, 21):
            game = MazeEscapeGame(Setup(MODE.random_level(seed, None), seed, "easy", 2, ai))
            game.players[0].status = Status.ESCAPED
            while game.outcome is None and game.seconds < 120:
                run(game)
            outcomes.append(game.outcome)
        return outcomes.count(Outcome.WON)

    assert wins(ai=1) >= wins(ai=2) + 4
