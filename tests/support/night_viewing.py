"""Small nights, with their views."""

from nightcat.games.nine_lives.view.view import NineLivesView
from nightcat.sim.core import Command
from nightcat_maze.space import cell_centre
from support import night_games
from support.viewing import SETTLED

SHADE, FLARE = Command(0, 0, night_games.SHADE), Command(0, 0, night_games.FLARE)
EAST = Command(1, 0)


def shown_night(context, drawing, **rules):
    game = night_games.night(drawing, **rules)
    view = NineLivesView(context, game)
    view.update(1, SETTLED)
    return game, view


def put(body, cell):
    body.x, body.z = cell_centre(cell)
    body.settle()
