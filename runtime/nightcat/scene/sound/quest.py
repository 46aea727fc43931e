"""The sounds of any game in which a ghost with hearts takes fish, and leaves by a gate."""

from collections.abc import Sized
from typing import Protocol

from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import SILENT, Heard, heard_by
from nightcat.scene.sound.soundtrack import PLACE_FADE, Soundtrack
from nightcat.sim.core import Body, Point, Setup

PICKUPS = tuple(f"pickup_{n + 1}" for n in range(8))
ENDINGS = {"won": "win", "lost": "loss"}
ENDING_SECONDS = 3.5
"""The music stays out of an ending's way for this long."""
HUM_REACH = 45.0


class Quest(Protocol):
    @property
    def setup(self) -> Setup: ...
    @property
    def player(self) -> Body: ...
    @property
    def fish(self) -> Sized: ...
    @property
    def taken(self) -> int: ...
    @property
    def gate(self) -> Point: ...
    @property
    def gate_open(self) -> bool: ...


def pickup_sound(taken: int, total: int) -> str:
    """Each fish is higher than the last, and the final one is the top note.

    With more fish than notes, the scale is climbed again and again.
    """
    left = total - taken
    top = len(PICKUPS) - 1
    stride = max(top // max(total - 1, 1), 1)
    return PICKUPS[top - left * stride % len(PICKUPS)]


class QuestSounds:
    def __init__(self, mixer: Mixer, soundtrack: Soundtrack) -> None:
        mixer.load([*PICKUPS, *ENDINGS.values(), "hit", "gate_open", "gate_shut"])
        self._mixer = mixer
        self._soundtrack = soundtrack
        self._hum = soundtrack.loop("gate_hum", placed=True)

    def react(self, kind: str, game: Quest) -> None:
        """To a kind of event. Any but those that such games share is passed over."""
        if kind == "picked_up":
            self._mixer.play(pickup_sound(game.taken, len(game.fish)))
        elif kind == "hit":
            self._mixer.play("hit")
        elif kind == "gate_opened":
            self._soundtrack.fanfare("gate_open")
        elif kind == "gate_shut":
            self._mixer.play("gate_shut", pan=_gate(game).pan)
        elif kind in ENDINGS:
            self._soundtrack.end_with(ENDINGS[kind], ENDING_SECONDS)

    def update(self, game: Quest, *, playing: bool) -> None:
        self._hum.follow(_gate(game) if playing and game.gate_open else SILENT, PLACE_FADE)


def _gate(game: Quest) -> Heard:
    return heard_by(game.player, game.gate, game.setup.level, HUM_REACH)
