"""Motion that depends on time passed, never on the frame rate."""

import math

SAFE_FLASH_GAP = 0.4
"""Seconds. Nothing may flash more than three times a second."""


def clamp(value: float) -> float:
    return min(1.0, max(0.0, value))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress)) ** 3


def smooth(progress: float) -> float:
    progress = clamp(progress)
    return progress * progress * (3 - 2 * progress)


def bump(progress: float) -> float:
    """From 0 quickly up to 1, and slowly back."""
    return math.sin(math.pi * math.sqrt(progress)) if 0 < progress < 1 else 0.0


def toward(value: float, goal: float, step: float) -> float:
    return min(goal, value + step) if value < goal else max(goal, value - step)


class Pulse:
    """Runs from 0 to 1 each time it is fired, but never restarts fast enough to strobe."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._age = math.inf

    def fire(self) -> None:
        if self._age >= SAFE_FLASH_GAP:
            self._age = 0.0

    def advance(self, dt: float) -> float:
        self._age += dt
        return clamp(self._age / self._seconds)
