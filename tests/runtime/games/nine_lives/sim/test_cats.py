"""Each cat's states, and what moves it between them."""

import pytest

from nightcat.games.nine_lives.sim import CatState, NineLivesRules
from support.night_games import SHADE, cell_of, flare, hold, night, put, walk_to

STATES = set(CatState)


def states(kinds):
    return [kind for kind in kinds if kind in STATES]


@pytest.mark.parametrize(("difficulty", "seconds"), [("easy", 0.8), ("normal", 0.6), ("hard", 0.4)])
def test_suspicion_gives_a_moment_to_get_out_of_sight(difficulty, seconds):
    game = night("E....S.G", difficulty=difficulty)
    assert hold(game, seconds - 0.05) == ["suspicious"]
    assert hold(game, 0.1) == ["hunting"]
    game = night("E....S.G", difficulty=difficulty)
    hold(game, seconds - 0.05)
    assert states(hold(game, 3, buttons=SHADE)) == ["prowling"]


def test_flickering_the_shade_does_not_fool_a_cat():
    game = night("E....S.G")
    assert "hunting" in [k for n in range(8) for k in hold(game, 0.3, buttons=SHADE * (n % 2))]


def test_a_cat_hunts_searches_gives_up_and_goes_back_to_its_post():
    game = night("E....S... ########. ....G...F")
    kinds = hold(game, 1)
    put(game, (0, 2))
    assert states(kinds + hold(game, 14)) == ["suspicious", "hunting", "searching", "prowling"]
    cat = game.cats[0]
    assert (cell_of(cat), cat.facing_x) == ((0, 0), 1)


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_hunting_cat_is_a_little_faster_than_the_ghost(difficulty):
    rules = NineLivesRules()
    assert 1 < rules.hunt_speed / rules.player_speed_on(difficulty) < 1.2


def test_running_alone_is_not_enough():
    game = night("E.S" + "." * 60 + "G")
    assert "hit" in hold(game, 26, east=1)


def test_a_hunter_runs_on_past_a_ghost_that_has_ducked_aside_unseen():
    game = night("E...S.# #####.# #####.. #####.# #####.# #####G# #####F#")
    hold(game, 0.65)
    kinds = walk_to(game, (5, 0), (5, 2)) + walk_to(game, (6, 2), buttons=SHADE)
    kinds += hold(game, 3, buttons=SHADE)
    assert "searching" in kinds
    assert "hit" not in kinds
    assert cell_of(game.cats[0])[1] > 2


def test_a_touch_costs_a_heart_and_the_cat_stops_to_gloat():
    game = night("ES" + "." * 20 + "G")
    assert hold(game, 1.2) == ["suspicious", "hunting", "hit", "gloating"]
    place = game.cats[0].x
    assert hold(game, 2) == []
    assert (game.hearts, game.cats[0].x) == (2, place)
    assert hold(game, 12)[-2:] == ["hit", "lost"]


def test_a_patrol_visits_its_stops_in_turn_round_and_round():
    legend = {"P": {"cat": "stalker", "patrol": ((3, 0), (3, 2), (0, 2), (0, 0))}}
    game, corners = night("P...#S .##.#. ....#G", legend=legend), []
    for _ in range(140):
        hold(game, 0.25)
        cell = cell_of(game.cats[0])
        if cell in legend["P"]["patrol"] and [cell] != corners[-1:]:
            corners.append(cell)
    assert corners[:7] == [(0, 0), (3, 0), (3, 2), (0, 2), (0, 0), (3, 0), (3, 2)]


def test_a_sentry_with_no_turn_looks_each_open_way():
    game = night("#.#S .J.# ###G", legend={"J": {"cat": "stalker", "patrol": ()}})
    ways = set()
    for _ in range(24):
        hold(game, 0.5)
        ways.add((game.cats[0].facing_x, game.cats[0].facing_z))
    assert ways >= {(1, 0), (-1, 0), (0, -1)}
    assert (0, 1) not in ways


def test_a_chaser_marker_roams_near_its_home():
    game, seen = night("SG#C" + "." * 30), set()
    for _ in range(120):
        hold(game, 0.5)
        seen.add(cell_of(game.cats[0])[0])
    assert 6 <= max(seen) <= 12


def test_a_sleeper_is_passed_shaded_and_woken_by_light():
    drawing = "S...... ...Z..G"
    assert states(walk_to(night(drawing), (6, 0), buttons=SHADE)) == []
    assert "hunting" in walk_to(night(drawing), (6, 0))


def test_a_sleeper_that_only_stirred_goes_back_to_sleep():
    game = night("G.S.Z")
    kinds = hold(game, 0.3) + hold(game, 3, buttons=SHADE)
    assert states(kinds) == ["suspicious", "returning", "sleeping"]


def test_noise_wakes_a_sleeper_for_a_short_fast_chase_and_then_it_plods_home():
    game = night("G" + "." * 20 + "xS...Z")
    kinds = hold(game, 4, east=-1)
    assert states(kinds) == ["suspicious", "hunting", "returning"]
    assert 26 - cell_of(game.cats[0])[0] == 8
    assert states(hold(game, 12, buttons=SHADE)) == ["sleeping"]
    assert cell_of(game.cats[0]) == (26, 0)


def test_bumping_into_a_sleeper_hurts():
    assert "hit" in walk_to(night("S.Z.G"), (2, 0), buttons=SHADE)


AMBUSH = """
EHS.........G
#########.###
#########.###
#########.###
#########A###
"""


def test_an_ambusher_heads_for_where_the_ghost_will_be_when_another_cat_hunts():
    game = night(AMBUSH)
    assert states(hold(game, 0.55)) == ["suspicious"]
    assert states(hold(game, 0.2, east=1)) == ["hunting", "ambushing"]
    ambusher = game.cats[1]
    assert (cell_of(game.player), ambusher.goal_x) == ((2, 0), 6.5 * 3)
    hold(game, 0.4, east=-1)
    assert ambusher.goal_x < game.player.x


def test_an_ambusher_looks_round_a_bend():
    game = night("EHS..# ####.# ####.# ####G# ####.# ####A#")
    hold(game, 0.7, east=0.1)
    assert (game.cats[1].goal_x, game.cats[1].goal_z) == (4.5 * 3, 2.5 * 3)


def test_an_ambusher_does_nothing_unless_it_hears_a_hunter():
    assert "ambushing" not in hold(night(AMBUSH, ambusher_hearing_cells=5), 3)
    assert "ambushing" not in hold(night(AMBUSH.replace("E", ".")), 3)


def test_a_grate_stops_cats_and_not_the_ghost():
    game = night("E..H.S.G")
    assert "hit" not in hold(game, 6)
    assert cell_of(game.cats[0]) == (2, 0)
    assert "hit" not in walk_to(game, (3, 0)) + hold(game, 2)
    walk_to(night("S.H.G"), (4, 0))


def test_a_flap_stops_the_ghost_and_not_cats():
    game = night("S.d.G")
    hold(game, 2, east=1)
    assert cell_of(game.player) == (1, 0)
    game = night("E.d..Sx.G")
    assert "hit" in walk_to(game, (6, 0)) + hold(game, 6)


def test_a_cat_that_cannot_reach_a_noise_gives_up():
    game = night("E.#S.G")
    assert states(flare(game) + hold(game, 13)) == ["searching", "prowling"]
