"""The numbers of Ghost Maze. Distances are in units, speeds in units a second.

A number with a `_spread` is the least of a range, and the spread is how much more it may be.
"""

from dataclasses import dataclass

from nightcat.sim.rules import Rules, rule

_SPEED_SHARES = {"easy": -1.2, "normal": 0.0, "hard": 1.0}
"""Of `difficulty_step`: 4.2, 4.5 and 4.75 by default."""


@dataclass(frozen=True)
class GhostMazeRules(Rules):
    player_speed: float = rule(5.0, 2, 30)
    corner_assist: float = rule(0.6, 0, 1.5)
    health: int = rule(7, 1, 12)
    exit_radius: float = rule(1.4, 0.5, 2)
    light_radius: float = rule(7.0, 4.5, 8.5)

    # The least gap is longer than the longest blackout, so that the light can never strobe.
    blackout_gap_seconds: float = rule(12.0, 8, 3600)
    blackout_gap_spread: float = rule(13.0, 0, 3600)
    blackout_seconds: float = rule(0.6, 0.5, 3)
    blackout_spread: float = rule(0.6, 0, 3)

    blinky_speed: float = rule(4.5, 0, 30)
    difficulty_step: float = rule(0.25, 0, 2)
    wall_drag: float = rule(0.4, 0.05, 1)
    arrival_seconds: float = rule(6.0, 0, 3600)
    arrival_distance: float = rule(14.0, 4, 100)
    arrival_spread: float = rule(4.0, 0, 100)
    hearing_radius: float = rule(12.0, 1, 100)
    touch_radius: float = rule(1.0, 0.25, 1.5)
    touch_damage: int = rule(3, 0, 12)
    vanish_seconds: float = rule(8.0, 1, 3600)

    # Over a half, some would have to come two running.
    apparition_share: float = rule(0.25, 0, 0.5)
    apparition_grace_seconds: float = rule(15.0, 0, 3600)
    apparition_distance: float = rule(6.0, 4, 100)
    apparition_spread: float = rule(2.0, 0, 100)
    apparition_seconds: float = rule(0.8, 0, 30)

    outrun_distance: float = rule(18.0, 4, 1200)
    relocation_distance: float = rule(11.0, 4, 100)
    relocation_spread: float = rule(4.0, 0, 100)

    spikes_down_seconds: float = rule(1.6, 0.5, 60)
    spikes_warning_seconds: float = rule(0.4, 0.1, 5)
    spikes_raised_seconds: float = rule(1.0, 0.25, 60)
    spikes_damage: int = rule(1, 0, 12)
    immunity_seconds: float = rule(1.0, 0.1, 30)

    # Any more, and a sign could be read through the corner of a wall.
    sign_radius: float = rule(2.6, 1, 2.8)
    weeping_radius: float = rule(21.0, 1, 100)

    def blinky_speed_on(self, difficulty: str) -> float:
        return max(0.0, self.blinky_speed + _SPEED_SHARES[difficulty] * self.difficulty_step)
