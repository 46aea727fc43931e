"""What is heard of each Maze Escape player between events: danger, timers and calls for help."""

import math

from nightcat.games.maze_escape.sim import MazeEscapeSnapshot, Player, Status
from nightcat.scene.metronome import Metronome
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import SILENT, Heard, across, heard_by, nearness
from nightcat.scene.sound.soundtrack import PLACE_FADE, Soundtrack
from nightcat.sim.core import Point, ticks_in

PLAYER_RATES = (1.0, 2 ** (3 / 12), 2 ** (-5 / 12))
"""Each player's pitch, by slot. Together they make a minor chord."""
AI_VOLUME = 0.6
"""What happens only to an AI player matters less to the people listening."""
SWIRL_REACH = 11.0
DANGER_NEAR, DANGER_FAR = 4.0, 14.0
FIRST_CALL_SECONDS, CALL_SECONDS = 1.4, 4.0
COUNTDOWN, COUNT_TICKS = 3, ticks_in(0.5)
"""An effect's last moments are counted off: this many times, this far apart."""


class Teammate:
    """One slot, joined or not."""

    def __init__(self, mixer: Mixer, soundtrack: Soundtrack, slot: int) -> None:
        mixer.load(["call_for_help", "effect_fading"])
        self._mixer = mixer
        self._slot = slot
        self._swirl = soundtrack.loop("hole_swirl", placed=True, rate=PLAYER_RATES[slot])
        self._calls = Metronome()
        self._counted: set[tuple[int, int]] = set()
        self.danger = 0.0
        """From 0 to 1, as of the last update."""

    def update(self, game: MazeEscapeSnapshot, dt: float, *, playing: bool) -> None:
        if not playing or self._slot >= len(game.players):
            self.danger = 0.0
            self._swirl.follow(SILENT, PLACE_FADE)
            return
        player = game.players[self._slot]
        pan = across(player.x, game.setup.level)
        weight = AI_VOLUME if player.ai else 1.0
        self.danger, swirl = 0.0, SILENT
        if hole := _threat(game, player):
            self.danger = weight * nearness(player.distance_to(*hole), DANGER_NEAR, DANGER_FAR)
            swirl = heard_by(player, hole, game.setup.level, SWIRL_REACH)
        self._swirl.follow(Heard(weight * swirl.volume, pan, swirl.muffle), PLACE_FADE)
        if player.status is not Status.FALLEN:
            self._calls.hold(FIRST_CALL_SECONDS)
        elif self._calls.beats(dt, CALL_SECONDS):
            self._mixer.play("call_for_help", pan=pan, rate=PLAYER_RATES[self._slot])
        if not player.ai:
            self._count_down(player, pan)

    def _count_down(self, player: Player, pan: float) -> None:
        counts = enumerate(math.ceil(ticks / COUNT_TICKS) for ticks in player.effect_ticks)
        counting = {(effect, count) for effect, count in counts if 0 < count <= COUNTDOWN}
        if counting - self._counted:
            self._mixer.play("effect_fading", pan=pan, rate=PLAYER_RATES[self._slot])
        self._counted = counting


def _threat(game: MazeEscapeSnapshot, player: Player) -> Point | None:
    """The nearest hole that could catch it. A shield that is being counted off is no comfort."""
    if player.status is not Status.ACTIVE or player.shield_ticks > COUNTDOWN * COUNT_TICKS:
        return None
    holes = ((hole.x, hole.z) for hole in game.holes if hole.present and not hole.frozen_ticks)
    return min(holes, key=lambda hole: player.distance_to(*hole), default=None)
