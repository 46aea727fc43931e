"""A solid prop stops all that a wall stops. The same prop, not solid, stops nothing."""

import pytest

from nightcat.games.registry import MODES
from nightcat.sim.core import STAND, Command, Outcome, Setup, ticks_in
from nightcat_maze.files import parse_level
from nightcat_maze.space import cell_at

PROP = (3, 1)
both_kinds = pytest.mark.parametrize("solid", [True, False])


def game_of(mode, corridor, solid, **team):
    """The prop is in the straight way east, and there is a longer way round it."""
    grid = "\n".join(["########", corridor, "#.###.##", "#.....##", "########", "#C######"])
    if "C" in corridor:
        grid = grid.replace("#C######", "########")
    legend = f'T = {{ prop = "shrine", solid = {str(solid).lower()} }}'
    rules = [f"{item}_count = 0" for item in ("wine", "poop") if mode == "maze-escape"]
    lines = [f'mode = "{mode}"', f'grid = """\n{grid}\n"""', "[legend]", legend, "[rules]", *rules]
    return MODES[mode].new_game(Setup(parse_level("\n".join(lines)), 1, "hard", **team))


def players_of(game):
    return game.players if hasattr(game, "players") else [game.player]


def cells_walked(game, bodies, commands):
    cells = set()
    while game.outcome is None and game.tick < ticks_in(20):
        game.step(commands())
        cells |= {cell_at(body.x, body.z) for body in bodies}
    return cells


@both_kinds
@pytest.mark.parametrize("mode", MODES)
def test_the_player_walks_up_to_it(mode, solid):
    game = game_of(mode, "#S.T..G#", solid)
    cells = cells_walked(game, players_of(game), lambda: [Command(1, 0)])
    assert max(cells) == ((2, 1) if solid else (6, 1))


@both_kinds
@pytest.mark.parametrize(("mode", "chasers"), [("night-cat", "cats"), ("maze-escape", "holes")])
def test_a_chaser_goes_round_it(mode, chasers, solid):
    game = game_of(mode, "#S.TC.G#", solid)
    cells = cells_walked(game, getattr(game, chasers), lambda: [STAND])
    assert (PROP in cells, cells & {(1, 1), (1, 2), (2, 1)} != set()) == (not solid, True)


@both_kinds
@pytest.mark.parametrize("bot", ["greedy", "careful"])
@pytest.mark.parametrize("mode", MODES)
def test_a_bot_goes_round_it_and_wins(mode, bot, solid):
    game = game_of(mode, "#S.T..G#", solid)
    driver = MODES[mode].new_bot(bot, game)
    cells = cells_walked(game, players_of(game), lambda: [driver.command()])
    assert (PROP in cells, game.outcome) == (not solid, Outcome.WON)


@both_kinds
def test_an_ai_player_goes_round_it_and_wins(solid):
    game = game_of("maze-escape", "#S.T..G#", solid, players=1, ai=1)
    cells = cells_walked(game, game.players, list)
    assert (PROP in cells, game.outcome) == (not solid, Outcome.WON)
