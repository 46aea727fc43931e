"""For what comes again and again, but not in every frame: a sound, or a choice that can wait."""

REVIEW_SECONDS = 0.05
"""A choice that only steers a fade is made afresh this often. The fade hides the steps."""


class Metronome:
    def __init__(self) -> None:
        self._wait = 0.0

    def hold(self, seconds: float) -> None:
        """The next beat comes this long from now."""
        self._wait = seconds

    def beats(self, dt: float, period: float) -> bool:
        """Whether a beat falls in this frame. A long frame has one, and the rest are dropped."""
        self._wait -= dt
        if self._wait > 0:
            return False
        # What the frame overshot is carried over, so the pace is the same at any frame rate.
        self._wait = period - -self._wait % period
        return True
