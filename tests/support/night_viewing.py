"""Small nights, with their views."""

from nightcat.games.nine_lives.sim import NineLivesGame
from nightcat.games.nine_lives.view.view import NineLivesView
from nightcat.sim.core import Command, Setup
from nightcat_maze.space import cell_centre
from support.nights import night
from support.viewing import SETTLED

SHADE, FLARE = Command(0, 0, 1), Command(0, 0, 2)
EAST = Command(1, 0)
SENTRY = 'T = { cat = "stalker", patrol = [], turn = 90 }'
"""It stares east."""


def shown_night(context, grid, *entries):
    level = night(grid, *entries)
    game = NineLivesGame(Setup(level))
    view = NineLivesView(context, game)
    view.update(1, SETTLED)
    return game, view


def put(body, cell):
    body.x, body.z = cell_centre(cell)
    body.settle()
