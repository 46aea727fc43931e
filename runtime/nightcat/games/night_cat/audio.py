"""What Night Cat Maze sounds like: its events, its places and its music."""

from collections.abc import Iterable
from typing import NamedTuple

from nightcat.games.night_cat.cat_sounds import CatSounds
from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import nearness
from nightcat.scene.sound.quest import QuestSounds
from nightcat.scene.sound.soundtrack import PLACE_FADE, Soundtrack
from nightcat.sim.core import Event

CHASE_NEAR, CHASE_FAR = 5.0, 14.0
"""The chase begins with a cat at the far distance, and is in full cry at the near one."""


class Stems(NamedTuple):
    """How loud each layer of the waltz is. The files are `music_NAME`."""

    lullaby: float = 0.0
    prowl: float = 0.0
    chase: float = 0.0
    escape: float = 0.0


def arrangement(cat_distance: float, *, gate_open: bool) -> Stems:
    """The music of play: the lullaby gives way to the chase, and the open gate adds its song."""
    danger = nearness(cat_distance, CHASE_NEAR, CHASE_FAR)
    return Stems(
        lullaby=1.0 - 0.5 * danger,
        prowl=1.0 - 0.3 * danger,
        chase=max(danger, 0.4 if gate_open else 0.0),
        escape=float(gate_open),
    )


class NightCatAudio:
    def __init__(self, mixer: Mixer, game: NightCatSnapshot) -> None:
        stems = [f"music_{name}" for name in Stems._fields]
        self._soundtrack = soundtrack = Soundtrack(mixer, "start", stems, in_time=["heartbeat"])
        (self._heartbeat,) = soundtrack.in_time
        self._cats = CatSounds(mixer, soundtrack, game)
        self._quest = QuestSounds(mixer, soundtrack)
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        self._game = game
        self._cats.restart(game)
        self._soundtrack.restart()

    def react(self, events: Iterable[Event]) -> None:
        # Several of a kind in one frame would only be one sound, louder.
        for event in {event.kind: event for event in events}.values():
            self._quest.react(event.kind, self._game)
            if event.kind == EventKind.HIT:
                self._cats.pounce(event.index)

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game = self._game
        self._cats.update(playing=playing)
        self._quest.update(game, playing=playing)
        self._heartbeat.fade_to(float(playing and game.hearts == 1), PLACE_FADE)
        stems = arrangement(self._cats.nearest, gate_open=game.gate_open)
        self._soundtrack.update(dt, stems, playing=playing)

    def destroy(self) -> None:
        self._soundtrack.destroy()
