"""What a cat can and cannot sense."""

import pytest

from support.night_games import SHADE, cell_of, hold, night, put, walk_to


def noticed(drawing, buttons=0, **rules):
    return "suspicious" in hold(night(drawing, **rules), 0.2, buttons=buttons)


@pytest.mark.parametrize(
    ("drawing", "buttons", "seen"),
    [
        ("E.....S.G", 0, True),
        ("E......SG", 0, False),
        ("ES.G", SHADE, True),
        ("E.SG", SHADE, False),
        ("E..#.S.G", 0, False),
        ("E..d.S.G", 0, False),
        ("E..H.S.G", 0, True),
    ],
)
def test_sight_has_a_range_and_stops_at_walls_and_flaps(drawing, buttons, seen):
    assert noticed(drawing, buttons) is seen


def test_a_cat_does_not_see_round_a_corner_or_between_two_that_touch():
    assert not noticed("E.... ####S ####G")
    assert not noticed("E# #S #G", gaze_spread=4)
    assert noticed("E.... ....S ####G")


@pytest.mark.parametrize(
    ("drawing", "buttons", "seen"),
    [("W.S.G", 0, True), ("W..SG", 0, False), ("WS.G", SHADE, False), ("W#S.G", 0, False)],
)
def test_behind_it_a_cat_notices_only_a_bare_lantern_close_by(drawing, buttons, seen):
    assert noticed(drawing, buttons) is seen


def test_a_shaded_ghost_by_a_candle_or_a_lamp_is_seen():
    assert noticed("E...S*G", SHADE)
    assert noticed("E...S@G", SHADE, legend={"@": {"lamp": "#3a8cff"}})
    assert not noticed("E...S.*G", SHADE)
    assert not noticed("E...SG ###### ....*.", SHADE, candle_cells=3)


def test_the_moon_gives_warning_and_then_shows_up_a_shaded_ghost():
    game = night("E...S.G", moon_seconds=2, cloud_seconds=4)
    assert hold(game, 3.9, buttons=SHADE) == ["shaded", "moon_coming"]
    assert hold(game, 0.2, buttons=SHADE) == ["suspicious"]
    alone = night("S.G", moon_seconds=2, cloud_seconds=4)
    assert hold(alone, 12.1) == ["moon_coming", "moon_gone"] * 2
    assert not alone.exposed


def test_a_shaded_ghost_in_a_nook_is_passed_by_and_a_bare_one_is_not():
    legend = {"P": {"cat": "stalker", "patrol": ((8, 1), (0, 1))}}
    drawing = "####S#### P........ G########"
    hidden, bare = night(drawing, legend=legend), night(drawing, legend=legend)
    assert hold(hidden, 10, buttons=SHADE) == ["shaded"]
    assert cell_of(hidden.cats[0])[0] > 4
    assert "hit" in hold(bare, 10)


def test_bones_are_heard_through_walls_within_six_cells_unless_crossed_shaded():
    def heard(drawing, buttons=0):
        kinds = walk_to(night(drawing), (2, 0), buttons=buttons)
        return kinds.count("cracked"), "searching" in kinds

    assert heard("Sx.G#.E") == (1, True)
    assert heard("Sx.G#..E") == (1, False)
    assert heard("Sx.G#.E", SHADE) == (0, False)


def test_bones_do_not_crack_under_a_ghost_that_stands_still():
    game = night("Sx.G")
    walk_to(game, (1, 0), buttons=SHADE)
    assert "cracked" not in hold(game, 1)
    assert "cracked" in hold(game, 0.1, east=1)


def test_a_fish_is_heard_only_where_the_level_says_so():
    assert "searching" not in walk_to(night("SF.G#E"), (1, 0))
    assert "searching" in walk_to(night("SF.G#E", fish_noise_cells=6), (1, 0))


MAZE = """
P.......#...
.####.#.#.S.
.#Z...#.#...
.####.#.#.G.
C...A...#...
"""


def test_a_cat_never_acts_on_what_it_has_not_sensed():
    """Whatever a ghost does out of sight and hearing, the cats do just the same."""
    legend = {"P": {"cat": "stalker", "patrol": ((7, 0), (7, 4), (0, 4))}}
    still, busy = (night(MAZE + "###########F", legend=legend) for _ in range(2))
    for turn in range(40):
        hold(still, 0.5)
        hold(busy, 0.5, *[(1, 0), (0, 1), (-1, 0), (0, -1), (-1, 1)][turn % 5], buttons=turn % 2)
        assert [mind.state() for mind in still.minds] == [mind.state() for mind in busy.minds]
    assert cell_of(still.cats[0]) != (0, 0)


def test_a_hunter_that_has_lost_the_ghost_goes_to_where_it_saw_it_last():
    tracks = []
    for hiding_place in ((0, 2), (7, 2)):
        game = night("E....S... ########. ....G...F")
        assert hold(game, 0.7) == ["suspicious", "hunting"]
        put(game, hiding_place)
        assert hold(game, 2.5, buttons=SHADE) == ["shaded", "searching"]
        tracks.append(game.minds[0].state())
        assert cell_of(game.cats[0]) == (5, 0)
    assert tracks[0] == tracks[1]
