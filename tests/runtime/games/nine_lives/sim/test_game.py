"""The lantern, the things, the stars and the Night Cat."""

import pytest

from nightcat.games.nine_lives.sim import MODE, Phase
from nightcat_maze.space import cell_centre
from support.night_games import FLARE, SHADE, cell_of, flare, hold, night, put, walk_to

LANE = "S" + "." * 12 + "G"


@pytest.mark.parametrize(("difficulty", "speed"), [("easy", 6.9), ("normal", 6.5), ("hard", 6.1)])
@pytest.mark.parametrize(("buttons", "share"), [(0, 1), (SHADE, 0.65)])
def test_shade_slows_the_ghost(difficulty, speed, buttons, share):
    game = night(LANE, difficulty=difficulty)
    hold(game, 1, east=1, buttons=buttons)
    assert game.player.x - 1.5 == pytest.approx(speed * share)


def test_a_flare_dazzles_in_a_clear_line_and_brings_others_to_look():
    game = night("W..S...E...E G##.######## ##E#########")
    flare(game)
    assert [cat.state for cat in game.cats] == ["dazzled", "searching", "prowling", "searching"]
    assert game.oil == 2


def test_a_dazzled_cat_can_be_drifted_through_until_it_recovers():
    game = night("S.W" + "." * 9 + "G")
    flare(game)
    assert "hit" not in walk_to(game, (5, 0))
    hold(game, 2.45 - game.seconds)
    assert game.cats[0].state == "dazzled"
    assert hold(game, 0.1) == ["searching"]


def test_there_is_no_flare_without_oil():
    game = night("S.E.G", starting_oil=0)
    assert flare(game, SHADE) == ["shaded", "no_oil"]
    assert (game.oil, game.cats[0].state) == (0, "prowling")


def test_a_level_with_no_oil_has_no_flare_at_all():
    game = night("S*G", oil=0)
    assert flare(game) + walk_to(game, (1, 0)) == []
    assert [button.name for button in MODE.buttons if button.offered(game.setup)] == ["shade"]


def test_a_held_button_flares_once():
    game = night(LANE)
    assert hold(game, 3, buttons=FLARE) == ["flared"]


def test_a_shrine_gives_one_drop_and_then_needs_thirty_seconds():
    game = night("S*.G", starting_oil=0)
    put(game, (1, 0))
    assert hold(game, 29.9) == ["refilled"]
    assert hold(game, 0.2) == ["shrine_ready", "refilled"]
    assert game.oil == 2


def test_a_full_lantern_leaves_a_shrine_its_drop():
    game = night("S*.G")
    assert walk_to(game, (1, 0)) == []
    assert game.shrines[0].ready


@pytest.mark.parametrize(("drawing", "stop"), [("Sy...#G", 4), ("Sy.H.#G", 4), ("Sy.d..G", 2)])
def test_yarn_rolls_until_a_wall_or_a_flap_stops_it(drawing, stop):
    game = night(drawing)
    assert hold(game, 0.3, east=1) + hold(game, 2) == ["rolled", "yarn_stopped"]
    assert (game.yarn[0].x, game.yarn[0].z) == cell_centre((stop, 0))


def test_yarn_never_blocks_a_route():
    """Neither at a corner where it has stopped, nor in a dead end, from which it can be fetched."""
    game = night("Sy. ##. ##F ##G")
    assert "won" in walk_to(game, (2, 0), (2, 3))
    game = night("GSyF")
    assert "picked_up" in hold(game, 2, east=1)
    assert "rolled" in hold(game, 0.3, east=-1)


def test_a_cat_that_sees_yarn_roll_plays_for_five_seconds():
    game = night("###W### Sy..... ####### FG#####", legend={"W": {"cat": "stalker", "patrol": ()}})
    kinds, cat = hold(game, 0.3, east=1), game.cats[0]
    while cat.distance_to(*cell_centre((6, 1))) > 1.3:
        kinds += hold(game, 0)
        assert game.seconds < 3
    began = game.seconds
    assert kinds == ["rolled", "playing", "yarn_stopped"]
    assert "hit" not in walk_to(game, (6, 1))
    put(game, (1, 3))
    hold(game, began + 4.9 - game.seconds)
    assert cat.state == "playing"
    assert hold(game, 0.2) == ["prowling"]


def test_yarn_at_rest_or_out_of_sight_tempts_no_cat():
    assert hold(night("E.y#S.G"), 2) == []
    assert "playing" not in hold(night("Sy...G ###### E....."), 1.5, east=0.5)
    assert "playing" not in hold(night("Sy.... ####Z# FG####"), 0.5, east=1, buttons=SHADE)


def test_yarn_draws_off_a_hunter():
    game = night("Sy.....W.. FG########", sight_cells=8)
    assert "hunting" in hold(game, 0.7)
    assert "playing" in hold(game, 0.4, east=1)


def test_the_gate_opens_with_the_last_fish_and_needs_no_golden_one():
    game = night("oSGF")
    kinds = walk_to(game, (3, 0), (2, 0))
    assert kinds == ["gate_shut", "picked_up", "gate_opened", "won"]
    assert game.stars == {"escaped", "untouched"}


def test_each_star_needs_the_escape():
    game = night("SoZ.G")
    walk_to(game, (3, 0), buttons=SHADE)
    assert (game.golden_fish[0].taken, game.hearts, game.stars) == (True, 2, frozenset())
    walk_to(game, (4, 0))
    assert game.stars == {"escaped", "golden-fish"}


def test_a_prompt_is_given_once():
    game = night("S11.G", legend={"1": {"prompt": "Hush."}})
    assert walk_to(game, (3, 0), (0, 0)) == ["prompted"]


def test_after_twenty_seconds_with_no_fish_the_flame_leans_along_the_route_to_the_nearest():
    game = night("F.S.G d#.## F..##".replace("F.S", "FdS"))
    hold(game, 19.9)
    assert game.hint() is None
    hold(game, 0.2)
    assert game.hint() == cell_centre((2, 1))
    walk_to(game, (2, 2), (0, 2))
    assert game.hint() is None


FINALE = """
S.F....bT...b....b.
.#################.
F.......*......F.G.
"""


def lure(game, beacon):
    cat = game.night_cat
    cat.x, cat.z = game.beacons[beacon].x + 3, game.beacons[beacon].z
    put(game, (int(game.beacons[beacon].x // 3) - 1, 0))
    return flare(game, SHADE)


def test_a_beacon_needs_its_share_of_the_fish():
    game = night(FINALE)
    assert "beacon_unfed" in lure(game, 0)
    assert (game.phase, game.fish_wanted) == (Phase.ASLEEP, 1)
    assert "beacons_fed" in walk_to(game, (2, 0))


def test_a_beacon_needs_the_night_cat_and_the_ghost_in_its_ring():
    game = night(FINALE)
    walk_to(game, (2, 0))
    assert not [kind for kind in flare(game) if "beacon" in kind]
    put(game, (17, 0))
    assert "beacon_missed" in flare(game)
    assert game.beacons_lit == 0


def test_three_beacons_take_the_night_cat_through_its_phases_to_the_dawn():
    game, phases = night(FINALE + "###################\nC##################"), []
    assert game.night_cat.state == "sleeping"
    for beacon, fish in enumerate(game.setup.level.fish):
        put(game, fish)
        assert "gate_opened" not in hold(game, 0.1, buttons=SHADE)
        kinds = lure(game, beacon)
        assert "beacon_lit" in kinds
        phases.append(game.phase)
    assert phases == [Phase.PROWLING, Phase.FURIOUS, Phase.BEATEN]
    assert "gate_opened" in kinds
    assert ({cat.state for cat in game.cats}, game.oil) == ({"beaten"}, 3)
    assert "hit" not in walk_to(game, (18, 0), (18, 2), (17, 2))
    assert game.outcome == "won"


@pytest.mark.parametrize(
    ("lit", "buttons", "comes"), [(1, 0, False), (2, SHADE, False), (2, 0, True)]
)
def test_only_a_furious_night_cat_hears_a_bare_lantern_through_walls(lit, buttons, comes):
    game = night(FINALE)
    for beacon in game.beacons[:lit]:
        beacon.lit = True
    game.minds[0].sleepy, game.night_cat.state = False, game.night_cat.state.PROWLING
    put(game, (5, 2))
    assert ("searching" in hold(game, 0.5, buttons=buttons)) is comes


def test_an_edit_keeps_the_run():
    old, new = night("SFo.F.G"), night("SFo.F..G")
    flare(old)
    walk_to(old, (3, 0))
    MODE.carry_over(old, new)
    assert (cell_of(new.player), new.taken, new.oil) == ((3, 0), 1, 2)
    assert new.golden_fish[0].taken
