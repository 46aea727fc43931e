"""Maze Escape's real frames."""

from dataclasses import replace

import numpy as np
import pytest

from nightcat.cli.options import choose
from nightcat.desktop.offscreen import BotRun
from nightcat.games.maze_escape.sim import MODE, Kind, MazeEscapeGame, Status
from nightcat.session.run_config import RunConfig
from nightcat_maze.space import cell_centre
from support.escape_games import escape_of, fell
from support.sim_games import place

SIZE = (640, 360)


@pytest.fixture(scope="module")
def shown():
    config = choose(mode="maze-escape", seed=4, players=3)
    with BotRun(config, bot="idle", size=SIZE, quality="low") as run:
        yield run


def sway_of(model):
    """The last of its three turns, in radians. The first is its whirl."""
    w, x, y, z = model.rotation
    return np.arctan2(-x * z - w * y, y * z - w * x)


def patch_at(run, frame, x, z):
    across, up = run.view.project(x, z, 2)
    column, row = round((across + 1) / 2 * SIZE[0]), round((1 - up) / 2 * SIZE[1])
    return np.asarray(frame, float)[row - 6 : row + 6, column - 6 : column + 6]


@pytest.mark.gl
def test_the_whole_maze_and_every_piece_in_it_is_seen(shown):
    game, level = shown.game, shown.game.setup.level
    for cell in ((0, 0), (24, 0), (0, 16), (24, 16)):
        assert max(map(abs, shown.view.project(*cell_centre(cell), 0))) < 1
    assert (level.width, level.height) == (25, 17)
    pieces = [*game.items, *(hole for hole in game.holes if hole.present)]
    before = shown.capture(interface=False)
    for item in game.items:
        item.taken = True
    for hole in game.holes:
        hole.present = False
    shown.settle()
    after = shown.capture(interface=False)
    for piece in pieces:
        there, gone = (patch_at(shown, frame, piece.x, piece.z) for frame in (before, after))
        assert np.abs(there - gone).mean() > 15, piece


@pytest.mark.gl
def test_the_figures_follow_the_state_of_the_game(shown):
    setup = escape_of("S.C.C.G", 3, hole_speed=0).setup
    shown.app.choose(lambda _: RunConfig(MODE, setup))
    shown.advance(0.1)
    game, view = shown.game, shown.view
    strong, fallen, gone = game.players
    strong.grant(Kind.SPINACH, 600)
    strong.grant(Kind.SWORD, 600)
    place(strong, game.holes[0].x, game.holes[0].z)
    game.holes[1].frozen_ticks = 600
    fallen.status, gone.status = Status.FALLEN, Status.ESCAPED
    shown.advance(1)
    assert [hole.form for hole in view.holes] == ["hole_small", "hole_frozen", "hole_small", ""]
    assert view.runners[0].size > 1.5 * view.runners[1].size
    assert [not each.ghost.model.visible for each in view.runners] == [False, False, True]
    assert [not each.sword.model.visible for each in view.runners] == [False, True, True]
    assert view.portal.openness < 0.1


def test_an_edit_of_the_level_keeps_the_players_as_they_were():
    old = fell(escape_of("S.1.2G", 2), 1)
    level = replace(old.setup.level, rows=("S.....G",))
    new = MazeEscapeGame(replace(old.setup, level=level))
    MODE.carry_over(old, new)
    assert [(p.x, p.status) for p in new.players] == [(7.5, Status.ACTIVE), (13.5, Status.FALLEN)]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_fallen_ghost_flails_unless_motion_is_reduced(shown, monkeypatch, reduced_motion):
    monkeypatch.setattr(shown.app.settings, "reduced_motion", reduced_motion)
    player, runner = shown.game.players[0], shown.view.runners[0]
    monkeypatch.setattr(player, "status", Status.FALLEN)
    headings = set()
    for _ in range(3):
        shown.view.update(1, 0.1)
        headings.add(round(sway_of(runner.ghost.model), 3))
    assert (len(headings) == 1) == reduced_motion
