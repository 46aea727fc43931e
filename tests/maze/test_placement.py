from nightcat_maze.level import Level
from nightcat_maze.placement import chaser_starts, spread


def test_marked_chasers_are_used_as_they_are():
    assert chaser_starts(Level(("SC.CG",)), count=5) == ((1, 0), (3, 0))


def test_an_unmarked_chaser_starts_far_by_route_and_never_sealed_in():
    level = Level(("S#.#....", ".#.#....", "..G#...."))
    assert chaser_starts(level) == ((2, 0),)


def test_unmarked_chasers_start_apart():
    level = Level((".........SG........",))
    assert chaser_starts(level, count=2) == ((18, 0), (0, 0))


def test_chasers_share_a_cell_when_there_is_no_other():
    assert chaser_starts(Level(("SG",)), count=2) == ((1, 0), (1, 0))


def test_spread_fills_the_widest_gap_first_and_stops_when_full():
    level = Level(("S.......G",))
    cells = spread(level, level.find("."), 99, away_from=[level.start, level.gate])
    assert [column for column, _ in cells] == [4, 2, 6, 1, 3, 5, 7]
