"""What Night Cat Maze sounds like: its events, its places and its music."""

from collections.abc import Iterable
from typing import NamedTuple

from nightcat.audio.cats import CatSounds
from nightcat.audio.mixer import Mixer
from nightcat.audio.placing import Heard, heard, nearness
from nightcat.audio.voice import Bus, Voice
from nightcat.sim.core import Event
from nightcat.sim.night_cat import Happened, NightCatGame

PICKUPS = tuple(f"pickup_{n + 1}" for n in range(8))
ENDINGS: dict[str, str] = {Happened.WON: "win", Happened.LOST: "loss"}
ENDING_SECONDS = 3.5
"""The music stays out of an ending's way for this long."""
HUM_REACH = 45.0
CHASE_NEAR, CHASE_FAR = 5.0, 14.0
"""The chase begins with a cat at the far distance, and is in full cry at the near one."""
SWELL_SECONDS, EBB_SECONDS, HUSH_SECONDS = 0.7, 2.5, 0.3
PLACE_FADE = 0.6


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
    def __init__(self, mixer: Mixer, game: NightCatGame) -> None:
        mixer.load([*PICKUPS, *ENDINGS.values(), "start", "hit", "gate_open", "gate_shut"])
        self._mixer = mixer
        self._cats = CatSounds(mixer, game)
        self._night = mixer.loop("night")
        self._hum = mixer.loop("gate_hum", placed=True)
        music = {f"music_{name}": Bus.MUSIC for name in Stems._fields}
        *self._stems, self._heartbeat = mixer.stems({**music, "heartbeat": Bus.EFFECTS})
        self._night.fade_to(1.0, EBB_SECONDS)
        self._fanfares: list[Voice] = []
        self.restart(game)

    def restart(self, game: NightCatGame) -> None:
        self._game = game
        self._started = False
        self._hush_seconds = 0.0
        self._cats.restart(game)
        while self._fanfares:
            self._fanfares.pop().release()

    def react(self, events: Iterable[Event]) -> None:
        # Several of a kind in one frame would only be one sound, louder.
        for event in {event.kind: event for event in events}.values():
            if event.kind == Happened.PICKED_UP:
                self._mixer.play(pickup_sound(self._game.taken, len(self._game.fish)))
            elif event.kind == Happened.HIT:
                self._mixer.play("hit")
                self._cats.pounce(event.index)
            elif event.kind == Happened.GATE_OPENED:
                self._fanfares.append(self._mixer.play("gate_open"))
            elif event.kind == Happened.GATE_SHUT:
                self._mixer.play("gate_shut", pan=self._gate().pan)
            elif event.kind in ENDINGS:
                self._fanfares.append(self._mixer.play(ENDINGS[event.kind]))
                self._hush_seconds = ENDING_SECONDS

    def update(self, dt: float, *, playing: bool) -> None:
        """`playing` is False on the title screen, while paused and after the ending."""
        game = self._game
        if playing and not self._started:
            self._started = True
            self._mixer.play("start")
        self._cats.update(playing=playing)
        gate = self._gate()
        self._hum.fade_to(gate.volume if playing and game.gate_open else 0.0, PLACE_FADE)
        self._hum.pan_to(gate.pan)
        self._heartbeat.fade_to(float(playing and game.hearts == 1), PLACE_FADE)
        self._hush_seconds = max(self._hush_seconds - dt, 0.0)
        self._conduct(playing)
        self._mixer.update(dt)

    def destroy(self) -> None:
        loops = [self._night, self._hum, self._heartbeat, *self._stems, *self._cats.growls]
        self._mixer.stop([*loops, *self._fanfares])

    def _conduct(self, playing: bool) -> None:
        ebb = EBB_SECONDS
        if self._hush_seconds > 0:
            volumes, ebb = Stems(), HUSH_SECONDS
        elif playing:
            volumes = arrangement(self._cats.nearest, gate_open=self._game.gate_open)
        else:
            volumes, ebb = Stems(lullaby=1.0), SWELL_SECONDS
        for voice, volume in zip(self._stems, volumes, strict=True):
            voice.fade_to(volume, SWELL_SECONDS if volume > voice.volume else ebb)

    def _gate(self) -> Heard:
        (x, z), player = self._game.gate, self._game.player
        return heard(x - player.x, z - player.z, HUM_REACH)
