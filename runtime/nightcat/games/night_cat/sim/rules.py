"""The numbers of Night Cat Maze. Distances are in units, speeds in units a second."""

from dataclasses import dataclass

from nightcat.sim.rules import Rules, rule


@dataclass(frozen=True)
class NightCatRules(Rules):
    player_speed: float = rule(6.5, 2, 30)
    difficulty_step: float = rule(0.5, 0, 1.5)
    corner_assist: float = rule(0.6, 0, 1.5)
    hearts: int = rule(3, 1, 9)
    # At most half a cell, so only the fish in the player's own cell can be in reach.
    pickup_radius: float = rule(1.25, 0.5, 1.5)
    gate_radius: float = rule(1.4, 0.5, 2)

    contact_radius: float = rule(1.25, 0.25, 1.5)
    shield_seconds: float = rule(1.55, 0.1, 30)
    shield_boost: float = rule(0.08, 0, 1)
    cat_pause_seconds: float = rule(1.25, 0, 30)

    cat_speed: float = rule(3.2, 0, 30)
    cat_speed_per_fish: float = rule(0.28, 0, 5)
    cat_gate_boost: float = rule(1.15, 0, 10)
    cat_close_boost: float = rule(0.7, 0, 10)
    cat_close_radius: float = rule(13.0, 0, 100)
    # Only reached after about twenty fish; a thousand would otherwise make a bullet of the cat.
    cat_top_speed: float = rule(10.0, 0, 30)
    hunt_radius: float = rule(15.0, 0, 1200)
    wander_seconds: float = rule(2.0, 0.25, 60)
    wander_cells: int = rule(8, 1, 16)

    def player_speed_on(self, difficulty: str) -> float:
        steps = {"easy": 1, "normal": 0, "hard": -1}[difficulty]
        return self.player_speed + steps * self.difficulty_step

    def cat_speed_when(self, *, taken: int, gate_open: bool, close: bool) -> float:
        speed = self.cat_speed + taken * self.cat_speed_per_fish
        speed += gate_open * self.cat_gate_boost + close * self.cat_close_boost
        return min(speed, self.cat_top_speed)
