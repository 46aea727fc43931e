"""The numbers of Nine Lives. Speeds are in units a second, and a `_cells` range in cells."""

from dataclasses import dataclass

from nightcat.sim.rules import Rules, rule

_DIFFICULTY_STEPS = {"easy": 1, "normal": 0, "hard": -1}


@dataclass(frozen=True)
class NineLivesRules(Rules):
    player_speed: float = rule(6.5, 2, 30)
    corner_assist: float = rule(0.6, 0, 1.5)
    hearts: int = rule(3, 1, 9)
    # At most half a cell, so only what is in the player's own cell can be in reach.
    pickup_radius: float = rule(1.25, 0.5, 1.5)
    gate_radius: float = rule(1.4, 0.5, 2)
    contact_radius: float = rule(1.25, 0.25, 1.5)
    shield_seconds: float = rule(2.5, 0.1, 30)
    shield_boost: float = rule(0.08, 0, 1)
    gloat_seconds: float = rule(2.5, 0, 30)
    hint_seconds: float = rule(20.0, 1, 600)

    # What easy adds and hard takes away.
    difficulty_step: float = rule(0.4, 0, 1.5)
    difficulty_seconds: float = rule(0.2, 0, 2)

    shade_speed: float = rule(0.65, 0.1, 1)
    oil: int = rule(3, 0, 9)
    starting_oil: int = rule(3, 0, 9)
    flare_cells: float = rule(3.0, 0, 12)
    flare_notice_cells: float = rule(7.0, 0, 30)
    dazzle_seconds: float = rule(2.5, 0, 30)
    shrine_seconds: float = rule(30.0, 1, 600)
    candle_cells: float = rule(1.2, 0, 4)

    sight_cells: float = rule(6.0, 0, 12)
    shaded_sight_cells: float = rule(1.5, 0, 12)
    glow_cells: float = rule(2.0, 0, 12)
    # How far the gaze reaches to each side, for each cell ahead.
    gaze_spread: float = rule(0.8, 0.1, 4)
    suspicion_seconds: float = rule(0.6, 0, 10)
    search_seconds: float = rule(3.5, 0.5, 60)
    prowl_speed: float = rule(3.0, 0.5, 30)
    search_speed: float = rule(4.6, 0.5, 30)
    hunt_speed: float = rule(7.1, 0.5, 30)
    sleeper_speed: float = rule(8.2, 0.5, 30)
    sleeper_seconds: float = rule(3.0, 0.5, 60)
    ambush_cells: int = rule(4, 0, 16)
    ambusher_hearing_cells: float = rule(14.0, 0, 60)

    bones_cells: float = rule(6.0, 0, 30)
    yarn_speed: float = rule(13.0, 1, 30)
    play_seconds: float = rule(5.0, 0, 60)
    # Two twists, which are off at 0: a fish is heard being taken, and the moon shows you up.
    fish_noise_cells: float = rule(0.0, 0, 30)
    moon_seconds: float = rule(0.0, 0, 60)
    cloud_seconds: float = rule(9.0, 3, 120)

    beacon_cells: float = rule(2.5, 1, 8)
    night_cat_sight_cells: float = rule(8.0, 0, 12)
    night_cat_hearing_cells: float = rule(12.0, 0, 60)

    def player_speed_on(self, difficulty: str) -> float:
        return self.player_speed + _DIFFICULTY_STEPS[difficulty] * self.difficulty_step

    def suspicion_seconds_on(self, difficulty: str) -> float:
        extra = _DIFFICULTY_STEPS[difficulty] * self.difficulty_seconds
        return max(0.0, self.suspicion_seconds + extra)
