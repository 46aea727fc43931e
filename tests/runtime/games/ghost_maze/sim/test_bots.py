from dataclasses import replace

import pytest

from nightcat.games.ghost_maze.sim import MODE, EventKind
from nightcat.games.registry import MODES
from nightcat.session.library import shipped_names
from nightcat.sim.core import Outcome, Setup
from nightcat.sim.trials import Tally, run_trial
from nightcat_maze.crypts import random_crypt
from nightcat_maze.files import load_level
from support.crypt_games import UNHAUNTED, crypt_of, summon
from support.sim_games import kinds

FROZEN_BLINKY = {**UNHAUNTED, "blinky_speed": 0, "outrun_distance": 1000}


def played(game, name):
    bot, events = MODE.new_bot(name, game), []
    while game.outcome is None and game.seconds < 120:
        events += game.step([bot.command()])
    return kinds(events)


def win_rate(level_of, bot, runs):
    seeds = range(1, runs + 1)
    tally = Tally(
        [run_trial(MODES["ghost-maze"], Setup(level_of(seed), seed), bot) for seed in seeds]
    )
    assert not tally.timeouts
    return tally.win_rate


def unsigned(level):
    return replace(level, rows=tuple(row.replace("?", ".") for row in level.rows))


def test_the_careful_bot_waits_for_spikes_and_the_greedy_one_does_not():
    hits = {
        bot: sum(
            played(crypt_of("S..^..^..^..G", seed=seed, **UNHAUNTED), bot).count(EventKind.SPIKED)
            for seed in range(10)
        )
        for bot in ("greedy", "careful")
    }
    assert hits["careful"] == 0
    assert hits["greedy"] >= 10


@pytest.mark.parametrize(
    ("grid", "bot", "health"),
    [
        ("S.......G ..##.#### .....####", "greedy", 4),
        ("S.......G #.#.##### #...#####", "careful", 7),
        ("S.......G", "careful", 4),
    ],
    ids=["through it", "round it", "no way round"],
)
def test_a_bot_gets_past_blinky(grid, bot, health):
    game = crypt_of(grid, **FROZEN_BLINKY, vanish_seconds=60)
    summon(game, 6)
    played(game, bot)
    assert (game.outcome, game.health) == (Outcome.WON, health)


def test_the_careful_bot_takes_a_quarter_of_a_second_to_react():
    game = crypt_of("S.........G #.######.## #........##", **FROZEN_BLINKY)
    unaware = crypt_of("S.........G #.######.## #........##", **FROZEN_BLINKY)
    bot, twin = (MODE.new_bot("careful", each) for each in (game, unaware))
    while game.player.x < 8:
        game.step([bot.command()])
        unaware.step([twin.command()])
    summon(game, 2.6)
    appeared = game.tick
    while game.player.x == unaware.player.x and not game.outcome:
        game.step([bot.command()])
        unaware.step([twin.command()])
    assert 15 <= game.tick - appeared <= 31


FORK = "{}..........{} #####.###### #####.###### #####S######"


def first_choice(grid, seed):
    game = crypt_of(grid, seed=seed, **UNHAUNTED)
    bot = MODE.new_bot("explorer", game)
    while abs(game.player.x - 16.5) < 4:
        game.step([bot.command()])
    return "east" if game.player.x > 16.5 else "west"


def test_the_explorer_cannot_tell_where_an_unlit_exit_is():
    west, east = (
        [first_choice(FORK.format(*ends), seed) for seed in range(12)] for ends in ("G.", ".G")
    )
    assert west == east
    assert set(west) == {"west", "east"}


@pytest.mark.parametrize(("ends", "way"), [("G.", "west"), (".G", "east")])
def test_the_explorer_follows_a_sign(ends, way):
    grid = FORK.format(*ends)
    assert {first_choice(f"{grid[:5]}?{grid[6:]}", seed) for seed in range(12)} == {way}


@pytest.mark.parametrize("seed", range(4))
def test_left_in_peace_the_explorer_always_gets_out(seed):
    level = unsigned(replace(random_crypt(seed, 12, 11), rules={"touch_damage": 0}))
    assert run_trial(MODES["ghost-maze"], Setup(level, seed), "explorer").won


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_names("ghost-maze"))
@pytest.mark.long
def test_the_win_bands_hold(name):
    level, runs = load_level(name), 200 if name == "ghost-maze" else 60
    idle, greedy, careful = (
        win_rate(lambda _: level, bot, runs) for bot in ("idle", "greedy", "careful")
    )
    assert idle == 0
    assert 0.5 <= careful <= 0.9
    assert careful >= greedy + 0.1


@pytest.mark.parametrize(("name", "stays_ahead"), [("long-nave", True), ("ghost-maze", False)])
def test_only_the_naves_layout_keeps_a_walker_ahead_of_a_blinky_at_full_speed(name, stays_ahead):
    calm = {"wall_drag": 1, "spikes_damage": 0, "apparition_share": 0}
    level = load_level(name)
    level = replace(level, rules={**level.rules, **calm})
    for seed in range(1, 9):
        events = played(MODE.new_game(Setup(level, seed)), "greedy")
        assert EventKind.ARRIVED in events
        assert (EventKind.TOUCHED not in events) == stays_ahead


def test_the_nave_gives_blinky_its_full_speed_and_changes_no_other_rule():
    assert load_level("long-nave").rules == {"wall_drag": 1}


@pytest.mark.slow
@pytest.mark.long
def test_the_explorer_can_win_and_clearly_less_often_without_signs():
    level = load_level("ghost-maze")
    signed, blind = (win_rate(lambda _, m=m: m, "explorer", 40) for m in (level, unsigned(level)))
    assert signed >= blind + 0.15


@pytest.mark.long
def test_random_mazes_keep_the_win_bands_and_need_their_signs():
    greedy, careful, explorer = (
        win_rate(random_crypt, bot, 200) for bot in ("greedy", "careful", "explorer")
    )
    assert max(0.5, greedy + 0.1) <= careful <= 0.9
    assert explorer >= win_rate(lambda seed: unsigned(random_crypt(seed)), "explorer", 200) + 0.15
