"""Night Cat Maze, as shared code sees it."""

from nightcat.games.night_cat.sim.bots import CarefulBot, GreedyBot
from nightcat.games.night_cat.sim.game import NightCatGame
from nightcat.games.night_cat.sim.rules import NightCatRules
from nightcat.games.night_cat.sim.snapshot import FORMAT_1_NAMES, EventKind, NightCatSnapshot
from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.mode import Mode
from nightcat.sim.movement import keep_places
from nightcat.sim.par import route_seconds
from nightcat_maze.generator import random_level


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
            new.take(fish)
    keep_places((old.player, *old.cats), (new.player, *new.cats), new.setup.level)


MODE = Mode(
    title="Night Cat Maze",
    rules=NightCatRules,
    snapshot=NightCatSnapshot,
    events=EventKind,
    new_game=NightCatGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "greedy": lambda game, slot: GreedyBot(game),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=lambda seed, size: random_level(seed, *size or ()),
    hurts=frozenset({EventKind.HIT}),
    par_seconds=lambda setup: route_seconds(setup.level, _walking_speed(setup)),
    carry_over=_carry_over,
    walking_speed=_walking_speed,
    format_1_names=FORMAT_1_NAMES,
)
