"""Small scenes drawn by the game's renderer, and ways to read their pixels."""

from dataclasses import replace
from itertools import product
from math import hypot, inf

import numpy as np

from nightcat.desktop.studio import photograph
from nightcat.games.night_cat.sim import NightCatGame
from nightcat.games.night_cat.view.view import NightCatView
from nightcat.sim.core import STAND, Setup
from nightcat_maze.level import Level
from nightcat_maze.space import CELL_SIZE, cell_at, cell_centre, to_z_up

SIZE = (480, 270)
SETTLED = 5.0
"""An update of this many seconds finishes all easing."""
GREEN = (0, 1, 0, 1)
"""As a flash, it makes a figure's pixels easy to count."""


def set_msaa(context, samples):
    context.quality = replace(context.quality, msaa=samples)


def hide_sprites(world):
    for sprites in world.scene.sprites:
        sprites.visible = False


def graph_of(world):
    """Panda3D's nodes, once they are in step with the scene."""
    world.draw()
    return world.context.renderer.graph


def frame(world):
    return np.asarray(photograph(world), dtype=float)


def colour_at(world, picture, cell, height=0.0):
    """The mean colour round the middle of a cell."""
    x, y = world.camera.project(to_z_up(*cell_centre(cell), height))
    assert max(abs(x), abs(y)) < 0.98, "That cell is out of the picture."
    rows, columns, _ = picture.shape
    row, column = round((1 - y) / 2 * rows), round((1 + x) / 2 * columns)
    return picture[row - 2 : row + 3, column - 2 : column + 3].mean(axis=(0, 1))


def staged(context, *rows):
    return staged_in(context, Level(rows))


def staged_in(context, level):
    game = NightCatGame(Setup(level))
    view = NightCatView(context, game)
    view.update(1, SETTLED)
    return game, view


def play(game, view, ticks, command=STAND, until=None):
    """`until` is a kind of event, which must happen in that time."""
    for _ in range(ticks):
        events = [] if game.outcome else game.step([command])
        view.react(events)
        view.update(1, 1 / 60)
        if any(event.kind == until for event in events):
            return
    assert until is None


def sprites_of(world, shape):
    return [each for each in world.scene.sprites if shape in each.table[:, -1]]


def gap_to_walls(grid, point):
    """From a point that is Z up."""
    x, z = point[0], -point[1]
    column, row = cell_at(x, z)
    around = map(cell_centre, product(range(column - 1, column + 2), range(row - 1, row + 2)))
    gaps = [
        hypot(max(abs(x - a) - CELL_SIZE / 2, 0), max(abs(z - b) - CELL_SIZE / 2, 0))
        for a, b in around
        if not grid.floor_at(a, b)
    ]
    return min(gaps, default=inf)


def shares_seen(world, figures):
    """For each figure, how many of its pixels the scenery leaves, out of how many it has."""
    counts = []
    for figure in figures:
        others = [other for other in figures if other is not figure]
        for other in others:
            other.set_visible(False)
        figure.model.flash = GREEN
        behind_walls = _green(frame(world))
        graph_of(world).scenery.node.hide()
        counts.append((behind_walls, _green(frame(world))))
        graph_of(world).scenery.node.show()
        figure.model.flash = (0, 0, 0, 0)
        for other in others:
            other.set_visible(True)
    return counts


def _green(picture):
    return int((picture[..., 1] - picture[..., ::2].max(axis=2) > 60).sum())
