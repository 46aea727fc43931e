"""For sounds that come again and again, at a pace that may change."""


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
