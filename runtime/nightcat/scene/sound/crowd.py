"""Many creatures heard through a few voices: their footfalls, and the sounds that they keep up."""

import math
from collections.abc import Callable, Iterator, Sequence

from nightcat.scene.sound.voice import Voice
from nightcat.sim.core import Body

CAT_STEPS = ("cat_step_1", "cat_step_2", "cat_step_3", "cat_step_4")
STEPS_PER_STRIDE = 2
"""A cat trots, so its paws land in pairs."""
STEP_REACH = 18.0
GROWL_REACH = 14.0
CHORUS_FADE = 0.35


class Footfalls:
    """They come by ground covered, so they keep pace with the legs at any speed."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self._bodies = bodies
        self._were_at = [(body.x, body.z) for body in bodies]
        # Staggered, so that a pack does not march.
        self._steps = [n / len(bodies) for n in range(len(bodies))]

    def fallen(self, stride_of: Callable[[int], float]) -> list[int]:
        """Which bodies have put a foot down since the last call, given each one's stride."""
        fallen = []
        for index, body in enumerate(self._bodies):
            if not (walked := math.dist(self._were_at[index], (body.x, body.z))):
                continue
            self._were_at[index] = body.x, body.z
            steps = self._steps[index] + walked * STEPS_PER_STRIDE / stride_of(index)
            self._steps[index] = steps % 1
            if steps >= 1:
                fallen.append(index)
        return fallen


class Chorus:
    """Copies of one loop. A source keeps its copy for as long as it stays among those heard."""

    def __init__(self, voices: Sequence[Voice]) -> None:
        self._voices = voices
        self._singers: list[int | None] = [None] * len(voices)

    def cast(self, sources: Sequence[int]) -> Iterator[tuple[int, Voice]]:
        """Gives as many of the first sources as it can a voice each, and fades out the rest."""
        if not sources and self._singers.count(None) == len(self._singers):
            return
        heard = sources[: len(self._voices)]
        newcomers = (source for source in heard if source not in self._singers)
        for slot, voice in enumerate(self._voices):
            source = self._singers[slot]
            if source not in heard:
                source = self._singers[slot] = next(newcomers, None)
            if source is None:
                voice.fade_to(0.0, CHORUS_FADE)
            else:
                yield source, voice
