from itertools import pairwise, permutations

import pytest

from nightcat_maze.files import load_level
from nightcat_maze.furnishing import marked
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level
from nightcat_maze.rng import Rng
from nightcat_maze.routes import distances, path, shortest_tour, tours
from nightcat_maze.routes.flood import Flood

BEND = Level(("S#G#.", ".#.##", "...#."))


def walk_length(level, stops):
    return sum(len(path(level, a, b)) - 1 for a, b in pairwise(stops))


def open_room(side, fish):
    room = marked(marked(Level(("." * side,) * side), "S", [(0, 0)]), "G", [(5, 5)])
    return marked(room, "F", Rng(1).shuffled(room.find("."))[:fish])


def test_distances_go_round_walls_and_never_off_the_edge():
    steps = distances(BEND, BEND.start)
    assert steps == {(0, 0): 0, (0, 1): 1, (0, 2): 2, (1, 2): 3, (2, 2): 4, (2, 1): 5, (2, 0): 6}


def test_a_path_has_both_ends():
    assert path(BEND, (0, 1), (2, 2)) == [(0, 1), (0, 2), (1, 2), (2, 2)]
    assert path(BEND, (0, 1), (0, 1)) == [(0, 1)]


@pytest.mark.parametrize("goal", [(4, 0), (1, 0), (-1, 0), (99, 99)])
def test_there_is_no_path_to_a_sealed_cell_a_wall_or_the_outside(goal):
    assert path(BEND, BEND.start, goal) == []


def test_the_flagship_takes_70_steps():
    tour = shortest_tour(load_level("night-cat"))
    assert (tour.steps, tour.exact) == (70, True)


def test_the_closed_gate_can_be_passed_over():
    assert shortest_tour(Level(("S.G.F",))).steps == 6


def test_with_no_fish_the_tour_is_the_way_to_the_gate():
    tour = shortest_tour(BEND)
    assert (tour.steps, tour.stops) == (6, (BEND.start, BEND.gate))


@pytest.mark.parametrize("seed", range(8))
def test_no_order_beats_an_exact_tour(seed):
    level = random_level(seed, fish=5)
    steps = {cell: distances(level, cell) for cell in (level.start, *level.fish)}
    walks = ((level.start, *order, level.gate) for order in permutations(level.fish))
    tour = shortest_tour(level)
    assert tour.steps == min(sum(steps[a][b] for a, b in pairwise(walk)) for walk in walks)
    assert tour.steps == walk_length(level, tour.stops)


@pytest.mark.parametrize(("fish", "exact"), [(12, True), (13, False)])
def test_more_than_12_fish_is_flagged(fish, exact):
    assert shortest_tour(random_level(1, fish=fish)).exact is exact


@pytest.mark.parametrize(("loops", "excess"), [(0, 1.0), (1, 1.1)])
def test_the_estimate_is_near_the_best_and_exact_without_loops(loops, excess):
    for seed in range(10):
        level = random_level(seed, 21, 15, loops=loops)
        flood = Flood(level)
        stops = [flood.spot(cell) for cell in (level.start, *level.fish, level.gate)]
        best = shortest_tour(level).steps
        assert best <= tours.good(flood, stops)[0] <= best * excess


@pytest.mark.parametrize(
    "make",
    [
        lambda: random_level(1, 21, 21, fish=30),
        lambda: random_level(1, 31, 31, fish=150, loops=0.1),
        lambda: open_room(20, 150),
    ],
)
def test_an_estimate_is_a_real_walk_through_every_fish(make):
    level = make()
    tour = shortest_tour(level)
    assert (tour.stops[0], tour.stops[-1]) == (level.start, level.gate)
    assert sorted(tour.stops[1:-1]) == sorted(level.fish)
    assert tour.steps == walk_length(level, tour.stops)


@pytest.mark.slow
def test_a_tour_is_found_at_the_limits():
    tour = shortest_tour(open_room(256, 1000))
    assert len(set(tour.stops)) == 1002
    assert tour.steps == sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(tour.stops))
