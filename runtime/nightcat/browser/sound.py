"""The browser's `SoundOutput`. The page fetches and decodes each sound in the background."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from nightcat.browser.page import Page
from nightcat.scene.sound.backend import SLICES_PER_SECOND, THROUGH_WALL, Cue, Sample


class BrowserSound:
    def __init__(self, page: Page) -> None:
        self.active = False
        """Not until the first touch or key, as a browser allows no sound before that."""
        self._page = page
        self.samples: dict[str, Sample] = {}
        self._ids: dict[Cue, int] = {}
        self._began: dict[int, float] = {}
        """For those that are not over."""
        self._now = 0.0
        page.call("sound", "prepare", SLICES_PER_SECOND, THROUGH_WALL)

    def follow(self, active: bool, now: float, ended: list[int]) -> None:
        self.active, self._now = active, now
        for number in ended:
            self._began.pop(number, None)

    def decoded(self, key: str, stereo: bool, slices: list[float]) -> None:
        sample = self.samples[key]
        sample.stereo, sample.peaks = stereo, tuple(accumulate(reversed(slices), max))[::-1]

    def load(self, path: Path) -> Sample:
        if (key := str(path)) not in self.samples:
            self.samples[key] = Sample(key)
            self._page.call("sound", "load", key)
        return self.samples[key]

    def start(self, cues: Sequence[Cue]) -> None:
        for cue in cues:
            self._ids[cue] = number = next(self._page.ids)
            self._began[number] = self._now
        started = [(self._ids[cue], cue.sample.key, cue.loop, _state(cue)) for cue in cues]
        self._page.call("sound", "start", started)

    def change(self, cue: Cue) -> None:
        self._page.call("sound", "change", self._ids[cue], _state(cue))

    def elapsed(self, cue: Cue) -> float | None:
        began = self._began.get(self._ids[cue])
        return None if began is None else (self._now - began) * cue.rate

    def stop(self, cue: Cue) -> None:
        self._began.pop(self._ids[cue], None)
        self._page.call("sound", "stop", self._ids.pop(cue))

    def die_away(self, cues: Sequence[Cue]) -> None:
        """The page fades whatever it stops."""

    def unload(self) -> None:
        """The page frees a loop when it stops, and the other sounds are short."""


def _state(cue: Cue) -> object:
    return cue.gain, cue.pan or 0, cue.rate, cue.muffle
