from itertools import pairwise

import pytest
from pytest import approx

from nightcat.games.night_cat.sim import EventKind, NightCatRules
from nightcat.sim.core import length
from nightcat.sim.routes import NEARBY_TILES, Flood
from nightcat_maze.space import cell_at, cell_centre
from support.sim_games import EAST, game_of, kinds, place, play, speed_of

RULES = NightCatRules()
FIELD = " ".join(["S" + "." * 38 + "F", *["." * 40] * 10, "G" + "." * 38 + "C"])


@pytest.mark.parametrize(("gap", "hunting"), [(14.9, True), (15.1, False)])
def test_a_cat_hunts_within_fifteen_units(gap, hunting):
    game = game_of("S.......CFG")
    place(game.cats[0], game.player.x + gap, 1.5)
    play(game)
    assert game.cats[0].hunting == hunting


def test_a_hunting_cat_takes_the_shortest_route_round_a_wall():
    game = game_of(".....#F .###.#G .S#C.## .#.#.## ...#.##")
    cat, visited = game.cats[0], {}
    while not play(game):
        visited[cell_at(cat.x, cat.z)] = None
    top = [(column, 0) for column in range(4, -1, -1)]
    assert list(visited) == [(3, 2), (4, 2), (4, 1), *top, (0, 1), (0, 2), (1, 2)]


def test_from_the_next_cell_a_cat_steers_straight():
    game = game_of("SC#FG")
    place(game.player, 1.5, 0.6)
    play(game)
    cat = game.cats[0]
    assert (cat.z - 1.5) / (cat.x - 4.5) == approx(0.9 / 3)


def test_a_cat_does_not_snag_on_a_corner_beside_a_player_who_hugs_the_wall():
    game = game_of("#C#F S.#G")
    place(game.player, 0.6, 3.550001)
    place(game.cats[0], 3.56, 3.01)
    assert EventKind.HIT in kinds(play(game, ticks=60))


@pytest.mark.parametrize(
    ("fish", "gap", "speed"),
    [
        (0, RULES.cat_close_radius + 0.5, 3.2),
        (2, RULES.cat_close_radius + 0.5, 3.2 + 2 * 0.28),
        (3, RULES.cat_close_radius + 0.5, 3.2 + 3 * 0.28 + 1.15),
        (0, RULES.cat_close_radius - 0.5, 3.2 + RULES.cat_close_boost),
    ],
)
def test_a_cats_speed_grows_with_fish_gate_and_closeness(fish, gap, speed):
    game = game_of("SFFF........CG")
    for relic in game.fish[:fish]:
        place(game.player, relic.x, relic.z)
        play(game)
    place(game.cats[0], game.player.x + gap, 1.5)
    play(game)
    assert speed_of(game.cats[0]) == approx(speed)


def test_many_fish_do_not_make_a_bullet_of_the_cat():
    assert RULES.cat_speed_when(taken=1000, gate_open=True, close=True) == RULES.cat_top_speed


def test_a_distant_cat_picks_a_cell_near_the_player_every_two_seconds():
    game = game_of(FIELD)
    cat, picks = game.cats[0], []
    for _ in range(10 * 60):
        before = cat.wander_ticks
        play(game)
        if cat.wander_ticks > before:
            picks.append((game.tick, game.grid.cell(cat.wander_to)))
    assert [tick for tick, _ in picks] == [1, 121, 241, 361, 481]
    assert all(length(*cell) <= 8 for _, cell in picks)
    assert len({cell for _, cell in picks}) > 3
    assert cat.x < 100


def test_a_wandering_cat_picks_again_on_arrival():
    game = game_of("S.......C.FG", hunt_radius=0, wander_seconds=60, hearts=9)
    haunts = set()
    for _ in range(20 * 60):
        play(game)
        haunts.add(game.cats[0].wander_to)
    assert len(haunts) > 3


def test_a_cat_whose_route_leads_out_of_range_does_not_twitch():
    game = game_of("S.......#F #######.#G C.......##", wander_cells=1)
    cat, trail = game.cats[0], []
    while cat.x < 20:
        play(game)
        trail.append(cat.x)
    assert not cat.hunting
    assert all(before < after for before, after in pairwise(trail))


def test_with_no_marker_a_cat_starts_far_away():
    assert game_of("S.......F...G").cats[0].x > 20


def test_a_walled_in_cat_stays_put():
    game = game_of("SFG#C.")
    play(game, ticks=300)
    assert (game.cats[0].x, game.cats[0].z) == cell_centre((4, 0))


def test_a_cat_finds_a_player_who_has_moved_beyond_exact_routes():
    road = "." * (NEARBY_TILES + 200)
    game = game_of(f"GF{road}S{road}{road}C", cat_speed=30, cat_top_speed=30, hearts=1)
    place(game.player, *cell_centre((3 * len(road), 0)))
    place(game.cats[0], *cell_centre((len(road) + 2, 0)))
    play(game, ticks=300)
    assert game.cats[0].x > cell_centre((len(road) + 30, 0))[0]


@pytest.mark.slow
def test_the_largest_level_is_never_searched_whole_while_it_is_played(monkeypatch):
    rows = ["S" + "." * 254 + "G", *["F" * 250 + "." * 6] * 4, *["." * 256] * 250, "C......." * 32]
    game = game_of(" ".join(rows))
    found, spread = [], Flood.spread

    def counted_spread(flood, tiles):
        before = len(flood.steps)
        spread(flood, tiles)
        found.append(len(flood.steps) - before)

    monkeypatch.setattr(Flood, "spread", counted_spread)
    play(game, EAST, 600)
    assert (len(game.cats), len(game.fish)) == (32, 1000)
    assert 0 < sum(found) / 600 < 256 * 256 / 100
    starts = map(cell_centre, game.setup.level.chasers)
    assert all(cat.distance_to(*start) > 20 for cat, start in zip(game.cats, starts, strict=True))
