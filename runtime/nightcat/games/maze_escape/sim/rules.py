"""The numbers of Maze Escape. Distances are in units, speeds in units a second."""

from dataclasses import dataclass, replace

from nightcat.games.maze_escape.sim.state import Hole, Kind, Player
from nightcat.sim.core import ticks_in
from nightcat.sim.rules import Rules, rule

_CONCENTRATION_CELLS = 10


@dataclass(frozen=True)
class Skill:
    """How well an AI player or a bot plays."""

    reaction_seconds: float
    pace: float
    """Its share of a person's speed."""
    item_cells: int
    """How far it goes for something useful."""
    wrong_turns: float
    """The share of junctions that it gets wrong."""
    foresight_cells: int
    """For how many of its steps it works out where the holes will be."""

    def concentrating(self) -> "Skill":
        """In a person's team or rescuing anyone, it takes more care than for its own sake."""
        foresight = self.foresight_cells + _CONCENTRATION_CELLS
        return replace(self, wrong_turns=self.wrong_turns / 2, foresight_cells=foresight)


@dataclass(frozen=True)
class MazeEscapeRules(Rules):
    player_speed: float = rule(6.0, 2, 20)
    corner_assist: float = rule(0.6, 0, 1.5)
    # At most half a cell, so only the item in a player's own cell can be in reach.
    pickup_radius: float = rule(1.25, 0.5, 1.5)
    exit_radius: float = rule(1.4, 0.5, 2)
    revive_radius: float = rule(1.65, 0.5, 3)
    revived_seconds: float = rule(3.0, 0, 60)
    rescuer_seconds: float = rule(1.5, 0, 60)
    ai_patience_seconds: float = rule(8.0, 0, 600, formerly=0)

    solo_holes: int = rule(3, 0, 16)
    team_holes: int = rule(4, 0, 16)
    hole_start_cells: int = rule(12, 1, 200)
    hole_speed: float = rule(3.6, 0, 20)
    small_hole_speed: float = rule(4.14, 0, 20)
    catch_radius: float = rule(1.5, 0.25, 2)
    small_catch_radius: float = rule(1.1, 0.25, 2)
    wake_seconds: float = rule(3.0, 0, 600)
    rest_seconds: float = rule(1.5, 0, 60)
    uncuttable_seconds: float = rule(1.5, 0.1, 60)

    spinach_count: int = rule(3, 0, 20)
    carrot_count: int = rule(3, 0, 20)
    sword_count: int = rule(2, 0, 20)
    ice_count: int = rule(2, 0, 20)
    poop_count: int = rule(3, 0, 20)
    wine_count: int = rule(2, 0, 20)
    spinach_seconds: float = rule(7.0, 0.1, 60)
    carrot_seconds: float = rule(6.0, 0.1, 60)
    sword_seconds: float = rule(8.0, 0.1, 60)
    ice_seconds: float = rule(5.0, 0.1, 60)
    poop_seconds: float = rule(4.0, 0.1, 60)
    wine_seconds: float = rule(4.0, 0.1, 60)
    carrot_factor: float = rule(1.4, 1, 3)
    poop_factor: float = rule(0.6, 0.1, 1)

    def count_of(self, kind: Kind) -> int:
        return int(getattr(self, f"{kind}_count"))

    def ticks_of(self, kind: Kind) -> int:
        return ticks_in(getattr(self, f"{kind}_seconds"))

    def speed_of(self, player: Player) -> float:
        speed = self.player_speed
        if player.ticks_of(Kind.CARROT):
            speed *= self.carrot_factor
        if player.ticks_of(Kind.POOP):
            speed *= self.poop_factor
        return speed

    def hole_speed_of(self, hole: Hole) -> float:
        return self.small_hole_speed if hole.small else self.hole_speed

    def catch_radius_of(self, hole: Hole) -> float:
        return self.small_catch_radius if hole.small else self.catch_radius


SKILLS = {
    "easy": Skill(0.6, pace=0.8, item_cells=2, wrong_turns=0.2, foresight_cells=0),
    "normal": Skill(0.35, pace=0.92, item_cells=4, wrong_turns=0.1, foresight_cells=1),
    "hard": Skill(0.15, pace=1.0, item_cells=6, wrong_turns=0.03, foresight_cells=8),
}
