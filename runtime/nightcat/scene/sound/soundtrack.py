"""What every game's sound has: music in stems, ambience, loops, an opening and an ending."""

from collections.abc import Iterable, Sequence

from nightcat.scene.sound.ambience import ambience_of
from nightcat.scene.sound.mixer import Mixer
from nightcat.scene.sound.voice import Bus, Voice
from nightcat.sim.core import Event

SWELL_SECONDS, EBB_SECONDS, HUSH_SECONDS = 0.7, 2.5, 0.3
PARTING_SECONDS = 1.0
"""For the music of a game that has been left, while the next one's swells."""
PLACE_FADE = 0.6
"""For the loop of something that stays where it is."""


def distinct(events: Iterable[Event]) -> Iterable[Event]:
    """The same thing twice in one frame would only be one sound, louder."""
    return {(event.kind, event.index): event for event in events}.values()


class Soundtrack:
    def __init__(
        self,
        mixer: Mixer,
        opening: str,
        stems: Sequence[str],
        in_time: Sequence[str] = (),
        ambience: str = "night",
    ) -> None:
        """The first stem plays alone outside play. `in_time` are effects that keep their beat.

        `ambience` is the one to take from a theme that has two.
        """
        ambience = ambience_of(mixer.assets.theme, ambience)
        mixer.load([opening, ambience])
        self._mixer = mixer
        self._opening = opening
        buses = dict.fromkeys(stems, Bus.MUSIC) | dict.fromkeys(in_time, Bus.EFFECTS)
        self._piece = mixer.stems(buses)
        self._stems, self.in_time = self._piece[: len(stems)], self._piece[len(stems) :]
        # As a stem, it runs on into the next level if that has the same one.
        (self.ambience,) = mixer.stems({ambience: Bus.EFFECTS})
        self.ambience.fade_to(1.0, EBB_SECONDS)
        self._loops: list[Voice] = []
        self._fanfares: list[Voice] = []
        self.restart()

    def loop(self, name: str, *, placed: bool = False, rate: float = 1.0) -> Voice:
        """The mixer's loop, which here ends with the soundtrack."""
        self._loops.append(self._mixer.loop(name, placed=placed, rate=rate))
        return self._loops[-1]

    def restart(self) -> None:
        self._started = False
        self._hush_seconds = 0.0
        while self._fanfares:
            self._fanfares.pop().release(HUSH_SECONDS)

    def fanfare(self, name: str) -> None:
        """Play something long, which must not ring on into the next run."""
        self._fanfares.append(self._mixer.play(name))

    def end_with(self, name: str, seconds: float) -> None:
        """Play an ending, and keep the music out of its way for this long."""
        self.fanfare(name)
        self._hush_seconds = seconds

    @property
    def hushed(self) -> bool:
        """Whether an ending is being heard."""
        return self._hush_seconds > 0

    def update(
        self, dt: float, arrangement: Sequence[float], *, playing: bool, resting: bool = False
    ) -> None:
        """`arrangement` is each stem's volume in play. Call this last: it moves every fade.

        While `resting` it leaves room for other music, in play or not.
        """
        if playing and not self._started:
            self._started = True
            self.fanfare(self._opening)
        self._hush_seconds = max(self._hush_seconds - dt, 0.0)
        silence = [0.0] * len(self._stems)
        if self.hushed or resting or (playing and not any(arrangement)):
            self._conduct(silence, HUSH_SECONDS)
        elif playing:
            self._conduct(arrangement, EBB_SECONDS)
        else:
            self._conduct([1.0, *silence[1:]], SWELL_SECONDS)
        self._mixer.update(dt)

    def destroy(self) -> None:
        """Its sounds fade out, as the mixer goes on being updated for whatever comes next."""
        self._mixer.let_go(self._piece, PARTING_SECONDS)
        self._mixer.let_go([self.ambience], EBB_SECONDS)
        for voice in (*self._loops, *self._fanfares):
            voice.release(HUSH_SECONDS)

    def _conduct(self, volumes: Sequence[float], ebb: float) -> None:
        for voice, volume in zip(self._stems, volumes, strict=True):
            voice.fade_to(volume, SWELL_SECONDS if volume > voice.volume else ebb)
