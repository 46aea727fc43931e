"""Nine Lives, as shared code sees it."""

from dataclasses import replace

from nightcat.games.nine_lives.sim.bots import CarefulBot, GreedyBot
from nightcat.games.nine_lives.sim.events import EventKind
from nightcat.games.nine_lives.sim.game import NineLivesGame
from nightcat.games.nine_lives.sim.rules import NineLivesRules
from nightcat.games.nine_lives.sim.snapshot import NineLivesSnapshot, Star
from nightcat.sim.bots import IdleBot
from nightcat.sim.core import Setup
from nightcat.sim.mode import Button, Campaign, Mode, Size
from nightcat.sim.movement import keep_places
from nightcat_maze.generator import random_level
from nightcat_maze.level import Level


def _rules(setup: Setup) -> NineLivesRules:
    return NineLivesRules.overridden(setup.level.rules)


def _random_level(seed: int, size: Size | None) -> Level:
    return replace(random_level(seed, *size or ()), mode="nine-lives")


def _carry_over(old: NineLivesGame, new: NineLivesGame) -> None:
    """Keep the time, the hearts and oil spent, the fish taken, and the ghost's place.

    The cats begin again, so that an edited patrol is seen from its start.
    """
    new.tick, new.fed_tick, new.shield_ticks = old.tick, old.fed_tick, old.shield_ticks
    new.hearts = max(1, new.hearts - (old.rules.hearts - old.hearts))
    new.oil = min(old.oil, new.rules.oil) if old.rules.oil else new.oil
    taken = {(fish.x, fish.z) for fish in (*old.fish, *old.golden_fish) if fish.taken}
    for fish in (*new.fish, *new.golden_fish):
        if (fish.x, fish.z) in taken:
            new.take(fish)
    keep_places(old.players, new.players, new.ghost_grid.level)


CAMPAIGN = Campaign(
    tuple(f"night-{number}" for number in range(1, 10)), tuple(Star), lambda game: game.stars
)

MODE = Mode(
    title="Nine Lives",
    rules=NineLivesRules,
    snapshot=NineLivesSnapshot,
    events=EventKind,
    new_game=NineLivesGame,
    bots={
        "idle": lambda game, slot: IdleBot(),
        "greedy": lambda game, slot: GreedyBot(game),
        "walker": lambda game, slot: CarefulBot(game, buttons=False),
        "careful": lambda game, slot: CarefulBot(game),
    },
    random_level=_random_level,
    hurts=frozenset({EventKind.HIT}),
    walking_speed=lambda setup: _rules(setup).player_speed_on(setup.difficulty),
    carry_over=_carry_over,
    campaign=CAMPAIGN,
    buttons=(
        Button("shade", "Shade", held=True),
        Button("flare", "Flare", offered=lambda setup: _rules(setup).oil > 0),
    ),
)
