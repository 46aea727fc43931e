import numpy as np
import pytest

from nightcat.scene.camera import Shot
from nightcat.scene.figures.figure import Figure
from nightcat.scene.world import World
from nightcat_maze.files import parse_level
from nightcat_maze.space import WALL_HEIGHT, cell_centre
from support.viewing import SETTLED, colour_at, frame, hide_sprites

pytestmark = pytest.mark.gl

FROM_ABOVE = Shot(eye=(0, -0.01, 26))
RED, GREEN, BLUE = range(3)
CORRIDORS = '''grid = """
#######
#S.e.b#
#.#####
#..*.G#
#######
"""
[legend]
e = { prop = "shrine", lamp = "#00ff00" }
b = { lamp = "#0000ff" }
'''


def lamplight(world):
    """What the lamps and candles add to the picture."""
    world.update(SETTLED, cell_centre((3, 2)), FROM_ABOVE)
    hide_sprites(world)
    lit = frame(world)
    world.atmosphere.dim("candle", 0)
    return lit - frame(world)


def test_each_lamp_tints_its_own_floor_and_none_shines_through_a_wall(context):
    world = World(context, parse_level(CORRIDORS))
    gain = lamplight(world)
    for cell, channel in (((3, 1.1), GREEN), ((5, 1), BLUE), ((3, 3.1), RED)):
        colour = colour_at(world, gain, cell)
        assert colour[channel] > max(20, 1.5 * np.delete(colour, channel).max())


@pytest.mark.parametrize(("cell", "channel"), [((3, 1.1), GREEN), ((5, 1), BLUE)])
def test_a_lamp_tints_the_ghost(context, cell, channel):
    world = World(context, parse_level(CORRIDORS))
    world.update(SETTLED, cell_centre((3, 2)), FROM_ABOVE)
    Figure(world, "ghost").place(*cell_centre(cell))
    colour = colour_at(world, lamplight(world), cell, height=1)
    assert colour[channel] > np.delete(colour, channel).max() + 15


def test_a_prop_on_a_wall_is_drawn_on_its_top(context):
    text = 'grid = """\n#####\n#SHG#\n#...#\n#####\n"""\n[legend]\nH = { wall = "graveyard"%s }'
    pictures = []
    for prop in ("", ', prop = "ghost"'):
        world = World(context, parse_level(text % prop))
        world.update(SETTLED, cell_centre((2, 1)), FROM_ABOVE)
        pictures.append(colour_at(world, frame(world), (2, 1), WALL_HEIGHT + 1))
    assert pictures[1][GREEN] > pictures[0][GREEN] + 40
