import ast
import inspect
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcat.games.night_cat.sim import NightCatGame, NightCatRules
from nightcat.games.registry import MODES
from nightcat.sim.core import Command, Setup
from nightcat.sim.simulation import Simulation
from nightcat_maze.files import load_level
from nightcat_maze.generator import random_level
from nightcat_maze.rng import Rng
from support.sim_games import is_free, play

AXES = st.sampled_from([-1.0, 0.0, 1.0]) | st.floats()
HELD_COMMANDS = st.lists(
    st.tuples(st.builds(Command, AXES, AXES), st.integers(1, 30)), min_size=5, max_size=12
)
EXTREME_RULES = st.fixed_dictionaries(
    {}, optional={key: st.sampled_from(ends) for key, ends in NightCatRules.ranges().items()}
)


@settings(max_examples=40)
@given(st.integers(0, 999), EXTREME_RULES, HELD_COMMANDS)
def test_no_body_ever_enters_a_wall(seed, rules, script):
    level = replace(random_level(seed, 11, 9, chasers=2), rules=rules)
    game = NightCatGame(Setup(level, seed))
    for command, ticks in script:
        for _ in range(ticks):
            play(game, command)
            assert all(is_free(level, body) for body in (game.player, *game.cats))


@settings(max_examples=25)
@given(st.integers(0, 999), HELD_COMMANDS)
def test_the_same_seed_and_stored_commands_give_the_same_run(seed, script):
    setup = Setup(random_level(seed), seed)
    live, replayed = NightCatGame(setup), NightCatGame(setup)
    for command, ticks in script:
        stored = Command.unpacked(*command.packed())
        assert play(live, command, ticks) == play(replayed, stored, ticks)
    assert live.digest() == replayed.digest()


def test_another_seed_is_another_run():
    games = [NightCatGame(Setup(load_level("night-cat"), seed)) for seed in (1, 2)]
    for game in games:
        play(game, ticks=120)
    assert games[0].digest() != games[1].digest()


def test_a_run_is_the_same_on_every_platform_and_python():
    """If a rule changes on purpose, so does this digest, and old recordings no longer play."""
    game, rng = NightCatGame(Setup(load_level("night-cat"), seed=7)), Rng("commands")
    for _ in range(60):
        play(game, Command(rng.between(-1, 1.5), rng.between(-1, 1.5)), 20)
    assert game.digest() == "9a77f6463bf5df0cc138ddbc4335610d66aaada93c80bcaeb577ba46da508832"


def test_a_bots_run_is_the_same_on_every_platform_and_python():
    game = NightCatGame(Setup(load_level("night-cat"), seed=7))
    bot = MODES["night-cat"].new_bot("careful", game)
    while game.outcome is None:
        game.step([bot.command()])
    assert game.digest() == "98fb8b1c3c5e2868bc1a19b1b1c2951c2974243d30d2303e721020c17d1bb945"


def unportable(source):
    """Whatever may differ in its last bit between platforms, or is not decided by the seed."""
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Pow():
                found.append("**")
            case ast.Name(id="sum" | "pow" | "hash" | "id" as name):
                found.append(name)
            case ast.Attribute(value=ast.Name(id="math"), attr=name):
                found += {name} - {"sqrt", "isfinite", "floor", "ceil", "inf"}
            case ast.ImportFrom(module="math" | "random" as name):
                found.append(name)
            case ast.alias(name="random" | "cmath" as name):
                found.append(name)
    return found


@pytest.mark.parametrize(
    "source", ["x ** 2", "x **= 2", "sum(xs)", "math.hypot(x, z)", "from math import sin"]
)
def test_the_scan_finds_unportable_arithmetic(source):
    assert unportable(source)


@pytest.mark.parametrize("game", [None, *MODES])
def test_the_simulation_uses_only_portable_arithmetic(game):
    """In the shared rules, and in the folder of each game that is registered."""
    package = f"nightcat.games.{game.replace('-', '_')}.sim" if game else "nightcat.sim"
    files = list(Path(import_module(package).__file__).parent.rglob("*.py"))
    rules = MODES[game].new_game if game else Simulation
    assert Path(inspect.getfile(rules)) in files
    found = [(file.name, name) for file in files for name in unportable(file.read_text("utf-8"))]
    assert found == []


def test_there_are_games_to_scan():
    assert MODES.keys() >= {"night-cat", "ghost-maze", "maze-escape"}
