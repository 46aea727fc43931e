"""What Night Cat Maze sounds like: its events, its places and its music."""

from collections.abc import Iterable
from typing import NamedTuple

from nightcat.games.night_cat.cat_sounds import CatSounds
from nightcat.games.night_cat.sim import EventKind, NightCatSnapshot
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.placing import SILENT, Heard, heard_by, nearness
from nightcat.scene.sound.soundtrack import PLACE_FADE, Soundtrack
from nightcat.sim.core import Event

PICKUPS = tuple(f"pickup_{n + 1}" for n in range(8))
ENDINGS: dict[str, str] = {EventKind.WON: "win", EventKind.LOST: "loss"}
ENDING_SECONDS = 3.5
"""The music stays out of an ending's way for this long."""
HUM_REACH = 45.0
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


def pickup_sound(taken: int, total: int) -> str:
    """Each fish is higher than the last, and the final one is the top note.

    With more fish than notes, the scale is climbed again and again.
    """
    left = total - taken
    top = len(PICKUPS) - 1
    stride = max(top // max(total - 1, 1), 1)
    return PICKUPS[top - left * stride % len(PICKUPS)]


class NightCatAudio:
    def __init__(self, mixer: Mixer, game: NightCatSnapshot) -> None:
        mixer.load([*PICKUPS, *ENDINGS.values(), "hit", "gate_open", "gate_shut"])
        self._mixer = mixer
        stems = [f"music_{name}" for name in Stems._fields]
        self._soundtrack = soundtrack = Soundtrack(mixer, "start", stems, in_time=["heartbeat"])
        (self._heartbeat,) = soundtrack.in_time
        self._cats = CatSounds(mixer, soundtrack, game)
        self._hum = soundtrack.loop("gate_hum", placed=True)
        self.restart(game)

    def restart(self, game: NightCatSnapshot) -> None:
        self._game = game
        self._cats.restart(game)
        self._soundtrack.restart()

    def react(self, events: Iterable[Event]) -> None:
        # Several of a kind in one frame would only be one sound, louder.
        for event in {event.kind: event for event in events}.values():
            if event.kind == EventKind.PICKED_UP:
                self._mixer.play(pickup_sound(self._game.taken, len(self._game.fish)))
            elif event.kind == EventKind.HIT:
                self._mixer.play("hit")
                self._cats.pounce(event.index)
            elif event.kind == EventKind.GATE_OPENED:
                self._soundtrack.fanfare("gate_open")
            elif event.kind == EventKind.GATE_SHUT:
                self._mixer.play("gate_shut", pan=self._gate().pan)
            elif event.kind in ENDINGS:
                self._soundtrack.end_with(ENDINGS[event.kind], ENDING_SECONDS)

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game = self._game
        self._cats.update(playing=playing)
        self._hum.follow(self._gate() if playing and game.gate_open else SILENT, PLACE_FADE)
        self._heartbeat.fade_to(float(playing and game.hearts == 1), PLACE_FADE)
        stems = arrangement(self._cats.nearest, gate_open=game.gate_open)
        self._soundtrack.update(dt, stems, playing=playing)

    def destroy(self) -> None:
        self._soundtrack.destroy()

    def _gate(self) -> Heard:
        return heard_by(self._game.player, self._game.gate, self._game.setup.level, HUM_REACH)
