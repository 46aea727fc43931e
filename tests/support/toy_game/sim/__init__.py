"""Reach the gate before the time runs out. Each fish on the way is a point."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from nightcat.sim.core import Body, Command, Event, Outcome, digest_of
from nightcat.sim.mode import Mode
from nightcat.sim.movement import walk
from nightcat.sim.routes import Flood
from nightcat.sim.rules import Rules, rule
from nightcat.sim.simulation import Simulation, Snapshot
from nightcat.sim.stored import Count, Stored
from nightcat_maze.level import Level
from nightcat_maze.space import cell_at, cell_centre


@dataclass(frozen=True)
class DashRules(Rules):
    speed: float = rule(6.0, 1, 20)
    seconds: float = rule(30.0, 1, 600)


class EventKind(StrEnum):
    SCORED = "scored"


class DashSnapshot(Snapshot):
    player: Annotated[Body, Stored("player")]
    points: Annotated[Count, Stored("points")]

    def __init__(self, setup):
        super().__init__(setup)
        self.rules = DashRules.overridden(setup.level.rules)
        self.player = Body(*cell_centre(setup.level.start))
        self.players = (self.player,)
        self.points = 0


class DashGame(DashSnapshot, Simulation):
    def __init__(self, setup):
        super().__init__(setup)
        self._fish = set(setup.level.fish)

    def _advance(self, commands, events):
        player = self.player
        player.settle()
        walk(self.grid, player, commands[0], self.rules.speed, 0.6)
        if (cell := cell_at(player.x, player.z)) in self._fish:
            self._fish.remove(cell)
            self.points += 1
            events.append(Event(EventKind.SCORED, player.x, player.z))
        if cell == self.setup.level.gate:
            self._finish(Outcome.WON, self.players)
        elif self.seconds >= self.rules.seconds:
            self._finish(Outcome.LOST, self.players)

    def digest(self):
        return digest_of([self.tick, self.outcome, self.points, self.player.x, self.player.z])


class GreedyBot:
    def __init__(self, game, slot):
        self._game = game
        self._route = Flood(game.grid, game.grid.tile(game.setup.level.gate))

    def command(self):
        grid, player = self._game.grid, self._game.player
        x, z = grid.centre(self._route.next_from(grid.tile_at(player.x, player.z)))
        return Command(x - player.x, z - player.z)


def random_level(seed, size):
    length, _ = size or (9, 3)
    row = "#S" + "F".center(length - 4, ".") + "G#"
    return Level(("#" * length, row, "#" * length), "A corridor", "fish-dash", seed)


MODE = Mode(
    title="Fish Dash",
    rules=DashRules,
    snapshot=DashSnapshot,
    events=EventKind,
    new_game=DashGame,
    bots={"greedy": GreedyBot},
    random_level=random_level,
    hurts=frozenset(),
    walking_speed=lambda setup: DashRules.overridden(setup.level.rules).speed,
)
