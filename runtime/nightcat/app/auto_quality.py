"""The quality that the game picks by itself, until the player chooses one."""

from collections import defaultdict
from collections.abc import Hashable
from statistics import median

from nightcat.session.settings import AUTOMATIC

USUAL, LOWERED = "medium", "low"
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render")
TRIAL_SECONDS = 4.0
FEWEST_FRAMES = 8
"""So that one long load cannot be the median."""
SLOW_FRAME = 1 / 28
"""Longer than a 30 Hz display's, which a lower quality would not help."""


class AutoQuality:
    def __init__(self, renderer: str) -> None:
        software = any(name in renderer.lower() for name in SOFTWARE_RENDERERS)
        self.quality = LOWERED if software else USUAL
        self._frames: dict[Hashable, list[float]] = defaultdict(list)
        self._judged: set[Hashable] = set()

    def resolve(self, setting: str) -> str:
        return self.quality if setting == AUTOMATIC else setting

    def note_frame(self, scene: Hashable, seconds: float) -> bool:
        """Each kind of scene is judged once, on its first seconds. True if that lowered it."""
        if self.quality == LOWERED or scene in self._judged:
            return False
        frames = self._frames[scene]
        frames.append(seconds)
        if len(frames) < FEWEST_FRAMES or sum(frames) < TRIAL_SECONDS:
            return False
        self._judged.add(scene)
        if median(self._frames.pop(scene)) > SLOW_FRAME:
            self.quality = LOWERED
        return self.quality == LOWERED
