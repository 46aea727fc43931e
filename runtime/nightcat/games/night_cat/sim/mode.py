"""Night Cat Maze, as shared code sees it."""

from nightcat.games.night_cat.sim.bots import CarefulBot, GreedyBot
from nightcat.games.night_cat.sim.game import EventKind, NightCatGame
from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.sim.bots import IdleBot
from nightcat.sim.carry_over import keep_places
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode, Size
from nightcat.sim.par import route_seconds
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level


def _random_level(seed: int, size: Size | None) -> Level:
    return random_level(seed, *size or ())


def _walking_speed(setup: Setup) -> float:
    return NightCatRules.overridden(setup.level.rules).player_speed_on(setup.difficulty)


def _carry_over(old: NightCatGame, new: NightCatGame) -> None:
    """Keep the time, the hearts lost, the fish taken and whoever still has floor to stand on."""
    new.tick = old.tick
    new.shield_ticks = old.shield_ticks
    new.hearts = max(1, new.hearts - (old.rules.hearts - old.hearts))
    taken = {(fish.x, fish.z) for fish in old.fish if fish.taken}
    for fish in new.fish:
        if (fish.x, fish.z) in taken:
            fish.taken = True
            del new.fish_left[new.grid.tile_at(fish.x, fish.z)]
    keep_places((old.player, *old.cats), (new.player, *new.cats), new.setup.level)


def _par_seconds(setup: Setup) -> float:
    rules = NightCatRules.overridden(setup.level.rules)
    return route_seconds(setup.level, rules.player_speed_on(setup.difficulty))


MODE = Mode(
    title="Night Cat Maze",
    rules=NightCatRules,
    new_game=NightCatGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "greedy": lambda game, slot: GreedyBot(game),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=_random_level,
    hurts=frozenset({EventKind.HIT}),
    par_seconds=_par_seconds,
    carry_over=_carry_over,
    walking_speed=_walking_speed,
    levels=("night-cat", "cloister", "paupers-field", "ossuary", "three-sisters"),
)
