"""What real GL draws of a gaze, against what the rules say that it sees."""

from itertools import product

import numpy as np
import pytest

from nightcat.games.nine_lives.sim import CatState
from nightcat.games.nine_lives.sim.sight import in_gaze
from nightcat.scene.camera import Shot
from nightcat_maze.space import cell_centre
from support.night_viewing import shown_night
from support.viewing import SETTLED, colour_at, frame

pytestmark = pytest.mark.gl

FROM_ABOVE = Shot(eye=(0, -0.01, 34))
LIT, DARK = 12, 1.5
YARD = """
############
#F.........#
#..........#
#....#.....#
#E.........#
#..........#
#..........#
#..........#
#G########S#
############
"""


def gain_of_gaze(view, middle):
    """What the first cat's gaze adds to the picture."""
    world, wedge = view.world, view.cats[0].gaze.wedge
    world.update(SETTLED, cell_centre(middle), FROM_ABOVE)
    lit = frame(world)
    wedge.visible = False
    return lit - frame(world)


def lane(between):
    return f"######### #E.{between}....# #.#####.# #F.G...S# #########"


@pytest.mark.parametrize(("between", "passes"), [(".", 1), ("H", 1), ("#", 0), ("d", 0)])
def test_a_gaze_stops_at_a_wall_or_a_flap_and_passes_a_grate(context, between, passes):
    _, view = shown_night(context, lane(between))
    gain = gain_of_gaze(view, (4, 1))
    assert colour_at(view.world, gain, (2, 1))[0] > LIT
    beyond = colour_at(view.world, gain, (5, 1))
    assert beyond[0] > LIT if passes else np.abs(beyond).max() < DARK


def test_the_floor_is_red_in_just_the_cells_that_the_cat_sees(context):
    game, view = shown_night(context, YARD, sight_cells=6.6)
    gain, (cat,) = gain_of_gaze(view, (5, 4)), game.cats

    def sees(x, z):
        looking = in_gaze(cat.facing_x, cat.facing_z, x - cat.x, z - cat.z, game.rules.gaze_spread)
        return looking and game.sight.clear(cat, x, z, game.sight_of(cat, visible=True))

    counts = {True: 0, False: 0}
    for cell in product(range(2, 11), range(1, 8)):
        x, z = cell_centre(cell)
        # The edge is soft, so a cell that it runs through proves nothing.
        verdicts = {sees(x + a, z + b) for a, b in product((-0.8, 0.8), repeat=2)}
        if game.grid.floor_at(x, z) and len(verdicts) == 1:
            red = colour_at(view.world, gain, cell)[0]
            assert red > LIT if sees(x, z) else abs(red) < DARK, cell
            counts[sees(x, z)] += 1
    assert min(counts.values()) >= 10


def test_shade_leaves_the_short_gaze_bright_and_the_long_one_faint(context):
    game, view = shown_night(context, lane("."))
    bare = gain_of_gaze(view, (4, 1))
    game.shaded = True
    view.cats[0].show(game, game.cats[0], 0, 1, SETTLED)
    shaded = gain_of_gaze(view, (4, 1))
    near, far = (colour_at(view.world, shaded, cell)[0] for cell in ((2, 1), (4, 1)))
    assert near > 3 * far > 3 * DARK
    assert far < 0.6 * colour_at(view.world, bare, (4, 1))[0]


def test_a_gaze_shows_where_the_fog_has_hidden_the_floor(context):
    _, view = shown_night(context, lane("."))
    view.world.atmosphere.air.update(fog_start=0.0, fog_depth=0.5)
    gain = gain_of_gaze(view, (7, 3))
    assert colour_at(view.world, gain, (2, 1))[0] > LIT


def test_the_question_mark_fills_with_the_alarm(context):
    game, view = shown_night(context, lane("."))
    (cat,), (shown,) = game.cats, view.cats
    cat.state, yellows = CatState.SUSPICIOUS, []
    for cat.alarm in (0.0, 0.5, 1.0):
        view.world.update(SETTLED, (cat.x, cat.z), Shot(eye=(0, -9, 9)))
        shown.show(game, cat, 0, 1, SETTLED)
        red, green, blue = frame(view.world).transpose(2, 0, 1)
        yellows.append(int(((red > 240) & (green > 205) & (blue < 90)).sum()))
    assert yellows[0] + 10 < yellows[1] < yellows[2] - 10
