from nightcat.sim.grid import Grid
from nightcat.sim.routes import Flood, Routes, blind_alleys
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level
from nightcat_maze.routes import distances


def test_routes_are_as_short_as_the_level_checkers():
    level = random_level(7)
    grid = Grid(level)
    flood = Routes(grid).around(grid.tile(level.gate))
    steps = {grid.cell(tile): steps for tile, steps in flood.steps.items()}
    assert steps == distances(level, level.gate)
    for tile in flood.steps.keys() - {flood.origin}:
        assert flood.toward[tile] in grid.exits(tile)
        assert flood.steps[flood.toward[tile]] == flood.steps[tile] - 1


def test_a_search_stops_at_the_nearest_goal_and_can_go_on():
    grid = Grid(Level(("." * 50,)))
    near, far = grid.tile((3, 0)), grid.tile((40, 0))
    flood = Flood(grid, grid.tile((0, 0)))
    assert flood.seek({far, near}) == near
    assert far not in flood.steps
    assert flood.steps_from(far) == 40


def test_blind_alleys_know_their_mouth_and_depth():
    grid = Grid(Level((".....", ".#.#.", "...##")))
    alleys = {
        grid.cell(tile): (grid.cell(mouth), depth)
        for tile, (mouth, depth) in blind_alleys(grid).items()
    }
    assert alleys == {(3, 0): ((2, 0), 1), (4, 0): ((2, 0), 2), (4, 1): ((2, 0), 3)}


def test_a_maze_with_no_loop_has_no_alleys():
    assert blind_alleys(Grid(Level(("....", "#.#.")))) == {}
